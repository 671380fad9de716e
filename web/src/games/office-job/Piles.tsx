import { nameOf } from "../../shell/kit/pieces";
import { Art } from "./art/Art";
import { CardFace, lookUp } from "./cards";
import type { Props } from "./types";
import type { CardPlayed } from "./types.gen";

/** The latest card played, for as long as it is on the table. */
export function lastPlayed({ lines, view }: Props) {
  const event = lines.findLast((line) => line.event.type === "CardPlayed")?.event;
  return event?.type === "CardPlayed" && Object.hasOwn(view.faces, event.card) ? event : undefined;
}

export function caption({ seat, boss, target }: CardPlayed, seats: Props["seats"]) {
  const order = boss === null ? "" : `, for ${nameOf(seats, boss)},`;
  const aim = target === null ? "" : ` on ${nameOf(seats, target)}`;
  return `${nameOf(seats, seat)}${order} played${aim}`;
}

export function Spotlight(props: Props) {
  const last = lastPlayed(props);
  const plays = props.lines.filter((line) => line.event.type === "CardPlayed").length;
  return (
    <figure class="oj-spotlight">
      <figcaption>{last ? caption(last, props.seats) : "No card played yet"}</figcaption>
      {last ? <CardFace key={plays} {...props} name={last.card} /> : <span class="oj-tray" />}
    </figure>
  );
}

export function Piles(props: Props & { browse: () => void }) {
  const { view, pack } = props;
  const shown = view.shown.at(-1);
  const top = (name: string | undefined, back: boolean) => {
    const found = name === undefined ? undefined : lookUp({ ...props, name });
    return (
      <span class="oj-stack oj-picture" data-suit={found?.suit} data-back={back && !found}>
        {found && <Art card={found.card} face={found.face} />}
      </span>
    );
  };
  return (
    <div class="oj-piles">
      <b class="oj-round">Round {view.round}</b>
      <p>
        {top(shown, view.pile > 0)}
        <span>
          Pile <b>{view.pile}</b>
        </span>
      </p>
      <button type="button" onClick={props.browse}>
        {top(view.discards.at(-1), false)}
        <span>
          Discards <b>{view.discards.length}</b>
        </span>
      </button>
      {shown && <small class="oj-shown">On top of the pile: {shown}</small>}
      {pack.reconstructed && <small>Reconstructed deck</small>}
    </div>
  );
}

export function Discards({ view, pack }: Props) {
  const gone = (name: string) => view.discards.filter((each) => each === name).length;
  const cards = pack.cards.filter((card) => gone(card.name));
  return (
    <>
      {cards.length === 0 && <p>Nothing has been discarded.</p>}
      <ul class="oj-discards">
        {cards.map((card) => (
          <li key={card.name}>
            <span class="oj-picture" data-suit={lookUp({ view, pack, name: card.name }).suit}>
              <Art card={card} />
            </span>
            <b>{card.name}</b> {gone(card.name)} of {card.count}
          </li>
        ))}
      </ul>
      {pack.reconstructed && (
        <p class="hint">The author’s card list is lost, so this deck is a reconstruction.</p>
      )}
    </>
  );
}
