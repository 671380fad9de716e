import { Worded } from "../../shell/kit/pieces";
import { CardFace, cardOf } from "./cards";
import { DECKS, NAMES } from "./look";
import type { Pointing } from "./pointing";
import type { Props } from "./types";

export function Hand({ view, pack, prompt, pointing }: Props & { pointing: Pointing }) {
  const empty = DECKS.every((deck) => !view[deck].length);
  // The hand shares its column with the rivals, so the cards shrink as either grows.
  const load = view.opportunity.length + view.players.length;
  return (
    <section
      class={`cr-hand${load > 9 ? " crowded" : load < 8 ? " sparse" : ""}`}
      aria-label="Your cards"
    >
      {empty && (
        <p>No cards yet. Yellow squares bring Opportunity, and finished careers Experience.</p>
      )}
      {DECKS.toReversed()
        .filter((deck) => view[deck].length)
        .map((deck) => (
          <div key={deck} class={`cr-fan ${deck}`}>
            <h3>
              {NAMES[deck]} · {view[deck].reduce((sum, held) => sum + held.count, 0)}
            </h3>
            {view[deck].map((held) => (
              <button
                key={held.card}
                type="button"
                class={pointing.playable(held) ? "playable" : prompt ? "blocked" : undefined}
                aria-pressed={pointing.pinned && pointing.card === held}
                {...pointing.onCard(held)}
              >
                <Worded
                  as={`${NAMES[deck]} card ${cardOf(pack, held.card)?.label}${held.count > 1 ? `, ${held.count} held` : ""}`}
                >
                  <CardFace pack={pack} id={held.card} />
                  {held.count > 1 && <span class="cr-count">×{held.count}</span>}
                </Worded>
              </button>
            ))}
          </div>
        ))}
    </section>
  );
}
