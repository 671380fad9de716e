import type { ComponentChildren } from "preact";
import { Field, Segments, Stepper, Switch } from "../kit/controls";
import type { OptionInfo } from "../protocol.gen";

type Values = Record<string, unknown>;

export function OptionFields(props: {
  options: OptionInfo[];
  values: Values;
  onChange: (values: Values) => void;
  children: ComponentChildren;
  /** Fields that go with the rarely used options. */
  more: ComponentChildren;
}) {
  const plain = props.options.filter((option) => option.kind !== "data");
  const field = (option: OptionInfo) => (
    <OptionField
      key={option.name}
      option={option}
      value={option.name in props.values ? props.values[option.name] : option.default}
      onChange={(value) => props.onChange({ ...props.values, [option.name]: value })}
    />
  );
  return (
    <>
      {plain.filter((option) => !option.advanced).map(field)}
      {props.children}
      <details>
        <summary>More options</summary>
        {plain.filter((option) => option.advanced).map(field)}
        {props.more}
      </details>
    </>
  );
}

function OptionField(props: {
  option: OptionInfo;
  value: unknown;
  onChange: (value: unknown) => void;
}) {
  const { option, value, onChange } = props;
  const { title: label, description: hint } = option;
  if (option.kind === "switch") {
    return <Switch label={label} hint={hint} on={value === true} onChange={onChange} />;
  }
  const [low, high] = [option.low ?? 0, option.high ?? Number.MAX_SAFE_INTEGER];
  const offered: [unknown, string][] =
    option.kind === "choice" ? [...option.choices] : option.suggest.map((n) => [n, String(n)]);
  if (option.optional && !offered.length) offered.push([value ?? Math.max(low, 20), "On"]);
  if (option.optional) offered.unshift([null, "Off"]);
  const wordy = offered.map(([, text]) => text).join("").length > 32;
  return (
    <Field label={label} hint={hint}>
      <span class="option-controls">
        {wordy ? (
          <select
            aria-label={label}
            value={offered.findIndex(([choice]) => choice === value)}
            onChange={(event) => onChange(offered[event.currentTarget.selectedIndex]?.[0])}
          >
            {offered.map(([, text], at) => (
              <option key={text} value={at}>
                {text}
              </option>
            ))}
          </select>
        ) : (
          offered.length > 0 && (
            <Segments label={label} value={value} choices={offered} onChange={onChange} />
          )
        )}
        {option.kind === "number" && typeof value === "number" && (
          <Stepper label={label} value={value} low={low} high={high} onChange={onChange} />
        )}
      </span>
    </Field>
  );
}
