import { useState } from "preact/hooks";
import { Dialog } from "../../shell/kit/Dialog";
import { Cubicle } from "./Cubicle";
import { Face, Spread } from "./cards";
import type { Props } from "./types";

const RUNNING_OUT = 4;

export function Piles({ view }: Props) {
  const [opened, setOpened] = useState<"deck" | "discards" | null>(null);
  const last = view.hired ?? view.discards.at(-1);
  const close = () => setOpened(null);
  return (
    <div class="hr-piles">
      <button
        type="button"
        class={view.deck <= RUNNING_OUT ? "hr-pile deck low" : "hr-pile deck"}
        onClick={() => setOpened("deck")}
      >
        <span class="hr-pile-top">{view.top && <Cubicle colour={view.top} variant={4} />}</span>
        <span>
          Deck <b>{view.deck}</b>
        </span>
        {view.top && <span class="spoken">{`, ${view.top} on top`}</span>}
      </button>
      <button type="button" class="hr-pile discards" onClick={() => setOpened("discards")}>
        <span class="hr-pile-top" aria-hidden="true">
          {last && <Face key={last.id} card={last} />}
        </span>
        <span>
          Discards <b>{view.discards.length}</b>
        </span>
      </button>
      {opened === "discards" && (
        <Dialog title="The discard pile" wide onClose={close}>
          <Spread cards={view.discards} none="No manager has been hired yet." />
        </Dialog>
      )}
      {opened === "deck" && (
        <Dialog title="The deck" onClose={close}>
          <p>
            The game ends when the last card is drawn. Cards left: {view.deck}.
            {view.top && ` The top one is ${view.top}.`}
          </p>
          {view.peeked.length > 0 && <h3>What you saw, from the top</h3>}
          {view.peeked.length > 0 && <Spread cards={view.peeked} none="" />}
        </Dialog>
      )}
    </div>
  );
}
