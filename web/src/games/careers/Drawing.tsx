import { type Box, DEPTH, gate, type Layout, type Point, type Spot, type Track } from "./geometry";
import { Fitted, textWidth, wrapped } from "./lettering";
import { DANGER, GROUND, groundOf, INK, lookOf, squareLook } from "./look";
import { briefOf, type Mark, marksOf } from "./marks";
import type { Pack, Path } from "./types.gen";

const SHORTCUT = "#ffd95e";

/** All of the board that never changes. */
export function Drawing({ pack, layout }: { pack: Pack; layout: Layout }) {
  const { width, height } = layout;
  const spots = [...layout.spots.values()];
  const border = spots.filter((spot) => !spot.path);
  return (
    <svg class="cr-drawing" width={width} height={height} aria-hidden="true">
      <pattern id="cr-dots" width="25" height="25" x="3.5" y="3.5" patternUnits="userSpaceOnUse">
        <circle cx="12.5" cy="12.5" r="1.1" fill="#ffffff24" />
      </pattern>
      <rect x="-4" y="-4" width={width + 8} height={height + 8} rx="13" fill={groundOf(pack)} />
      <rect
        x={DEPTH}
        y={DEPTH}
        width={width - 2 * DEPTH}
        height={height - 2 * DEPTH}
        fill="url(#cr-dots)"
      />
      {layout.tracks.map((track) => (
        <Ribbon key={track.path.id} track={track} />
      ))}
      {spots.map((spot) => (
        <g key={spot.square.id} transform={`translate(${spot.x} ${spot.y})`}>
          {spot.path ? <Tile pack={pack} spot={spot} /> : <BorderSquare pack={pack} spot={spot} />}
        </g>
      ))}
      {border.map((spot, at) => {
        const next = border[(at + 1) % border.length] ?? spot;
        const clear = next.y === spot.y ? "translate(0 -11)" : "translate(-28 0)";
        const length = next.y === spot.y ? "width" : "height";
        const edge = between(spot, next, spot[length] / (spot[length] + next[length]));
        return <Stud key={spot.square.id} at={`${clear} ${edge}`} size={5.5} />;
      })}
      {layout.tracks.map((track) => (
        <Signs key={track.path.id} track={track} />
      ))}
      {layout.tracks.map((track) => (
        <Exit key={track.path.id} layout={layout} track={track} />
      ))}
    </svg>
  );
}

/** Moves the origin part of the way from one point to another, facing the second. */
function between(from: Point, to: Point, part = 0.5) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const angle = Math.round(Math.atan2(down, across) / (Math.PI / 2)) * 90;
  return `translate(${from.x + across * part} ${from.y + down * part}) rotate(${angle})`;
}

const polyline = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(" ");

function Ribbon({ track: { path, lane, shortcut, badge } }: { track: Track }) {
  return (
    <g fill="none" stroke-linejoin="round">
      <polyline points={polyline(shortcut)} stroke={SHORTCUT} stroke-width="26" />
      <polyline points={polyline(lane)} stroke={lookOf(path).colour} stroke-width="28" />
      <Nameboard path={path} box={badge} />
    </g>
  );
}

/** A path's icon and name: side by side where there is room, and otherwise one above the other. */
function Nameboard({ path, box }: { path: Path; box: Box }) {
  const { Icon, colour } = lookOf(path);
  const [stacked, tight] = [box.width <= 100, box.width < 100];
  const room = stacked ? box.width + (tight ? 4 : -4) : box.width - 36;
  const lines = wrapped(
    tight ? path.name.replace(/^The /, "") : path.name,
    tight ? 12.5 : 15.5,
    room,
  );
  const size = (tight ? 12.5 : 15.5) - (lines.length - 1) * 1.5;
  const words = Math.min(room, Math.max(...lines.map((line) => textWidth(line, size))));
  const icon = tight && lines.length > 1 ? 20 : 26;
  const top = -(lines.length * size + (stacked ? icon + 2 : 0)) / 2;
  return (
    <g
      class="cr-company"
      transform={`translate(${box.x} ${box.y})`}
      style={{ color: `color-mix(in srgb, ${colour} 45%, #fff)` }}
    >
      <Icon x={stacked ? -icon / 2 : -(words + 32) / 2} y={stacked ? top : -icon / 2} size={icon} />
      <g fill="currentColor">
        {lines.map((line, at) => (
          <Fitted
            key={at}
            text={line}
            size={size}
            room={room}
            x={stacked ? 0 : 16}
            y={top + (stacked ? icon + 2 : 0) + (at + 0.85) * size}
          />
        ))}
      </g>
    </g>
  );
}

/** Where a lane is not joined to the border, the same sign ends it and marks where it comes out. */
function Exit({ layout, track: { path, out } }: { layout: Layout; track: Track }) {
  const square = layout.spots.get(String(path.exit));
  if (!out || !square) return null;
  const { Icon, colour } = lookOf(path);
  const sharing = layout.tracks.filter((other) => other.path.exit === path.exit);
  const aside = (sharing.findIndex((other) => other.path === path) - (sharing.length - 1) / 2) * 22;
  const door = gate(layout, square, { x: square.x + aside, y: square.y + aside });
  const nudge = (from: number, to: number) =>
    to + (Math.abs(to - from) > 30 ? Math.sign(to - from) * 10 : 0);
  return (
    <>
      {[out, { x: nudge(square.x, door.x), y: nudge(square.y, door.y) }].map(({ x, y }, at) => (
        <g key={at} transform={`translate(${x} ${y}) scale(${at ? 0.72 : 1})`}>
          <circle r="16" fill={colour} stroke="#fff" stroke-width="2" />
          <Icon x="-10" y="-10" size={20} color="#fff" />
        </g>
      ))}
    </>
  );
}

