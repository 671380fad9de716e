import { ACTIONS, ActionFace } from "./cards";
import type { Action, Props } from "./types";

/** My four action cards. They also serve to choose for a player whom I overrule. */
export function Hand({ view, seat, prompt, busy, play }: Props) {
  const choosing = prompt?.answers.some(({ move }) => move.type === "Place") ?? false;
  const laid = seat === null || choosing ? null : view.players[seat]?.action;
  return (
    <fieldset class={choosing ? "ap-hand choosing" : "ap-hand"} aria-label="Action cards">
      {(Object.keys(ACTIONS) as Action[]).map((action) => (
        <button
          key={action}
          type="button"
          class={laid === action ? "laid" : undefined}
          data-choice
          disabled={!choosing || busy}
          onClick={() => play({ type: "Place", action })}
        >
          <ActionFace action={action} />
          <small>{laid === action ? "You laid this one" : ACTIONS[action].pays}</small>
        </button>
      ))}
    </fieldset>
  );
}
