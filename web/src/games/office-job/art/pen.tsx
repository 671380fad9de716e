/** The shapes and the cast that every picture is drawn with, on a sheet of 120 by 72. */
import type { ComponentChildren } from "preact";

export const INK = "#2a2438";
export const WHITE = "#fffdf7";
export const RED = "#e8553e";
export const GOLD = "#ffc93c";
export const BLUE = "#4a90d9";
export const ICE = "#c9ecfa";
export const TEAL = "#2fb5a0";
export const GREEN = "#6cbf5a";
export const PLUM = "#9067c6";
export const PINK = "#f59bb5";
export const WOOD = "#c58f55";
export const GREY = "#b9c0cc";
export const NAVY = "#34406b";
const SKINS = ["#f6c9a0", "#c98b5e", "#8d5a3b", "#ffdcc0", "#e2a978"];
const HAIRS = [
  ["M-9-2c-1-11 19-11 18 0c-4-1-9-3-11-5c-1 3-4 4-7 5z", "#5a3a22"],
  ["M-9-2c-5-5 1-10 4-9c2-4 8-4 10 0c4-1 9 4 4 9c-3-5-15-5-18 0z", INK],
  ["M-9-1c-1-11 19-11 18 0c-3-7-15-7-18 0zM-3-10a4 4 0 1 1 6 0z", INK],
  ["M-8 7c-9-22 25-22 16 0c1-6 0-10-3-13c-3 3-8 4-13 4z", "#d9772b"],
  ["M-9 0c-1-4 0-6 3-7v5zM9 0c1-4 0-6-3-7v5z", GREY],
];

type At = { x: number; y: number };
export type Picture = () => ComponentChildren;

export function Ink({ children }: { children: ComponentChildren }) {
  return (
    <g stroke={INK} stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round" fill="none">
      {children}
    </g>
  );
}

export const Shape = ({ d, fill }: { d: string; fill?: string }) => <path d={d} fill={fill} />;

export const Line = ({ d, ink, w }: { d: string; ink?: string; w?: number }) => (
  <path d={d} stroke={ink} stroke-width={w} />
);

/** A thick outlined line: an arm, a cable, a tentacle. */
export const Tube = ({ d, fill, w = 3.4 }: { d: string; fill: string; w?: number }) => (
  <>
    <path d={d} stroke-width={w + 2.6} />
    <path d={d} stroke={fill} stroke-width={w} />
  </>
);

export const Box = (p: At & { w: number; h: number; fill: string; r?: number }) => (
  <rect x={p.x} y={p.y} width={p.w} height={p.h} rx={p.r ?? 2} fill={p.fill} />
);

export const Ball = (p: At & { r: number; fill: string }) => (
  <circle cx={p.x} cy={p.y} r={p.r} fill={p.fill} />
);

export const Wash = ({ fill }: { fill: string }) => (
  <path d="M-90-60h300v192h-300z" fill={fill} stroke="none" />
);

export const Put = (p: At & { turn?: number; size?: number; children: ComponentChildren }) => (
  <g transform={`translate(${p.x} ${p.y}) rotate(${p.turn ?? 0}) scale(${p.size ?? 1})`}>
    {p.children}
  </g>
);

export const Word = (p: At & { size?: number; fill?: string; children: string }) => (
  <text
    x={p.x}
    y={p.y}
    font-size={p.size ?? 8}
    font-weight="800"
    text-anchor="middle"
    fill={p.fill ?? INK}
    stroke="none"
  >
    {p.children}
  </text>
);

const DOTS = "M-3.4-.6v1.2M3.4-.6v1.2";
const MOODS = {
  smile: [`${DOTS}M-3 4q3 3 6 0`],
  grin: [DOTS, "M-4 3h8q-1 4-4 4t-4-4z"],
  sad: [`${DOTS}M-3 6q3-3 6 0M-6-2l3-1.4M6-2l-3-1.4`],
  flat: ["M-5.4-.6h3.6M1.8-.6h3.6M-3.4-.6v1.4M3.6-.6v1.4M-2.6 5h5.2"],
  smug: ["M-5.4 0q1.8-2 3.6 0M1.8 0q1.8-2 3.6 0M-2 5q4 1 6-2"],
  sleep: ["M-5.4 0q1.8 2 3.6 0M1.8 0q1.8 2 3.6 0M-.6 5.4h1.2"],
  cross: [`${DOTS}M-6-3.6l4 1.6M6-3.6l-4 1.6M-3 5.6q3-2 6 0`],
  shock: [
    "M-3.4 0v.1M3.4 0v.1",
    "M-6.2 0a2.8 2.8 0 1 0 0-.1zM.6 0a2.8 2.8 0 1 0 0-.1zM-1.6 5.8a1.6 1.8 0 1 0 0-.1z",
  ],
  shades: ["M-2 5q4 1 6-2M-8-2h16M-6-1h4v2h-4zM2-1h4v2h-4zM-6 0h4M2 0h4"],
};
export type Mood = keyof typeof MOODS;

