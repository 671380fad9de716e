import { type Cell, type Colour, type Direction, has, STEPS, slid } from "./types";
import type { Card, Formed, Move, Question, Step } from "./types.gen";

/** What is being done on the floor. */
export type Job = "lay" | "move" | "swap" | "shift" | "remove" | "exchange";

/** One way to finish a play: touch every one of `sources`, then `target`. */
export interface Plan {
  moves: Move[];
  formed: Formed[];
  sources: Cell[];
  target: Cell;
  /** Cubicles that travel, and where to. */
  travel: [from: Cell, to: Cell][];
  direction?: Direction;
  distance?: number;
}

/** The part of a play that is already settled, on the server or only here. */
export interface Stage {
  job: Job | null;
  before: Move[];
  steps: Step[];
  colour?: Colour;
  origin?: Cell;
  direction?: Direction;
}

const JOBS = ["move", "swap", "shift", "remove", "exchange"] as const;

/** The stage that a first step leads to. */
export function stageAfter(step: Step, card: Card, earlier?: Stage): Stage {
  const before = [...(earlier?.before ?? []), step.move];
  if (step.move.type === "Lay") {
    return { job: earlier?.job ?? "lay", before, steps: step.next, colour: card.back };
  }
  return { job: JOBS.find((job) => job === card.power) ?? null, before, steps: step.next };
}

/** The stage of a play that the server has begun, as after a reload or a hint. */
export function stageOf(question: Question): Stage | null {
  if (!("steps" in question) || question.type === "ChooseCard") return null;
  const begun = { ...question, before: [] };
  switch (question.type) {
    case "WhereToLay":
      return { ...begun, job: "lay" };
    case "WhichToLift":
      return { ...begun, job: question.power };
    case "WhereToMove":
      return { ...begun, job: "move" };
    case "WhichToSwap":
      return { ...begun, job: "swap" };
    case "WhichWay":
    case "WhichToSlide":
      return { ...begun, job: "shift" };
    default:
      return { ...begun, job: "exchange" };
  }
}

export function plansOf(stage: Stage): Plan[] {
  return stage.steps.flatMap(({ move, next, formed }): Plan[] => {
    const moves = [...stage.before, move];
    const deeper = { ...stage, before: moves, steps: next };
    const plan = { moves, formed, sources: [], travel: [] };
    switch (move.type) {
      case "Aim":
        return plansOf({ ...deeper, direction: move.direction });
      case "Lift":
        if (next.length) return plansOf({ ...deeper, origin: move.cell });
        return [{ ...plan, target: move.cell }];
      case "Place": {
        if (!stage.origin) return [{ ...plan, target: move.cell }];
        // An origin that the server already has is not chosen again.
        const sources = stage.before.length ? [stage.origin] : [];
        return [{ ...plan, sources, target: move.cell, travel: [[stage.origin, move.cell]] }];
      }
      case "Swap": {
        const travel: Plan["travel"] = [
          [move.first, move.second],
          [move.second, move.first],
        ];
        return travel.map(([source, target]) => ({ ...plan, sources: [source], target, travel }));
      }
      case "Slide": {
        const [{ direction = "north" }, { cells, distance }] = [stage, move];
        const travel = cells.map((cell): [Cell, Cell] => [cell, slid(cell, direction, distance)]);
        const [south, east] = STEPS[direction];
        const ahead = ([row, column]: Cell) => row * south + column * east;
        const target = travel.map(([, to]) => to).reduce((a, b) => (ahead(b) > ahead(a) ? b : a));
        return [{ ...plan, sources: cells, target, travel, direction, distance }];
      }
      default:
        return [];
    }
  });
}

export const pointsFor = (plan: Pick<Plan, "formed">, seat: number | null, mine = true) =>
  plan.formed.reduce((sum, done) => sum + ((done.seat === seat) === mine ? done.points : 0), 0);

/** Whether the plan lifts all of these cubicles. */
export const uses = (plan: Plan, cells: Cell[]) => cells.every((cell) => has(plan.sources, cell));

/** The most that any way of going on from this step scores. */
export const bestFrom = (step: Step, seat: number | null): number =>
  Math.max(pointsFor(step, seat), ...step.next.map((next) => bestFrom(next, seat)));
