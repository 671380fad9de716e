import { ArrowRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Change, Lot } from "./types.gen";

// The outline tells the tier: round for Basics, six-sided for Intermediates, square for Advanced.
const ROUND = "M16 1a15 15 0 1 0 0 30a15 15 0 0 0 0-30z";
const DIAMOND = "M14 1q2-1.6 4 0l13 13q1.6 2 0 4L18 31q-2 1.6-4 0L1 18q-1.6-2 0-4z";
const HEXAGON = "M16 .5l14 7.5v16l-14 7.5L2 24V8z";
const SQUARE = "M5 1.5h22q3.5 0 3.5 3.5v22q0 3.5-3.5 3.5H5q-3.5 0-3.5-3.5V5q0-3.5 3.5-3.5z";
const DARK = "#1d1a1c";

interface Look {
  name: string;
  one?: string;
  colour: string;
  ink?: string;
  outline: string;
  glyph: string;
}

export const RESOURCES: Record<string, Look> = {
  oil: {
    name: "Oil",
    colour: "#2a2830",
    outline: ROUND,
    glyph:
      "M16 5c3 5 7 9 7 13.5a7 7 0 0 1-14 0C9 14 13 10 16 5zM11.3 18.5a4.7 4.7 0 0 0 4.7 4.7v-1.7a3 3 0 0 1-3-3z",
  },
  steel: {
    name: "Steel",
    colour: "#587a96",
    outline: ROUND,
    glyph: "M9 8h14v3.5l-5 1.2v6.6l5 1.2V24H9v-3.5l5-1.2v-6.6l-5-1.2z",
  },
  uranium: {
    name: "Uranium",
    colour: "#8fd032",
    ink: DARK,
    outline: ROUND,
    glyph:
      "M16 13.7a2.3 2.3 0 1 0 0 4.6a2.3 2.3 0 0 0 0-4.6zM12.3 16H5a11 11 0 0 1 5.5-9.5l3.65 6.3a3.7 3.7 0 0 0-1.85 3.2zM19.7 16H27a11 11 0 0 0-5.5-9.5l-3.65 6.3a3.7 3.7 0 0 1 1.85 3.2zM14.15 19.2l-3.65 6.3a11 11 0 0 0 11 0l-3.65-6.3a3.7 3.7 0 0 1-3.7 0z",
  },
  rare_metal: {
    name: "Rare Metal",
    colour: "#8f48c6",
    outline: ROUND,
    glyph:
      "M11 8.5h10l4.5 5.5h-19zM6.7 15.3h4.8l2.7 8.5zM25.3 15.3h-4.8l-2.7 8.5zM12.8 15.3h6.4L16 26z",
  },
  power: {
    name: "Power",
    colour: "#fbc81e",
    ink: DARK,
    outline: DIAMOND,
    glyph: "M18 5.5L9.5 18h5.5l-1 8.5L22.5 14H17z",
  },
  munitions: {
    name: "Munitions",
    colour: "#77652a",
    outline: HEXAGON,
    glyph:
      "M7.5 20v-6q0-3 2.3-5.5Q12 11 12 14v6zM13.7 20v-7q0-3.5 2.3-6q2.3 2.5 2.3 6v7zM20 20v-6q0-3 2.2-5.5q2.3 2.5 2.3 5.5v6zM7.5 21.2H12v2H7.5zM13.7 21.2h4.6v2h-4.6zM20 21.2h4.5v2H20z",
  },
  microchips: {
    name: "Microchips",
    one: "Microchip",
    colour: "#0a8f80",
    outline: HEXAGON,
    glyph:
      "M10 10h2V7h2v3h4V7h2v3h2v2h3v2h-3v4h3v2h-3v2h-2v3h-2v-3h-4v3h-2v-3h-2v-2H7v-2h3v-4H7v-2h3zM13.5 13.5v5h5v-5z",
  },
  widgets: {
    name: "Widgets",
    one: "Widget",
    colour: "#e8730f",
    outline: HEXAGON,
    glyph:
      "M14 6h4l.6 3.3l1.9 1.1l3.2-1.1l2 3.4l-2.6 2.2v2.2l2.6 2.2l-2 3.4l-3.2-1.1l-1.9 1.1L18 26h-4l-.6-3.3l-1.9-1.1l-3.2 1.1l-2-3.4l2.6-2.2v-2.2l-2.6-2.2l2-3.4l3.2 1.1l1.9-1.1zM16 12.7a3.3 3.3 0 1 0 0 6.6a3.3 3.3 0 0 0 0-6.6z",
  },
  weapons: {
    name: "Weapons",
    one: "Weapon",
    colour: "#c2232c",
    outline: SQUARE,
    glyph:
      "M9 15.5l1.5-5.5h7l1 1.5H28v2h-8.7l.7 2zM8 16.7h15.5a3.4 3.4 0 0 1 0 6.8H8a3.4 3.4 0 0 1 0-6.8zM7.5 19v2.2h2.2V19zM12.2 19v2.2h2.2V19zM17 19v2.2h2.2V19zM21.8 19v2.2H24V19z",
  },
  computers: {
    name: "Computers",
    one: "Computer",
    colour: "#2257dc",
    outline: SQUARE,
    glyph:
      "M6 7h20v14.5h-8v2h4V26H10v-2.5h4v-2H6zM8.3 9.3v9.7h15.4V9.3zM10.5 11.3l4 2.9l-4 2.9zM16 15.5h5V17h-5z",
  },
  automobiles: {
    name: "Automobiles",
    one: "Automobile",
    colour: "#dc3f8c",
    outline: SQUARE,
    glyph:
      "M4 20.5v-5l3-1l3-5h9.5l4 5l4.5 1.2v4.8h-2.2a3.8 3.8 0 0 0-7.6 0h-4.4a3.8 3.8 0 0 0-7.6 0zM11 11.3l-1.8 3.2H14v-3.2zM15.5 11.3v3.2h5.6l-2.5-3.2zM10 18a2.7 2.7 0 1 0 0 5.4a2.7 2.7 0 0 0 0-5.4zM22 18a2.7 2.7 0 1 0 0 5.4a2.7 2.7 0 0 0 0-5.4z",
  },
};

