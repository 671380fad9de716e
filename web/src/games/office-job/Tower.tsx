import { signed } from "../../shell/kit/numbers";
import { initial, nameOf, seatColour } from "../../shell/kit/pieces";
import { Climber } from "./art/Climber";
import { FLOORS } from "./art/floors";
import { Ink } from "./art/pen";
import type { Choosing } from "./choosing";
import { type Props, RANKS } from "./types";
import type { PlayerView, View } from "./types.gen";

/** Rank picks the floor, and points how high on it. */
function place(view: View, rank: number, points: number) {
  const { manager, c_suite } = view.length;
  const top = Math.max(c_suite + manager, ...view.players.map((player) => player.points));
  const [low = 0, high = 1] = [0, manager, c_suite, top].slice(rank - 1);
  return { "--floor": rank - 1, "--up": Math.min(Math.max((points - low) / (high - low), 0), 1) };
}

/** The corporate ladder. The desks say all the same things in words. */
export function Tower(props: Props & { choosing: Choosing; order: number[] }) {
  const { view } = props;
  const needs = ["", `${view.length.manager} points`, `${view.length.c_suite} + a skill`];
  return (
    <div
      class="oj-tower"
      role="img"
      aria-label={`The corporate ladder. Manager needs ${needs[1]}, C-Suite ${needs[2]}.`}
    >
      {FLOORS.map((Furniture, floor) => (
        <div key={floor} class="oj-floor" data-floor={floor}>
          <svg viewBox="0 0 300 110" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
            <Ink>{Furniture()}</Ink>
          </svg>
          <p>
            <b>{RANKS[floor + 1]}</b> <span>{needs[floor]}</span>
          </p>
        </div>
      ))}
      <div class="oj-lanes">
        {props.order.map((at) => (
          <Lane key={at} {...props} at={at} player={view.players[at] as PlayerView} />
        ))}
      </div>
    </div>
  );
}

function Lane(props: Props & { choosing: Choosing; at: number; player: PlayerView }) {
  const { view, at, player, choosing, result } = props;
  let [change, step] = [0, 0];
  for (const { event } of props.news) {
    if (event.type === "Scored" && event.seat === at) change += event.change;
    if (event.type === "RankChanged" && event.seat === at) step += event.rank - event.was;
  }
  const stuck = player.rank === 2 && player.points >= view.length.c_suite;
  const settled = stuck ? "cross" : player.rank === 3 ? "shades" : player.points ? "smile" : "flat";
  const stirred = step < 0 ? "shock" : change < 0 ? "sad" : step > 0 ? "grin" : settled;
  const mood = result ? (result.winners.includes(at) ? "grin" : "sad") : stirred;
  const ghost = choosing.shown?.changes.find((each) => each.seat === at);
  const option = props.busy ? undefined : choosing.onSeat.get(at);
  return (
    // biome-ignore lint/a11y: a second place to touch a player, whose desk is the real button.
    <div class="oj-lane" data-offered={option !== undefined} onClick={option?.choose}>
      {ghost && (
        <span class="oj-ghost" style={place(view, ghost.rank, player.points + ghost.points)}>
          <b>{player.points + ghost.points}</b>
        </span>
      )}
      <span
        class="oj-climber"
        style={place(view, player.rank, player.points)}
        data-rank={player.rank}
        data-motion={
          step < 0 ? "fall" : change > 0 || step > 0 ? "climb" : change < 0 ? "slip" : ""
        }
      >
        <svg viewBox="-22 -20 44 64" aria-hidden="true">
          <Ink>
            <Climber
              who={at}
              shirt={seatColour(at)}
              mood={mood}
              rank={player.rank}
              letter={initial(nameOf(props.seats, at))}
              stride={player.points % 2 === 0}
              lift={player.rank - player.earned}
            />
          </Ink>
        </svg>
        <b>{player.points}</b>
        {change !== 0 && (
          <i key={props.lines.length} data-loss={change < 0}>
            {signed(change)}
          </i>
        )}
      </span>
    </div>
  );
}
