import type { Pack, Path, Square } from "./types.gen";

export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };
/** A square and where it is drawn. `x` and `y` are its centre, as in every Box here. */
export type Spot = Box & { square: Square; path?: Path };
export type Track = { path: Path; lane: Point[]; shortcut: Point[]; badge: Box };
export type Layout = { spots: Map<string, Spot>; tracks: Track[] };

// The paths run on a grid of 17 by 13 cells, inside a ring of 13 by 10 border squares.
const CELL = 50;
const TILE = 40;
const GUTTER = 13;
export const DEPTH = 78;
const [ACROSS, DOWN] = [11, 8];
export const WIDTH = 17 * CELL + 2 * (GUTTER + DEPTH);
export const HEIGHT = 13 * CELL + 2 * (GUTTER + DEPTH);

const cell = (column: number, row: number): Point => ({
  x: DEPTH + GUTTER + (column + 0.5) * CELL,
  y: DEPTH + GUTTER + (row + 0.5) * CELL,
});

/** Gaps between the paths, for what has to stay in sight when a note covers the middle. */
export const NOOKS = { zoom: cell(11, 5), dice: cell(14, 3) };

/** The open ground in the middle. */
export const PLAZA: Box = { ...cell(7.5, 6.5), width: 6 * CELL - 8, height: 4 * CELL - 8 };

/**
 * Each path by its entrance: its first cell, its steps from there (Up, Down, Left, Right; a small
 * letter reaches a cell with no square), and the column, row and width of its name.
 */
type Course = { from: [number, number]; steps: string; badge: [number, number, number] };
const COURSES: Record<number, Course & { shortcut?: string }> = {
  4: { from: [0, 7], steps: "RRDRRUUULLLl", badge: [1.5, 6, 4] },
  7: { from: [0, 2], steps: "RRDRRUULLU", badge: [0.5, 0.5, 2] },
  13: { from: [5, 0], steps: "DDDDRRUULURU", badge: [6, 3, 1] },
  15: { from: [8, 0], steps: "DDDRRRUUUL", badge: [9.5, 1.5, 2] },
  18: { from: [13, 0], steps: "LDDRRRRUULL", badge: [14, 1, 3] },
  24: { from: [16, 4], steps: "LLLLDDRRRRU", badge: [14, 5, 3] },
  27: { from: [16, 8], steps: "LLDDDDRURD", badge: [15.5, 9.5, 2] },
  33: { from: [13, 12], steps: "lURUUUULLDDDDD", badge: [12, 9, 1] },
  36: { from: [8, 12], steps: "rURUULLLLLDDRD", badge: [7.5, 10, 4], shortcut: "LL" },
  40: { from: [2, 12], steps: "URRUULLLLDDD", badge: [2, 10, 3] },
};
const HEADINGS: Record<string, [number, number]> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));

/** Border squares run clockwise from the bottom left corner. */
function borderBox(at: number): Box {
  const column = clamp(at - DOWN - 1, 0, ACROSS + 1) - Math.max(at - 2 * DOWN - ACROSS - 3, 0);
  const row = Math.max(DOWN + 1 - at, 0) + clamp(at - DOWN - ACROSS - 2, 0, DOWN + 1);
  const span = (index: number, count: number, whole: number): [number, number] => {
    const pitch = (whole - 2 * DEPTH) / count;
    if (index === 0) return [DEPTH / 2, DEPTH];
    return index > count ? [whole - DEPTH / 2, DEPTH] : [DEPTH + (index - 0.5) * pitch, pitch];
  };
  const [[x, width], [y, height]] = [span(column, ACROSS, WIDTH), span(row, DOWN, HEIGHT)];
  return { x, y, width, height };
}

/** Where a path that comes from `inside` meets its border square. */
function gate(at: number, inside: Point): Point {
  const { x, y, width, height } = borderBox(at);
  const margin = 10;
  return width === DEPTH
    ? {
        x: clamp(x, DEPTH - 4, WIDTH - DEPTH + 4),
        y: clamp(inside.y, y - height / 2 + margin, y + height / 2 - margin),
      }
    : {
        x: clamp(inside.x, x - width / 2 + margin, x + width / 2 - margin),
        y: clamp(y, DEPTH - 4, HEIGHT - DEPTH + 4),
      };
}

function follow(from: Point, steps: string) {
  let { x, y } = from;
  return [...steps].map((step) => {
    const [across, down] = HEADINGS[step.toUpperCase()] ?? [0, 0];
    x += across * CELL;
    y += down * CELL;
    return { x, y, bare: step !== step.toUpperCase() };
  });
}

export function layOut(pack: Pack): Layout {
  const spots = new Map<string, Spot>(
    pack.border.map((square, at) => [square.id, { ...borderBox(at), square }]),
  );
  const tracks = pack.paths.flatMap((path) => {
    const course = COURSES[path.entrance];
    if (!course) return [];
    const place = (squares: Square[], points: Point[]) =>
      points.forEach(({ x, y }, at) => {
        const square = squares[at];
        if (square) spots.set(square.id, { x, y, width: TILE, height: TILE, square, path });
      });
    const first = cell(...course.from);
    const rest = follow(first, course.steps);
    const tiles = [first, ...rest.filter((point) => !point.bare)];
    place(path.squares, tiles);
    const fork = tiles[(path.shortcut?.start ?? 0) - 1];
    const join = tiles[(path.shortcut?.end ?? 0) - 1];
    const detour = fork ? follow(fork, course.shortcut ?? "") : [];
    place(path.shortcut?.squares ?? [], detour);
    const [column, row, cells] = course.badge;
    return {
      path,
      lane: [gate(path.entrance, first), first, ...rest, gate(path.exit, rest.at(-1) ?? first)],
      shortcut: fork && join ? [fork, ...detour, join] : [],
      badge: { ...cell(column, row), width: cells * CELL, height: CELL },
    };
  });
  return { spots, tracks };
}

/** The smallest box that holds them all. */
export function around(boxes: Box[]): Box {
  const left = Math.min(...boxes.map((box) => box.x - box.width / 2));
  const right = Math.max(...boxes.map((box) => box.x + box.width / 2));
  const top = Math.min(...boxes.map((box) => box.y - box.height / 2));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height / 2));
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

/** The nearest square in a direction, for the arrow keys. */
export function neighbour(layout: Layout, from: Point, across: number, down: number) {
  const cost = ({ x, y }: Point) => {
    const ahead = (x - from.x) * across + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down) + Math.abs((y - from.y) * across);
    return ahead > aside ? ahead + 3 * aside : Infinity;
  };
  const ahead = [...layout.spots.values()].filter((spot) => cost(spot) < Infinity);
  return ahead.sort((a, b) => cost(a) - cost(b))[0];
}
