import { useState } from "preact/hooks";
import { Dialog } from "../../shell/kit/Dialog";
import { asLots, Lots, plainly, RESOURCES, Swap, titleOf } from "./resources";
import { outputOf, PLANTS } from "./squares";
import type { Kind } from "./types";
import type { Pack } from "./types.gen";

function caveatOf(board: boolean, recipes: boolean): string | null {
  if (recipes) return `* These recipes${board ? " and the board" : ""} are reconstructed`;
  return board ? "The board is reconstructed" : null;
}

export function Recipes({ pack }: { pack: Pack }) {
  const [open, setOpen] = useState(false);
  const factories = Object.keys(RESOURCES).filter((kind) => kind in pack.recipes);
  const plants = Object.keys(PLANTS).filter((kind) => kind in pack.recipes);
  const starred = Object.values(pack.recipes).some((recipe) => recipe.reconstructed);
  const caveat = caveatOf(pack.reconstructed, starred);
  const list = (kinds: string[], style: string, worded = false) => (
    <ul class={style}>
      {kinds.map((kind) => {
        const { inputs = {}, makes = 1, reconstructed } = pack.recipes[kind] ?? {};
        return (
          <li key={kind}>
            <span class="cs-name">{PLANTS[kind as Kind] ?? titleOf(kind)}</span>
            <Swap cost={asLots(inputs)} spread>
              <Lots lots={[{ item: outputOf(kind) ?? kind, count: makes }]} spread />
            </Swap>
            <sup>{reconstructed && "*"}</sup>
            {worded && <small>{plainly(asLots(inputs))}</small>}
          </li>
        );
      })}
    </ul>
  );
  return (
    <section class="cs-recipes" aria-label="Recipes">
      {list(factories, "cs-factories")}
      {list(plants, "cs-plants")}
      <button type="button" class="cs-link" onClick={() => setOpen(true)}>
        {caveat ?? "Recipes in words"}
      </button>
      {open && (
        <Dialog title="Recipes" onClose={() => setOpen(false)}>
          {list([...factories, ...plants], "cs-cookbook", true)}
          {caveat && (
            <p>
              {caveat} from the text of Adrian Nagy’s rule book, whose pictures are lost. The
              printed game may differ.
            </p>
          )}
        </Dialog>
      )}
    </section>
  );
}
