import type { TableProps } from "../../shell/game";
import type { Card, Place, Types } from "./types.gen";

export type Props = TableProps<Types>;
export type Cell = Place["cell"];
export type Colour = Card["back"];

export const keyOf = (cell: Cell) => cell.join();
export const has = (cells: Cell[], cell: Cell) => cells.some((c) => keyOf(c) === keyOf(cell));

export const STEPS = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] } as const;
export type Direction = keyof typeof STEPS;

export function slid([row, column]: Cell, direction: Direction, distance: number): Cell {
  const [south, east] = STEPS[direction];
  return [row + south * distance, column + east * distance];
}
