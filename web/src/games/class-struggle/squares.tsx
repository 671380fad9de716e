import {
  Briefcase,
  CircleQuestionMark,
  Crown,
  Gavel,
  Globe,
  Hammer,
  HandCoins,
  Landmark,
  type LucideIcon,
  Store,
  Swords,
} from "lucide-preact";
import { initial, nameOf, seatColour } from "../../shell/kit/pieces";
import type { SeatInfo } from "../../shell/protocol.gen";
import { RESOURCES, Token, titleOf } from "./resources";
import type { Kind, Rank } from "./types";
import type { Pack, Square } from "./types.gen";

export const CLASSES: Record<Rank, { name: string; Icon: LucideIcon }> = {
  lower: { name: "Lower", Icon: Hammer },
  middle: { name: "Middle", Icon: Briefcase },
  upper: { name: "Upper", Icon: Crown },
};
export const RANKS = Object.keys(CLASSES) as Rank[];

export const PLANTS: Partial<Record<Kind, string>> = {
  oil_power: "Oil Power",
  hydro: "Hydro",
  nuclear: "Nuclear",
  green: "Green",
};

export const PLACES: Partial<Record<Kind, { name: string; Icon: LucideIcon; text: string }>> = {
  market: {
    name: "Market",
    Icon: Store,
    text: "Exchange Basics with the bank, or liquidate goods into their parts.",
  },
  mystery: { name: "Mystery", Icon: CircleQuestionMark, text: "Draw a card of your class’s deck." },
  debt_trap: {
    name: "Debt Trap",
    Icon: HandCoins,
    text: "The Middle Class must borrow here, or repay its IOU. Only the Upper Class may own it.",
  },
  struggle: {
    name: "Class Struggle",
    Icon: Swords,
    text: "The Middle Class attacks another class with dice. Losers pay, and winners take a prize.",
  },
  auction: {
    name: "Auction",
    Icon: Gavel,
    text: "Put an unowned square up for auction. With none left, this is a Market.",
  },
  state_events: {
    name: "State Events",
    Icon: Landmark,
    text: "Draw a State Event. The Upper Class votes on whether it happens.",
  },
  world_events: {
    name: "World Events",
    Icon: Globe,
    text: "Draw a World Event. It happens to everyone, with no vote.",
  },
};

export interface Site extends Square {
  id: string;
  name: string;
  row: number;
  column: number;
}

export interface Survey {
  /** Squares along one side of the board. */
  side: number;
  /** The board's width in cells. A cell is as wide as a ring is deep. */
  cells: number;
  /** Each row's top and height, or each column's left and width, in cells. */
  bands: { start: number; length: number }[];
  sites: Map<string, Site>;
}

const surveys = new WeakMap<Pack, Survey>();

const FEWEST_CELLS = 11;

/** A small board's squares are drawn longer between the corners, so the centre keeps its room. */
function spacing(side: number) {
  const [cells, corner] = [Math.max(side, FEWEST_CELLS), RANKS.length];
  const long = (cells - 2 * corner) / (side - 2 * corner);
  const bands = Array.from({ length: side }, (_, at) => {
    if (at < corner) return { start: at, length: 1 };
    if (at >= side - corner) return { start: cells - side + at, length: 1 };
    return { start: corner + (at - corner) * long, length: long };
  });
  return { cells, bands };
}

/** A square's place and size in cells, for the style sheet. */
export function boxOf(pack: Pack, site: Site) {
  const { bands } = survey(pack);
  const { start: top = 0, length: height = 1 } = bands[site.row] ?? {};
  const { start: left = 0, length: width = 1 } = bands[site.column] ?? {};
  return { "--top": top, "--left": left, "--height": height, "--width": width };
}

/** Where each square is drawn: nested rings, each clockwise from its top left corner. */
export function survey(pack: Pack): Survey {
  const known = surveys.get(pack);
  if (known) return known;
  const span = pack.squares.filter(({ ring }) => ring === "lower").length / 4;
  const sites = new Map<string, Site>();
  for (const square of pack.squares) {
    const { ring, index, kind } = square;
    const low = RANKS.indexOf(ring);
    const high = span - low;
    const [edge, step] = [Math.floor(index / (high - low)), index % (high - low)];
    const row = [low, low + step, high, high - step][edge] ?? 0;
    const column = [low + step, high, high - step, low][edge] ?? 0;
    const id = `${initial(ring)}${index}`;
    const name = PLACES[kind]?.name ?? (kind in PLANTS ? `${PLANTS[kind]} Plant` : titleOf(kind));
    sites.set(id, { ...square, id, name, row, column });
  }
  const made = { side: span + 1, ...spacing(span + 1), sites };
  surveys.set(pack, made);
  return made;
}

export const siteOf = (pack: Pack, id: string) => survey(pack).sites.get(id) as Site;

export const siteName = (site: Site) => `${site.name} (${site.id})`;

/** The resource whose emblem a square shows, if it is an industry. */
export const outputOf = (kind: string) =>
  kind in PLANTS ? "power" : kind in RESOURCES ? kind : undefined;

export function KindIcon({ kind }: { kind: Kind }) {
  const Icon = PLACES[kind]?.Icon;
  return Icon ? <Icon class="cs-token" aria-hidden /> : <Token item={outputOf(kind) ?? ""} />;
}

/** A square in miniature, on the colour of its ring. */
export function Plot({ site }: { site: Site }) {
  return (
    <span class={`cs-plot cs-${site.ring}`} aria-hidden="true">
      <KindIcon kind={site.kind} />
    </span>
  );
}

export function Flag({ seats, seat }: { seats: SeatInfo[]; seat: number }) {
  return (
    <svg class="cs-flag" viewBox="0 0 24 26" aria-hidden="true">
      <path
        d="M2 1h21l-3.5 8.5L23 18H2z"
        fill={seatColour(seat)}
        stroke="#fff"
        stroke-width="1.4"
      />
      <path d="M2 1v24" stroke="#1d1a1c" stroke-width="2.4" stroke-linecap="round" />
      <text x="11.3" y="14.5" text-anchor="middle" font-size="14" font-weight="800" fill="#fff">
        {initial(nameOf(seats, seat))}
      </text>
    </svg>
  );
}

export function ClassBadge({ rank }: { rank: Rank }) {
  const { name, Icon } = CLASSES[rank];
  return (
    <span class={`cs-class cs-${rank}`}>
      <Icon aria-hidden />
      <span>{name}</span>
    </span>
  );
}
