import { useRef, useState } from "preact/hooks";
import { useLatest, useSize } from "../../shell/kit/hooks";
import { type Box, clamp, type Point, type Size } from "./geometry";

// Below LEGIBLE the whole board is too small to read, so the view starts CLOSE to the pawn.
const LEGIBLE = 0.6;
const CLOSE = 0.92;
const CLOSEST = 2.2;
const MARGIN = 8;
const DRAG_PX = 7;
// The zoom buttons and the dice lie along the foot of the window.
const CONTROLS_PX = 44;

/**
 * Which part of the board is in the window. It keeps `subject` in sight until the player moves the
 * board by hand, and picks it up again when `scene` changes. `covered` pixels at the foot of the
 * window are hidden by a panel.
 */
export function useCamera(board: Size, subject: Box, scene: string, covered: number) {
  const [frame, size] = useSize<HTMLDivElement>();
  const [zoom, setZoom] = useState<number>();
  const [held, setHeld] = useState<Point & { scene: string }>();
  const [dragging, setDragging] = useState(false);

  const { width } = size;
  const fitting = (box: Size, height: number) =>
    Math.max(0.04, Math.min((width - 2 * MARGIN) / box.width, (height - 2 * MARGIN) / box.height));
  const fits = fitting(board, size.height);
  const whole = fits < LEGIBLE ? fitting(board, size.height - CONTROLS_PX) : fits;
  const wanted = clamp(zoom ?? (whole < LEGIBLE ? CLOSE : 0), whole, Math.max(CLOSEST, whole));
  const roomy = whole >= LEGIBLE && wanted === whole;
  const height = size.height - (roomy ? 0 : clamp(covered, CONTROLS_PX, size.height / 2));
  const following = !held || (held.scene !== scene && !dragging);
  const scale = following && !roomy ? Math.min(wanted, fitting(subject, height)) : wanted;
  const within = (at: number, window: number, length: number) => {
    const half = (window / 2 - MARGIN) / scale;
    return half * 2 >= length ? length / 2 : clamp(at, half, length - half);
  };
  const aim = following ? subject : held;
  const centre = { x: within(aim.x, width, board.width), y: within(aim.y, height, board.height) };
  const project = ({ x, y }: Point) => ({
    x: width / 2 + (x - centre.x) * scale,
    y: height / 2 + (y - centre.y) * scale,
  });

  // Pointer events can outrun rendering, so each one builds on the last and not on the screen.
  const live = useLatest({ centre, scale });
  /** Slides what is under `from` to `to`, both in the window, while zooming by `factor`. */
  const shift = (from: Point, to: Point, factor: number) => {
    const now = live.current;
    const next = clamp(now.scale * factor, whole, Math.max(CLOSEST, whole));
    const x = now.centre.x + (from.x - width / 2) / now.scale - (to.x - width / 2) / next;
    const y = now.centre.y + (from.y - height / 2) / now.scale - (to.y - height / 2) / next;
    live.current = { centre: { x, y }, scale: next };
    if (factor !== 1) setZoom(next);
    setHeld({ x, y, scene });
  };

  const fingers = useRef(new Map<number, Point>()).current;
  const dragged = useRef(false);
  const locate = (event: MouseEvent) => {
    const { left, top } = frame.current?.getBoundingClientRect() ?? { left: 0, top: 0 };
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const lift = (event: PointerEvent) => {
    fingers.delete(event.pointerId);
    if (!fingers.size) setDragging(false);
  };
  const gestures = {
    onPointerDown: (event: PointerEvent) => {
      if (!fingers.size) dragged.current = false;
      fingers.set(event.pointerId, locate(event));
    },
    onPointerMove: (event: PointerEvent) => {
      const [from, to] = [fingers.get(event.pointerId), locate(event)];
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      if (!from || (!other && !dragged.current && (roomy || distance(from, to) < DRAG_PX))) return;
      dragged.current = true;
      setDragging(true);
      fingers.set(event.pointerId, to);
      if (!other) return shift(from, to, 1);
      const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
      shift(midpoint(from, other), midpoint(to, other), factor);
    },
    // Or the browser starts an unseen fling, and spends the next tap on stopping it.
    onTouchMove: (event: TouchEvent) => {
      if (dragged.current && event.cancelable) event.preventDefault();
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerLeave: lift,
    onWheel: (event: WheelEvent) => {
      event.preventDefault();
      shift(locate(event), locate(event), Math.exp(-event.deltaY / 500));
    },
    // The end of a drag is not a click on the square under it.
    onClickCapture: (event: MouseEvent) => {
      if (dragged.current && event.detail) event.stopPropagation();
    },
  };

  const origin = project({ x: 0, y: 0 });
  return {
    frame,
    gestures,
    project,
    scale,
    /** The whole board is in sight and large enough to read. */
    roomy,
    ready: width > 0,
    height: size.height,
    dragging,
    isWhole: wanted === whole,
    isClosest: wanted >= CLOSEST,
    transform: `translate(${origin.x}px, ${origin.y}px) scale(${scale})`,
    zoomBy: (factor: number) => setZoom(wanted * factor),
    showWhole: () => setZoom(0),
    lookAt: ({ x, y }: Point) => setHeld({ x, y, scene }),
    follow: () => {
      setHeld(undefined);
      if (wanted === whole) setZoom(Math.max(CLOSE, whole * 1.5));
    },
  };
}

export type Camera = ReturnType<typeof useCamera>;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
