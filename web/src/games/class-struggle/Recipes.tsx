import { useState } from "preact/hooks";
import { Dialog } from "../../shell/kit/Dialog";
import { asLots, Lots, plainly, RESOURCES, Swap, titleOf } from "./resources";
import { outputOf, PLANTS } from "./squares";
import type { Kind } from "./types";
import type { Pack } from "./types.gen";

export function Recipes({ pack }: { pack: Pack }) {
  const [open, setOpen] = useState(false);
  const factories = Object.keys(RESOURCES).filter((kind) => kind in pack.recipes);
  const plants = Object.keys(PLANTS).filter((kind) => kind in pack.recipes);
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
        * These recipes and the board are reconstructed
      </button>
      {open && (
        <Dialog title="Recipes" onClose={() => setOpen(false)}>
          {list([...factories, ...plants], "cs-cookbook", true)}
          <p>
            * The pictures in Adrian Nagy’s rule book are lost, so the board and the starred recipes
            are reconstructed from its text. They may differ from the printed game.
          </p>
        </Dialog>
      )}
    </section>
  );
}
