import { ArrowLeftRight } from "lucide-preact";
import { Avatar, nameOf } from "../../shell/kit/pieces";
import { CardFace, cardOf } from "./cards";
import { type Look, money, NAMES, THINGS, type Thing, Token } from "./look";
import type { Props } from "./types";
import type { Lot, Pack, Terms } from "./types.gen";

const isThing = (item: string): item is Thing => item in THINGS;

export function itemIcon(item: string, pack: Pack) {
  const deck = pack.experience.some(({ id }) => id === item) ? "experience" : "opportunity";
  const { Icon, colour, fill = "none" }: Look = THINGS[isThing(item) ? item : deck];
  return <Icon size={20} color={colour} fill={fill} />;
}

function words(pack: Pack, thing: Thing, count: number) {
  if (thing === "cash") return money(pack, count);
  if (thing === "loan") return `${money(pack, count)} as a loan`;
  if (thing === "policy") return `${count} insurance ${count === 1 ? "policy" : "policies"}`;
  return `${count} ${NAMES[thing]} ${count === 1 ? "card" : "cards"}, face down`;
}

function Goods({ pack, lot: { item, count } }: { pack: Pack; lot: Lot }) {
  return isThing(item) ? (
    <li>
      <Token of={item} size={22} /> <b>{words(pack, item, count)}</b>
    </li>
  ) : (
    <li>
      <CardFace pack={pack} id={item} />
      <small>
        {count > 1 && <b>×{count} </b>}
        {cardOf(pack, item)?.explanation}
      </small>
    </li>
  );
}

/** Both sides of the offer on the table. It is answered in the prompt bar. */
export function OpenOffer({ pack, view, seats, seat, terms }: Props & { terms: Terms }) {
  const name = (at: number) => (at === seat ? "you" : nameOf(seats, at));
  const side = (giver: number, lots: Lot[], otherwise: string) => {
    const label = giver === seat ? "You give" : `${nameOf(seats, giver)} gives`;
    return (
      <section aria-label={label}>
        <h3>
          <Avatar seats={seats} seat={giver} size={22} /> {label}
        </h3>
        <ul>
          {lots.map((lot) => (
            <Goods key={lot.item} pack={pack} lot={lot} />
          ))}
          {!lots.length && <li>{otherwise}</li>}
        </ul>
      </section>
    );
  };
  // The only offer made to the player whose turn it is buys off a bump.
  const plea = terms.to === view.turn;
  return (
    <aside class="cr-offer" aria-label="Offer">
      <h2>
        An offer from {name(terms.by)} to {name(terms.to)}
      </h2>
      {side(terms.by, terms.give, "Nothing")}
      <ArrowLeftRight size={22} />
      {side(terms.to, terms.take, plea ? "No bump this time" : "Nothing")}
    </aside>
  );
}
