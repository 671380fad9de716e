import { Lightbulb } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useSize } from "../../shell/kit/hooks";
import { initial, nameOf, seatColour } from "../../shell/kit/pieces";
import { Cubicle, variantAt } from "./Cubicle";
import { outline } from "./outline";
import type { Plan } from "./plans";
import { arrivals, completions, lastArrival, lastTurns } from "./recent";
import { Targets } from "./Targets";
import type { Turn } from "./turn";
import { type Cell, type Colour, has, keyOf, type Props } from "./types";
import type { Formed, Move, View } from "./types.gen";

// In pixels. Below the smallest, the floor scrolls instead.
const [SMALLEST_CELL, LARGEST_CELL] = [26, 88];
// In cells, for the row and column numbers.
const RULER = 0.4;

const range = (low: number, high: number) =>
  Array.from({ length: high - low + 1 }, (_, at) => low + at);

/** The rows and columns to show: the office, a free cell all round, and wherever a Shift ends. */
function extent(cubicles: Cell[], landings: Cell[]) {
  const span = (axis: 0 | 1) => {
    const lines = cubicles.flatMap((cell) => [cell[axis] - 1, cell[axis] + 1]);
    lines.push(...landings.map((cell) => cell[axis]));
    return range(Math.min(...lines), Math.max(...lines));
  };
  return { rows: span(0), columns: span(1) };
}

export function Floor(props: Props & { turn: Turn }) {
  const { view, turn } = props;
  const [box, size] = useSize();
  const [pointed, point] = useState<Plan>();
  const plan = pointed && turn.plans.includes(pointed) ? pointed : turn.plan;
  const reachable = turn.lifted.length
    ? turn.plans.filter((each) => each.sources.every((cell) => has(turn.lifted, cell)))
    : [];
  const { rows, columns } = extent(
    [...view.dark, ...view.light],
    [...reachable, ...(plan ? [plan] : [])].map((each) => each.target),
  );
  const [top = 0, left = 0] = [rows[0], columns[0]];
  const [wide, high] = [columns.length + RULER * 1.5, rows.length + RULER * 1.5];
  const fit = Math.min(size.width / wide, size.height / high);
  const cell = Math.floor(Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fit)));
  const width = Math.max(size.width, wide * cell);
  const height = Math.max(size.height, high * cell);
  const x = Math.round((width - (columns.length - RULER) * cell) / 2 - left * cell);
  const y = Math.round((height - (rows.length - RULER) * cell) / 2 - top * cell);
  const scrolls = fit < SMALLEST_CELL;
  const advised = cellsOf(props.advice);
  // An office too large for the floor is scrolled to where something is happening.
  const sight = advised[0] ?? lastArrival(props.lines);
  const following = scrolls && size.width > 0 && sight && keyOf(sight);
  useLayoutEffect(() => {
    if (!following) return;
    const [row, column] = sight;
    box.current?.scrollTo(
      x + (column + 0.5) * cell - size.width / 2,
      y + (row + 0.5) * cell - size.height / 2,
    );
  }, [following]);
  return (
    <section
      ref={box}
      class={scrolls ? "hr-floor scrolls" : "hr-floor"}
      aria-label="The office"
      tabIndex={scrolls ? 0 : undefined}
    >
      <Description view={view} rows={rows} />
      {size.width > 0 && (
        <div class="hr-ground" style={{ width: `${width}px`, height: `${height}px` }}>
          <div class="hr-plan" style={{ fontSize: `${cell}px`, translate: `${x}px ${y}px` }}>
            <div aria-hidden="true">
              {rows.map((row) => (
                <span key={`r${row}`} class="hr-ruler" style={placed([row, left - 0.7])}>
                  <small>{row}</small>
                </span>
              ))}
              {columns.map((column) => (
                <span key={`c${column}`} class="hr-ruler" style={placed([top - 0.7, column])}>
                  <small>{column}</small>
                </span>
              ))}
            </div>
            <Cubicles {...props} plan={plan} />
            <Traces {...props} plan={plan} />
            {advised.map((at) => (
              <span key={keyOf(at)} class="hr-advised" style={placed(at)}>
                <Lightbulb />
              </span>
            ))}
            <Targets {...props} shown={plan} point={point} />
          </div>
        </div>
      )}
    </section>
  );
}

