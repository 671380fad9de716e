import { ArrowRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Worded } from "../../shell/kit/pieces";
import { OfferSheet } from "./deals";
import { asLots, Lots, nounOf, RESOURCES, Swap, Token } from "./resources";
import { answersOf, formOf, type MoveOf, type Props } from "./types";
import type { Lot, Move, Question } from "./types.gen";
import { type Chance, Ticket } from "./uses";

const OWN: Move["type"][] = [
  "Buy",
  "Produce",
  "Exchange",
  "Liquidate",
  "Take",
  "Pay",
  "Borrow",
  "Stake",
  "PutUp",
];

/** The answers that are given at the desk or on the board, and so not in the prompt bar. */
export const atDesk = (move: Move, question: Question | null) =>
  OWN.includes(move.type) ||
  (move.type === "Roll" && move.pause) ||
  (move.type === "Sell" && question?.type === "Settle");

/** The counter at which the open question is answered, if it needs one. */
export function deskFor(props: Props, chances: Chance[]) {
  const { view, prompt, seat } = props;
  const key = `${seat} ${prompt?.id}`;
  switch (prompt?.question.type) {
    case "Act":
      return formOf(props, "Exchange") || formOf(props, "Liquidate") ? <Market {...props} /> : null;
    case "ChoosePrize":
      return <Pick key={key} {...props} title="Take your prize" type="Take" />;
    case "ChooseLoan":
      return <Pick key={key} {...props} title="Choose your loan" type="Borrow" />;
    case "ChooseStake":
      return answersOf(props, "Stake").length ? (
        <Pick key={key} {...props} title="Choose your stake" type="Stake" />
      ) : null;
    case "Settle":
      if (answersOf(props, "Pay").length) return <Payment key={key} {...props} />;
      return answersOf(props, "GoBankrupt").length ? null : (
        <Raising key={key} {...props} chances={chances} />
      );
    case "ChooseLot":
      return (
        <Desk {...props} title="Auction">
          <p>Choose one of the lit squares to put it up.</p>
        </Desk>
      );
    case "ConsiderTrade":
      return view.offer && <OfferSheet {...props} terms={view.offer} />;
    default:
      return null;
  }
}

/** A `grave` desk takes the focus itself, so that its first choice is a Tab away and not an Enter. */
function Desk(
  props: Props & {
    title: string;
    form?: Move["type"];
    grave?: boolean;
    children: ComponentChildren;
  },
) {
  const form = props.form && formOf(props, props.form);
  return (
    <section class="cs-desk printed" aria-label={props.title} data-choice={props.grave}>
      <header>
        <h3>{props.title}</h3>
        {form && (
          <button type="button" class="chip" onClick={() => props.openForms([form])}>
            {form.move.type === "Exchange" ? "In bulk" : form.label}…
          </button>
        )}
      </header>
      <div class="cs-desk-body">{props.children}</div>
    </section>
  );
}

function Pick(props: Props & { title: string; type: "Take" | "Stake" | "Borrow" }) {
  const lotsOf = (move: MoveOf<typeof props.type>): Lot[] =>
    "cards" in move ? move.cards : [{ item: move.resource, count: props.pack.loan }];
  const note = (move: MoveOf<typeof props.type>) => {
    if (move.type !== "Borrow") return move.cards.map(nounOf).join(", ");
    return move.waive ? "Use card" : `Owe ${props.pack.repayment}`;
  };
  return (
    <Desk {...props} form={props.type}>
      <div class="cs-tiles">
        {answersOf(props, props.type).map(({ move, label }) => (
          <button
            key={label}
            type="button"
            class="cs-tile"
            data-choice
            disabled={props.busy}
            onClick={() => props.play(move)}
          >
            <Worded as={label}>
              <Lots lots={lotsOf(move)} />
              <small>{note(move)}</small>
            </Worded>
          </button>
        ))}
      </div>
    </Desk>
  );
}

