import "./history.css";
import { useSize } from "../../../shell/kit/hooks";
import { figure } from "../../../shell/kit/numbers";
import { counted } from "./Pass";
import type { Entry } from "./types.gen";
import { headline } from "./verdicts";

const HEIGHT = 260;
const [TOP, RIGHT, BOTTOM, LEFT] = [14, 16, 42, 52];
const SHAPES: Partial<Record<Entry["verdict"], string>> = {
  promoted: "M0-9 8 6H-8z",
  demoted: "M0 9 8-6H-8z",
  parachute: "M0-10 9 0 0 10-9 0z",
};

/** A round step that cuts `span` into at most `most` parts. */
function roundStep(span: number, most: number) {
  const size = 10 ** Math.floor(Math.log10(Math.max(1, span / most)));
  return size * ([1, 2, 5].find((times) => size * times * most >= span) ?? 10);
}

const multiples = (step: number, from: number, to: number) =>
  Array.from({ length: Math.floor(to / step) + 1 }, (_, at) => at * step).filter((n) => n >= from);

/** Lifetime points after each match that counted. `entries` are the latest of `matches`. */
export function Chart({ entries, matches }: { entries: Entry[]; matches: number }) {
  const [box, { width }] = useSize();
  const first = matches - entries.length;
  const dots = entries.map((entry, at) => ({ entry, match: first + at + 1 }));
  const total = entries.at(-1)?.lifetime_points ?? 0;
  const step = roundStep(total, 5);
  const top = Math.max(1, Math.ceil(total / step)) * step;
  const x = (match: number) => LEFT + ((match - first) / entries.length) * (width - LEFT - RIGHT);
  const y = (points: number) => TOP + (1 - points / top) * (HEIGHT - TOP - BOTTOM);
  const line = [
    ...(first ? [] : [`${x(0)} ${y(0)}`]),
    ...dots.map(({ entry, match }) => `${x(match)} ${y(entry.lifetime_points)}`),
  ].join("L");
  const marked = dots.filter(({ entry }) => SHAPES[entry.verdict]);
  const roomy = width / entries.length > 14;
  return (
    <figure class="career-chart" ref={box}>
      <svg width={width} height={HEIGHT} role="img">
        <title>{`Lifetime points rose to ${figure(total)} over ${counted(matches, "match", "matches")}`}</title>
        {multiples(step, 0, top).map((points) => (
          <g key={points} transform={`translate(0 ${y(points)})`}>
            <line x1={LEFT} x2={width - RIGHT} />
            <text x={LEFT - 8} dy="4" text-anchor="end">
              {figure(points)}
            </text>
          </g>
        ))}
        {multiples(roundStep(entries.length, width / 60), first + 1, matches).map((match) => (
          <text key={match} x={x(match)} y={y(0) + 18} text-anchor="middle">
            {match}
          </text>
        ))}
        <text x={(LEFT + width - RIGHT) / 2} y={HEIGHT - 4} text-anchor="middle">
          Match
        </text>
        <path class="area" d={`M${line}V${y(0)}H${x(first ? first + 1 : 0)}z`} />
        <path class="line" d={`M${line}`} />
        {(roomy ? dots : marked).map(({ entry, match }) => (
          <g key={match} transform={`translate(${x(match)} ${y(entry.lifetime_points)})`}>
            <title>{`Match ${match}: ${headline(entry)}, ${counted(entry.lifetime_points, "point")}`}</title>
            {SHAPES[entry.verdict] ? (
              <path class={entry.verdict} d={SHAPES[entry.verdict]} />
            ) : (
              <circle r="4" />
            )}
          </g>
        ))}
      </svg>
      <figcaption>
        {Object.entries(SHAPES)
          .filter(([verdict]) => marked.some(({ entry }) => entry.verdict === verdict))
          .map(([verdict, shape]) => (
            <span key={verdict}>
              <svg width="16" height="16" viewBox="-11 -11 22 22" aria-hidden="true">
                <path class={verdict} d={shape} />
              </svg>
              {verdict}
            </span>
          ))}
      </figcaption>
    </figure>
  );
}
