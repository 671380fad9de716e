import { LocateFixed, Minus, Plus, Scan, X } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Camera, useCamera } from "./camera";
import { Drawing } from "./Drawing";
import { CardExplanation, SquareExplanation } from "./Explanation";
import { around, type Point } from "./geometry";
import { layOut } from "./layout";
import { Pawns } from "./Pawns";
import { LastCast, Plaza } from "./Plaza";
import type { Pointing } from "./pointing";
import { useReplay } from "./replay";
import { Squares } from "./Squares";
import type { Props } from "./types";

const ZOOM_STEP = 1.4;

export function Board(props: Props & { pointing: Pointing }) {
  const { pack, view, seat, pointing } = props;
  const layout = useMemo(() => layOut(pack), [pack]);
  const drawing = useMemo(() => <Drawing pack={pack} layout={layout} />, [pack, layout]);
  const { plaza, nooks } = layout;
  const replay = useReplay(props);
  const { card } = pointing;
  const spotsOf = (ids: (string | null | undefined)[]) =>
    ids.flatMap((id) => layout.spots.get(id ?? "") ?? []);
  const [pointed] = spotsOf([pointing.square]);
  const targets = spotsOf(card?.previews.map(({ lands }) => lands) ?? []);

  const note = useRef<HTMLElement>(null);
  const [covered, setCovered] = useState(0);
  // It only grows while one card is up, or the board would jump under the finger picking a square.
  useLayoutEffect(() => {
    setCovered(card ? Math.max(covered, note.current?.offsetHeight ?? 0) : 0);
  });

  // A card chosen by keyboard hands the focus on to its plays.
  const pinned = pointing.pinned && card?.card;
  useLayoutEffect(() => {
    if (!pinned || !document.activeElement?.matches(":focus-visible")) return;
    const first = note.current?.querySelector<HTMLElement>(".cr-options button");
    (first ?? document.querySelector<HTMLElement>(".cr-square.target"))?.focus();
  }, [pinned]);

  // The view stays where a pawn has landed until another sets off, or it is this player's move.
  const moved = props.lines.findLast(({ event }) => event.type === "Moved")?.event;
  const landed = moved?.type === "Moved" ? moved.seat : view.turn;
  const mover = replay.walker ?? (props.prompt ? seat : landed) ?? seat ?? 0;
  const [pawn = plaza] = spotsOf([replay.squares[mover]]);
  const camera = useCamera(
    layout,
    targets.length ? around(targets) : pawn,
    `${card?.card} ${mover} ${replay.squares[mover]}`,
    covered,
  );
  const centre = camera.project(plaza);
  // The note keeps to the side away from the squares that it is about.
  const about = card ? camera.roomy && targets.length > 0 && around(targets) : pointed;
  const low = about && camera.project(about).y > (camera.roomy ? centre.y : camera.height / 2);
  return (
    <section class={camera.roomy ? "cr-board roomy" : "cr-board"} aria-label="Board">
      <div ref={camera.frame} class="cr-window printed" {...camera.gestures}>
        {camera.ready && (
          <div
            class={`cr-world${camera.dragging ? " dragged" : ""}${targets.length ? " aiming" : ""}`}
            style={{
              width: `${layout.width}px`,
              height: `${layout.height}px`,
              transform: camera.transform,
            }}
          >
            {drawing}
            <Plaza {...props} box={plaza} cast={camera.roomy ? replay.cast : undefined} />
            {camera.roomy && (card || pointed) && (
              <div class="cr-nook" style={{ left: `${nooks.dice.x}px`, top: `${nooks.dice.y}px` }}>
                <LastCast {...props} cast={replay.cast?.card ? undefined : replay.cast} size={36} />
              </div>
            )}
            <Squares
              layout={layout}
              pointing={pointing}
              home={view.players[seat ?? 0]?.square ?? "0"}
              reveal={camera.lookAt}
            />
            <Pawns {...props} layout={layout} replay={replay} />
          </div>
        )}
      </div>
      {!camera.roomy && <LastCast {...props} cast={replay.cast} size={32} />}
      <Zoom camera={camera} at={nooks.zoom} />
      <div aria-live="polite">
        {(card || pointed) && (
          <aside
            ref={note}
            class={`cr-note${low ? " high" : ""}${pinned ? " pinned" : ""}${targets.length > 1 ? " several" : ""}`}
            style={{
              "--x": `${centre.x}px`,
              "--y": `${centre.y}px`,
              "--width": `${plaza.width * camera.scale}px`,
              "--height": `${plaza.height * camera.scale}px`,
            }}
            aria-label="Explanation"
          >
            {card ? (
              <CardExplanation {...props} layout={layout} held={card} />
            ) : (
              pointed && <SquareExplanation {...props} spot={pointed} />
            )}
            <button type="button" class="cr-close" aria-label="Put away" onClick={pointing.clear}>
              <X size={18} />
            </button>
          </aside>
        )}
      </div>
    </section>
  );
}

function Zoom({ camera, at }: { camera: Camera; at: Point }) {
  const controls = [
    ["Zoom in", Plus, () => camera.zoomBy(ZOOM_STEP), camera.isClosest],
    ["Zoom out", Minus, () => camera.zoomBy(1 / ZOOM_STEP), camera.isWhole],
    ["Whole board", Scan, camera.showWhole, camera.isWhole],
    ["Follow the pawn", LocateFixed, camera.follow, false],
  ] as const;
  // With the whole board in sight there is room for one button, between two paths.
  const nook = camera.project(at);
  return (
    <div class="cr-zoom" style={{ "--x": `${nook.x}px`, "--y": `${nook.y}px` }}>
      {controls.slice(0, camera.roomy ? 1 : undefined).map(([label, Icon, act, spent]) => (
        <button
          key={label}
          type="button"
          aria-label={label}
          title={label}
          disabled={spent}
          onClick={act}
        >
          <Icon size={19} />
        </button>
      ))}
    </div>
  );
}
