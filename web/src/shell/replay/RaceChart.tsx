import { useMemo } from "preact/hooks";
import { initial, seatColour } from "../kit/pieces";
import type { ReplayInfo } from "../protocol.gen";

const [WIDTH, HEIGHT] = [300, 190];
const PLOT = { left: 36, right: WIDTH - 22, top: 10, bottom: HEIGHT - 22 };
// So that the lines differ by more than their colour.
const DASHES = ["", "7 3", "1.5 3.5", "9 3 1.5 3", "4 4", "13 3", "5 3 1.5 3 1.5 3", "1.5 7"];
const LABEL_HEIGHT = 11;

const figure = new Intl.NumberFormat("en", { maximumFractionDigits: 1 }).format;
const short = new Intl.NumberFormat("en", { notation: "compact" }).format;

/** Round values that span these, about five of them. */
function ticksOver(low: number, high: number): number[] {
  const rough = Math.max(high - low, 5) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(low / gap);
  const count = Math.max(1, Math.ceil(high / gap) - first);
  return Array.from({ length: count + 1 }, (_, at) => (first + at) * gap);
}

/** These heights, nudged apart so that labels at them do not overlap. */
function spread(heights: number[]): number[] {
  const order = [...heights.keys()].sort((a, b) => (heights[a] ?? 0) - (heights[b] ?? 0));
  const placed = [...heights];
  let above = -Infinity;
  for (const [rank, at] of order.entries()) {
    const lowest = PLOT.bottom - (order.length - 1 - rank) * LABEL_HEIGHT;
    above = Math.min(lowest, Math.max(heights[at] ?? 0, above + LABEL_HEIGHT));
    placed[at] = above;
  }
  return placed;
}

function layOut({ steps, table }: ReplayInfo) {
  const values = steps.flatMap((step) => step.race);
  const extreme = (pick: typeof Math.min) => values.reduce((best, value) => pick(best, value), 0);
  const ticks = ticksOver(extreme(Math.min), extreme(Math.max));
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const x = (step: number) =>
    PLOT.left + ((PLOT.right - PLOT.left) * step) / Math.max(1, steps.length - 1);
  const y = (value = 0) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);
  const paths = table.seats.map((_, seat) => {
    const turns = steps.map(({ race }, at) =>
      at && race[seat] !== steps[at - 1]?.race[seat] ? `H${x(at)}V${y(race[seat])}` : "",
    );
    return `M${x(0)} ${y(steps[0]?.race[seat])}${turns.join("")}H${PLOT.right}`;
  });
  const labels = spread(table.seats.map((_, seat) => y(steps.at(-1)?.race[seat])));
  return { ticks, x, y, paths, labels };
}

/** Every seat's progress through the match, with a line at the step on show. */
export function RaceChart(props: { replay: ReplayInfo; step: number; seek: (to: number) => void }) {
  const { replay, step } = props;
  const { steps, table, race_measure: measure } = replay;
  const { ticks, x, y, paths, labels } = useMemo(() => layOut(replay), [replay]);
  const race = steps[step]?.race ?? [];
  const stroke = (seat: number) => ({
    class: "race-line",
    style: { "--seat": seatColour(seat) },
    "stroke-dasharray": DASHES[seat % DASHES.length],
  });
  const point = (event: PointerEvent & { currentTarget: Element }) => {
    if (!event.buttons) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const across = ((event.clientX - left) * WIDTH) / width - PLOT.left;
    props.seek(Math.round((across / (PLOT.right - PLOT.left)) * (steps.length - 1)));
  };
  return (
    <figure class="race">
      <figcaption>{measure}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="Chart of the race. The figures at this step follow."
        onPointerDown={point}
        onPointerMove={point}
      >
        {ticks.map((tick) => (
          <g key={tick}>
            <path class="race-grid" d={`M${PLOT.left} ${y(tick)}H${PLOT.right}`} />
            <text x={PLOT.left - 5} y={y(tick) + 3.5} text-anchor="end">
              {short(tick)}
            </text>
          </g>
        ))}
        <text x={PLOT.left} y={HEIGHT - 5}>
          Start
        </text>
        <text x={PLOT.right} y={HEIGHT - 5} text-anchor="end">
          Round {steps.at(-1)?.round}
        </text>
        <path class="race-now" d={`M${x(step)} ${PLOT.top - 6}V${PLOT.bottom + 4}`} />
        {table.seats.map(({ name }, seat) => (
          <g key={seat}>
            <path d={paths[seat]} {...stroke(seat)} />
            <text class="race-initial" x={PLOT.right + 6} y={(labels[seat] ?? 0) + 4}>
              {initial(name)}
            </text>
          </g>
        ))}
      </svg>
      <ul aria-label={measure}>
        {table.seats.map(({ name }, seat) => (
          <li key={seat}>
            <svg width="26" height="8" aria-hidden="true">
              <path d="M1 4H25" {...stroke(seat)} />
            </svg>
            <span>{name}</span> <b>{figure(race[seat] ?? 0)}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