export function Face({ x, y, mood, size }: At & { mood: Mood; size?: number }) {
  const [lines, whites] = MOODS[mood];
  return (
    <Put x={x} y={y} size={size}>
      {whites && <path d={whites} fill="#fff" stroke-width="0.9" />}
      <path d={lines} stroke-width="1.3" />
    </Put>
  );
}

export const Tie = ({ x, y, size, fill = RED }: At & { size?: number; fill?: string }) => (
  <Put x={x} y={y} size={size}>
    <path d="M-2 0h4l-1 3l2 9l-3 3l-3-3l2-9z" fill={fill} stroke-width="1" />
  </Put>
);

/** An office worker from the waist up, with the middle of the head at x, y. */
export function Worker(
  props: At & {
    mood: Mood;
    who?: number;
    shirt?: string;
    size?: number;
    turn?: number;
    /** Where each hand is, from the head. */
    hands?: [number, number][];
    tall?: number;
    plain?: boolean;
    children?: ComponentChildren;
  },
) {
  const { who = 0, shirt = WHITE, hands = [], tall = 40 } = props;
  const skin = SKINS[who % SKINS.length] as string;
  const [hair = "", dye] = HAIRS[who % HAIRS.length] ?? [];
  return (
    <Put {...props}>
      {hands.map(([x, y]) => (
        <Tube key={x} d={`M${Math.sign(x) * 7} 14Q${x} 16 ${x} ${y}`} fill={shirt} />
      ))}
      <Shape d={`M-10 ${tall}V18q0-9 10-9t10 9V${tall}z`} fill={shirt} />
      {!props.plain && <Tie x={0} y={10} fill={shirt === WHITE ? RED : GOLD} />}
      <Ball x={0} y={0} r={9} fill={skin} />
      <Shape d={hair} fill={dye} />
      <Face x={0} y={0.6} mood={props.mood} />
      {props.children}
      {hands.map(([x, y]) => (
        <Ball key={x} x={x} y={y} r={2.8} fill={skin} />
      ))}
    </Put>
  );
}

type Prop = At & { turn?: number; size?: number };

export const Cup = (p: Prop) => (
  <Put {...p}>
    <Shape d="M-4.5-10h9l-1.2 10h-6.6z" fill={WHITE} />
    <path d="M-4-7h8l-.5 4h-7z" fill={WOOD} stroke-width="0.8" />
  </Put>
);

export const Letter = (p: Prop) => (
  <Put {...p}>
    <Shape d="M-9-6h18v12h-18z" fill={WHITE} />
    <Line d="M-9-6l9 7l9-7" />
  </Put>
);

export const Flame = (p: Prop) => (
  <Put {...p}>
    <Shape d="M0 0c-9 0-8-9-4-13c0 2 1 3 2 3c0-4 1-7 4-10c0 6 5 8 5 14c0 4-3 6-7 6z" fill={RED} />
    <path d="M0-1c-4 0-4-5 1-9c0 3 5 9-1 9z" fill={GOLD} stroke="none" />
  </Put>
);

export const Spark = (p: Prop) => (
  <Put {...p}>
    <path d="M0-5q1 4 5 5q-4 1-5 5q-1-4-5-5q4-1 5-5z" fill={GOLD} stroke-width="0.9" />
  </Put>
);

export const Drop = (p: Prop) => (
  <Put {...p}>
    <path d="M0-4c4 5 2 7 0 7s-4-2 0-7z" fill={ICE} stroke-width="0.9" />
  </Put>
);

export const Plant = (p: Prop) => (
  <Put {...p}>
    <Shape d="M0-9c-9-1-12-7-12-12c7 0 11 5 12 12c1-7 5-12 12-12c0 5-3 11-12 12z" fill={GREEN} />
    <Shape d="M0-9c-6-7-4-14 0-19c4 5 6 12 0 19z" fill={GREEN} />
    <Shape d="M-7-10h14l-2 10h-10z" fill={RED} />
  </Put>
);

export const Crown = (p: Prop) => (
  <Put {...p}>
    <Shape d="M-7 0l-2-9l5 4l4-7l4 7l5-4l-2 9z" fill={GOLD} />
  </Put>
);

export const Desktop = ({ y = 60 }: { y?: number }) => (
  <Box x={-60} y={y} w={240} h={50} fill={WOOD} />
);

/** A speech bubble, whose tail points down and to the left. */
export const Says = ({ x, y, w, children }: At & { w: number; children: string }) => (
  <Put x={x} y={y}>
    <Shape d={`M4 0h${w - 8}q4 0 4 4v7q0 4-4 4H12l-10 6l3-6q-5 0-5-4V4q0-4 4-4z`} fill={WHITE} />
    <Word x={w / 2} y={10.4}>
      {children}
    </Word>
  </Put>
);
