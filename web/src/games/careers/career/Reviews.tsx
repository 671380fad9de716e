import "./review.css";
import { useState } from "preact/hooks";
import { useFetched } from "../../../shell/api";
import type { AftermathProps } from "../../../shell/game";
import { Problem } from "../../../shell/kit/Dialog";
import { figure } from "../../../shell/kit/numbers";
import { Link } from "../../../shell/router";
import type { Types } from "../types.gen";
import { careers, pageOf } from "./api";
import { StartAgain, TitleForm } from "./forms";
import { Gains } from "./Gains";
import { Meter, Needs } from "./Needs";
import { counted } from "./Pass";
import type { CareerRules, Entry, SeatReview } from "./types.gen";
import { headline, VerdictMark } from "./verdicts";

export function Reviews({ table }: AftermathProps<Types>) {
  const tournament = table.seats.some((seat) => seat.character);
  return tournament ? <Held key={table.id} table={table.id} /> : null;
}

/** Mine in full, and then the others' in brief. */
function Held({ table }: { table: string }) {
  const { data, error } = useFetched(() => Promise.all([careers.rules(), careers.reviews(table)]));
  if (!data) return <Problem text={error} />;
  const [rules, reviews] = data;
  return (
    <>
      {reviews
        .filter(({ sheet }) => sheet.mine)
        .map((review) => (
          <Mine key={review.seat} rules={rules} review={review} />
        ))}
      {reviews
        .filter(({ sheet }) => !sheet.mine)
        .map(({ seat, sheet, entry }) => (
          <div key={seat} class="career-review-brief">
            <VerdictMark entry={entry} />
            <p>
              <Link to={pageOf(sheet.id)}>{sheet.character.name}</Link>: <b>{headline(entry)}</b>
              <small>{entry.reasons[0]}</small>
            </p>
          </div>
        ))}
    </>
  );
}

function Mine({ rules, review }: { rules: CareerRules; review: SeatReview }) {
  const [sheet, setSheet] = useState(review.sheet);
  const { entry } = review;
  const { name, level, chief_title, retired } = sheet.character;
  const chief = level === "c-level" && !retired;
  // An old table can be opened again, after later matches have changed what is needed.
  const latest = sheet.character.lifetime.points === entry.lifetime_points;
  return (
    <section class={`career-review ${entry.verdict}`} aria-label={`Performance review: ${name}`}>
      <header>
        <VerdictMark entry={entry} size={48} />
        <div>
          <p>Performance review: {name}</p>
          <h3>{headline(entry)}</h3>
        </div>
      </header>
      <div class="career-review-why">
        <Performance entry={entry} />
        {entry.reasons.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {entry.verdict !== "void" && <Gains rules={rules} outcome={entry.outcome} />}
        {entry.verdict !== "void" && !entry.outcome.timed && (
          <p class="hint">A career counts every point, even those beyond your Success Formula.</p>
        )}
      </div>
      {chief && !chief_title && <TitleForm sheet={sheet} chief onSaved={setSheet} />}
      {chief && chief_title && entry.verdict === "promoted" && (
        <p role="status">
          The sign on your door reads <b>{chief_title}</b>.
        </p>
      )}
      {entry.verdict === "parachute" && <StartAgain rules={rules} sheet={sheet} />}
      {entry.verdict === "parachute" && !sheet.successor && (
        <p class="hint">A rematch counts for your career only if you start again first.</p>
      )}
      {latest && sheet.goal && (
        <div>
          <h4>Next: {sheet.goal}</h4>
          <Needs needs={sheet.needs} />
        </div>
      )}
      <Link to={pageOf(sheet.id)} class="button small">
        Career page
      </Link>
    </section>
  );
}

function Performance({ entry }: { entry: Entry }) {
  const { points, total } = entry.outcome;
  if (entry.pass_mark === null || !total) return null;
  const whole = Math.max(points, total);
  return (
    <div class="career-performance">
      <b>{counted(points, "point")}</b>
      <span>Pass mark {figure(entry.pass_mark)}</span>
      <Meter
        share={points / whole}
        mark={entry.pass_mark / whole}
        tone={entry.verdict === "demoted" ? "missed" : "met"}
      />
    </div>
  );
}
