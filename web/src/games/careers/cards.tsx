import { Handshake, KeyRound, Repeat2, Sparkles } from "lucide-preact";
import { type Look, lookOf, squareLook, stationIcon, THINGS } from "./look";
import type { OpportunityCard, Pack, Preview } from "./types.gen";

export const cardOf = (pack: Pack, id: string) =>
  [...pack.opportunity, ...pack.experience].find((card) => card.id === id);

/** The number that a wild card is called as, or 0. */
export const callOf = ({ move }: Preview) =>
  move.type === "PlayExperience" ? move.faces.reduce((sum, face) => sum + face, 0) : 0;

const GOLDEN: Look = { Icon: Sparkles, colour: "#9a6700" };

function opportunityLook(pack: Pack, { action }: OpportunityCard): Look {
  const colour = "#33465f";
  switch (action.type) {
    case "Join":
      return action.path ? lookOf(pack.paths.find(({ id }) => id === action.path)) : GOLDEN;
    case "GoTo": {
      const square = pack.border[action.square ?? -1];
      return square ? { Icon: squareLook(pack, square).Icon, colour } : GOLDEN;
    }
    case "Nearest":
      return {
        Icon: action.kind === "station" ? stationIcon(pack) : THINGS.opportunity.Icon,
        colour,
      };
    default:
      return {
        Icon: { Favors: Handshake, GetOut: KeyRound, ExtraTurn: Repeat2 }[action.type],
        colour,
      };
  }
}

export function CardFace({ pack, id }: { pack: Pack; id: string }) {
  const card = cardOf(pack, id);
  if (!card) return null;
  if (!("action" in card)) {
    return (
      <span
        class={card.wild.length ? "cr-card experience wild" : "cr-card experience"}
        data-length={card.label.length}
      >
        <THINGS.experience.Icon size={13} />
        <b>{card.label}</b>
      </span>
    );
  }
  const look = opportunityLook(pack, card);
  return (
    <span
      class={look === GOLDEN ? "cr-card opportunity golden" : "cr-card opportunity"}
      style={{ "--tint": look.colour }}
    >
      <i>
        <look.Icon size={19} />
      </i>
      <span>
        <b>{card.label}</b>
        <small>{card.text}</small>
      </span>
    </span>
  );
}
