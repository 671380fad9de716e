import { Forward, Gem, X } from "lucide-preact";
import { nameOf } from "../../shell/kit/pieces";
import { lookUp } from "./cards";
import type { Choosing } from "./choosing";
import { OptionButton } from "./OptionButton";
import { caption, lastPlayed } from "./Piles";
import type { Props } from "./types";

/** The strip above the hand: what to touch next, or else what was last played. */
export function Memo(props: Props & { choosing: Choosing; putBack: () => void }) {
  const { choosing, busy } = props;
  const { pick, setPick, at, own } = choosing;
  const step = (to: "play" | "delegate") => () => at !== null && setPick({ step: to, at });
  return (
    <div class="oj-memo" data-asking={props.prompt !== null}>
      <p aria-live={pick ? "polite" : "off"}>{guidance(props)}</p>
      {own && <OptionButton {...props} option={own} />}
      {pick?.step === "play" && choosing.canDelegate && (
        <button type="button" class="button" onClick={step("delegate")}>
          <Forward size={17} /> Delegate
        </button>
      )}
      {pick && pick.step !== "play" && choosing.canPlay && (
        <button type="button" class="button" onClick={step("play")}>
          Play it myself
        </button>
      )}
      {!pick && choosing.canPerk && (
        <button
          type="button"
          class="button oj-perk"
          data-choice={props.view.played || !props.view.hand.length}
          disabled={busy}
          onClick={() => setPick({ step: "perk" })}
        >
          <Gem size={17} /> Use your perk
        </button>
      )}
      {pick && (
        <button type="button" class="icon-button" aria-label="Never mind" onClick={props.putBack}>
          <X size={20} />
        </button>
      )}
    </div>
  );
}

function guidance(props: Props & { choosing: Choosing }) {
  const { view, prompt, seats, choosing } = props;
  const { pick, own, card } = choosing;
  if (pick?.step === "perk") return choosing.onSeat.size ? "Dock a junior, or:" : "Your perk:";
  if (pick?.step === "play") return own ? <b>{card}</b> : "Touch a player to target them.";
  if (pick?.step === "delegate") return "Who has to play it? Touch a junior.";
  if (pick?.step === "aim") return `Touch the player that ${nameOf(seats, pick.to)} must target.`;
  const asked = prompt?.question.type;
  if (asked === "KeepOrSwap") return "Keep the card you drew, or try your luck with the pile.";
  if (asked === "ChooseCancel") return "Touch a card on any desk to discard it.";
  if (asked === "PlayExtra") return "Pick one more card to play.";
  if (prompt && view.hand.length && !view.played) {
    return choosing.mayDelegate ? "Pick a card to play or to delegate." : "Pick a card to play.";
  }
  if (prompt)
    return choosing.mayDelegate ? "You may still delegate a card." : "Rank has its privileges.";
  const last = lastPlayed(props);
  if (!last) return "Reach the highest rank before the decks run out.";
  return (
    <>
      {caption(last, seats)}: <b>{last.card}</b>.{" "}
      {lookUp({ ...props, name: last.card }).face?.rules.join(" ")}
    </>
  );
}
