import { useEffect, useMemo, useState } from "preact/hooks";
import { api, reason } from "../api";
import type { Line, Position, ReplayInfo } from "../protocol.gen";

/** One step of a replay, as a table is given it. */
export interface Frame {
  replay: ReplayInfo;
  step: number;
  position: Position;
  lines: Line[];
  news: Line[];
  /** Counts jumps. A table is drawn afresh after one, since it animates only from step to step. */
  jumps: number;
}

const MOST_KEPT = 200;

/** The frame for `wanted`, or the last one until that arrives. One is fetched at a time. */
export function useFrame(replay: ReplayInfo, wanted: number) {
  const [frame, setFrame] = useState<Frame>();
  const [failure, setFailure] = useState<{ step: number; text: string }>();
  const [fetching, setFetching] = useState(false);
  const positionAt = useMemo(() => {
    const kept = new Map<number, Promise<Position>>();
    return (step: number) => {
      if (kept.size > MOST_KEPT) kept.clear();
      const position = kept.get(step) ?? api.replayStep(replay.table.id, replay.seat, step);
      kept.set(step, position);
      position.catch(() => kept.delete(step));
      return position;
    };
  }, [replay]);

  useEffect(() => {
    const same = frame?.replay === replay;
    if (fetching || (same && frame.step === wanted) || failure?.step === wanted) return;
    setFetching(true);
    const show = (position: Position) => {
      const lines = replay.lines.slice(0, replay.steps[wanted]?.lines);
      const onward = same && frame.step === wanted - 1;
      const news = onward ? lines.slice(frame.lines.length) : [];
      const jumps = (frame?.jumps ?? 0) + (onward ? 0 : 1);
      setFrame({ replay, step: wanted, position, lines, news, jumps });
      setFailure(undefined);
      if (onward && wanted + 1 < replay.steps.length) positionAt(wanted + 1);
    };
    positionAt(wanted)
      .then(show, (error) => setFailure({ step: wanted, text: reason(error) }))
      .finally(() => setFetching(false));
  }, [replay, wanted, fetching, frame, failure, positionAt]);
  return { frame, problem: failure?.text };
}
