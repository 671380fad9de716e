import {
  type Box,
  boardSize,
  CELL,
  cell,
  gate,
  type Plan,
  type Point,
  plazaAt,
  ring,
  type Sides,
  type Track,
} from "./geometry";
import type { Pack, Path } from "./types.gen";

const SIZE = boardSize(17, 13);
export const PRINTED_SIDES: Sides = [8, 11, 8, 11];

/**
 * Each path of the printed board, by its entrance and exit: its first cell, its steps from there
 * (Up, Down, Left, Right; a small letter reaches a cell with no square), and the column, row and
 * width of its name. A shortcut has its start, its end and its steps.
 */
type Course = {
  from: [number, number];
  steps: string;
  badge: [number, number, number];
  shortcut?: [number, number, string];
};
const COURSES: Record<string, Course> = {
  "4 5": { from: [0, 7], steps: "RRDRRUUULLLl", badge: [1.5, 6, 4] },
  "7 11": { from: [0, 2], steps: "RRDRRUULLU", badge: [0.5, 0.5, 2], shortcut: [3, 10, ""] },
  "13 14": { from: [5, 0], steps: "DDDDRRUULURU", badge: [6, 3, 1] },
  "15 16": { from: [8, 0], steps: "DDDRRRUUUL", badge: [9.5, 1.5, 2] },
  "18 19": { from: [13, 0], steps: "LDDRRRRUULL", badge: [14, 1, 3] },
  "24 25": { from: [16, 4], steps: "LLLLDDRRRRU", badge: [14, 5, 3] },
  "27 31": { from: [16, 8], steps: "LLDDDDRURD", badge: [15.5, 9.5, 2] },
  "33 34": { from: [13, 12], steps: "lURUUUULLDDDDD", badge: [12, 9, 1] },
  "36 37": { from: [8, 12], steps: "rURUULLLLLDDRD", badge: [7.5, 10, 4], shortcut: [2, 13, "LL"] },
  "40 1": { from: [2, 12], steps: "URRUULLLLDDD", badge: [2, 10, 3] },
};
const HEADINGS: Record<string, [number, number]> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

function follow(from: Point, steps: string) {
  let { x, y } = from;
  return [...steps].map((step) => {
    const [across, down] = HEADINGS[step.toUpperCase()] ?? [0, 0];
    x += across * CELL;
    y += down * CELL;
    return { x, y, bare: step !== step.toUpperCase() };
  });
}

/** So many of the points, evenly spread from the first to the last. */
const spread = (points: Point[], count: number) =>
  Array.from({ length: count }, (_, at) =>
    Math.round((at * (points.length - 1)) / Math.max(count - 1, 1)),
  ).flatMap((at) => points[at] ?? []);

function trackOf(path: Path, border: Box[]): Track | undefined {
  const course = COURSES[`${path.entrance} ${path.exit}`];
  const [entrance, exit] = [border[path.entrance], border[path.exit]];
  if (!course || !entrance || !exit) return;
  const first = cell(...course.from);
  const rest = follow(first, course.steps);
  const usual = [first, ...rest.filter((point) => !point.bare)];
  const { length } = path.squares;
  if (length > rest.length + 1) return;
  const tiles = spread(length > usual.length ? [first, ...rest] : usual, length);

  let [shortcut, detour]: [Point[], Point[]] = [[], []];
  if (path.shortcut) {
    const [start = 0, end = 0, steps = ""] = course.shortcut ?? [];
    const [fork, join] = [tiles[path.shortcut.start - 1], tiles[path.shortcut.end - 1]];
    if (!fork || !join || fork !== usual[start - 1] || join !== usual[end - 1]) return;
    if (path.shortcut.squares.length > steps.length) return;
    detour = follow(fork, steps);
    shortcut = [fork, ...detour, join];
  }
  const [column, row, cells] = course.badge;
  return {
    path,
    tiles: [...tiles, ...detour],
    lane: [gate(SIZE, entrance, first), first, ...rest, gate(SIZE, exit, rest.at(-1))],
    shortcut,
    badge: { ...cell(column, row), width: cells * CELL, height: CELL },
  };
}

/** The printed board's winding paths, if the pack's fit them. */
export function printedPlan(pack: Pack): Plan | undefined {
  const border = ring(SIZE, PRINTED_SIDES);
  const tracks = pack.paths.flatMap((path) => trackOf(path, border) ?? []);
  if (pack.border.length !== border.length || tracks.length !== pack.paths.length) return;
  const nooks = { zoom: cell(11, 5), dice: cell(14, 3) };
  return { ...SIZE, sides: PRINTED_SIDES, tracks, plaza: plazaAt(cell(7.5, 6.5)), nooks };
}
