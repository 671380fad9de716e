import { Check, Repeat, X } from "lucide-preact";
import type { Props } from "./types";
import type { Debrief, View } from "./types.gen";

const STEPS = ["Project", "Leader", "Actions", "Reveal", "Payout"];
const MARKS = { success: Check, failure: X, trial: Repeat };

const stepOf = (view: View) =>
  view.revealed ? 3 : view.leader === null ? 0 : view.auction?.stake === "leader" ? 1 : 2;

/** Where the round has got to, and how the past ones came out. */
export function Agenda(props: Props & { debrief?: Debrief; recall: (debrief: Debrief) => void }) {
  const { view, debrief } = props;
  const round = debrief?.round ?? view.round;
  const step = debrief ? STEPS.length - 1 : stepOf(view);
  return (
    <div class="ap-agenda">
      <b>
        Round {round} <small>of {view.rounds}</small>
      </b>
      <ol aria-label="This round">
        {STEPS.map((name, at) => (
          <li key={name} aria-current={at === step ? "step" : undefined}>
            {name}
          </li>
        ))}
      </ol>
      <div class="ap-past">
        {view.debriefs.map((past) => {
          const Mark = MARKS[past.outcome];
          return (
            <button
              key={past.round}
              type="button"
              class={past.outcome}
              aria-label={`Round ${past.round}: ${past.outcome}, pile of ${past.pile}`}
              onClick={() => props.recall(past)}
            >
              <Mark size={12} />
              {past.pile}
            </button>
          );
        })}
      </div>
    </div>
  );
}
