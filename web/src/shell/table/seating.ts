import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLatest } from "../kit/hooks";
import type { Update } from "../protocol.gen";
import { useStored } from "../stored";
import type { Send } from "./link";

export interface Seating {
  /** The seats that this device plays. */
  mine: number[];
  /** True until a lone player's own view has arrived. */
  settling: boolean;
  /** The seat that the device is being passed to. Until then only public things show. */
  curtainFor: number | null;
  passTo: (seat: number) => void;
  lift: () => Promise<void>;
}

/** Decides whose eyes this device looks through, with a curtain between people who share it. */
export function useSeating(update: Update | undefined, send: Send): Seating {
  const [curtainOn] = useStored("curtain");
  const [curtainFor, setCurtainFor] = useState<number | null>(null);
  const seats = update?.table.seats ?? [];
  const mine = seats.flatMap((seat, at) => (seat.mine ? [at] : []));
  const owing = (update?.table.stage === "playing" ? update.table.waiting : []).filter(
    (at) => seats[at]?.mine && !seats[at].bot,
  );
  // The seat last asked for. The table can move on before that seat's view arrives.
  const holder = useRef<number | null>(null);
  const watch = (seat: number | null) => {
    holder.current = seat;
    return send({ type: "watch", seat, whole_log: false });
  };

  const passTo = (seat: number) => {
    setCurtainFor(curtainOn ? seat : null);
    watch(curtainOn ? null : seat);
  };
  const follow = useLatest(() => {
    const [only] = mine;
    const [next] = owing;
    const seat = holder.current;
    if (mine.length === 1 && only !== undefined) watch(only);
    else if (next === undefined) setCurtainFor(null);
    else if (seat === null || !owing.includes(seat)) passTo(next);
  });
  // Only a change in who is needed moves the device on, so that a player can ask for it out of turn.
  const needs = mine.length === 1 ? `${mine}` : `${mine} ${owing}`;
  useLayoutEffect(() => {
    if (needs.trim()) follow.current();
  }, [needs, follow]);

  return {
    mine,
    settling: mine.length === 1 && update?.seat !== mine[0],
    curtainFor,
    passTo,
    lift: () =>
      watch(curtainFor).then(() => setCurtainFor((now) => (now === curtainFor ? null : now))),
  };
}
