import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../../shell/api";
import { Problem } from "../../../shell/kit/Dialog";
import { figure } from "../../../shell/kit/numbers";
import { go, Link } from "../../../shell/router";
import { careers, pageOf } from "./api";
import { NewCharacter } from "./forms";
import { counted, Pass } from "./Pass";
import type { CareerRules, Rung } from "./types.gen";

const POWERS: Record<Rung["level"], string> = {
  entry: "Cannot be demoted",
  senior: "One free pass out of Unemployment",
  manager: "The pass and one layoff",
  director: "The pass and two layoffs",
  vp: "The pass, three layoffs, a reorg and retirement",
  "c-level": "The pass, four layoffs, a reorg and retirement",
};

/** This profile's characters, and the ladder that they climb. */
export function Roster() {
  const { data, error } = useFetched(() => Promise.all([careers.rules(), careers.mine()]));
  const [making, setMaking] = useState(false);
  if (!data) return <Problem text={error} />;
  const [rules, mine] = data;
  return (
    <>
      <header class="career-heading">
        <h1>Your characters</h1>
        <p>
          A character lasts from match to match. Play tournament matches, against friends or bots,
          and climb from Entry Level to the Golden Parachute.
        </p>
      </header>
      <ul class="career-roster">
        {mine.map((sheet) => (
          <li key={sheet.id}>
            <Pass rules={rules} sheet={sheet}>
              <h2>
                <Link to={pageOf(sheet.id)}>{sheet.character.name}</Link>
              </h2>
            </Pass>
            <p class="hint">
              {counted(sheet.character.lifetime.points, "lifetime point")} in{" "}
              {counted(sheet.character.matches, "match", "matches")}
            </p>
          </li>
        ))}
        <li>
          <button type="button" class="career-vacancy" onClick={() => setMaking(true)}>
            <Plus size={28} aria-hidden="true" /> New character
          </button>
        </li>
      </ul>
      <Ladder rules={rules} />
      {making && (
        <NewCharacter
          rules={rules}
          onMade={(sheet) => go(pageOf(sheet.id))}
          onClose={() => setMaking(false)}
        />
      )}
    </>
  );
}

function conditions({ points, degrees, primary_trips, secondary_trips }: Rung) {
  const where = secondary_trips ? "each company" : "the primary company";
  return [
    points ? `${figure(points)} points` : "Where everyone starts",
    degrees && `${counted(degrees, "degree")} in each programme`,
    primary_trips && `${primary_trips} trips through ${where}`,
  ].filter(Boolean);
}

function Ladder({ rules }: { rules: CareerRules }) {
  return (
    <section class="career-panel">
      <h2>The ladder</h2>
      <ol class="career-ladder">
        {rules.ladder.map((rung, at) => (
          <li key={rung.level} style={{ "--rung": at }}>
            <h3>{rung.name}</h3>
            {conditions(rung).map((condition) => (
              <p key={condition}>{condition}</p>
            ))}
            <p class="hint">{POWERS[rung.level]}</p>
            {rung.minimum > 0 && <b>Keep it with {rung.minimum}%</b>}
          </li>
        ))}
      </ol>
      <p class="hint">
        Points count from the last promotion or demotion. Score under your level's share of a
        match's points and you drop one level. In Law, a Vice President is a Partner. At the
        C-Level, {figure(rules.parachute_points)} more points open the Golden Parachute.
      </p>
    </section>
  );
}
