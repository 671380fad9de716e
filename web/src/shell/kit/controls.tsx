import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

export function Stepper(props: {
  label: string;
  value: number;
  low: number;
  high: number;
  step?: number;
  onChange: (value: number) => void;
}) {
  const { label, value, low, high, step = 1, onChange } = props;
  // What is in the box while it is no whole number. A redraw must not put the old one back.
  const [draft, setDraft] = useState<string>();
  const within = (to: number) => Math.min(high, Math.max(low, Math.round(to) || 0));
  return (
    <span class="stepper">
      <button
        type="button"
        aria-label={`Less: ${label}`}
        disabled={value <= low}
        onClick={() => onChange(within(value - step))}
      >
        <Minus size={16} />
      </button>
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={low}
        max={high}
        value={draft ?? value}
        style={{ width: `${Math.max(3, String(high).length + 1.5)}ch` }}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => {
          // Half-typed numbers may be out of range, so only leaving the box corrects them.
          const typed = event.currentTarget.valueAsNumber;
          setDraft(Number.isInteger(typed) ? undefined : event.currentTarget.value);
          if (Number.isInteger(typed)) onChange(typed);
        }}
        onBlur={(event) => {
          setDraft(undefined);
          event.currentTarget.value = String(within(value));
          onChange(within(value));
        }}
      />
      <button
        type="button"
        aria-label={`More: ${label}`}
        disabled={value >= high}
        onClick={() => onChange(within(value + step))}
      >
        <Plus size={16} />
      </button>
    </span>
  );
}

export function Segments<V>(props: {
  label: string;
  value: V;
  choices: readonly (readonly [V, ComponentChildren])[];
  onChange: (value: V) => void;
}) {
  return (
    <fieldset class="segments" aria-label={props.label}>
      {props.choices.map(([value, text]) => (
        <button
          key={String(value)}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Switch(props: {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}) {
  return (
    <label class="field">
      <Caption label={props.label} hint={props.hint} />
      <input
        type="checkbox"
        class="switch"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Field(props: { label: string; hint?: string; children: ComponentChildren }) {
  return (
    <div class="field wraps">
      <Caption label={props.label} hint={props.hint} />
      {props.children}
    </div>
  );
}

function Caption({ label, hint }: { label: string; hint?: string }) {
  return (
    <span class="caption">
      <b>{label}</b>
      {hint && <small>{hint}</small>}
    </span>
  );
}
