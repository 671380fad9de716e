import { Crown, Gavel, Star } from "lucide-preact";
import { Avatar, nameOf, seatColour } from "../../shell/kit/pieces";
import { ActionCard } from "./cards";
import type { Props } from "./types";
import type { AuctionView, Debrief } from "./types.gen";

/** One player's place: nameplate, action card and bid. */
export function Chair(props: Props & { at: number; side: string; debrief?: Debrief }) {
  const { view, seats, at, debrief } = props;
  const player = view.players[at];
  if (!player) return null;
  const { money, prestige } = player.purse ?? player.counted;
  const about = player.purse ? "" : "≈ ";
  const action = debrief?.actions[at] ?? (view.revealed ? player.action : null);
  const deciding = !debrief && props.waiting.includes(at);
  const gained = debrief?.shares.reduce((sum, s) => sum + (s.seat === at ? s.money : 0), 0);
  return (
    <div class={`ap-chair ${props.side}`} style={{ "--seat": seatColour(at) }}>
      <div class={deciding ? "ap-plate deciding" : "ap-plate"}>
        {(debrief ?? view).leader === at && (
          <span class="ap-crown">
            <Crown size={12} /> Leader
          </span>
        )}
        <Avatar seats={seats} seat={at} size={36} />
        <b>{nameOf(seats, at)}</b>
        <span
          class="ap-purse"
          title={about && "By your count. Purchases and other people’s gifts are secret."}
        >
          <span>
            {about}${money}
          </span>
          <span>
            <Star size={12} aria-label="Prestige" />
            {prestige}
          </span>
        </span>
      </div>
      <div class="ap-slot">
        {(debrief || player.placed) && <ActionCard action={action} />}
        {(debrief ?? view).overruled === at && <span class="ap-note overruled">Changed</span>}
        {!debrief && view.auction && <Bid auction={view.auction} at={at} />}
        {gained ? <span class="ap-note gained">+${gained}</span> : null}
      </div>
    </div>
  );
}

function Bid({ auction, at }: { auction: AuctionView; at: number }) {
  const bid = auction.bids[at];
  const out = auction.dropped.includes(at);
  if (!bid && !out && !auction.declined.includes(at)) return null;
  return (
    <span key={bid} class={auction.high === at ? "ap-note bid high" : "ap-note bid"}>
      {bid ? <Gavel size={13} aria-label="Bid" /> : null}
      {bid || (out ? "Out" : "Pass")}
      {bid && out ? ", out" : ""}
    </span>
  );
}
