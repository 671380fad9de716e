import { Hourglass, Lock } from "lucide-preact";
import { nameOf, Pawn, seatColour } from "../../shell/kit/pieces";
import { clamp, type Layout, type Spot } from "./geometry";
import { Token } from "./look";
import type { Replay } from "./replay";
import type { Props } from "./types";

/** Where the `at`th of `count` pawns stands: three to a row, the second row in front. */
function stand(spot: Spot, at: number, count: number) {
  const row = Math.floor(at / 3);
  const abreast = Math.min(3, count - row * 3);
  const rows = count > 3 ? (row - 0.5) * 27 : 0;
  const alone = spot.path ? 11 : -23;
  return {
    x: spot.x + (count === 1 ? alone : ((at % 3) - (abreast - 1) / 2) * (spot.path ? 19 : 24)),
    y: spot.y + rows + (spot.path ? 17 : count > 3 ? 17 : 1),
  };
}

export function Pawns(props: Props & { layout: Layout; replay: Replay }) {
  const { view, seats, layout, replay } = props;
  const pawns = replay.squares.flatMap((square, seat) => {
    const spot = layout.spots.get(square);
    const sharing = replay.squares.flatMap((other, at) => (other === square ? [at] : []));
    return spot ? { seat, spot, ...stand(spot, sharing.indexOf(seat), sharing.length) } : [];
  });
  const active = props.result ? null : (replay.walker ?? view.turn);
  return (
    <>
      <svg class="cr-pawns" width={layout.width} height={layout.height} aria-label="Pawns">
        {pawns.map(({ seat, spot, x, y }) => {
          const sheet = view.players[seat];
          const Flag = sheet?.held ? Lock : sheet?.loses_turn ? Hourglass : undefined;
          return (
            <g
              key={seat}
              class="cr-pawn"
              data-square={spot.square.id}
              aria-label={`${nameOf(seats, seat)} on ${spot.square.label}`}
              style={{
                transform: `translate(${x}px, ${y}px) scale(1.3)`,
                transitionDuration: `${replay.stepMs}ms`,
              }}
            >
              {seat === active && (
                <ellipse class="cr-halo" rx="13" ry="5" stroke={seatColour(seat)} />
              )}
              <Pawn seats={seats} seat={seat} />
              {Flag && !replay.playing && (
                <>
                  <circle cy="-3" r="6.5" fill="#fff" />
                  <Flag x="-4.5" y="-7.5" size={9} strokeWidth={3} />
                </>
              )}
            </g>
          );
        })}
      </svg>
      {replay.bubbles.map((bubble) => {
        const pawn = pawns[bubble.seat];
        return (
          pawn && (
            <span
              key={bubble.key}
              class={bubble.loss ? "cr-bubble loss" : "cr-bubble"}
              style={{
                left: `${clamp(pawn.x, 75, layout.width - 75)}px`,
                top: `${Math.max(pawn.y, 150)}px`,
              }}
              aria-hidden="true"
            >
              {bubble.text} <Token of={bubble.thing} size={18} />
            </span>
          )
        );
      })}
    </>
  );
}
