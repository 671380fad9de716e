import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameTypes, Intermission, TableProps } from "../game";

/** A stable way to reach the latest render's value from a timer or an effect. */
export function useLatest<T>(value: T) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Calls `react` with each batch of new log lines, before the view that came with it is painted. */
export function useNews<L>(news: L[], react: (news: L[]) => void) {
  const latest = useLatest(react);
  useLayoutEffect(() => {
    if (news.length) latest.current(news);
  }, [news, latest]);
}

/** Holds the prompt bar while `text` is set, until skipped or until `ms` have passed. */
export function useIntermission(
  setIntermission: (intermission: Intermission | null) => void,
  text: string | null,
  ms: number,
  end: () => void,
) {
  const latest = useLatest(end);
  useLayoutEffect(() => {
    if (text === null) return;
    const skip = () => latest.current();
    const timer = setTimeout(skip, ms);
    setIntermission({ text, skip });
    return () => {
      clearTimeout(timer);
      setIntermission(null);
    };
  }, [setIntermission, text, ms, latest]);
}

const LAST_LOOK_MS = 2500;

/** The last play may decide the game, so it is seen before the scores cover it. */
export function useLastLook<T extends GameTypes>(props: TableProps<T>, text: string) {
  const { news, pace, result, setIntermission } = props;
  const [lingering, linger] = useState(false);
  useNews(news, () => linger(pace > 0 && result !== null));
  const shown = lingering && result ? text : null;
  useIntermission(setIntermission, shown, LAST_LOOK_MS * pace, () => linger(false));
}

/** Calls `react` on Escape, unless a dialog is open and takes the key for itself. */
export function useEscape(react: () => void) {
  const latest = useLatest(react);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) =>
      key === "Escape" && !document.querySelector("dialog[open]") && latest.current();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [latest]);
}

/** A ref, and its element's size in pixels. That is 0 by 0 only before the first paint. */
export function useSize<E extends HTMLElement>() {
  const box = useRef<E>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    // With its scroll bars, so that their coming and going does not change the size.
    const measure = () => setSize({ width: element.offsetWidth, height: element.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, size] as const;
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    const follow = () => setMatches(media.matches);
    media.addEventListener("change", follow);
    return () => media.removeEventListener("change", follow);
  }, [query]);
  return matches;
}

/** True where the log and chat fold away: the same width as in the style sheets. */
export const useNarrow = () => useMedia("(max-width: 900px)");

/** Names the tab, and marks it while a table waits for me. */
export function useTitle(page: string | undefined, myTurn = false) {
  useEffect(() => {
    document.title = [myTurn && "● Your turn", page, "Breakroom"].filter(Boolean).join(" · ");
  }, [page, myTurn]);
}
