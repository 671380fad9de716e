import { useRef } from "preact/hooks";
import { useNews } from "../../shell/kit/hooks";
import { Pawn } from "../../shell/kit/pieces";
import { boxOf, siteOf } from "./squares";
import type { Line, Props } from "./types";

const [OWN_STEP_MS, STEP_MS, LEAP_MS, LONGEST_WALK_MS] = [85, 55, 450, 1500];

interface Step {
  square: string;
  /** A change of ring, or the trip back to Start. */
  leap: boolean;
}

/** The squares that these lines take a seat's pawn through, from the one that it leaves. */
function trail(news: Line[], seat: number): Step[] {
  const steps: Step[] = [];
  for (const { event } of news) {
    if (!("start" in event)) continue;
    if (("seat" in event ? event.seat : event.changes[0]?.seat) !== seat) continue;
    if (!steps.length) steps.push({ square: event.start, leap: false });
    for (const square of "route" in event ? event.route : [event.end]) {
      steps.push({ square, leap: event.type !== "Moved" });
    }
  }
  return steps;
}

export function Pawns(props: Props) {
  return (
    <div class="cs-pawns" aria-hidden="true">
      {props.view.players.map((player, at) => (
        <Walker key={at} {...props} at={at} square={player.square} />
      ))}
    </div>
  );
}

function Walker(props: Props & { at: number; square: string }) {
  const { view, pack, seats, seat, pace, at, square } = props;
  const element = useRef<HTMLDivElement>(null);
  const walk = useRef<{ animation: Animation; steps: Step[]; offsets: number[] }>(null);
  const place = (id: string) => {
    const box = boxOf(pack, siteOf(pack, id));
    const middle = (start: number, length: number) => `${(start + (length - 1) / 2) * 100}%`;
    return `${middle(box["--left"], box["--width"])} ${middle(box["--top"], box["--height"])}`;
  };

  useNews(props.news, (news) => {
    const fresh = trail(news, at);
    if (!fresh.length || !element.current) return;
    // A walk that is still under way is finished first, and the whole is hurried to fit.
    const done = walk.current?.animation.effect?.getComputedTiming().progress ?? 1;
    const ahead = walk.current?.steps.filter((_, i) => (walk.current?.offsets[i] ?? 0) > done);
    const steps = ahead?.length ? [...ahead, ...fresh.slice(1)].slice(-30) : fresh;
    walk.current?.animation.cancel();
    walk.current = null;
    if (!pace) return;
    const stride = at === seat ? OWN_STEP_MS : STEP_MS;
    let total = 0;
    const times = steps.map(({ leap }, i) => {
      if (i) total += leap ? LEAP_MS : stride;
      return total;
    });
    const offsets = times.map((time) => time / total);
    const frames = steps.flatMap(({ square, leap }, i) => {
      const landing = { offset: offsets[i], translate: place(square), transform: "none" };
      const offset = ((offsets[i - 1] ?? 0) + (offsets[i] ?? 0)) / 2;
      const transform = leap ? "translateY(-45%) scale(1.9)" : "translateY(-16%)";
      return i ? [{ offset, transform }, landing] : [landing];
    });
    const animation = element.current.animate(frames, Math.min(total, LONGEST_WALK_MS) * pace);
    walk.current = { animation, steps, offsets };
  });

  const crowd = view.players.flatMap((player, other) => (player.square === square ? [other] : []));
  const abreast = Math.min(crowd.length, 4);
  const nth = crowd.indexOf(at);
  const back = crowd.length > 4 && nth < 4;
  const across = crowd.length > 1 ? ((nth % 4) - (abreast - 1) / 2) * (100 / (abreast + 0.4)) : -22;
  const active = at === view.active && !props.result;
  return (
    <div
      ref={element}
      class={active ? "cs-pawn active" : "cs-pawn"}
      style={{
        translate: place(square),
        zIndex: siteOf(pack, square).row * 3 + (back ? 0 : 1 + +active),
      }}
    >
      <svg
        viewBox="-16 -30 32 35"
        aria-hidden="true"
        style={{ translate: `${across}% ${back ? -36 : 0}%`, scale: crowd.length > 2 ? 0.85 : 1 }}
      >
        {active && <ellipse rx="14" ry="5" fill="#ffd23e" stroke="#1d1a1c" />}
        <Pawn seats={seats} seat={at} />
      </svg>
    </div>
  );
}
