import { Plus, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { CustomBoard, Pack } from "../types.gen";

export type SectionProps = {
  pack: Pack;
  board: CustomBoard;
  change: (part: Partial<CustomBoard>) => void;
};

// As in the option's own type.
export const LIMITS = { label: 40, text: 120, rows: 20, copies: 12 };

/** One kind of change: its rows, and a button for each row that could be added. */
export function Rows<T>(props: {
  title: string;
  hint: string;
  noun: string;
  rows: T[];
  most?: number;
  offers: [label: string, row: T][];
  onChange: (rows: T[]) => void;
  children: (row: T, set: (row: T) => void) => ComponentChildren;
}) {
  const { rows, onChange, most = LIMITS.rows } = props;
  const section = useRef<HTMLElement>(null);
  // The button that was pressed may be gone by then.
  const focusNext = (selector: string) =>
    requestAnimationFrame(() => section.current?.querySelector<HTMLElement>(selector)?.focus());
  return (
    <section ref={section} class="cr-changes" aria-label={props.title}>
      <h3>{props.title}</h3>
      <p class="hint">{props.hint}</p>
      {rows.map((row, at) => (
        <fieldset key={at} aria-label={`${props.noun} ${at + 1}`}>
          <div>{props.children(row, (to) => onChange(rows.with(at, to)))}</div>
          <button
            type="button"
            class="icon-button"
            aria-label={`Remove ${props.noun.toLowerCase()} ${at + 1}`}
            onClick={() => {
              onChange(rows.toSpliced(at, 1));
              focusNext(".cr-offers button");
            }}
          >
            <Trash2 size={18} />
          </button>
        </fieldset>
      ))}
      <div class="cr-offers">
        {rows.length < most &&
          props.offers.map(([label, row]) => (
            <button
              key={label}
              type="button"
              class="chip"
              onClick={() => {
                onChange([...rows, row]);
                focusNext(":scope > fieldset:last-of-type :is(select, button)");
              }}
            >
              <Plus size={15} /> {label}
            </button>
          ))}
      </div>
    </section>
  );
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="cr-labelled">
      <small aria-hidden="true">{label}</small>
      {children}
    </div>
  );
}

export function Words(props: {
  label: string;
  value: string;
  placeholder?: string;
  long?: boolean;
  onChange: (value: string) => void;
}) {
  return (
    <input
      aria-label={props.label}
      value={props.value}
      placeholder={props.placeholder}
      maxLength={props.long ? LIMITS.text : LIMITS.label}
      onInput={(event) => props.onChange(event.currentTarget.value)}
    />
  );
}

export type Group<V> = [heading: string, choices: [V, string][]];

/** A labelled menu of values of any shape, under headings. */
export function Menu<V>(props: {
  label: string;
  value: V;
  groups: Group<V>[];
  onChange: (value: V) => void;
}) {
  return (
    <Labelled label={props.label}>
      <select
        aria-label={props.label}
        value={JSON.stringify(props.value)}
        onChange={(event) => props.onChange(JSON.parse(event.currentTarget.value))}
      >
        {props.groups
          .filter(([, choices]) => choices.length)
          .map(([heading, choices]) => (
            <optgroup key={heading} label={heading}>
              {choices.map(([value, text]) => (
                <option key={text} value={JSON.stringify(value)}>
                  {text}
                </option>
              ))}
            </optgroup>
          ))}
      </select>
    </Labelled>
  );
}
