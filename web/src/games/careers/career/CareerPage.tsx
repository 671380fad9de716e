import { useState } from "preact/hooks";
import { useFetched } from "../../../shell/api";
import { Dialog, Problem } from "../../../shell/kit/Dialog";
import { figure } from "../../../shell/kit/numbers";
import { NewTable } from "../../../shell/lobby/NewTable";
import type { GameInfo } from "../../../shell/protocol.gen";
import { go } from "../../../shell/router";
import { Token } from "../look";
import { CHARACTERS, careers } from "./api";
import { Chart } from "./Chart";
import { StartAgain, TitleForm, useRequest } from "./forms";
import { History } from "./History";
import { Needs } from "./Needs";
import { CompanyMark, Pass, rungOf } from "./Pass";
import { Entrant } from "./SeatCharacter";
import type { CareerRules, Character, Sheet } from "./types.gen";

export function CareerPage({ game, id }: { game: GameInfo; id: string }) {
  const { data, error } = useFetched(() => Promise.all([careers.rules(), careers.career(id)]));
  const [changed, setChanged] = useState<Sheet>();
  if (!data) return <Problem text={error} />;
  const [rules, career] = data;
  const sheet = changed ?? career.sheet;
  const { character } = sheet;
  const played = career.history.filter((entry) => entry.verdict !== "void");
  return (
    <div class="career-columns">
      <div>
        <Pass rules={rules} sheet={sheet}>
          <h1>{character.name}</h1>
        </Pass>
        {sheet.mine && !character.retired && (
          <Actions game={game} sheet={sheet} onChange={setChanged} />
        )}
        <NextStep rules={rules} sheet={sheet} onChange={setChanged} />
        <Records rules={rules} character={character} />
      </div>
      <div>
        <section class="career-panel">
          <h2>Lifetime points</h2>
          <Totals character={character} />
          {played.length > 0 && <Chart entries={played} matches={character.matches} />}
        </section>
        <section class="career-panel">
          <h2>Reviews</h2>
          {career.history.length ? (
            <History rules={rules} entries={career.history} />
          ) : (
            <p class="hint">None yet. Each tournament match ends in a performance review.</p>
          )}
        </section>
      </div>
    </div>
  );
}

function Actions(props: { game: GameInfo; sheet: Sheet; onChange: (sheet: Sheet) => void }) {
  const { game, sheet } = props;
  const [open, setOpen] = useState<"table" | "title" | "discard">();
  const { problem, send } = useRequest();
  const { name, level } = sheet.character;
  const close = () => setOpen(undefined);
  const saved = (to: Sheet) => {
    props.onChange(to);
    close();
  };
  const discard = () =>
    send(
      () => careers.discard(sheet.id),
      () => go(CHARACTERS, true),
    );
  return (
    <div class="actions career-actions">
      <button type="button" class="button primary" onClick={() => setOpen("table")}>
        Play a tournament match
      </button>
      <button type="button" class="button" onClick={() => setOpen("title")}>
        Change title
      </button>
      {sheet.character.matches === 0 && (
        <button type="button" class="button" onClick={() => setOpen("discard")}>
          Discard
        </button>
      )}
      {open === "table" && (
        <Entrant.Provider value={sheet}>
          <NewTable game={game} onClose={close} />
        </Entrant.Provider>
      )}
      {open === "title" && (
        <Dialog title="Change title" onClose={close}>
          <TitleForm sheet={sheet} chief={level === "c-level"} onSaved={saved} />
        </Dialog>
      )}
      {open === "discard" && (
        <Dialog
          title={`Discard ${name}?`}
          onClose={close}
          footer={
            <>
              <Problem text={problem} />
              <button type="button" class="button primary" onClick={discard}>
                Discard the character
              </button>
            </>
          }
        >
          <p>This cannot be undone, and a match under way will count for nothing.</p>
        </Dialog>
      )}
    </div>
  );
}

function NextStep(props: { rules: CareerRules; sheet: Sheet; onChange: (sheet: Sheet) => void }) {
  const { rules, sheet } = props;
  const { name, level, chief_title } = sheet.character;
  const minimum = rules.ladder[rungOf(rules, level)]?.minimum;
  if (!sheet.goal)
    return (
      <section class="career-panel">
        <h2>Golden Parachute</h2>
        <p>{name} reached the top and retired with the bonus. This record stays as it is.</p>
        {sheet.mine && <StartAgain rules={rules} sheet={sheet} />}
      </section>
    );
  return (
    <>
      {sheet.mine && level === "c-level" && !chief_title && (
        <div class="career-panel">
          <TitleForm sheet={sheet} chief onSaved={props.onChange} />
        </div>
      )}
      <section class="career-panel">
        <h2>Next: {sheet.goal}</h2>
        <Needs needs={sheet.needs} />
        <p class="hint">
          {minimum
            ? `Staying ${sheet.rank} takes at least ${minimum}% of the points in every match.`
            : "Nobody is demoted from Entry Level."}
        </p>
      </section>
    </>
  );
}

function Totals({ character }: { character: Character }) {
  const { points, cash, happiness, fame } = character.lifetime;
  const totals = [
    ["Points", figure(points)],
    ["Matches", figure(character.matches)],
    ["Wins", figure(character.wins)],
    ["Cash", `$${figure(cash)}k`, "cash"],
    ["Happiness", figure(happiness), "happiness"],
    ["Fame", figure(fame), "fame"],
  ] as const;
  return (
    <dl class="career-totals">
      {totals.map(([name, value, token]) => (
        <div key={name}>
          <dt>
            <span aria-hidden="true">{token && <Token of={token} size={14} />}</span>
            {name}
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Degrees and trips: the specialty, the side interest, and any other field that has some. */
function Records({ rules, character }: { rules: CareerRules; character: Character }) {
  const { specialty, side_interest, degrees, trips } = character;
  const own = [side_interest, specialty];
  const fields = rules.fields
    .filter((f) => own.includes(f.programme) || degrees[f.programme] || trips[f.company])
    .sort((a, b) => own.indexOf(b.programme) - own.indexOf(a.programme));
  return (
    <section class="career-panel">
      <h2>Degrees and trips</h2>
      <table class="career-table">
        <thead>
          <tr>
            <th>Company and programme</th>
            <th class="number">Degrees</th>
            <th class="number">Trips</th>
          </tr>
        </thead>
        <tbody>
          {fields.map((field, at) => (
            <tr key={field.programme}>
              <th scope="row">
                <span class="career-who">
                  <CompanyMark field={field} />
                  <span>
                    {field.company_name}
                    <small>
                      {field.programme_name}
                      {[" · specialty", " · side interest"][at]}
                    </small>
                  </span>
                </span>
              </th>
              <td class="number">{degrees[field.programme] ?? 0}</td>
              <td class="number">{figure(trips[field.company] ?? 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
