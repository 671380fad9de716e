import { ArrowLeftRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Avatar, nameOf } from "../../shell/kit/pieces";
import { Lots, RESOURCES, someOf, Token } from "./resources";
import { Plot, siteName, siteOf } from "./squares";
import { answersOf, type Props } from "./types";
import type { Auction, Lot, Pack, Tender, Terms } from "./types.gen";

/** The icon of anything that can be traded: a resource or a square. */
export const itemIcon = (item: string, pack: Pack) =>
  item in RESOURCES ? <Token item={item} /> : <Plot site={siteOf(pack, item)} />;

export const itemName = (lot: Lot, pack: Pack) =>
  lot.item in RESOURCES ? someOf(lot) : siteName(siteOf(pack, lot.item));

/** Both sides of a trade in full: an open offer, or with `title` one that is over. */
export function OfferSheet(props: Props & { terms: Terms; title?: string }) {
  const { terms, pack, seats, seat, title } = props;
  const asked = !title && props.prompt?.question.type === "ConsiderTrade";
  const side = (gets: number, lots: Lot[]) => {
    const giving = gets !== seat && (seat === terms.by || seat === terms.to);
    const label = gets === seat ? "You get" : giving ? "You give" : `${nameOf(seats, gets)} gets`;
    return (
      <ul aria-label={label}>
        <li class="cs-party" aria-hidden="true">
          {label}
        </li>
        {lots.map((lot) => (
          <li key={lot.item}>
            {itemIcon(lot.item, pack)} {itemName(lot, pack)}
          </li>
        ))}
        {!lots.length && <li>Nothing</li>}
      </ul>
    );
  };
  const heading = title ?? `${nameOf(seats, terms.by)}’s offer to ${nameOf(seats, terms.to)}`;
  return (
    <section class={asked ? "cs-desk printed" : "cs-sheet"} aria-label={title ?? "Offer"}>
      <h3>{heading}</h3>
      <div class="cs-sides">
        {side(terms.to, terms.give)}
        <ArrowLeftRight aria-hidden />
        {side(terms.by, terms.take)}
      </div>
      {asked && !answersOf(props, "Accept").length && (
        <p class="cs-why">You cannot meet these terms.</p>
      )}
    </section>
  );
}

/** A square under the hammer, with each player's word on it. */
function Sale(
  props: Props & {
    title: string;
    square: string;
    words: [number, ComponentChildren][];
    best?: number | null;
  },
) {
  const site = siteOf(props.pack, props.square);
  return (
    <section class="cs-sheet" aria-label={props.title}>
      <header>
        <Plot site={site} />
        <h3>
          <small>{props.title}</small> {siteName(site)}
        </h3>
      </header>
      <ul class="cs-bids">
        {props.words.map(([seat, word]) => (
          <li key={seat} class={seat === props.best ? "best" : ""}>
            <Avatar seats={props.seats} seat={seat} size={20} />
            <span class="cs-name">{nameOf(props.seats, seat)}</span> {word}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function AuctionRoom(props: Props & { auction: Auction }) {
  const { auction, lines } = props;
  const words = new Map<number, ComponentChildren>(auction.bidders.map((seat) => [seat, "…"]));
  const opened = lines.findLastIndex(({ event }) => event.type === "AuctionOpened");
  for (const { event } of lines.slice(Math.max(opened, 0))) {
    if (event.type === "Passed") words.set(event.seat, "passes");
    if (event.type !== "BidMade") continue;
    words.set(event.seat, <Lots lots={[{ item: event.resource, count: event.count }]} />);
  }
  const inOrder = [...words].sort(([one], [other]) => one - other);
  return (
    <Sale
      {...props}
      title="Auction"
      square={auction.square}
      words={inOrder}
      best={auction.leader}
    />
  );
}

export function TenderRoom(props: Props & { tender: Tender }) {
  const { seller, square, quotes } = props.tender;
  const words = new Map<number, ComponentChildren>();
  for (const { seat, cards } of quotes) {
    words.set(seat, cards.length ? <Lots lots={cards} /> : "passes");
  }
  for (const seat of props.waiting) if (seat !== seller) words.set(seat, "…");
  const title = `${nameOf(props.seats, seller)} is selling`;
  return <Sale {...props} title={title} square={square} words={[...words]} />;
}
