import { Field, Segments, Stepper, Switch } from "../kit/controls";
import type { OptionInfo } from "../protocol.gen";

type Values = Record<string, unknown>;

export function OptionFields(props: {
  options: OptionInfo[];
  values: Values;
  onChange: (values: Values) => void;
}) {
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
      {props.options.filter((option) => !option.advanced).map(field)}
      <details>
        <summary>More options</summary>
        {props.options.filter((option) => option.advanced).map(field)}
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
  return (
    <Field label={label} hint={hint}>
      <span class="option-controls">
        {offered.length > 0 && (
          <Segments label={label} value={value} choices={offered} onChange={onChange} />
        )}
        {option.kind === "number" && typeof value === "number" && (
          <Stepper label={label} value={value} low={low} high={high} onChange={onChange} />
        )}
      </span>
    </Field>
  );
}