export const titleOf = (item: string) => RESOURCES[item]?.name ?? item;

export const nounOf = ({ item, count }: Lot) =>
  (count === 1 && RESOURCES[item]?.one) || titleOf(item);

export const someOf = (lot: Lot) =>
  lot.item in RESOURCES ? `${lot.count} ${nounOf(lot)}` : lot.item;

export const plainly = (lots: Lot[]) => lots.map(someOf).join(", ") || "nothing";

export const asLots = (cards: Record<string, number>): Lot[] =>
  Object.entries(cards).flatMap(([item, count]) => (count ? [{ item, count }] : []));

/** Adds what one seat gained to `net`, and takes away what it lost. */
export function tally(net: Record<string, number>, changes: Change[], seat: number) {
  for (const { gained, lost } of changes.filter((change) => change.seat === seat)) {
    for (const { item, count } of gained) net[item] = (net[item] ?? 0) + count;
    for (const { item, count } of lost) net[item] = (net[item] ?? 0) - count;
  }
}

/** A resource's emblem, for use inside an SVG. It is 32 wide. */
export function Emblem({ item }: { item: string }) {
  const look = RESOURCES[item];
  return (
    <>
      <path d={look?.outline} fill={look?.colour} stroke="#fff8e6" stroke-width="1.3" />
      <path d={look?.glyph} fill={look?.ink ?? "#fff"} fill-rule="evenodd" />
    </>
  );
}

export function Token({ item }: { item: string }) {
  return (
    <svg class="cs-token" viewBox="0 0 32 32" aria-hidden="true">
      <Emblem item={item} />
    </svg>
  );
}

/** Cards as counted emblems. With `spread`, each card is drawn, as in a recipe. */
export function Lots({ lots, spread }: { lots: Lot[]; spread?: boolean }) {
  return (
    <span class="cs-lots" role="img" aria-label={plainly(lots)} title={plainly(lots)}>
      {lots.map(({ item, count }) => (
        <span key={item}>
          {(!spread || count > 2) && <b>{count}</b>}
          <Token item={item} />
          {spread && count === 2 && <Token item={item} />}
        </span>
      ))}
    </span>
  );
}

export function Swap(props: { cost: Lot[]; spread?: boolean; children: ComponentChildren }) {
  return (
    <span class="cs-swap">
      {props.cost.length > 0 ? (
        <>
          <Lots lots={props.cost} spread={props.spread} />
          <ArrowRight class="cs-arrow" role="img" aria-label="for" />
        </>
      ) : (
        <b>+</b>
      )}
      {props.children}
    </span>
  );
}
