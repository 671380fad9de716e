import { TriangleAlert } from "lucide-preact";
import { Dice, nameOf, seatColour } from "../../shell/kit/pieces";
import { CardFace } from "./cards";
import { type Box, placed } from "./geometry";
import { DECKS, NAMES, THINGS, Token } from "./look";
import type { Cast } from "./replay";
import type { Props } from "./types";

/** The latest throw in its thrower's colour, or the card that was played instead. */
export function LastCast({ pack, seats, cast, size }: Props & { cast?: Cast; size: number }) {
  if (!cast) return null;
  return (
    <div class="cr-cast">
      <span key={cast.key}>
        {cast.card ? (
          <CardFace pack={pack} id={cast.card} />
        ) : (
          <Dice faces={cast.faces} size={size} colour={seatColour(cast.seat)} />
        )}
      </span>
      <small>{nameOf(seats, cast.seat)}</small>
    </div>
  );
}

/** The middle of the board: the two decks, the dice and a key to the squares. */
export function Plaza(props: Props & { box: Box; cast?: Cast }) {
  return (
    <div class="cr-plaza" style={placed(props.box)}>
      <h2>
        Careers <small>{props.pack.title}</small>
      </h2>
      {DECKS.map((deck) => {
        const { Icon } = THINGS[deck];
        return (
          <div key={deck} class={`cr-deck ${deck}`}>
            <span>
              <Icon size={26} />
              {props.view[`${deck}_pile`].cards}
            </span>
            {NAMES[deck]}
          </div>
        );
      })}
      <LastCast {...props} size={52} />
      <p>
        {(["happiness", "fame", "salary"] as const).map((thing) => (
          <span key={thing}>
            <Token of={thing} size={15} /> {NAMES[thing]}
          </span>
        ))}
        <span>
          <TriangleAlert size={15} fill="#b3261a" /> Danger
        </span>
      </p>
    </div>
  );
}
