import { type Cell, keyOf } from "./types";

/** An SVG path round the cells, each of which is one unit square. */
export function outline(cells: Cell[]): string {
  const inside = new Set(cells.map(keyOf));
  const out = (row: number, column: number) => !inside.has(keyOf([row, column]));
  const walls = cells.flatMap(([y, x]) =>
    [
      out(y - 1, x) && [`${x} ${y}`, `${x + 1} ${y}`],
      out(y, x + 1) && [`${x + 1} ${y}`, `${x + 1} ${y + 1}`],
      out(y + 1, x) && [`${x + 1} ${y + 1}`, `${x} ${y + 1}`],
      out(y, x - 1) && [`${x} ${y + 1}`, `${x} ${y}`],
    ].filter((wall) => wall !== false),
  );
  // Walls are joined end to end, so that the line can be drawn as if by a pen.
  let [path, pen] = ["", ""];
  while (walls.length) {
    const at = walls.findIndex(([from]) => from === pen);
    const [from, to = ""] = walls.splice(Math.max(at, 0), 1)[0] ?? [];
    path += at < 0 ? `M${from}L${to}` : `L${to}`;
    pen = to;
  }
  return path;
}