function Payment(props: Props) {
  const ways = answersOf(props, "Pay");
  const [picked, setPicked] = useState(0);
  const way = ways[picked];
  return (
    <Desk {...props} title="Your debt" form="Pay">
      <div class="cs-tiles ways">
        {ways.map(({ move, label }, at) => (
          <button
            key={label}
            type="button"
            class="cs-tile"
            aria-pressed={at === picked}
            onClick={() => setPicked(at)}
          >
            <Lots lots={move.cards} />
            {at === 0 && ways.length > 1 && <small>Cheapest</small>}
          </button>
        ))}
      </div>
      <button
        type="button"
        class="button primary"
        data-choice
        disabled={props.busy}
        onClick={() => way && props.play(way.move)}
      >
        {way?.label}
      </button>
    </Desk>
  );
}

/** What a card is made of, less the Power, which is what the bank returns for it. */
const partsOf = ({ pack }: Props, resource: string) =>
  asLots({ ...pack.recipes[resource]?.inputs, power: 0 });

function Raising(props: Props & { chances: Chance[] }) {
  const swaps = answersOf(props, "Exchange", "Liquidate");
  return (
    <Desk {...props} title="Raise it, cheapest step first" grave={!swaps.length}>
      {swaps.map(({ move, label }) => {
        const exchange = move.type === "Exchange";
        const item = exchange ? move.give : move.resource;
        return (
          <button
            key={label}
            type="button"
            class="cs-ticket"
            data-choice
            disabled={props.busy}
            onClick={() => props.play(move)}
          >
            <Worded as={label}>
              <b class="cs-verb">{move.type}</b>
              <Swap cost={[{ item, count: exchange ? move.rate : 1 }]}>
                <Lots lots={exchange ? [{ item: move.get, count: 1 }] : partsOf(props, item)} />
              </Swap>
            </Worded>
          </button>
        );
      })}
      {props.chances.map((chance) => (
        <Ticket key={chance.square} {...props} chance={chance} />
      ))}
    </Desk>
  );
}

function Market(props: Props) {
  const { view, busy, play } = props;
  const swaps = answersOf(props, "Exchange");
  const form = formOf(props, "Liquidate");
  const goods = form?.fields.flatMap((field) => (field.type === "Choice" ? field.choices : []));
  // The server ranks deals by the hand; a fixed order keeps buttons from moving under a finger.
  const order = Object.keys(RESOURCES);
  const liquidate = (resource: MoveOf<"Liquidate">["resource"]) => {
    const move: Move = { type: "Liquidate", resource, count: 1 };
    // An Advanced card is not among the listed answers, and is worth a second look.
    if (answersOf(props, "Liquidate").some((each) => each.move.resource === resource)) play(move);
    else if (form) props.openForms([{ ...form, move }]);
  };
  return (
    <Desk {...props} title={`Market, ${view.rate} for 1`} form="Exchange">
      <div class="cs-stalls">
        {order
          .filter((give) => swaps.some(({ move }) => move.give === give))
          .map((give) => (
            <div key={give} class="cs-stall">
              <Lots lots={[{ item: give, count: view.rate ?? 0 }]} />
              <ArrowRight class="cs-arrow" aria-hidden />
              {order
                .flatMap((get) =>
                  swaps.filter(({ move }) => move.give === give && move.get === get),
                )
                .map(({ move, label }) => (
                  <button
                    key={label}
                    type="button"
                    class="cs-tile"
                    title={label}
                    aria-label={label}
                    disabled={busy}
                    onClick={() => play(move)}
                  >
                    <Token item={move.get} />
                  </button>
                ))}
            </div>
          ))}
      </div>
      {goods && (
        <div class="cs-scrap">
          <small>Liquidate</small>
          {order
            .filter((item) => goods.some(([id]) => id === item))
            .map((item) => (
              <button
                key={item}
                type="button"
                class="cs-tile"
                disabled={busy}
                onClick={() => liquidate(item as MoveOf<"Liquidate">["resource"])}
              >
                <Worded as={`Liquidate ${goods.find(([id]) => id === item)?.[1]}`}>
                  <Swap cost={[{ item, count: 1 }]} spread>
                    <Lots lots={partsOf(props, item)} spread />
                  </Swap>
                </Worded>
              </button>
            ))}
        </div>
      )}
    </Desk>
  );
}
