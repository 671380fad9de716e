import {
  ArrowLeftRight,
  ArrowUpFromLine,
  Briefcase,
  ChevronsRight,
  Clock,
  CopyPlus,
  Eye,
  Gauge,
  HandCoins,
  Layers2,
  Move,
  Recycle,
  Replace,
  Undo2,
} from "lucide-preact";
import type { Colour } from "./types";
import type { Card } from "./types.gen";

const ICONS = {
  move: Move,
  swap: ArrowLeftRight,
  draw_extra: CopyPlus,
  play_two: Layers2,
  take_discard: Recycle,
  shift: ChevronsRight,
  remove: ArrowUpFromLine,
  exchange: Replace,
  pick_up: Undo2,
  crowdfunding: HandCoins,
  overtime: Clock,
  acquisitions: Briefcase,
  operations: Eye,
};
const MARKS: Record<string, string> = { D: "dark", L: "light", ".": "gap" };

export const pointsText = (points: number) => `${points} point${points === 1 ? "" : "s"}`;

export function describe(card: Card): string {
  const rows = card.pattern.split("/").map((row) => [...row].map((mark) => MARKS[mark]).join(" "));
  const worth = card.points ? `, ${pointsText(card.points)}` : "";
  const face = card.pattern ? `Rows: ${rows.join("; ")}.` : card.text;
  return `${card.name}, ${card.back} ${card.kind}${worth}. ${face}`;
}

export const Swatch = ({ colour }: { colour: Colour }) => <i class={`hr-swatch ${colour}`} />;

function Pattern({ pattern }: { pattern: string }) {
  const rows = pattern.split("/");
  const columns = rows[0]?.length ?? 1;
  const style = { "--columns": columns, "--longest": Math.max(3, columns, rows.length) };
  return (
    <span class="hr-pattern" style={style}>
      {[...rows.join("")].map((mark, at) => (
        <i key={at} class={`hr-swatch ${MARKS[mark]}`} />
      ))}
    </span>
  );
}

/** A card's face, `--width` wide. Its words are spoken as one sentence. */
export function Face({ card }: { card: Card }) {
  const Icon = card.power ? ICONS[card.power] : Gauge;
  return (
    <>
      <span class="spoken">{describe(card)}</span>
      <span
        class={`hr-card printed ${card.kind}`}
        aria-hidden="true"
        title={card.text || card.name}
      >
        <span class="hr-card-head">
          <Swatch colour={card.back} />
          <small>{card.kind === "overtime" ? "Promo" : card.kind}</small>
          {card.points > 0 && <b>{card.points}</b>}
        </span>
        <span class="hr-card-art">
          {card.pattern ? <Pattern pattern={card.pattern} /> : <Icon />}
        </span>
        <span class="hr-card-name">{card.name}</span>
        {card.text && <span class="hr-card-text">{card.text}</span>}
      </span>
    </>
  );
}

export function Spread({ cards, none }: { cards: Card[]; none: string }) {
  if (!cards.length) return <p class="hint">{none}</p>;
  return (
    <ul class="hr-spread">
      {cards.map((card) => (
        <li key={card.id}>
          <Face card={card} />
        </li>
      ))}
    </ul>
  );
}