/** The arrows along a path, with large ones where it leaves and rejoins the border. */
function Signs({ track: { lane, shortcut, out } }: { track: Track }) {
  const steps = (points: Point[]) => points.slice(1).map((to, at) => [points[at] ?? to, to]);
  const last = lane.length - 2;
  return (
    <>
      {steps(lane).map(([from, to], at) => {
        if (!from || !to) return null;
        const end = at === 0 || at === last;
        return (
          <path
            key={at}
            transform={between(from, to, out ? 0.5 : at === 0 ? 0.24 : end ? 0.76 : 0.5)}
            d={end && !out ? "M-5-8l11 8-11 8z" : "M-2.4-5.5l5.4 5.5-5.4 5.5z"}
            fill="#fff"
          />
        );
      })}
      {steps(shortcut).map(
        ([from, to], at) =>
          from && to && <Stud key={at} at={between(from, to)} size={5.5} colour={SHORTCUT} />,
      )}
    </>
  );
}

/** An arrow on a dark disc, which shows up between any two squares. */
function Stud({ at, size, colour = "#fff" }: { at: string; size: number; colour?: string }) {
  return (
    <g transform={`${at} scale(${size / 6})`}>
      <circle r="6" fill={GROUND} />
      <path d="M-2.2-3.8l6 3.8-6 3.8z" fill={colour} />
    </g>
  );
}

function Tile({ pack, spot }: { pack: Pack; spot: Spot }) {
  const { square, width, path } = spot;
  const marks = marksOf(pack, square);
  const danger = square.kind === "danger";
  const quick = square.kind === "shortcut" || path?.shortcut?.squares.includes(square);
  const size = [0, 19, 15.5, 12.5][marks.length] ?? 10;
  const pitch = marks.length > 2 ? 12.3 : 17;
  const half = width / 2 + 1;
  return (
    <>
      <rect
        x={-half}
        y={-half}
        width={2 * half}
        height={2 * half}
        rx="8"
        fill={danger ? "#ffd6cf" : quick ? "#ffeaa6" : "#fffdf8"}
        stroke={lookOf(path).colour}
        stroke-width="2"
      />
      {marks.map((mark, at) => (
        <g key={at} transform={`translate(0 ${(at - (marks.length - 1) / 2) * pitch})`}>
          <MarkLine mark={mark} size={mark.caption ? 11.5 : mark.text ? size : 19} />
        </g>
      ))}
      {danger && <Warning x={half - 2} y={-half} />}
    </>
  );
}

function Warning({ x, y }: Point) {
  return (
    <g transform={`translate(${x} ${y})`} stroke="#fff" stroke-linejoin="round">
      <path d="M0-7.5l7.5 13h-15z" fill={DANGER} />
      <path d="M0-3v4.2m0 1.2v1.7" stroke-width="1.7" />
    </g>
  );
}

function MarkLine({ mark, size }: { mark: Mark; size: number }) {
  const { Icon, text = "", colour = INK, fill = "none" } = mark;
  const icon = Icon ? size * (text.length > 2 ? 0.82 : 0.95) : 0;
  const words = Math.min(textWidth(text, size), 36 - icon);
  const x = (words - icon) / 2 + (text ? 0.8 : 0);
  return (
    <g fill={colour}>
      {text && <Fitted text={text} size={size} room={words} x={-icon / 2} y={size * 0.35} />}
      {mark.card && <rect x={x} y="-13" width={icon} height="26" rx="3" fill={fill} />}
      {Icon && (
        <Icon
          x={x + (mark.card ? 1 : 0)}
          y={-icon / 2 + (mark.card ? 1 : 0)}
          size={icon - (mark.card ? 2 : 0)}
          color={colour}
          fill={mark.card ? "none" : fill}
        />
      )}
    </g>
  );
}

function BorderSquare({ pack, spot }: { pack: Pack; spot: Spot }) {
  const { square, width, height } = spot;
  const { Icon, colour, fill } = squareLook(pack, square);
  const lines = wrapped(square.label, 13, width - 10);
  const icon = lines.length > 1 ? 23 : 30;
  const room = width - 10;
  return (
    <>
      <rect
        x={1.5 - width / 2}
        y={1.5 - height / 2}
        width={width - 3}
        height={height - 3}
        rx="8"
        fill={fill}
      />
      <Icon x={-icon / 2} y={lines.length > 1 ? -34 : -31} size={icon} color={colour} />
      <g fill={colour === "#fff" ? colour : INK}>
        {lines.map((line, at) => (
          <Fitted
            key={at}
            text={line}
            size={13}
            room={room}
            y={16 - (lines.length - at - 1) * 13}
          />
        ))}
      </g>
      <g fill={colour} font-weight="600">
        <Fitted text={briefOf(pack, square)} size={11.5} room={room} y={30.5} />
      </g>
      {square.kind === "danger" && <Warning x={width / 2 - 13} y={14 - height / 2} />}
    </>
  );
}
