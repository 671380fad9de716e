import { Face } from "./cards";
import { bestFrom } from "./plans";
import { stepFor, type Turn } from "./turn";
import type { Props } from "./types";
import type { Card } from "./types.gen";

export function Hand({ view, seat, turn }: Props & { turn: Turn }) {
  const choosing = turn.firsts.length > 0 || !!turn.exchanging;
  const couldScore = (card: Card) =>
    Math.max(
      ...[false, true].map((faceUp) => {
        const step = stepFor(turn.exchanging?.steps ?? turn.firsts, card, faceUp);
        return step?.move.type === "Meet" ? card.points : step ? bestFrom(step, seat) : 0;
      }),
    );
  // The card on its way to the office keeps its place, so that the others do not jump.
  const cards = view.held ? [...view.hand, view.held] : [...view.hand];
  cards.sort((a, b) => (a.id < b.id ? -1 : 1));
  return (
    <fieldset
      class="hr-hand"
      aria-label="Your hand"
      style={{ "--cards": cards.length }}
      tabIndex={choosing && !turn.locked ? undefined : 0}
    >
      {cards.map((card) => {
        const points = couldScore(card);
        return (
          <button
            key={card.id}
            type="button"
            class="hr-pick"
            data-choice={choosing || undefined}
            disabled={!choosing || turn.locked}
            aria-pressed={[turn.card, turn.second, view.held].some((up) => up?.id === card.id)}
            onClick={() => turn.pickCard(card)}
          >
            <Face card={card} />
            {points > 0 && (
              <b class="hr-chance">
                <span class="spoken">Can score </span>+{points}
              </b>
            )}
          </button>
        );
      })}
    </fieldset>
  );
}
