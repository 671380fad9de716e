import { useState } from "preact/hooks";
import { callOf } from "./cards";
import { type Layout, neighbour, type Point, placed } from "./geometry";
import type { Pointing } from "./pointing";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A button over each square. They share one tab stop, and the arrow keys move between them. */
export function Squares(props: {
  layout: Layout;
  pointing: Pointing;
  home: string;
  reveal: (point: Point) => void;
}) {
  const { layout, pointing } = props;
  const [visited, setVisited] = useState<string>();
  const previews = pointing.card?.previews ?? [];
  const stop = pointing.chosen?.lands ?? previews[0]?.lands ?? visited ?? props.home;
  return (
    <fieldset class="cr-squares" aria-label="Squares. The arrow keys move between them.">
      {[...layout.spots].map(([id, spot]) => {
        const { square, path } = spot;
        const preview = previews.find(({ lands }) => lands === id);
        const call = preview ? callOf(preview) : 0;
        const classes = [
          "cr-square",
          preview && "target",
          (preview ? preview === pointing.chosen : id === pointing.square) && "pointed",
          id === pointing.chosen?.then && "then",
          path && String(path.entrance) === pointing.chosen?.lands && "along",
        ];
        return (
          <button
            key={id}
            type="button"
            class={classes.filter(Boolean).join(" ")}
            style={placed(spot)}
            data-square={id}
            tabIndex={id === stop ? 0 : -1}
            aria-label={`${call ? `Call ${call} for ` : ""}${path ? `${path.name}, ` : ""}${square.label}: ${square.summary}`}
            {...pointing.onSquare(id)}
            onKeyDown={(event) => {
              const arrow = ARROWS[event.key];
              const next = arrow && neighbour(layout, spot, ...arrow);
              if (!next) return;
              event.preventDefault();
              setVisited(next.square.id);
              props.reveal(next);
              event.currentTarget.parentElement
                ?.querySelector<HTMLElement>(`[data-square="${next.square.id}"]`)
                ?.focus();
            }}
          >
            {call > 0 && <b>{call}</b>}
          </button>
        );
      })}
    </fieldset>
  );
}
