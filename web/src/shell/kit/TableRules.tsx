import type { TableInfo } from "../protocol.gen";
import { Field, Switch } from "./controls";

export type TableRules = Pick<TableInfo, "hints" | "turn_seconds">;

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const TIMERS = [15, 30, MINUTE, 2 * MINUTE, 5 * MINUTE, HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY];
const UNITS = { day: DAY, hour: HOUR, minute: MINUTE };

/** In the largest unit that divides it: "2 minutes", "90 seconds". */
export function duration(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => seconds % each === 0) ?? [
    "second",
    1,
  ];
  return `${seconds / size} ${unit}${seconds === size ? "" : "s"}`;
}

/** What the host decides for a table of any game. */
export function TableRuleFields(props: TableRules & { onChange: (rules: TableRules) => void }) {
  const { hints, turn_seconds, onChange } = props;
  const timers = [...new Set([...TIMERS, turn_seconds ?? MINUTE])].sort((a, b) => a - b);
  return (
    <>
      <Switch
        label="Hints"
        hint="Any player may ask what the expert bot would do."
        on={hints}
        onChange={(to) => onChange({ hints: to, turn_seconds })}
      />
      <Field label="Turn timer" hint="When it runs out, a bot makes that one decision.">
        <select
          aria-label="Turn timer"
          value={turn_seconds ?? 0}
          onChange={(event) =>
            onChange({ hints, turn_seconds: Number(event.currentTarget.value) || null })
          }
        >
          <option value={0}>Off</option>
          {timers.map((seconds) => (
            <option key={seconds} value={seconds}>
              {duration(seconds)}
            </option>
          ))}
        </select>
      </Field>
    </>
  );
}
