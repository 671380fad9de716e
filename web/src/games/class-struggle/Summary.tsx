import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../shell/kit/Dialog";
import { signed } from "../../shell/kit/numbers";
import { plainly, RESOURCES, Token, tally, titleOf } from "./resources";
import type { Line, Props } from "./types";

const TITLE = "Since your last turn";
// These name a player but change nothing, or are told again by the line that follows.
const SMALL_TALK = ["TurnBegan", "Moved", "Charged", "Offered", "Passed", "BidMade", "PriceNamed"];

export interface Digest {
  lines: Line[];
  /** The cards gained, or lost if negative. */
  net: Record<string, number>;
}

/** What touched this seat since the last turn that it played by hand. */
export function useDigest({ lines, pack, seat, prompt, view }: Props): Digest | null {
  // Turns that a standing order played are part of the news, so the rounds played by hand are noted.
  const byHand = useRef({ seat, rounds: new Set<number>() });
  if (byHand.current.seat !== seat) byHand.current = { seat, rounds: new Set() };
  const { rounds } = byHand.current;
  if (prompt && view.active === seat) rounds.add(view.round);
  if (seat === null) return null;

  let [from, next, fallback] = [-1, -1, -1];
  const earliest = Math.min(...rounds);
  for (let at = lines.length - 1; at >= 0 && from < 0; at--) {
    const event = lines[at]?.event;
    if (event?.type !== "TurnBegan") continue;
    if (event.seat === seat && next >= 0) {
      if (fallback < 0) fallback = next;
      if (rounds.has(event.round)) from = next;
      else if (event.round < earliest) from = fallback;
    }
    next = at;
  }
  if (from < 0 && fallback < 0) return null;

  const net: Record<string, number> = {};
  const touching = lines.slice(Math.max(from, 0)).filter(({ event, about, text }) => {
    if (!("changes" in event))
      return text && about.includes(seat) && !SMALL_TALK.includes(event.type);
    tally(net, event.changes, seat);
    return event.changes.some((change) => change.seat === seat);
  });
  return { lines: touching.map((line) => myShare(line, lines, pack, seat)), net };
}

/** A card's payout to the whole table, cut down to this seat's part. */
function myShare(line: Line, lines: Line[], pack: Props["pack"], seat: number): Line {
  if (line.event.type !== "PaidOut") return line;
  const before = lines.slice(0, lines.lastIndexOf(line));
  const drawn = before.findLast(({ event }) => event.type === "CardDrawn")?.event;
  const mine = line.event.changes.find((change) => change.seat === seat);
  if (drawn?.type !== "CardDrawn" || !mine) return line;
  const price = mine.lost.length ? ` for ${plainly(mine.lost)}` : "";
  return {
    ...line,
    text: `${pack.cards[drawn.card]?.name}: you get ${plainly(mine.gained)}${price}.`,
  };
}

export function Summary({ digest }: { digest: Digest }) {
  const [open, setOpen] = useState(false);
  const { lines, net } = digest;
  const list = (shown: Line[]) => (
    <ul class="cs-tidings">
      {shown.map((line, at) => (
        <li key={at}>{line.text}</li>
      ))}
    </ul>
  );
  return (
    <section class="cs-sheet cs-summary" aria-label={TITLE}>
      <header>
        <h3>{TITLE}</h3>
        {lines.length > 0 && (
          <button type="button" class="cs-link" onClick={() => setOpen(true)}>
            All {lines.length}
          </button>
        )}
      </header>
      <p class="cs-net">
        {Object.keys(RESOURCES).map((item) => {
          const count = net[item];
          return count ? (
            <span key={item} role="img" aria-label={`${signed(count)} ${titleOf(item)}`}>
              <b class={count > 0 ? "up" : "down"}>{signed(count)}</b>
              <Token item={item} />
            </span>
          ) : null;
        })}
        {!lines.length && "Nothing has touched you."}
      </p>
      {list(lines.slice(-4))}
      {open && (
        <Dialog title={TITLE} onClose={() => setOpen(false)}>
          {list(lines)}
        </Dialog>
      )}
    </section>
  );
}
