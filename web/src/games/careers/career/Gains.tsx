import { Briefcase, GraduationCap } from "lucide-preact";
import { figure } from "../../../shell/kit/numbers";
import { Token } from "../look";
import { counted } from "./Pass";
import type { CareerRules, Outcome } from "./types.gen";

/** What one match brought in. */
export function Gains({ rules, outcome }: { rules: CareerRules; outcome: Outcome }) {
  const { cash, happiness, fame, degrees, trips } = outcome;
  return (
    <ul class="career-gains" aria-label="Earned in this match">
      <li>
        <Token of="cash" /> {cash < 0 && "−"}${figure(Math.abs(cash) * 1000)}
      </li>
      <li>
        <Token of="happiness" /> {figure(happiness)}
      </li>
      <li>
        <Token of="fame" /> {figure(fame)}
      </li>
      {rules.fields
        .filter(({ programme }) => degrees[programme])
        .map(({ programme, programme_name }) => (
          <li key={programme}>
            <GraduationCap size={16} aria-hidden="true" />
            {counted(degrees[programme] ?? 0, `${programme_name} degree`)}
          </li>
        ))}
      {rules.fields
        .filter(({ company }) => trips[company])
        .map(({ company, company_name }) => (
          <li key={company}>
            <Briefcase size={16} aria-hidden="true" />
            {counted(trips[company] ?? 0, `${company_name} trip`)}
          </li>
        ))}
    </ul>
  );
}
