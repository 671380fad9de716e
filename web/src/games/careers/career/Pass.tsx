import { figure } from "../../../shell/kit/numbers";
import "./career.css";
import type { ComponentChildren } from "preact";
import { companyLook } from "../look";
import type { CareerRules, Character, Field, Sheet } from "./types.gen";

export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${figure(count)} ${count === 1 ? noun : plural}`;

export const fieldOf = (rules: CareerRules, programme: string) =>
  rules.fields.find((field) => field.programme === programme) as Field;

export const rungOf = (rules: CareerRules, level: Character["level"]) =>
  rules.ladder.findIndex((rung) => rung.level === level);

/** "Engineer at Amazon". */
export function job(rules: CareerRules, { title, specialty }: Character) {
  const company = fieldOf(rules, specialty).company_name;
  return title ? `${title} at ${company}` : company;
}

export function CompanyMark({ field, size = 32 }: { field: Field; size?: number }) {
  const { Icon, colour } = companyLook(field.company);
  return (
    <span class="career-mark" style={{ "--company": colour, "--size": `${size}px` }}>
      <Icon size={size * 0.58} aria-hidden="true" />
    </span>
  );
}

/** One bar for each level, filled as far as the character has climbed. */
export function Stripes({ rules, character }: { rules: CareerRules; character: Character }) {
  const reached = rungOf(rules, character.level);
  return (
    <span class="career-stripes" aria-hidden="true">
      {rules.ladder.map(({ level }, at) => (
        <i key={level} class={at <= reached ? "on" : undefined} />
      ))}
    </span>
  );
}

/** The character's staff pass. `children` is its name, as a heading or a link. */
export function Pass(props: { rules: CareerRules; sheet: Sheet; children: ComponentChildren }) {
  const { rules, sheet } = props;
  const { character } = sheet;
  const primary = fieldOf(rules, character.specialty);
  return (
    <div
      class={character.retired ? "career-pass retired" : "career-pass"}
      style={{ "--company": companyLook(primary.company).colour }}
    >
      <CompanyMark field={primary} size={56} />
      <div>
        {props.children}
        <p>{job(rules, character)}</p>
      </div>
      <p class="career-rank">
        <b>{character.retired ? `Retired ${sheet.rank}` : sheet.rank}</b>
        <Stripes rules={rules} character={character} />
      </p>
    </div>
  );
}
