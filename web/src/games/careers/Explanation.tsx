import { TriangleAlert } from "lucide-preact";
import { callOf, cardOf } from "./cards";
import type { Layout, Spot } from "./geometry";
import { money, NAMES, numberOf, pathFrom, squareLook, squaresOf, type Thing, Token } from "./look";
import type { Pointing } from "./pointing";
import type { Props } from "./types";
import type { HeldCard, Pack, Path, Preview } from "./types.gen";

// With more plays than this, the board is the only sensible place to pick one.
const MOST_OPTIONS = 30;
const WAYS = {
  ahead: "Straight on",
  enter: "Into the path",
  shortcut: "By the shortcut",
  back: "Backward",
};

function Heading({ pack, spot }: { pack: Pack; spot: Spot }) {
  const { Icon, colour, fill } = squareLook(pack, spot.square, spot.path);
  return (
    <h3>
      <i style={{ color: colour, background: fill }}>
        <Icon size={17} />
      </i>
      {spot.square.label}
      {spot.path && (
        <small>
          {spot.path.name} {numberOf(spot.square)}
        </small>
      )}
      {spot.square.kind === "danger" && <TriangleAlert size={17} role="img" aria-label="Danger" />}
    </h3>
  );
}

/** All that is printed along a path, added up. */
function Holdings({ pack, path }: { pack: Pack; path: Path }) {
  const squares = squaresOf(path);
  const effects = squares.flatMap((square) => square.effects);
  const gains = effects.filter((effect) => effect.type === "Gain");
  const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);
  const totals: [Thing, string][] = [];
  for (const thing of ["happiness", "fame", "cash", "salary"] as const) {
    const least = sum(gains.map((gain) => gain[thing] * (gain.dice || 1)));
    const figure = thing === "cash" || thing === "salary" ? money(pack, least) : least;
    const more = gains.some((gain) => gain.dice && gain[thing]) ? "+" : "";
    if (least) totals.push([thing, `${figure}${more}${thing === "salary" ? " salary" : ""}`]);
  }
  for (const deck of ["opportunity", "experience"] as const) {
    const count = sum(effects.map((it) => (it.type === "Draw" && it.deck === deck ? it.count : 0)));
    if (count) totals.push([deck, `${count}`]);
  }
  const dangers = squares.filter((square) => square.kind === "danger").length;
  return (
    <p class="cr-holdings">
      <b>{squares.length} squares hold</b>
      {totals.map(([thing, text]) => (
        <span key={thing} title={NAMES[thing]}>
          <Token of={thing} size={14} /> {text}
        </span>
      ))}
      <span class="cr-bad">
        <TriangleAlert size={14} /> {dangers} {dangers === 1 ? "danger" : "dangers"}
      </span>
    </p>
  );
}

export function SquareExplanation({ pack, view, spot }: Props & { spot: Spot }) {
  const path = pathFrom(pack, spot.square.id);
  const fee = path && view.fees[path.id];
  return (
    <>
      <Heading pack={pack} spot={spot} />
      <p class="cr-quip">{spot.square.text}</p>
      <p>
        {spot.square.explanation} {fee === 0 && <b class="cr-good">You get in free.</b>}
      </p>
      {path && <Holdings pack={pack} path={path} />}
    </>
  );
}

type CardProps = Props & { layout: Layout; pointing: Pointing; held: HeldCard };

export function CardExplanation(props: CardProps) {
  const { pack, layout, pointing, held } = props;
  const card = cardOf(pack, held.card);
  if (!card) return null;
  const { chosen } = pointing;
  const deck = "action" in card ? "opportunity" : "experience";
  const several = held.previews.length > 1;
  const playable = pointing.playable(held);
  const spot = layout.spots.get(chosen?.lands ?? "");
  const path = spot && pathFrom(pack, spot.square.id);
  const then = layout.spots.get(chosen?.then ?? "")?.square.label;
  return (
    <>
      <h3>
        <Token of={deck} size={20} />
        {deck === "experience" ? `Experience ${card.label}` : card.label}
        {playable && chosen && pointing.pinned && (
          <button
            type="button"
            class="button primary small cr-play"
            disabled={props.busy}
            onClick={() => pointing.commit(chosen)}
          >
            Play
          </button>
        )}
      </h3>
      {!(chosen && several) && <p>{card.explanation}</p>}
      {!spot && !several && <p class="cr-quip">{card.text}</p>}
      {several && pointing.pinned && held.previews.length <= MOST_OPTIONS && <Options {...props} />}
      {several && !chosen && playable && (
        <p class="cr-good">
          {pointing.pinned
            ? `Pick ${held.previews[0]?.lands ? "a lit square" : "a number"}.`
            : "Choose this card, then how to play it."}
        </p>
      )}
      {chosen && (spot || chosen.note) && (
        <div class="cr-outcome">
          {spot && <Heading pack={pack} spot={spot} />}
          <p>
            {spot && !(path && deck === "opportunity") && spot.square.explanation}{" "}
            {then && `Then to ${then}. `}
            <b>{chosen.note}</b>
          </p>
          {path && deck === "opportunity" && <Holdings pack={pack} path={path} />}
        </div>
      )}
      {held.blocked && <p class="cr-bad">{held.blocked}</p>}
    </>
  );
}

/** A card's plays, in a row for each way of setting off. */
function Options({ pack, layout, pointing, held }: CardProps) {
  const wayOf = ({ move }: Preview) => (move.type === "PlayExperience" ? move.way : "ahead");
  const ways = [...new Set(held.previews.map(wayOf))];
  const option = (preview: Preview) => {
    const spot = layout.spots.get(preview.lands ?? "");
    const call = callOf(preview);
    const look =
      spot &&
      !call &&
      preview.move.type === "PlayOpportunity" &&
      squareLook(pack, spot.square, spot.path);
    const what = spot?.square.label ?? preview.note;
    return (
      <button
        key={`${call} ${preview.lands}`}
        type="button"
        class={`${spot?.square.kind === "danger" ? "danger" : ""}${look || call ? "" : " named"}`}
        style={look ? { color: look.colour, background: look.fill } : undefined}
        aria-label={call ? `Call ${call}: ${what}` : `Go to ${what}`}
        aria-pressed={preview === pointing.chosen}
        {...pointing.onOption(preview)}
      >
        {look ? <look.Icon size={18} /> : call || what}
      </button>
    );
  };
  return (
    <>
      {ways.map((way) => (
        <fieldset key={way} class="cr-options" aria-label={WAYS[way]}>
          {ways.length > 1 && <small>{WAYS[way]}</small>}
          {held.previews.filter((preview) => wayOf(preview) === way).map(option)}
        </fieldset>
      ))}
    </>
  );
}
