import { ArrowLeft, X } from "lucide-preact";
import { nameOf } from "../../shell/kit/pieces";
import { asLots, Lots, Swap, someOf } from "./resources";
import { CLASSES, Flag, outputOf, PLACES, Plot, siteName, siteOf } from "./squares";
import type { Props } from "./types";
import { type Chance, Ticket } from "./uses";

/** What a square is, whose it is, and what I can do with it now or why not. */
export function Inspector(
  props: Props & { square: string; chances: Chance[]; covering: boolean; close: () => void },
) {
  const { view, pack, seats, seat, square } = props;
  const site = siteOf(pack, square);
  const [price, recipe] = [pack.prices[site.kind], pack.recipes[site.kind]];
  const [owner, output] = [view.owners[square], outputOf(site.kind)];
  const chances = props.chances.filter((chance) => chance.square === square);
  const one = output && someOf({ item: output, count: 1 });
  const sales = props.sideForms.filter(({ fields: [field] }) =>
    field?.type === "Choice" ? field.choices.some(([id]) => id === square) : false,
  );
  const trade = props.sideForms.find(({ move }) => move.type === "Offer" && move.to === owner);
  return (
    <section class="cs-desk cs-inspector printed" aria-label={siteName(site)}>
      <header>
        <Plot site={site} />
        <h3>
          {siteName(site)} <small>{CLASSES[site.ring].name} ring</small>
        </h3>
        {props.covering ? (
          <button type="button" class="chip" onClick={props.close}>
            <ArrowLeft size={15} /> My choices
          </button>
        ) : (
          <button type="button" class="icon-button" aria-label="Close" onClick={props.close}>
            <X size={20} />
          </button>
        )}
      </header>
      {chances.map((chance) =>
        chance.move ? (
          <Ticket key={chance.verb} {...props} chance={chance} />
        ) : (
          <p key={chance.verb} class="cs-why">
            {chance.blocked}
          </p>
        ),
      )}
      <p>
        {PLACES[site.kind]?.text}
        {one && site.ring === "lower" && `The Lower Class works here for ${one}. `}
        {one && `Its owner gets ${one} whenever it is used`}
        {one && (site.ring === "upper" ? "." : ", or on landing beside it in the next ring in.")}
        {site.kind === "market" && ` The rate is ${pack.market_rates[site.ring]} for 1.`}
        {site.kind === "debt_trap" && ` It lends ${pack.loan} and wants ${pack.repayment} back.`}
      </p>
      <div class="cs-facts">
        {recipe && output && (
          <span>
            Recipe{recipe.reconstructed && " (reconstructed)"}
            <Swap cost={asLots(recipe.inputs)} spread>
              <Lots lots={[{ item: output, count: recipe.makes }]} spread />
            </Swap>
          </span>
        )}
        {price && (
          <span>
            Price <Lots lots={[{ item: price.resource, count: price.cost }]} /> Resale
            <Lots lots={[{ item: price.resource, count: price.resale }]} />
          </span>
        )}
        {owner !== undefined && (
          <span>
            <Flag seats={seats} seat={owner} /> Owned by {nameOf(seats, owner)}
          </span>
        )}
      </div>
      {!chances.length && props.prompt?.question.type === "Act" && owner !== seat && (
        <p class="cs-why">It is out of reach of this landing.</p>
      )}
      <div class="cs-more">
        {sales.map((form) => (
          <button
            key={form.label}
            type="button"
            class="chip"
            onClick={() => props.openForms([{ ...form, move: { ...form.move, ...{ square } } }])}
          >
            {form.move.type === "Sell" ? "Sell to the bank…" : "Offer to the table…"}
          </button>
        ))}
        {trade && (
          <button
            type="button"
            class="chip"
            onClick={() => {
              const take = [{ item: square, count: 1 }];
              props.openForms([{ ...trade, move: { ...trade.move, ...{ take } } }]);
            }}
          >
            Make an offer for it…
          </button>
        )}
      </div>
    </section>
  );
}
