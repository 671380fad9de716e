import { Worded } from "../../shell/kit/pieces";
import { Lots, plainly, Swap } from "./resources";
import { Flag, Plot, siteName, siteOf } from "./squares";
import { answersOf, type Props } from "./types";
import type { Lot, Move } from "./types.gen";

/** Something that the open question lets this seat do with a square, or would but for `blocked`. */
export interface Chance {
  square: string;
  verb: string;
  /** Null for a Market, whose deals have a counter of their own. */
  move: Move | null;
  cost: Lot[];
  gain: Lot[];
  blocked: string;
  missing: Lot[];
  /** The server's words for a sale, which warn of a fall in class. */
  note?: string;
}

const VERBS = { Work: "Work", Buy: "Buy", Produce: "Make", Resolve: "Resolve" };

export function chancesOf(props: Props): Chance[] {
  const { view, pack, prompt } = props;
  if (prompt?.question.type === "Act") {
    return view.uses.map((use) => ({
      ...use,
      verb:
        use.move?.type === "Resolve"
          ? (answersOf(props, "Resolve")[0]?.label ?? VERBS.Resolve)
          : use.move
            ? VERBS[use.move.type]
            : "Market",
    }));
  }
  const sales = props.sideForms.find(({ move }) => move.type === "Sell")?.fields[0];
  const notes = new Map(sales?.type === "Choice" ? sales.choices : []);
  return answersOf(props, "PutUp", "Sell").map(({ move }) => {
    const price = pack.prices[siteOf(pack, move.square).kind];
    const sale = move.type === "Sell" && price;
    return {
      square: move.square,
      verb: sale ? "Sell" : "Auction",
      move,
      cost: [],
      gain: sale ? [{ item: price.resource, count: price.resale }] : [],
      blocked: "",
      missing: [],
      note: notes.get(move.square),
    };
  });
}

export function describe({ verb, move, cost, gain, blocked }: Chance): string {
  const price = cost.length ? `pay ${plainly(cost)}` : "";
  const reward = gain.length && move?.type !== "Buy" ? `get ${plainly(gain)}` : "";
  const terms = [price, reward].filter(Boolean).join(", ");
  return [terms ? `${verb}: ${terms}` : verb, blocked].filter(Boolean).join(". ");
}

/** What a use costs and gives, in emblems. */
export function Terms({ chance, seats, seat }: Props & { chance: Chance }) {
  const { move, cost, gain } = chance;
  if (!gain.length) return null;
  return (
    <Swap cost={cost} spread={move?.type === "Produce"}>
      {move?.type === "Buy" ? (
        <Flag seats={seats} seat={seat ?? 0} />
      ) : (
        <Lots lots={gain} spread={move?.type === "Produce"} />
      )}
    </Swap>
  );
}

export function Ticket(props: Props & { chance: Chance }) {
  const { chance, pack, busy, play } = props;
  const { move, blocked } = chance;
  const site = siteOf(pack, chance.square);
  return (
    <button
      type="button"
      class={`cs-ticket${blocked ? " blocked" : ""}${move?.type === "Produce" ? " make" : ""}`}
      data-choice={!blocked && move?.type !== "Buy" && move?.type !== "Sell"}
      disabled={busy || !!blocked}
      onClick={() => move && play(move)}
    >
      <Worded as={`${describe(chance)} · ${chance.note ?? siteName(site)}`}>
        <Plot site={site} />
        <span class="cs-verb">
          <b>{chance.verb}</b> {move?.type !== "Resolve" && <small>{chance.note ?? site.id}</small>}
        </span>
        <Terms {...props} />
        {blocked && <span class="cs-why">{blocked}</span>}
      </Worded>
    </button>
  );
}
