import { CardFace } from "./cards";
import type { Choosing } from "./choosing";
import type { Props } from "./types";

export function Hand(props: Props & { choosing: Choosing }) {
  const { view, prompt, busy, choosing } = props;
  const drawn = prompt?.question.type === "KeepOrSwap" ? view.hand.length - 1 : null;
  const copies = (name: string, before: number) =>
    view.hand.slice(0, before).filter((each) => each === name).length;
  return (
    <fieldset class="oj-hand" aria-label="Your hand">
      {view.hand.map((name, at) => (
        <button
          key={`${name} ${copies(name, at)}`}
          type="button"
          data-choice
          data-drawn={at === drawn}
          aria-pressed={at === choosing.at}
          disabled={busy || !choosing.usable(name)}
          onClick={() => choosing.pickCard(at)}
        >
          {at === drawn && <span class="oj-drawn">Just drawn </span>}
          <CardFace {...props} name={name} />
        </button>
      ))}
      {view.hand.length === 0 && <p>Your desk is clear. Look busy.</p>}
    </fieldset>
  );
}
