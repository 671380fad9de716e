import { Lightbulb, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Hint } from "../protocol.gen";
import type { Moves } from "./moves";

export function UndoButton({ possible, moves }: { possible: boolean; moves: Moves }) {
  return (
    <button
      type="button"
      class="aid"
      aria-label="Undo"
      title="Back as far as the last roll, draw, reveal or other player’s move"
      disabled={!possible || moves.busy}
      onClick={moves.undo}
    >
      <Undo2 size={18} /> <span class="wide-only">Undo</span>
    </button>
  );
}

export function HintButton({ possible, moves }: { possible: boolean; moves: Moves }) {
  const [thinking, setThinking] = useState(false);
  const ask = async () => {
    if (thinking) return;
    setThinking(true);
    await moves.askHint();
    setThinking(false);
  };
  return (
    <button
      type="button"
      class="aid"
      aria-label="Hint"
      aria-busy={thinking}
      disabled={!possible || moves.busy}
      onClick={ask}
    >
      <Lightbulb size={18} /> <span class="wide-only">Hint</span>
    </button>
  );
}

/** The expert's choice, which a tap plays. */
export function Advice({ hint, moves }: { hint: Hint; moves: Moves }) {
  return (
    <button
      // The focus follows from the Hint button, and so a screen reader speaks this.
      ref={followHintButton}
      type="button"
      class="button advice"
      disabled={moves.busy}
      onClick={() => moves.play(hint.move)}
    >
      <Lightbulb size={17} /> Expert’s choice: {hint.label}
    </button>
  );
}

function followHintButton(button: HTMLButtonElement | null) {
  if (document.activeElement?.matches(".aid[aria-busy]")) button?.focus();
}
