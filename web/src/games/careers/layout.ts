import { printedPlan } from "./courses";
import { type Layout, ring, type Spot, TILE } from "./geometry";
import { lanePlan } from "./lanes";
import { squaresOf } from "./look";
import type { Pack } from "./types.gen";

export function layOut(pack: Pack): Layout {
  const plan = printedPlan(pack) ?? lanePlan(pack);
  const spots = new Map<string, Spot>();
  ring(plan, plan.sides).forEach((box, at) => {
    const square = pack.border[at];
    if (square) spots.set(square.id, { ...box, square });
  });
  for (const { path, tiles } of plan.tracks) {
    squaresOf(path).forEach((square, at) => {
      const { x = 0, y = 0 } = tiles[at] ?? {};
      spots.set(square.id, { x, y, width: TILE, height: TILE, square, path });
    });
  }
  return { ...plan, spots };
}
