import { X } from "lucide-preact";
import { Swatch } from "./cards";
import { bestFrom, type Job, type Plan } from "./plans";
import { stepFor, type Turn } from "./turn";
import type { Props } from "./types";
import type { Card } from "./types.gen";

const FACE_UP = { project: "Open project", manager: "Hire", quota: "Meet quota", overtime: "" };
const EITHER = {
  project: "Lay it on a lit cell, or open it.",
  manager: "Lay it, or hire it:",
  quota: "Lay it, or meet it:",
  overtime: "Lay it, or keep it:",
};
const FIRST: Record<Job, string> = {
  lay: "Choose a lit cell.",
  move: "Choose the cubicle to move.",
  swap: "Choose a cubicle to swap.",
  shift: "Choose up to three joined cubicles.",
  remove: "Choose the cubicle to take into your hand.",
  exchange: "Choose the cubicle to replace.",
};
const NEXT: Partial<Record<Job, string>> = {
  move: "Choose where it goes.",
  swap: "Choose the neighbour to swap it with.",
  shift: "Choose an arrow, or change the group.",
};

function outcome({ view, seat }: Props, plan: Plan): string {
  const open = view.players.flatMap((player) => player.projects);
  const told = plan.formed.map((done) => {
    const name = open.find((card) => card.id === done.card)?.name;
    return `${done.seat === seat ? "Completes" : "Gives your rival"} ${name}, +${done.points}.`;
  });
  return told.join(" ") || "This completes no project.";
}

function advice(props: Props, turn: Turn): string {
  const { stage, plan, card, lifted, plans } = turn;
  if (plan) return outcome(props, plan);
  if (turn.exchanging && !turn.second) return "Choose the card from your hand to put down.";
  if (!stage) return turn.firsts.length ? "Pick a card from your hand." : "";
  if (!stage.job) return card?.text ?? "";
  // The lit cells are for the card's back, so its face must not pass for the instruction.
  if (stage.job === "lay" && card)
    return `${EITHER[card.kind]} ${card.kind === "project" ? "" : card.text}`;
  if (!lifted.length) return (stage.origin && NEXT.move) || FIRST[stage.job];
  const whole = (each: Plan) => each.sources.join() === lifted.toSorted(reading).join();
  return (plans.some(whole) && NEXT[stage.job]) || "Add a cubicle: these cannot slide alone.";
}

const reading = (a: [number, number], b: [number, number]) => a[0] - b[0] || a[1] - b[1];

/** What to do next, with the buttons that choose a card's use or settle a preview. */
export function Guide(props: Props & { turn: Turn }) {
  const { turn } = props;
  const { card, plan, question } = turn;
  const obstacles = question?.type === "ChooseCard" ? question.obstacles : [];
  const obstacle = !plan && obstacles.find(([id]) => id === card?.id)?.[1];
  return (
    <div class="hr-guide">
      <p aria-live="polite">
        {question && advice(props, turn)} {obstacle && <em>{obstacle}</em>}
      </p>
      <div class="hr-uses">
        {plan && question ? (
          <>
            <button
              type="button"
              class="button primary"
              data-choice
              disabled={turn.locked}
              onClick={() => turn.commit(plan)}
            >
              Confirm
            </button>
            <button type="button" class="button" onClick={turn.back}>
              Back
            </button>
          </>
        ) : (
          card && <Uses {...props} card={card} />
        )}
        {turn.begun && (
          <button type="button" class="icon-button" aria-label="Start again" onClick={turn.cancel}>
            <X size={20} />
          </button>
        )}
      </div>
    </div>
  );
}

function Uses({ turn, card, seat }: Props & { turn: Turn; card: Card }) {
  const step = stepFor(turn.firsts, card, true);
  const points = step ? (card.kind === "quota" ? card.points : bestFrom(step, seat)) : 0;
  // With nothing more to choose, this button is the play itself.
  const final = step && !step.next.length;
  return (
    <>
      <button
        type="button"
        class="button hr-use"
        aria-pressed={!turn.faceUp}
        onClick={() => turn.setUse(false)}
      >
        <Swatch colour={card.back} /> Cubicle
      </button>
      {FACE_UP[card.kind] && (
        <button
          type="button"
          class={final ? "button primary" : "button hr-use"}
          disabled={!step || turn.locked}
          aria-pressed={final || !step ? undefined : turn.faceUp}
          onClick={() => (final ? turn.send([step.move]) : turn.setUse(true))}
        >
          {FACE_UP[card.kind]}
          {points > 0 && ` +${points}`}
        </button>
      )}
    </>
  );
}
