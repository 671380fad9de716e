import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useNews } from "../kit/hooks";
import { nameOf } from "../kit/pieces";
import type { Line, Said, SeatInfo } from "../protocol.gen";

// Long enough for a screen reader to have taken it, after which it would only clutter the page.
const SPOKEN_MS = 8000;
const MOST_BATCHES = 12;

/** Speaks each event and message as it comes, whether or not the log is on screen. */
export function Announcer(props: {
  news: Line[];
  undone: Line[];
  said: Said[];
  seats: SeatInfo[];
}) {
  const [batches, setBatches] = useState<{ key: number; text: string }[]>([]);
  const count = useRef(0);
  const speak = (sentences: string[]) => {
    const batch = { key: count.current++, text: sentences.join(" ").trim() };
    if (batch.text) setBatches((old) => [...old, batch].slice(-MOST_BATCHES));
  };
  const read = (lines: Line[]) => speak(lines.map((line) => line.text));
  useNews(props.news, read);
  useNews(props.undone, read);
  useNews(props.said, (chat) =>
    speak(
      chat.map(
        ({ seat, to, text }) =>
          `${nameOf(props.seats, seat)} ${to === null ? "says" : "whispers"}: ${text}`,
      ),
    ),
  );
  useLayoutEffect(() => {
    const timer = batches.length ? setTimeout(() => setBatches([]), SPOKEN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [batches]);
  return (
    <div class="spoken announcer" aria-live="polite" aria-relevant="additions">
      {batches.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
