import { PRINTED_SIDES } from "./courses";
import {
  boardSize,
  CELL,
  cell,
  DEPTH,
  type Plan,
  plazaAt,
  type Sides,
  type Track,
} from "./geometry";
import type { Pack, Path } from "./types.gen";

// In cells: a path's name, the middle of the board, and the least that a board may be.
const BADGE = 3;
const PLAZA_ROWS = 4;
const LEAST = { columns: 17, rows: 11 };
const NARROWEST_SQUARE = 74;

const rowsOf = (path: Path) => (path.shortcut ? 2 : 1);
const rowsFor = (paths: Path[]) => paths.reduce((sum, path) => sum + rowsOf(path), 0);
const cellsOf = ({ squares, shortcut }: Path) =>
  BADGE + Math.max(squares.length + 1, shortcut ? shortcut.start - 1 + shortcut.squares.length : 0);

function lane(path: Path, left: number, row: number): Track {
  const at = (square: number, below = 0) => cell(left + BADGE + square - 1, row + below);
  const main = path.squares.map((_, index) => at(index + 1));
  const out = at(main.length + 1);
  const cut = path.shortcut;
  const detour = cut?.squares.map((_, index) => at(cut.start + index, 1)) ?? [];
  const bends = cut ? [...(detour.length ? detour : [at(cut.start, 1)]), at(cut.end, 1)] : [];
  const turns = bends.filter((point, index) => point.x !== bends[index - 1]?.x);
  return {
    path,
    tiles: [...main, ...detour],
    lane: [at(0.4), ...main, out],
    shortcut: cut ? [at(cut.start), ...turns, at(cut.end)] : [],
    badge: { ...cell(left + (BADGE - 1) / 2, row), width: BADGE * CELL - 14, height: CELL },
    out,
  };
}

/** A board of any shape: each path is a straight lane, inside a border of any length. */
export function lanePlan({ border, paths }: Pack): Plan {
  const widest = Math.max(0, ...paths.map(cellsOf));
  let columns = Math.max(LEAST.columns, widest);
  let rows = Math.max(LEAST.rows, rowsFor(paths) + PLAZA_ROWS);
  const between = border.length - 4;
  while (2 * (columns + rows) * CELL < between * NARROWEST_SQUARE) {
    columns += 1;
    rows += Number(4 * rows < 3 * columns);
  }
  const size = boardSize(columns, rows);
  const share = (size.height - 2 * DEPTH) / (size.width + size.height - 4 * DEPTH);
  const side = Math.max(
    1,
    Math.min(Math.round((between / 2) * share), Math.floor(between / 2) - 1),
  );
  const top = Math.ceil(between / 2) - side;
  const sides: Sides = [side, top, side, between - 2 * side - top];

  const above = Math.ceil(paths.length / 2);
  const first = (rows - rowsFor(paths) - PLAZA_ROWS) / 2;
  const tracks = paths.map((path, at) =>
    lane(
      path,
      (columns - widest) / 2,
      first + rowsFor(paths.slice(0, at)) + (at < above ? 0 : PLAZA_ROWS),
    ),
  );
  const [x, y] = [(columns - 1) / 2, first + rowsFor(paths.slice(0, above)) + (PLAZA_ROWS - 1) / 2];
  return {
    ...size,
    // A border as long as the printed one keeps its corners.
    sides: between === PRINTED_SIDES.reduce((sum, count) => sum + count) ? PRINTED_SIDES : sides,
    tracks,
    plaza: plazaAt(cell(x, y)),
    nooks: { zoom: cell(x - 5.5, y), dice: cell(x + 5.5, y) },
  };
}
