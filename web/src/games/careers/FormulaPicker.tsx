import { useState } from "preact/hooks";
import { Stepper } from "../../shell/kit/controls";
import { Dialog } from "../../shell/kit/Dialog";
import { figure } from "../../shell/kit/numbers";
import { Worded } from "../../shell/kit/pieces";
import { clamp } from "./geometry";
import { money, NAMES, PARTS, Token } from "./look";
import type { Props } from "./types";
import type { SetFormula } from "./types.gen";

type Part = (typeof PARTS)[number];

// The question lists the rule book's suggestions first.
const FROM_THE_BOOK = 3;

export function FormulaPicker(props: Props & { points: number; onClose: () => void }) {
  const { pack, points } = props;
  const suggestions = (props.prompt?.answers ?? [])
    .map(({ move }) => move)
    .filter((move) => move.type === "SetFormula");
  const [formula, setFormula] = useState<SetFormula>(
    suggestions[0] ?? { type: "SetFormula", cash: points, happiness: 0, fame: 0 },
  );
  // The part left alone longest gives way first, so setting two parts in turn keeps both.
  const [order, setOrder] = useState<Part[]>(PARTS.toReversed());
  const set = (part: Part, wanted: number) => {
    const [yielding = part, kept = part] = order.filter((other) => other !== part);
    const amount = clamp(wanted, 0, points);
    const stays = Math.min(formula[kept], points - amount);
    if (amount === formula[part]) return;
    setFormula({ ...formula, [part]: amount, [kept]: stays, [yielding]: points - amount - stays });
    setOrder([yielding, kept, part]);
  };
  const group = (label: string, moves: SetFormula[]) => (
    <fieldset class="cr-suggestions" aria-label={label}>
      <h3>{label}</h3>
      {moves.map((move) => (
        <button
          key={PARTS.map((part) => move[part]).join()}
          type="button"
          aria-pressed={PARTS.every((part) => move[part] === formula[part])}
          onClick={() => setFormula(move)}
        >
          <Worded as={PARTS.map((part) => `${move[part]} ${NAMES[part]}`).join(", ")}>
            <span class="cr-figures">
              {PARTS.map((part) => (
                <span key={part}>
                  <Token of={part} size={14} />
                  {move[part]}
                </span>
              ))}
            </span>
            <span class="cr-split">
              {PARTS.map((part) => (
                <i key={part} class={part} style={{ flexGrow: move[part] }} />
              ))}
            </span>
          </Worded>
        </button>
      ))}
    </fieldset>
  );
  const footer = (
    <>
      <button type="button" class="button" onClick={props.onClose}>
        See the board
      </button>
      <button
        type="button"
        class="button primary"
        disabled={props.busy}
        onClick={() => props.play(formula)}
      >
        Write it down
      </button>
    </>
  );
  return (
    <Dialog title="Your Success Formula" onClose={props.onClose} footer={footer}>
      <p>
        What does success mean to you? Split <b>{figure(points)} points</b> in secret. The first to
        reach all three of their own goals wins.
      </p>
      {group("The rule book suggests", suggestions.slice(0, FROM_THE_BOOK))}
      {suggestions.length > FROM_THE_BOOK && group("Or try", suggestions.slice(FROM_THE_BOOK))}
      {PARTS.map((part) => (
        <div key={part} class={`cr-part ${part}`}>
          <Token of={part} size={28} />
          <span class="caption">
            <b>{NAMES[part]}</b>
            {part === "cash" && <small>{money(pack, formula.cash * 1000)}</small>}
          </span>
          <input
            type="range"
            aria-label={`${NAMES[part]} slider`}
            max={points}
            value={formula[part]}
            onInput={(event) => set(part, event.currentTarget.valueAsNumber)}
          />
          <Stepper
            label={NAMES[part]}
            value={formula[part]}
            low={0}
            high={points}
            onChange={(amount) => set(part, amount)}
          />
        </div>
      ))}
    </Dialog>
  );
}
