import { Briefcase, Coffee, Drama, Sparkles, ThumbsDown, ThumbsUp } from "lucide-preact";
import { Card } from "../../shell/kit/pieces";
import type { Action } from "./types";

export const ACTIONS = {
  support: {
    name: "Support",
    Icon: ThumbsUp,
    colour: "#1b8351",
    pays: "Share half if it succeeds",
  },
  oppose: { name: "Oppose", Icon: ThumbsDown, colour: "#c8372a", pays: "Share it all if it fails" },
  abstain: { name: "Abstain", Icon: Coffee, colour: "#586779", pays: "Share any leftovers" },
  politics: { name: "Politics", Icon: Drama, colour: "#7b45bd", pays: "Gain prestige, no share" },
};

export function ActionFace({ action }: { action: Action }) {
  const { name, Icon, colour } = ACTIONS[action];
  return (
    <span class="ap-action" style={{ background: colour }}>
      <Icon />
      <b>{name}</b>
    </span>
  );
}

export function ActionCard({ action }: { action: Action | null }) {
  return (
    <Card
      label={action ? ACTIONS[action].name : "A face-down action"}
      back={<Briefcase size="45%" />}
      face={action && <ActionFace action={action} />}
    />
  );
}

export function FateCard({ card, spent }: { card: number | null; spent?: boolean }) {
  const text = card === null ? "" : card > 0 ? "+1" : card < 0 ? "−1" : "0";
  const { colour } = ACTIONS[card === 1 ? "support" : card === -1 ? "oppose" : "abstain"];
  return (
    <Card
      class={spent ? "ap-fate spent" : "ap-fate"}
      label={`Fate card ${text || "face down"}`}
      back={<Sparkles size="45%" />}
      face={
        text && (
          <span class="ap-fate-face" style={{ color: colour }}>
            <small>Fate</small>
            {text}
          </span>
        )
      }
    />
  );
}
