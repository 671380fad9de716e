import { type Cell, keyOf, type Props, slid } from "./types";
import type { Completed, Event } from "./types.gen";

type Arrival = { seat: number; to: Cell; from?: Cell };

/** The cells on which these events put a cubicle, by key. */
export function arrivals(events: Event[]): Map<string, Arrival> {
  const found = new Map<string, Arrival>();
  for (const event of events) {
    const note = (to: Cell, from?: Cell) =>
      "seat" in event && found.set(keyOf(to), { seat: event.seat, to, from });
    if (event.type === "Laid") note(event.cell);
    if (event.type === "Moved") note(event.cell, event.origin);
    if (event.type === "Swapped") {
      note(event.first, event.second);
      note(event.second, event.first);
    }
    if (event.type === "Shifted") {
      for (const cell of event.cells) note(slid(cell, event.direction, event.distance), cell);
    }
  }
  return found;
}

/** The events of the last few turns in which anything has been done. */
export function lastTurns(lines: Props["lines"], turns: number): Event[] {
  const events = lines.slice(-60).map((line) => line.event);
  const starts = events.flatMap((event, at) => (event.type === "TurnBegan" ? [at] : []));
  const acted = starts.filter((at) => at < events.length - 1);
  return events.slice(acted.at(-turns) ?? 0);
}

/** Where a cubicle was last put. */
export function lastArrival(lines: Props["lines"]): Cell | undefined {
  const puts = ({ event }: Props["lines"][number]) => [...arrivals([event]).values()];
  const line = lines.findLast((each) => puts(each).length);
  return line && puts(line)[0]?.to;
}

export const completions = (events: Event[]) =>
  events.filter((event): event is Completed => event.type === "Completed");
