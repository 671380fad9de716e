import { useState } from "preact/hooks";
import { nameOf } from "../../shell/kit/pieces";
import type { Props } from "./types";
import type { Preview } from "./types.gen";

/** What I have picked so far. Nothing is sent until it names one move. */
type Pick =
  | { step: "play" | "delegate"; at: number }
  | { step: "aim"; at: number; to: number }
  | { step: "perk" };

/** One thing to touch: it makes a move, or narrows the choice. */
export interface Option {
  label: string;
  preview?: Preview;
  choose: () => void;
}

export type Choosing = ReturnType<typeof useChoosing>;

export function useChoosing({ view, prompt, seat, seats, play }: Props) {
  const asked = `${seat} ${prompt?.id}`;
  const [held, setHeld] = useState<{ asked: string; pick: Pick | null; hover?: Preview }>();
  const now = held?.asked === asked ? held : undefined;
  const pick = now?.pick ?? null;
  const setPick = (next: Pick | null) => setHeld({ asked, pick: next });
  const all = prompt && "previews" in prompt.question ? prompt.question.previews : [];
  const uses = (type: "Play" | "Delegate", card: string | undefined) =>
    all.filter(({ move }) => move.type === type && move.card === card);
  const perks = all.filter(({ move }) => move.type === "Perk");
  const at = pick && pick.step !== "perk" ? pick.at : null;
  const card = at === null ? undefined : view.hand[at];
  const [plays, delegations] = [uses("Play", card), uses("Delegate", card)];
  const making = (label: string, preview: Preview): Option => ({
    label,
    preview,
    choose: () => play(preview.move),
  });

  // The option that needs no other player, and the option on each player.
  let own: Option | undefined;
  const onSeat = new Map<number, Option>();
  const offer = (previews: Preview[], alone: string, aimed: string) => {
    for (const preview of previews) {
      const { target } = preview.move;
      if (target === null) own = making(alone, preview);
      else
        onSeat.set(
          target,
          making(`${aimed} ${target === seat ? "yourself" : nameOf(seats, target)}`, preview),
        );
    }
  };
  const delegateOf = ({ move }: Preview) => (move.type === "Delegate" ? move.to : -1);
  if (pick?.step === "perk") offer(perks, "Take a bonus", "Dock");
  if (pick?.step === "play") offer(plays, "Play it", "Play on");
  if (pick?.step === "aim") {
    const theirs = delegations.filter((each) => delegateOf(each) === pick.to);
    offer(theirs, "", "Aim at");
  }
  if (pick?.step === "delegate") {
    for (const preview of delegations) {
      const to = delegateOf(preview);
      const label = `Delegate to ${nameOf(seats, to)}`;
      const aim = () => setPick({ step: "aim", at: pick.at, to });
      const aimed = preview.move.target !== null;
      onSeat.set(to, aimed ? { label: `${label}…`, choose: aim } : making(label, preview));
    }
  }

  return {
    pick,
    setPick,
    at,
    card,
    own,
    onSeat,
    canPlay: plays.length > 0,
    canDelegate: delegations.length > 0,
    canPerk: perks.length > 0,
    mayDelegate: all.some(({ move }) => move.type === "Delegate"),
    usable: (name: string) => uses("Play", name).length + uses("Delegate", name).length > 0,
    pickCard: (place: number) => {
      const step = uses("Play", view.hand[place]).length ? "play" : "delegate";
      setPick(place === at ? null : { step, at: place });
    },
    /** The outcome that the ladder shows in outline. */
    shown: now?.hover ?? own?.preview,
    hover: (preview?: Preview) => setHeld({ asked, pick, hover: preview }),
  };
}
