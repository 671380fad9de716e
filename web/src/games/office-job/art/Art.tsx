import type { Card, Effect, Face } from "../types.gen";
import { MISHAPS } from "./mishaps";
import { Ink } from "./pen";
import { POLITICS } from "./politics";
import { TALENTS } from "./talents";
import { WORK } from "./work";

const PICTURES = new Map(Object.entries({ ...WORK, ...POLITICS, ...MISHAPS, ...TALENTS }));

// Pictures that suit a card by its first effect, for packs that name none.
const SUITED: Record<Effect["verb"] | "attack" | "c-suite skill", string[]> = {
  gain: ["desk", "rocket", "whale", "moon", "trophy"],
  lose: ["replyall", "mute", "fish", "candle"],
  attack: ["email", "boulder", "audit", "roller"],
  steal: ["credit"],
  draw: ["cooler", "coffee"],
  discard: ["meeting"],
  take: ["stapler"],
  mill: ["alarm", "candle"],
  stock: ["calendar"],
  peek: ["printer"],
  fetch: ["phone"],
  cancel: ["plug"],
  extra: ["octopus"],
  rank: ["holiday", "badge"],
  nopromote: ["freeze"],
  nodemote: ["lock"],
  shield: ["pan"],
  income: ["wizard"],
  noability: ["party"],
  suspend: ["vote"],
  "c-suite skill": ["fog", "golf", "keynote", "goldfish"],
};

function suited(card: Card, effect: Effect | null): string {
  if (effect?.verb === "rank" && effect.amount < 0) return "plan";
  const attack = effect?.verb === "lose" && effect.who !== "you";
  const verb = attack ? "attack" : (effect?.verb ?? "discard");
  const names = SUITED[card.kind === "c-suite skill" ? card.kind : verb];
  const sum = [...card.name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return names[sum % names.length] ?? "";
}

/** A card that names no picture gets one by its text, or none where that is not to hand. */
export function Art({ card, face }: { card: Card; face?: Face }) {
  const named = PICTURES.get(card.art.trim().toLowerCase());
  const Picture = named ?? (face && PICTURES.get(suited(card, face.headline)));
  return (
    <svg class="oj-art" viewBox="0 0 120 72" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
      <Ink>{Picture?.()}</Ink>
    </svg>
  );
}
