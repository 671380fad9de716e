import "./forms.css";
import { useId, useState } from "preact/hooks";
import { reason } from "../../../shell/api";
import { Dialog, Problem } from "../../../shell/kit/Dialog";
import { go } from "../../../shell/router";
import { careers, pageOf } from "./api";
import { CompanyMark } from "./Pass";
import type { CareerRules, Sheet } from "./types.gen";

const CHIEFS = ["Executive", "Technology", "Information", "Security", "Financial"];

/** Sends one request at a time, and keeps the reason if it is refused. */
export function useRequest() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const send = <T,>(request: () => Promise<T>, done: (answer: T) => void) => {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    request()
      .then(done, (error) => setProblem(reason(error)))
      .finally(() => setBusy(false));
  };
  return { problem, send };
}

function TextField(props: {
  label: string;
  example: string;
  value: string;
  onChange: (value: string) => void;
}) {
  return (
    <label class="career-text">
      <b>{props.label}</b>
      <input
        placeholder={`e.g. ${props.example}`}
        autocomplete="off"
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

function FieldPicker(props: {
  rules: CareerRules;
  label: string;
  hint: string;
  value: string;
  onChange: (programme: string) => void;
}) {
  const group = useId();
  return (
    <fieldset class="career-fields">
      <legend>
        <b>{props.label}</b> <span class="hint">{props.hint}</span>
      </legend>
      {props.rules.fields.map((field) => (
        <label key={field.programme}>
          <input
            type="radio"
            name={group}
            checked={field.programme === props.value}
            onChange={() => props.onChange(field.programme)}
          />
          <CompanyMark field={field} size={30} />
          <span>
            <b>{field.company_name}</b> <small>{field.programme_name}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function NewCharacter(props: {
  rules: CareerRules;
  onMade: (sheet: Sheet) => void;
  onClose: () => void;
}) {
  const [draft, setDraft] = useState({
    name: "",
    title: "",
    specialty: "computer-science",
    side_interest: "business",
  });
  const { problem, send } = useRequest();
  const form = useId();
  const change = (to: Partial<typeof draft>) => setDraft((old) => ({ ...old, ...to }));
  const submit = (event: Event) => {
    event.preventDefault();
    send(() => careers.create(draft), props.onMade);
  };
  const footer = (
    <>
      <Problem text={problem} />
      <button type="submit" form={form} class="button primary large">
        Create the character
      </button>
    </>
  );
  return (
    <Dialog title="New character" wide onClose={props.onClose} footer={footer}>
      <form id={form} class="career-form" onSubmit={submit}>
        <div class="career-pair">
          <TextField
            label="Name"
            example="Rhonda Deadlift"
            value={draft.name}
            onChange={(name) => change({ name })}
          />
          <TextField
            label="Job title (optional)"
            example="Engineer"
            value={draft.title}
            onChange={(title) => change({ title })}
          />
        </div>
        <FieldPicker
          rules={props.rules}
          label="Specialty"
          hint="Your primary company, where you have bosses and subordinates."
          value={draft.specialty}
          onChange={(specialty) => change({ specialty })}
        />
        <FieldPicker
          rules={props.rules}
          label="Side interest"
          hint="A different one. Promotions take degrees and trips in both."
          value={draft.side_interest}
          onChange={(side_interest) => change({ side_interest })}
        />
      </form>
    </Dialog>
  );
}

/** Changes the job title, or with `chief` the title at the C-Level. */
export function TitleForm(props: { sheet: Sheet; chief: boolean; onSaved: (to: Sheet) => void }) {
  const { sheet, chief } = props;
  const key = chief ? "chief_title" : "title";
  const [title, setTitle] = useState(sheet.character[key]);
  const { problem, send } = useRequest();
  const submit = (event: Event) => {
    event.preventDefault();
    send(() => careers.retitle(sheet.id, { [key]: title }), props.onSaved);
  };
  return (
    <form class="career-title" onSubmit={submit}>
      <TextField
        label={chief ? "Your C-Level title" : "Job title"}
        example={chief ? "Chief Happiness Officer" : "Engineer"}
        value={title}
        onChange={setTitle}
      />
      <button type="submit" class="button primary">
        Take the title
      </button>
      {chief && (
        <fieldset class="tags" aria-label="Suggested titles">
          {CHIEFS.map((of) => `Chief ${of} Officer`).map((each) => (
            <button
              key={each}
              type="button"
              class="chip"
              aria-pressed={each === title}
              onClick={() => setTitle(each)}
            >
              {each}
            </button>
          ))}
        </fieldset>
      )}
      <Problem text={problem} />
    </form>
  );
}

/** The two ways on from the Golden Parachute. */
export function StartAgain({ rules, sheet }: { rules: CareerRules; sheet: Sheet }) {
  const [making, setMaking] = useState(false);
  const { problem, send } = useRequest();
  const { successor } = sheet;
  const visit = (made: Sheet) => go(pageOf(made.id));
  const again = () =>
    successor ? go(pageOf(successor)) : send(() => careers.restart(sheet.id), visit);
  return (
    <div class="career-again">
      <button type="button" onClick={again}>
        <b>{successor ? "See the next career" : `Start again as ${sheet.character.name}`}</b>
        <small>The same name, companies and programmes, from Entry Level.</small>
      </button>
      <button type="button" onClick={() => setMaking(true)}>
        <b>Create a new character</b>
        <small>Another name, with a specialty and side interest of your choice.</small>
      </button>
      <Problem text={problem} />
      {making && <NewCharacter rules={rules} onMade={visit} onClose={() => setMaking(false)} />}
    </div>
  );
}
