import { Flag, Layers } from "lucide-preact";
import { Dialog } from "../../shell/kit/Dialog";
import { Avatar, nameOf } from "../../shell/kit/pieces";
import { EventCard } from "./cards";
import { itemIcon, itemName } from "./deals";
import { Climb, Papers, sizeOf, Victories } from "./Mine";
import { asLots, Lots, Token } from "./resources";
import { ClassBadge, Plot, survey } from "./squares";
import type { Props } from "./types";
import type { Lot, PlayerView, Target } from "./types.gen";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const estateOf = ({ view, pack }: Props, seat: number) =>
  [...survey(pack).sites.values()].filter(({ id }) => view.owners[id] === seat);

export function Rivals(
  props: Props & { open: (seat: number) => void; single: (seat: number | null) => void },
) {
  const { view, pack, seats, seat } = props;
  const after = (seat ?? -1) + 1;
  const others = seats.map((_, step) => (after + step) % seats.length).filter((at) => at !== seat);
  return (
    <ul class={others.length > 3 ? "cs-rivals many" : "cs-rivals"} aria-label="Rivals">
      {others.map((at) => {
        const player = view.players[at] as PlayerView;
        const shown = props.counting || player.hand !== null;
        const [cards, squares] = [
          counted(player.size, "card"),
          counted(player.squares.length, "square"),
        ];
        return (
          <li key={at}>
            <button
              type="button"
              class={at === view.active && !props.result ? "cs-rival active" : "cs-rival"}
              onClick={() => props.open(at)}
              onPointerEnter={(event) => event.pointerType === "mouse" && props.single(at)}
              onPointerLeave={() => props.single(null)}
            >
              <Avatar seats={seats} seat={at} size={28} />
              <b class="cs-name">{nameOf(seats, at)}</b>
              <Papers player={player} pack={pack} />
              <ClassBadge rank={player.rank} />
              <span class="cs-counts">
                <span role="img" aria-label={cards} title={cards}>
                  <Layers aria-hidden />
                  {player.size}
                </span>
                <span role="img" aria-label={squares} title={squares}>
                  <Flag aria-hidden />
                  {player.squares.length}
                </span>
                {shown && <Threat player={player} targets={view.targets} />}
              </span>
              <span class="cs-counted" aria-hidden="true">
                {shown ? <Lots lots={asLots(player.counted)} /> : <Backs count={player.size} />}
              </span>
              <span class="cs-estate" aria-hidden="true">
                {estateOf(props, at).map((site) => (
                  <Plot key={site.id} site={site} />
                ))}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

const MOST_BACKS = 24;

function Backs({ count }: { count: number }) {
  return (
    <span class="cs-backs">
      {Array.from({ length: Math.min(count, MOST_BACKS) }, (_, at) => (
        <i key={at} />
      ))}
    </span>
  );
}

/** The victory that a rival is nearest to, once they have begun on one. */
function Threat({ player, targets }: { player: PlayerView; targets: Target[] }) {
  const [best] = targets
    .map((target, at) => ({ target, size: sizeOf(target), missing: player.missing[at] ?? 0 }))
    .sort((one, other) => one.missing / one.size - other.missing / other.size);
  if (!best || best.missing === best.size) return null;
  const { target, size, missing } = best;
  const label = `${target.name}: ${size - missing} of ${size}`;
  return (
    <span
      class={missing > 1 ? "cs-threat" : "cs-threat near"}
      role="img"
      aria-label={label}
      title={label}
    >
      <Token item={Object.keys(target.cards)[0] ?? ""} />
      {size - missing}/{size}
    </span>
  );
}

/** All that is known of one player. */
export function Dossier(props: Props & { at: number; close: () => void }) {
  const { view, pack, seats, at, close } = props;
  const player = view.players[at] as PlayerView;
  const trade = props.sideForms.find(({ move }) => move.type === "Offer" && move.to === at);
  const squares = estateOf(props, at);
  const shown = props.counting || player.hand !== null;
  const shelf = (title: string, lots: Lot[]) => (
    <section>
      <h3>{title}</h3>
      <ul class="cs-shelf">
        {lots.map((lot) => (
          <li key={lot.item}>
            {itemIcon(lot.item, pack)} {itemName(lot, pack)}
          </li>
        ))}
      </ul>
    </section>
  );
  const footer = trade && (
    <button
      type="button"
      class="button primary"
      onClick={() => {
        close();
        props.openForms([trade]);
      }}
    >
      Offer a trade
    </button>
  );
  return (
    <Dialog title={nameOf(seats, at)} onClose={close} footer={footer}>
      <div class="cs-dossier">
        <p class="cs-me">
          <ClassBadge rank={player.rank} /> <Papers player={player} pack={pack} />
        </p>
        <Climb player={player} pack={pack} />
        {shown && <Victories player={player} targets={view.targets} />}
        {shelf(counted(player.size, "card"), shown ? asLots(player.counted) : [])}
        {!player.hand && (
          <p class="hint">
            {shown
              ? "Counted from the log. It misses any card stolen out of your sight."
              : "Face down. “Keep count for me”, under Table and speed, tracks them from the log."}
          </p>
        )}
        {shelf(
          counted(squares.length, "square"),
          squares.map(({ id }) => ({ item: id, count: 1 })),
        )}
        {[...new Set(player.kept)].map((card) => (
          <EventCard key={card} card={card} pack={pack} />
        ))}
      </div>
    </Dialog>
  );
}
