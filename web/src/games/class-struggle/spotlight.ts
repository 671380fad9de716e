import { useEffect, useState } from "preact/hooks";
import { useNews } from "../../shell/kit/hooks";
import type { Line, Props } from "./types";

const [READING_MS, REVEAL_MS] = [3500, 1500];
const STAGED = new Set<Line["event"]["type"]>([
  "CardDrawn",
  "CardPlayed",
  "Speculated",
  "VotesRevealed",
  "Struggled",
  "Utopia",
  "RankChanged",
  "WentBankrupt",
  "Traded",
  "Bought",
  "Unsold",
]);

const staged = ({ event }: Line) => STAGED.has(event.type);
const rolled = ({ event }: Line) => event.type === "Moved" && event.dice.length > 0;

/**
 * The latest event worth a scene. It stays long enough to read, and after that until the next roll,
 * unless it belongs to an earlier turn and the summary is due.
 */
export function useSpotlight(props: Props, summaryDue: boolean): Line | undefined {
  const { lines, news, pace, prompt, seat, view } = props;
  const [reading, setReading] = useState<Line>();
  // A vote and the struggle that it starts arrive together, and the vote is shown first.
  const [reveal, setReveal] = useState<Line>();
  useNews(news, (fresh) => {
    const [last, before] = fresh.filter(staged).reverse();
    if (!last) return;
    setReading(last);
    setReveal(pace && before?.event.type === "VotesRevealed" ? before : undefined);
  });
  useEffect(() => {
    const timer = reading && setTimeout(() => setReading(undefined), READING_MS);
    return () => clearTimeout(timer);
  }, [reading]);
  useEffect(() => {
    const timer = reveal && setTimeout(() => setReveal(undefined), REVEAL_MS * pace);
    return () => clearTimeout(timer);
  }, [reveal, pace]);

  const at = lines.findLastIndex(staged);
  const line = lines[at];
  if (reveal) return reveal;
  const began = lines.findLastIndex(({ event }) => event.type === "TurnBegan");
  const madeWay = summaryDue && at < began;
  if (at > lines.findLastIndex(rolled) && !madeWay) return line;
  const deciding = prompt !== null && seat === view.active && view.dice.length > 0;
  return line === reading && !deciding ? line : undefined;
}
