import { ArrowDown, ArrowUp, Check, Minus, Umbrella } from "lucide-preact";
import type { Entry } from "./types.gen";

const ICONS = {
  promoted: ArrowUp,
  kept: Check,
  demoted: ArrowDown,
  parachute: Umbrella,
  void: Minus,
};

export const headline = ({ verdict, rank }: Entry) =>
  ({
    promoted: `Promoted to ${rank}`,
    kept: `Still ${rank}`,
    demoted: `Demoted to ${rank}`,
    parachute: "Golden Parachute",
    void: "Not counted",
  })[verdict];

export function VerdictMark({ entry, size = 28 }: { entry: Entry; size?: number }) {
  const Icon = ICONS[entry.verdict];
  return (
    <span class={`career-mark ${entry.verdict}`} style={{ "--size": `${size}px` }}>
      <Icon size={size * 0.6} strokeWidth={2.6} aria-hidden="true" />
    </span>
  );
}
