import "./history.css";
import { useState } from "preact/hooks";
import { figure } from "../../../shell/kit/numbers";
import { Link } from "../../../shell/router";
import { Gains } from "./Gains";
import type { CareerRules, Entry } from "./types.gen";
import { headline, VerdictMark } from "./verdicts";

const PAGE = 10;

const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString("en", { dateStyle: "medium" });

const played = ({ outcome: { won, timed, total } }: Entry) =>
  `${won ? "Won" : "Played"} a ${timed ? "timed match" : `match to ${figure(total)}`}`;

/** The reviews, latest first. Each opens to show its reasons. */
export function History({ rules, entries }: { rules: CareerRules; entries: Entry[] }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <div class="career-history">
      {entries
        .slice(-shown)
        .reverse()
        .map((entry, at) => (
          <details key={at}>
            <summary>
              <VerdictMark entry={entry} />
              <span>
                <b>{entry.verdict === "kept" ? played(entry) : headline(entry)}</b>
                <small>
                  {day(entry.at)} · {entry.verdict === "kept" ? entry.rank : played(entry)}
                </small>
              </span>
              {entry.verdict !== "void" && (
                <span>
                  +{figure(entry.outcome.points)} <span class="wide-only">points</span>
                </span>
              )}
            </summary>
            <p>{entry.reasons.join(" ")}</p>
            <Gains rules={rules} outcome={entry.outcome} />
            {entry.table && <Link to={`/t/${entry.table}`}>Open the table</Link>}
          </details>
        ))}
      {shown < entries.length && (
        <button type="button" class="button" onClick={() => setShown(shown + 3 * PAGE)}>
          Show earlier matches
        </button>
      )}
    </div>
  );
}
