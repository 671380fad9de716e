import type { Path, Square } from "./types.gen";

export type Point = { x: number; y: number };
export type Size = { width: number; height: number };
/** `x` and `y` are its centre. */
export type Box = Point & Size;
/** A square and where it is drawn. */
export type Spot = Box & { square: Square; path?: Path };
/** A path as it is drawn. One that is not joined to the border has a sign where it comes `out`. */
export type Track = {
  path: Path;
  tiles: Point[];
  lane: Point[];
  shortcut: Point[];
  badge: Box;
  out?: Point;
};
export type Layout = Size & {
  spots: Map<string, Spot>;
  tracks: Track[];
  /** The open ground in the middle. */
  plaza: Box;
  /** Gaps between the paths, for what has to stay in sight when a note covers the middle. */
  nooks: { zoom: Point; dice: Point };
};
/** A layout before its squares are placed. `sides` counts those between the corners, from the left. */
export type Plan = Omit<Layout, "spots"> & { sides: Sides };
export type Sides = [left: number, top: number, right: number, bottom: number];

// The paths run on a grid of cells, inside a ring of border squares.
export const CELL = 50;
export const TILE = 40;
export const DEPTH = 78;
const GUTTER = 13;

export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));

export const cell = (column: number, row: number): Point => ({
  x: DEPTH + GUTTER + (column + 0.5) * CELL,
  y: DEPTH + GUTTER + (row + 0.5) * CELL,
});

export const boardSize = (columns: number, rows: number): Size => ({
  width: columns * CELL + 2 * (GUTTER + DEPTH),
  height: rows * CELL + 2 * (GUTTER + DEPTH),
});

export const plazaAt = (centre: Point): Box => ({
  ...centre,
  width: 6 * CELL - 8,
  height: 4 * CELL - 8,
});

/** The border squares, clockwise from the bottom left corner. */
export function ring({ width, height }: Size, [left, top, right, bottom]: Sides): Box[] {
  const [near, farX, farY] = [DEPTH / 2, width - DEPTH / 2, height - DEPTH / 2];
  const corner = (x: number, y: number) => ({ x, y, width: DEPTH, height: DEPTH });
  const along = (count: number, whole: number) => {
    const pitch = (whole - 2 * DEPTH) / count;
    return Array.from({ length: count }, (_, at) => [DEPTH + (at + 0.5) * pitch, pitch] as const);
  };
  const down = (x: number, count: number) =>
    along(count, height).map(([y, pitch]) => ({ x, y, width: DEPTH, height: pitch }));
  const across = (y: number, count: number) =>
    along(count, width).map(([x, pitch]) => ({ x, y, width: pitch, height: DEPTH }));
  return [
    corner(near, farY),
    ...down(near, left).toReversed(),
    corner(near, near),
    ...across(near, top),
    corner(farX, near),
    ...down(farX, right),
    corner(farX, farY),
    ...across(farY, bottom).toReversed(),
  ];
}

/** Where a path that comes from `inside` meets a border square. */
export function gate(board: Size, { x, y, width, height }: Box, inside: Point = { x, y }): Point {
  const margin = 10;
  const edge = (at: number, whole: number) => clamp(at, DEPTH - 4, whole - DEPTH + 4);
  const level = (at: number, middle: number, length: number) =>
    clamp(at, middle - length / 2 + margin, middle + length / 2 - margin);
  return x < DEPTH || x > board.width - DEPTH
    ? { x: edge(x, board.width), y: edge(level(inside.y, y, height), board.height) }
    : { x: level(inside.x, x, width), y: edge(y, board.height) };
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

/** Positions an element over a box. */
export const placed = ({ x, y, width, height }: Box) => ({
  left: `${x - width / 2}px`,
  top: `${y - height / 2}px`,
  width: `${width}px`,
  height: `${height}px`,
});
