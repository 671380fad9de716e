import { Crown, Gavel, Hourglass, Lock, Star } from "lucide-preact";
import { Avatar, nameOf, seatColour } from "../../shell/kit/pieces";
import { ActionCard } from "./cards";
import type { Props } from "./types";
import type { AuctionView, Debrief, PlayerView } from "./types.gen";

/** One player's place: nameplate, action card and bid. */
export function Chair(props: Props & { at: number; side: string; debrief?: Debrief }) {
  const { view, seats, at, debrief } = props;
  const player = view.players[at];
  if (!player) return null;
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
        {deciding && <Hourglass class="ap-deciding" size={13} role="img" aria-label="Deciding" />}
        <Purse player={player} counting={props.counting} />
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

function Purse({ player, counting }: { player: PlayerView; counting: boolean }) {
  if (!player.purse && !counting) {
    return (
      <span class="ap-purse secret">
        <Lock size={12} /> Secret
      </span>
    );
  }
  const { money, prestige } = player.purse ?? player.counted;
  const about = player.purse ? "" : "≈ ";
  return (
    <span class="ap-purse" title={about && "Purchases and other people’s gifts are not counted."}>
      <span>
        {about}${money}
      </span>
      <span>
        <Star size={12} role="img" aria-label="Prestige" />
        {prestige}
      </span>
    </span>
  );
}

function Bid({ auction, at }: { auction: AuctionView; at: number }) {
  const bid = auction.bids[at];
  const out = auction.dropped.includes(at);
  if (!bid && !out && !auction.declined.includes(at)) return null;
  return (
    <span key={bid} class={auction.high === at ? "ap-note bid high" : "ap-note bid"}>
      {bid ? <Gavel size={13} role="img" aria-label="Bid" /> : null}
      {bid || (out ? "Out" : "Pass")}
      {bid && out ? ", out" : ""}
    </span>
  );
}
