import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { nameOf, seatColour, Worded } from "../../shell/kit/pieces";
import { Pawns } from "./Pawns";
import {
  boxOf,
  Flag,
  KindIcon,
  PLANTS,
  RANKS,
  type Site,
  siteName,
  siteOf,
  survey,
} from "./squares";
import type { Props } from "./types";
import type { Pack } from "./types.gen";
import { type Chance, describe, Terms } from "./uses";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const ROUTINE = ["Work", "Produce", "Resolve"];

type BoardProps = Props & {
  chances: Chance[];
  inspected: string | null;
  inspect: (square: string | null) => void;
  /** The seat whose squares stand out. */
  singled: number | null;
  children: ComponentChildren;
};

export function Board(props: BoardProps) {
  const { view, pack, seats, chances, inspected, inspect, singled } = props;
  const { cells, sites } = survey(pack);
  const all = [...sites.values()];
  const faces = useMemo(
    () => [...sites.values()].map((site) => <Face key={site.id} site={site} pack={pack} />),
    [sites, pack],
  );
  // The board is one tab stop, besides its lit squares; the arrow keys go from square to square.
  const [stop, setStop] = useState(all[0]?.id);
  const openAt = (site: Site) => chances.filter((use) => use.square === site.id && !use.blocked);
  const onSale = view.auction?.square ?? view.tender?.square;
  const offered = [...(view.offer?.give ?? []), ...(view.offer?.take ?? [])].map((lot) => lot.item);

  const touch = (site: Site) => {
    const [only, second] = openAt(site);
    if (only?.move && !second && ROUTINE.includes(only.move.type)) props.play(only.move);
    else if (only && !only.move) inspect(null);
    else inspect(site.id === inspected ? null : site.id);
  };
  const steer = (event: KeyboardEvent, from: Site) => {
    if (event.key === "Escape") inspect(null);
    const [down, across] = ARROWS[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    const to = all.findIndex((s) => s.row === from.row + down && s.column === from.column + across);
    const squares = (event.currentTarget as HTMLElement).parentElement?.children;
    (squares?.[to] as HTMLElement | undefined)?.focus();
  };

  return (
    <div class="cs-board printed" style={{ "--cells": cells }}>
      <fieldset class="cs-squares" aria-label="Board">
        {all.map((site, at) => {
          const owner = view.owners[site.id];
          const open = openAt(site);
          const here = seats.filter((_, seat) => view.players[seat]?.square === site.id);
          const label = [
            siteName(site),
            owner !== undefined && `Owned by ${nameOf(seats, owner)}`,
            here.length > 0 && `Here: ${here.map(({ name }) => name).join(", ")}`,
            ...open.map(describe),
          ]
            .filter(Boolean)
            .join(". ");
          const marked = [inspected, onSale, ...offered].includes(site.id) || owner === singled;
          return (
            <button
              key={site.id}
              type="button"
              class={`cs-square cs-${site.ring} cs-kind-${site.kind}${open.length ? " lit" : ""}${marked ? " marked" : ""}`}
              style={{
                ...boxOf(pack, site),
                "--owner": owner === undefined ? undefined : seatColour(owner),
              }}
              data-choice={open.length > 0 && props.prompt?.question.type === "ChooseLot"}
              title={label}
              tabIndex={open.length || site.id === stop ? 0 : -1}
              onFocus={() => setStop(site.id)}
              onKeyDown={(event) => steer(event, site)}
              onClick={() => touch(site)}
            >
              <Worded as={label}>
                {faces[at]}
                {owner !== undefined && <Flag key={owner} seats={seats} seat={owner} />}
              </Worded>
            </button>
          );
        })}
      </fieldset>
      {RANKS.slice(1).map((ring, at) => (
        <i key={ring} class="cs-wall" style={{ "--depth": at + 1 }} />
      ))}
      {props.children}
      <Pawns {...props} />
      {props.prompt?.question.type === "Act" &&
        all.map((site) => <Callout key={site.id} {...props} site={site} open={openAt(site)} />)}
    </div>
  );
}

function Face({ site, pack }: { site: Site; pack: Pack }) {
  const start = site.ring === "lower" && site.index === 0;
  const name = PLANTS[site.kind] ?? (start ? "Start →" : site.name);
  return (
    <>
      <small>{site.id}</small>
      <KindIcon kind={site.kind} />
      {site.kind === "market" && <b class="cs-rate">{pack.market_rates[site.ring]}:1</b>}
      <span>{name.replace(/^Class | Events$/, "")}</span>
    </>
  );
}

/** A lit square's terms, placed so that the labels of neighbours in two rings do not meet. */
function Callout(props: Props & { site: Site; open: Chance[] }) {
  const { view, pack, site } = props;
  const priced = props.open.filter(({ gain }) => gain.length);
  if (!priced.length) return null;
  const last = survey(pack).side - 1;
  const depth = RANKS.indexOf(site.ring);
  const stand = siteOf(pack, view.players[view.active]?.square ?? site.id);
  const [west, north] = [site.column <= last / 2, site.row <= last / 2];
  const inRow = site.row === depth || site.row === last - depth;
  const below = north !== (site === stand && depth > 0);
  const way = inRow ? (west ? "right" : "left") : below ? "below" : "above";
  return (
    <div
      class={`cs-callout ${way} ${west ? "west" : "east"}`}
      style={boxOf(pack, site)}
      aria-hidden="true"
    >
      <div>
        {priced.map((chance) => (
          <p key={chance.verb}>
            <b>{chance.verb}</b> <Terms {...props} chance={chance} />
          </p>
        ))}
      </div>
    </div>
  );
}
