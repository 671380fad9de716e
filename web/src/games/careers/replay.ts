import { useEffect, useRef, useState } from "preact/hooks";
import { useIntermission, useNews } from "../../shell/kit/hooks";
import { money, NAMES, type Thing } from "./look";
import type { Props } from "./types";
import type { Event, Pack } from "./types.gen";

/** A gain or loss that rises from a pawn. */
export type Bubble = { key: number; seat: number; text: string; thing: Thing; loss: boolean };
/** The throw or card that was last on the table. */
export type Cast = { key: number; seat: number; faces: number[]; card?: string };

interface Scene {
  /** Where pawns are drawn while they have not yet caught up with the view. */
  squares: Record<number, string>;
  walker?: number;
  stepMs: number;
  cast?: Cast;
  bubbles: Bubble[];
}
type Beat = { ms: number; show: (scene: Scene, key: number, ms: number) => Partial<Scene> };

const STEP_MS = 150;
const LONGEST_WALK_MS = 1100;
const LONGEST_BACKLOG_MS = 2600;
const MOST_BUBBLES = 4;

function castOf(event: Event): Omit<Cast, "key"> | undefined {
  return event.type === "Threw" || event.type === "PlayedCard" ? event : undefined;
}

function beatsOf(pack: Pack, event: Event): Beat[] {
  const bubble = (seat: number, thing: Thing, amount: number, suffix = ""): Beat[] => {
    const size = Math.abs(amount);
    const figure = thing === "cash" || thing === "salary" ? money(pack, size) : size;
    const made = {
      seat,
      thing,
      loss: amount < 0,
      text: `${amount < 0 ? "−" : "+"}${figure}${suffix}`,
    };
    const show: Beat["show"] = ({ bubbles }, key) => ({
      bubbles: [...bubbles, { ...made, key }].slice(-MOST_BUBBLES),
    });
    return amount ? [{ ms: 340, show }] : [];
  };
  const cast = castOf(event);
  if (cast) return [{ ms: 420, show: (_, key) => ({ cast: { ...cast, key } }) }];
  switch (event.type) {
    case "Moved": {
      const leap = event.how === "sent" || event.how === "bankrupt";
      return event.route.map((square) => ({
        ms: leap ? 600 : Math.min(STEP_MS, LONGEST_WALK_MS / event.route.length),
        show: ({ squares }, _, stepMs) => ({
          squares: { ...squares, [event.seat]: square },
          walker: event.seat,
          stepMs,
        }),
      }));
    }
    case "Changed":
      return bubble(event.seat, event.what, event.amount, event.what === "salary" ? " salary" : "");
    case "Drew":
      return bubble(event.seat, event.deck, event.count, ` ${NAMES[event.deck]}`);
    case "Bought":
      return event.ware === "experience" ? [] : bubble(event.seat, event.ware, event.count);
    case "Entered":
      return bubble(event.seat, "cash", -event.fee);
    default:
      return [];
  }
}

/** Plays the news out one beat at a time, and hurries when it falls behind. */
export function useReplay({ news, lines, pack, pace, view, result, setIntermission }: Props) {
  const [scene, setScene] = useState<Scene>({ squares: {}, stepMs: STEP_MS, bubbles: [] });
  const run = useRef({ queue: [] as Beat[], timer: 0, count: 0, rate: 1, heard: news }).current;
  const advance = () => {
    const beat = run.queue.shift();
    if (!beat) {
      run.timer = 0;
      return setScene((old) => ({ ...old, squares: {}, walker: undefined }));
    }
    const [key, ms] = [++run.count, beat.ms * run.rate];
    setScene((old) => ({ ...old, ...beat.show(old, key, ms) }));
    run.timer = window.setTimeout(advance, ms);
  };
  useEffect(() => () => clearTimeout(run.timer), [run]);

  // The view already has the pawns at their journeys' ends, so hold them back from the first render.
  const events = pace && news !== run.heard ? news.map((line) => line.event) : [];
  const moves = events.filter((event) => event.type === "Moved").toReversed();
  const starts = Object.fromEntries(moves.map(({ seat, start }) => [seat, start]));
  useNews(news, () => {
    run.heard = news;
    if (!pace) return;
    setScene((old) => ({ ...old, squares: { ...starts, ...old.squares } }));
    run.queue.push(...events.flatMap((event) => beatsOf(pack, event)));
    const backlog = run.queue.reduce((sum, beat) => sum + beat.ms, 0);
    run.rate = pace * Math.min(1, LONGEST_BACKLOG_MS / backlog);
    if (!run.timer) advance();
  });

  const playing = pace > 0 && (run.timer !== 0 || moves.length > 0);
  // The final scores wait for the winning move to be seen.
  const finishing = result && playing ? "The last move" : null;
  useIntermission(setIntermission, finishing, 2 * LONGEST_BACKLOG_MS, () => {
    clearTimeout(run.timer);
    run.queue = [];
    advance();
  });
  const logged = lines.findLast((line) => castOf(line.event))?.event;
  const settled = logged && castOf(logged);
  return {
    ...scene,
    squares: view.players.map(
      (sheet, seat) => (playing && scene.squares[seat]) || starts[seat] || sheet.square,
    ),
    cast: playing ? scene.cast : settled && { ...settled, key: scene.cast?.key ?? 0 },
    bubbles: pace ? scene.bubbles : [],
    playing,
  };
}

export type Replay = ReturnType<typeof useReplay>;
