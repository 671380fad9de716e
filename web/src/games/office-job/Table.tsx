import "./office.css";
import "./tower.css";
import "./cards.css";
import "./compact.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../shell/kit/Dialog";
import { useEscape, useLastLook } from "../../shell/kit/hooks";
import { CardFace } from "./cards";
import { useChoosing } from "./choosing";
import { Desk } from "./Desk";
import { Hand } from "./Hand";
import { Memo } from "./Memo";
import { Discards, Piles, Spotlight } from "./Piles";
import { Tower } from "./Tower";
import type { Props } from "./types";
import type { PlayerView } from "./types.gen";

const LARGE_CARDS_IN_A_ROW = 3;

export function Table(props: Props) {
  const { view, seat } = props;
  const choosing = useChoosing(props);
  const office = useRef<HTMLDivElement>(null);
  const [reading, setReading] = useState<{
    title: string;
    cards?: string[];
    seat: number | null;
  }>();
  const order = view.players.map((_, step) => (view.first + step) % view.players.length);
  const roomy =
    order.length < (seat === null ? 5 : 4) &&
    view.players.every((player) => player.in_play.length <= LARGE_CARDS_IN_A_ROW);
  const focus = (selector: string) => office.current?.querySelector<HTMLElement>(selector)?.focus();
  const putBack = () => {
    focus(".oj-hand [aria-pressed=true]");
    choosing.setPick(null);
  };
  useEscape(putBack);
  useLastLook(props, "The decks have run out");
  // The keyboard follows each step of a choice to its options.
  useLayoutEffect(() => {
    if (choosing.pick) focus(choosing.own ? ".oj-memo .oj-option" : ".oj-option");
  }, [choosing.pick]);

  return (
    <div ref={office} class="oj-office">
      <Tower {...props} choosing={choosing} order={order} />
      <ol class="oj-desks" data-roomy={roomy} aria-label="Players, in turn order">
        {order.map((at) => (
          <Desk
            key={at}
            {...props}
            at={at}
            player={view.players[at] as PlayerView}
            choosing={choosing}
            inspect={(title, cards) => setReading({ title, cards, seat })}
          />
        ))}
      </ol>
      <div class="oj-side">
        <Piles {...props} browse={() => setReading({ title: "Discards", seat })} />
        <Spotlight {...props} />
      </div>
      <Memo {...props} choosing={choosing} putBack={putBack} />
      {seat !== null && !props.result && <Hand {...props} choosing={choosing} />}
      {reading?.seat === seat && (
        <Dialog title={reading.title} onClose={() => setReading(undefined)}>
          {reading.cards ? <Spread {...props} cards={reading.cards} /> : <Discards {...props} />}
        </Dialog>
      )}
    </div>
  );
}

/** Keeps the text that the cards had when opened, since play may carry them off the table. */
function Spread(props: Props & { cards: string[] }) {
  const [view] = useState(props.view);
  return (
    <div class="oj-spread">
      {props.cards.map((name, at) => (
        <CardFace key={at} pack={props.pack} view={view} name={name} />
      ))}
    </div>
  );
}
