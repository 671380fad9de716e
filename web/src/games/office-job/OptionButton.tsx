import { signed } from "../../shell/kit/numbers";
import { nameOf } from "../../shell/kit/pieces";
import type { Choosing, Option } from "./choosing";
import { type Props, RANKS } from "./types";
import type { Change } from "./types.gen";

/** A choice, with who would gain and lose by it. */
export function OptionButton(props: Props & { option: Option; choosing: Choosing }) {
  const { option, choosing } = props;
  const changes = option.preview?.changes;
  return (
    <button
      type="button"
      class="oj-option"
      data-choice
      disabled={props.busy}
      onClick={option.choose}
      onPointerEnter={() => choosing.hover(option.preview)}
      onPointerLeave={() => choosing.hover()}
      onFocus={({ currentTarget }) =>
        currentTarget.matches(":focus-visible") && choosing.hover(option.preview)
      }
    >
      <b>{option.label}</b>{" "}
      <span class="oj-changes">
        {changes?.map((change) => (
          <Outcome key={change.seat} {...props} change={change} />
        ))}
        {changes?.length === 0 && <span class="oj-change">No points change</span>}
      </span>
    </button>
  );
}

function Outcome({ view, seat, seats, change }: Props & { change: Change }) {
  const step = change.rank - (view.players[change.seat]?.rank ?? 0);
  return (
    <span class="oj-change" data-way={(change.points || step) > 0 ? "up" : "down"}>
      {change.seat === seat ? "You" : nameOf(seats, change.seat)}
      {change.points !== 0 && ` ${signed(change.points)}`}
      {step !== 0 && ` ${step > 0 ? "▲" : "▼"} ${RANKS[change.rank]}`}{" "}
    </span>
  );
}
