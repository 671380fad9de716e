import { Infinity as ForGood, Hourglass } from "lucide-preact";
import { signed } from "../../shell/kit/numbers";
import { Art } from "./art/Art";
import type { Props } from "./types";
import type { Card, Face, InPlay, PlayerView } from "./types.gen";

type Named = Pick<Props, "pack" | "view"> & { name: string };

const KINDS: Record<Card["kind"], string> = {
  action: "Action",
  event: "Event",
  skill: "Skill",
  "c-suite skill": "C-Suite Skill",
};

export function lookUp({ pack, view, name }: Named) {
  const card = pack.cards.find((each) => each.name === name) as Card;
  const face: Face | undefined = Object.hasOwn(view.faces, name) ? view.faces[name] : undefined;
  const suit = card.kind === "c-suite skill" ? "suite" : card.cheat ? "cheat" : card.kind;
  return { card, face, suit };
}

/** The points that the card's own player gains or loses first, if any. */
function corner(face: Face | undefined) {
  const effect = face?.headline;
  if (effect?.who !== "you") return 0;
  return effect.verb === "gain" ? effect.amount : effect.verb === "lose" ? -effect.amount : 0;
}

export function CardFace(props: Named) {
  const { card, face, suit } = lookUp(props);
  const points = corner(face);
  const words = `${face?.rules.join(" ")} ${face?.lasts}`.length;
  return (
    <span class="oj-card printed" data-suit={suit} data-wordy={words > 62}>
      <b class="oj-title">{card.name}</b>{" "}
      <span class="oj-picture">
        <Art card={card} face={face} />
        {points !== 0 && (
          <span class="oj-corner" data-loss={points < 0} aria-hidden="true">
            {signed(points)}
          </span>
        )}
      </span>
      <span class="oj-kind">
        {KINDS[card.kind]}
        {card.cheat && " · Cheat"}
      </span>{" "}
      <span class="oj-rules">
        {face?.rules.map((rule, at) => (
          <span key={at}>{rule} </span>
        ))}
        {face?.lasts && <em>{face.lasts}</em>}
      </span>{" "}
      {card.flavour && <i class="oj-flavour">{card.flavour}</i>}
    </span>
  );
}

/** When a card leaves play, in full and in brief. */
export function expiry(laid: InPlay, owner: PlayerView): [string, string] {
  if (!laid.due) return ["Permanent", ""];
  const turns = laid.due - owner.turns;
  if (laid.lasts === "start of next turn") return ["Till next turn", "0"];
  if (turns === 0) return ["Ends this turn", "0"];
  return [turns === 1 ? "1 more turn" : `${turns} more turns`, `${turns}`];
}

/** A card in play, small enough to lie on a desk. */
export function Slip(props: Omit<Named, "name"> & { laid: InPlay; owner: PlayerView }) {
  const { card, face, suit } = lookUp({ ...props, name: props.laid.card });
  const [until, turns] = expiry(props.laid, props.owner);
  return (
    <span class="oj-slip printed" data-suit={suit}>
      <span class="oj-picture">
        <Art card={card} face={face} />
      </span>
      <b>{card.name}</b>{" "}
      {face?.lasts && (
        <small data-turns={turns}>
          {props.laid.due ? <Hourglass size={11} /> : <ForGood size={12} />}
          <span>{until}</span>
        </small>
      )}
    </span>
  );
}