const placed = ([row, column]: Cell) => ({ "--row": row, "--column": column });

/** The cells that a move names. */
function cellsOf(move: Move | undefined): Cell[] {
  if (move?.type === "Swap") return [move.first, move.second];
  if (move?.type === "Slide") return move.cells;
  return move && "cell" in move ? [move.cell] : [];
}

function Description({ view, rows }: { view: View; rows: number[] }) {
  const cubicles = (["dark", "light"] as const)
    .flatMap((colour) => view[colour].map(([row, column]) => ({ row, column, colour })))
    .sort((a, b) => a.column - b.column);
  return (
    <ul class="spoken">
      {rows.map((row) => {
        const along = cubicles.filter((cubicle) => cubicle.row === row);
        const words = along.map(({ column, colour }) => `column ${column} ${colour}`).join(", ");
        return words && <li key={row}>{`Row ${row}: ${words}`}</li>;
      })}
    </ul>
  );
}

/** The office as it stands, or as the plan would leave it. */
function Cubicles({ view, lines, news, seats, turn, plan }: Props & { turn: Turn; plan?: Plan }) {
  const marked = arrivals(lastTurns(lines, 1));
  const arriving = arrivals(news.map((line) => line.event));
  const origin = turn.stage?.origin;
  const tile = (colour: Colour, cell: Cell) => {
    const key = keyOf(cell);
    const to = plan?.travel.find(([from]) => keyOf(from) === key)?.[1];
    const going = plan && !plan.travel.length && keyOf(plan.target) === key;
    const lifted = has(origin ? [origin] : turn.lifted, cell);
    const [mover, arrival] = [marked.get(key)?.seat, arriving.get(key)];
    const [row, column] = arrival?.from ?? cell;
    const state = [to && "previewed", going && "going", lifted && "lifted"];
    const motion = arrival && (arrival.from ? "slides" : "drops");
    return (
      <span
        key={`${key} ${colour}`}
        class={["hr-tile", colour, motion, ...state].filter(Boolean).join(" ")}
        style={{ ...placed(to ?? cell), "--from-row": row, "--from-column": column }}
      >
        <Cubicle colour={colour} variant={variantAt(...cell)} />
        {mover !== undefined && !to && (
          <i class="hr-pin" style={{ background: seatColour(mover) }}>
            {initial(nameOf(seats, mover))}
          </i>
        )}
      </span>
    );
  };
  return (
    <div aria-hidden="true">
      {plan?.travel.map(([from]) => (
        <span key={keyOf(from)} class="hr-vacated" style={placed(from)} />
      ))}
      {[...view.dark.map((cell) => tile("dark", cell)), ...view.light.map((c) => tile("light", c))]}
      {plan && turn.colour && (
        <span class={`hr-tile previewed new ${turn.colour}`} style={placed(plan.target)}>
          <Cubicle colour={turn.colour} variant={variantAt(...plan.target)} />
        </span>
      )}
    </div>
  );
}

/** Outlines the patterns that the plan would complete, or else those just completed. */
function Traces({ view, lines, turn, plan }: Props & { turn: Turn; plan?: Plan }) {
  const scored = view.players.flatMap((player) => player.scored);
  const cardOf = (id: string) => scored.find((card) => card.id === id);
  const done = completions(lastTurns(lines, 2)).map(
    (event): Formed => ({ ...event, points: cardOf(event.card)?.points ?? 0 }),
  );
  const traces = plan ? plan.formed : turn.stage ? [] : done;
  return (
    <div aria-hidden="true">
      {traces.map(({ seat, card, points, cells }, at) => {
        const [row = 0, column = 0] = cells[0] ?? [];
        const stacked = traces.slice(0, at).filter((other) => other.cells[0]?.[0] === row).length;
        return (
          <div
            key={`${card} ${!plan}`}
            class={plan ? "hr-trace promised" : "hr-trace"}
            style={{ "--seat": seatColour(seat), "--stacked": stacked }}
          >
            <svg viewBox="0 0 1 1" aria-hidden="true">
              <path class="halo" d={outline(cells)} pathLength={1} />
              <path d={outline(cells)} pathLength={1} />
            </svg>
            {!plan && (
              <span class="hr-flag" style={placed([row, column])}>
                <b>{`+${points} ${cardOf(card)?.name ?? ""}`}</b>
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
