import { useFetched } from "../../../shell/api";
import { Problem } from "../../../shell/kit/Dialog";
import { figure } from "../../../shell/kit/numbers";
import { Link } from "../../../shell/router";
import { CHARACTERS, careers, pageOf } from "./api";
import { CompanyMark, fieldOf, job, Stripes } from "./Pass";
import type { CareerRules, Sheet } from "./types.gen";

/** The standings of this server's characters. */
export function League() {
  const { data, error } = useFetched(() => Promise.all([careers.rules(), careers.standings()]));
  if (!data) return <Problem text={error} />;
  const [rules, { working, retired }] = data;
  return (
    <>
      <header class="career-heading">
        <h1>Standings</h1>
        <p>The characters of this server, by level and then by lifetime points.</p>
      </header>
      <section class="career-panel">
        <h2>At work</h2>
        {working.length ? (
          <Ranking rules={rules} sheets={working} />
        ) : (
          <p>
            The ladder is empty. <Link to={CHARACTERS}>Create a character</Link> and finish a
            tournament match to be listed.
          </p>
        )}
      </section>
      {retired.length > 0 && (
        <section class="career-panel">
          <h2>Golden Parachutes</h2>
          <Ranking rules={rules} sheets={retired} />
        </section>
      )}
    </>
  );
}

function Ranking({ rules, sheets }: { rules: CareerRules; sheets: Sheet[] }) {
  return (
    <table class="career-table career-ranking">
      <thead>
        <tr>
          <th>
            <span class="spoken">Place</span>
          </th>
          <th>Character</th>
          <th>Level</th>
          <th class="number wide-only">Matches</th>
          <th class="number wide-only">Wins</th>
          <th class="number">Points</th>
        </tr>
      </thead>
      <tbody>
        {sheets.map(({ id, mine, rank, character }, at) => (
          <tr key={id} class={mine ? "mine" : undefined}>
            <td>{at + 1}</td>
            <th scope="row">
              <span class="career-who">
                <CompanyMark field={fieldOf(rules, character.specialty)} size={36} />
                <span>
                  <Link to={pageOf(id)}>{character.name}</Link>{" "}
                  {mine && <span class="tag">Yours</span>}
                  <small>{job(rules, character)}</small>
                </span>
              </span>
            </th>
            <td>
              {rank} <Stripes rules={rules} character={character} />
            </td>
            <td class="number wide-only">{figure(character.matches)}</td>
            <td class="number wide-only">{figure(character.wins)}</td>
            <td class="number">
              <b>{figure(character.lifetime.points)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
