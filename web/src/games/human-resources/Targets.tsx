import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide-preact";
import { type Job, type Plan, pointsFor, uses } from "./plans";
import type { Turn } from "./turn";
import { type Cell, has, keyOf, type Props } from "./types";

const ARROWS = { north: ArrowUp, east: ArrowRight, south: ArrowDown, west: ArrowLeft };
const KEYS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};
const VERBS: Record<Job, string> = {
  lay: "Lay at",
  move: "Move to",
  swap: "Swap with",
  shift: "Slide to",
  remove: "Remove",
  exchange: "Exchange",
};

/** A cell that can be touched: to finish a plan, or else to lift its cubicle. */
interface Target {
  cell: Cell;
  plan?: Plan;
  points: number;
  /** True if touching it would start again rather than add to what is lifted. */
  instead?: boolean;
}

function targetsOf({ plans, lifted }: Turn, seat: number | null): Target[] {
  const found = new Map<string, Target>();
  const open = plans.filter((plan) => uses(plan, lifted));
  for (const plan of plans) {
    for (const cell of plan.sources) found.set(keyOf(cell), { cell, points: 0, instead: true });
  }
  for (const plan of open) {
    for (const cell of plan.sources) {
      const points = Math.max(pointsFor(plan, seat), found.get(keyOf(cell))?.points ?? 0);
      found.set(keyOf(cell), { cell, points: has(lifted, cell) ? 0 : points });
    }
  }
  for (const plan of open.filter((each) => each.sources.length === lifted.length)) {
    found.set(keyOf(plan.target), { cell: plan.target, plan, points: pointsFor(plan, seat) });
  }
  return [...found.values()].sort((a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]);
}

/** The nearest target that way, preferring those straight ahead. */
function towards(targets: Target[], [row, column]: Cell, [south, east]: Cell): number {
  const distances = targets.map(({ cell }) => {
    const [down, across] = [cell[0] - row, cell[1] - column];
    const ahead = down * south + across * east;
    return ahead > 0 ? ahead + 1.5 * Math.abs(down * east + across * south) : Infinity;
  });
  const least = Math.min(...distances);
  return least === Infinity ? -1 : distances.indexOf(least);
}

export function Targets(props: Props & { turn: Turn; shown?: Plan; point: (plan?: Plan) => void }) {
  const { view, seat, turn, shown, point } = props;
  const job = turn.stage?.job;
  if (!job) return null;
  const targets = targetsOf(turn, seat);
  const covered = [...turn.lifted, ...(shown ? [shown.target, ...shown.travel.flat()] : [])];
  const steer = (event: KeyboardEvent, cell: Cell) => {
    const way = KEYS[event.key];
    if (!way) return;
    event.preventDefault();
    const buttons = (event.currentTarget as HTMLElement).parentElement?.querySelectorAll("button");
    buttons?.[towards(targets, cell, way)]?.focus();
  };
  return (
    <div>
      {targets.map(({ cell, plan, points, instead }) => {
        const colour = has(view.dark, cell) ? "dark" : has(view.light, cell) ? "light" : "";
        const gift = plan ? pointsFor(plan, seat, false) : 0;
        const Arrow = plan?.direction && ARROWS[plan.direction];
        const chosen = plan ? plan === turn.plan : has(turn.lifted, cell);
        const verb = plan?.direction ? `Slide ${plan.distance} ${plan.direction} to` : VERBS[job];
        const label = [
          `${plan ? verb : "Lift"} row ${cell[0]}, column ${cell[1]}`,
          colour,
          points > 0 && `${plan ? "scores" : "can score"} +${points}`,
          gift > 0 && `your rival scores, −${gift}`,
        ];
        const kinds = [plan ? "ends" : "lifts", colour ? "taken" : "free", instead && "instead"];
        return (
          <button
            key={keyOf(cell)}
            type="button"
            class={["hr-target", ...kinds, points > 0 && "scores", has(covered, cell) && "covered"]
              .filter(Boolean)
              .join(" ")}
            style={{ "--row": cell[0], "--column": cell[1] }}
            data-choice
            disabled={turn.locked}
            aria-label={label.filter(Boolean).join(", ")}
            aria-pressed={chosen}
            onClick={(event) => {
              point(undefined);
              if (plan) turn.aim(plan, "pointerType" in event && event.pointerType === "touch");
              else turn.lift(cell);
            }}
            onPointerEnter={(event) => event.pointerType === "mouse" && point(plan)}
            onPointerLeave={() => point(undefined)}
            onFocus={(event) => event.currentTarget.matches(":focus-visible") && point(plan)}
            onBlur={() => point(undefined)}
            onKeyDown={(event) => steer(event, cell)}
          >
            {points > 0 ? <b>+{points}</b> : gift > 0 && <b class="gift">−{gift}</b>}
            {Arrow && <Arrow />}
          </button>
        );
      })}
    </div>
  );
}
