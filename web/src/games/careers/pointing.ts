import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Props } from "./types";
import type { HeldCard, Preview } from "./types.gen";

/**
 * What the player is pointing at: a square, a card, or one of a card's plays. A mouse or the
 * keyboard previews by pointing and acts by pressing. A finger cannot point, so its first tap does.
 */
export function usePointing({ view, seat, prompt, busy, play }: Props) {
  const [square, setSquare] = useState<string>();
  const [hovered, setHovered] = useState<string>();
  const [picked, setPicked] = useState<string>();
  const [option, setOption] = useState<string>();
  const byFinger = useRef(false);
  const clear = () => {
    for (const set of [setSquare, setHovered, setPicked, setOption]) set(undefined);
  };
  useLayoutEffect(clear, [seat, prompt?.id]);
  useEffect(() => {
    const press = (event: PointerEvent) => {
      byFinger.current = event.pointerType !== "mouse";
    };
    const type = (event: KeyboardEvent) => {
      byFinger.current = false;
      if (event.key === "Escape") clear();
    };
    addEventListener("pointerdown", press, true);
    addEventListener("keydown", type, true);
    return () => {
      removeEventListener("pointerdown", press, true);
      removeEventListener("keydown", type, true);
    };
  }, []);

  const hand = [...view.opportunity, ...view.experience];
  const card = hand.find((held) => held.card === (hovered ?? picked));
  const previews = card?.previews ?? [];
  const keyOf = (preview: Preview) => JSON.stringify(preview.move);
  const chosen =
    previews.length === 1 ? previews[0] : previews.find((preview) => keyOf(preview) === option);
  const playable = (held: HeldCard) => prompt !== null && held.blocked === null;
  const commit = (preview: Preview) => {
    if (!card || !playable(card) || busy) return;
    play(preview.move);
    clear();
  };
  const landingOn = (id: string) => previews.find((preview) => preview.lands === id);
  const pressOption = (preview: Preview) => {
    if (byFinger.current && preview !== chosen) setOption(keyOf(preview));
    else commit(preview);
  };

  /** Handlers that call `point` as a mouse or the keyboard's focus comes and goes. */
  const pointer = (point: (on: boolean) => void) => ({
    onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && point(true),
    onPointerLeave: (event: PointerEvent) => event.pointerType === "mouse" && point(false),
    onFocus: () => byFinger.current || point(true),
    onBlur: () => byFinger.current || point(false),
  });

  return {
    square,
    card,
    chosen,
    /** The card stays up when the pointer leaves it, so that a play can be picked. */
    pinned: card !== undefined && card.card === picked,
    playable,
    commit,
    clear,
    onCard: (held: HeldCard) => ({
      ...pointer((on) => {
        setHovered(on ? held.card : undefined);
        setSquare(undefined);
      }),
      onClick: () => {
        const [only, ...others] = held.previews;
        const seen = !byFinger.current || picked === held.card;
        if (seen && only && !others.length && playable(held)) {
          if (!busy) play(only.move);
          return clear();
        }
        clear();
        setPicked(picked === held.card ? undefined : held.card);
      },
    }),
    onOption: (preview: Preview) => ({
      ...pointer((on) => on && setOption(keyOf(preview))),
      onClick: () => pressOption(preview),
    }),
    onSquare: (id: string) => {
      const preview = landingOn(id);
      return {
        ...pointer((on) => {
          if (on && preview) setOption(keyOf(preview));
          setSquare(on ? id : undefined);
        }),
        onClick: () => {
          if (preview) return pressOption(preview);
          clear();
          setSquare(byFinger.current && square === id ? undefined : id);
        },
      };
    },
  };
}

export type Pointing = ReturnType<typeof usePointing>;
