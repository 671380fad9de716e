import { useEffect } from "preact/hooks";
import { useLatest } from "../../shell/kit/hooks";
import type { Turn } from "./turn";

const FLOOR = [".hr-tray .hr-pick", ".hr-target.scores", ".hr-target"];

function next({ card, usePicked, second, plan, exchanging }: Turn): string[] {
  if (plan) return [".hr-uses .primary"];
  if (exchanging && !second) return [".hr-hand [aria-pressed=false]"];
  if (card && !usePicked) return [".hr-uses button"];
  return card || second ? FLOOR : [];
}

/** Takes the keyboard on to the next thing to choose. A pointer leaves the focus be. */
export function useOnwardFocus(turn: Turn) {
  const latest = useLatest(turn);
  const step = [
    turn.card?.id,
    turn.usePicked,
    turn.faceUp,
    turn.second?.id,
    turn.plan?.target,
  ].join();
  useEffect(() => {
    if (!step || !document.activeElement?.matches(".hr-room :focus-visible")) return;
    const found = next(latest.current).map((each) => document.querySelector<HTMLElement>(each));
    found.find(Boolean)?.focus();
  }, [step, latest]);
}
