import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Intermission } from "../game";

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
