import "../styles/pieces.css";
import { Bot } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { SeatInfo } from "../protocol.gen";

// Each is dark enough for a white initial, which is what tells seats apart without colour.
const COLOURS = [
  "#d23c2a",
  "#1f6fd0",
  "#17834a",
  "#8a45c9",
  "#b56200",
  "#0b7f8c",
  "#c42d82",
  "#56606e",
];

export const seatColour = (seat: number) => COLOURS[seat % COLOURS.length] as string;

export const initial = (name: string) => ([...name][0] ?? "?").toUpperCase();

export const nameOf = (seats: SeatInfo[], seat: number) => seats[seat]?.name ?? "";

export function Avatar(props: { seats: SeatInfo[]; seat: number; size?: number }) {
  const { seats, seat, size = 32 } = props;
  const info = seats[seat];
  return (
    <span
      class={`avatar${info?.open ? " open" : ""}${info?.away && !info.bot ? " away" : ""}`}
      style={{ "--seat": seatColour(seat), "--size": `${size}px` }}
      aria-hidden="true"
    >
      {initial(info?.name ?? "")}
      {info?.bot && size >= 28 && <Bot class="avatar-bot" />}
    </span>
  );
}

/** A pawn for use inside an SVG board. It is 20 wide, and stands on the origin. */
export function Pawn({ seats, seat }: { seats: SeatInfo[]; seat: number }) {
  return (
    <g class="pawn">
      <ellipse rx="10" ry="3.4" fill="#0005" />
      <path
        d="M-9 0c0-5 4-7 5-11a9 9 0 1 1 8 0c1 4 5 6 5 11c-4 3-14 3-18 0z"
        fill={seatColour(seat)}
        stroke="#fff"
        stroke-width="1.6"
      />
      <text y="-15" text-anchor="middle" font-size="11" font-weight="800" fill="#fff">
        {initial(nameOf(seats, seat))}
      </text>
    </g>
  );
}

const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** A die. Give it a new `key` to make it tumble again. */
export function Die(props: { face: number; size?: number; colour?: string }) {
  const { face, size = 40, colour } = props;
  return (
    <svg class="die" width={size} height={size} viewBox="0 0 40 40" role="img">
      <title>{`Die showing ${face}`}</title>
      <rect x="1" y="1" width="38" height="38" rx="8" fill={colour ?? "#fff"} stroke="#0003" />
      {[...(PIPS[face - 1] ?? "")].map(Number).map((pip) => (
        <circle
          key={pip}
          cx={10.5 + (pip % 3) * 9.5}
          cy={10.5 + Math.floor(pip / 3) * 9.5}
          r="3.6"
          fill={colour ? "#fff" : "#1c2430"}
        />
      ))}
    </svg>
  );
}

export function Dice(props: { faces: number[]; size?: number; colour?: string }) {
  return (
    <span class="dice">
      {props.faces.map((face, at) => (
        <Die key={at} face={face} size={props.size} colour={props.colour} />
      ))}
    </span>
  );
}

/** A card that turns over when it gains a face. Size it with `--card-width`. */
export function Card(props: {
  label: string;
  back?: ComponentChildren;
  face?: ComponentChildren;
  class?: string;
}) {
  return (
    <span
      class={`card ${props.face ? "up" : "down"} ${props.class ?? ""}`}
      role="img"
      aria-label={props.label}
    >
      <span class="card-back">{props.back}</span>
      <span class="card-face printed">{props.face}</span>
    </span>
  );
}

/** A button's content when it is drawn in emblems: the drawing, and words for a screen reader. */
export function Worded({ as, children }: { as: string; children: ComponentChildren }) {
  return (
    <>
      <span class="spoken">{as}</span>
      <span class="drawn" aria-hidden="true">
        {children}
      </span>
    </>
  );
}
