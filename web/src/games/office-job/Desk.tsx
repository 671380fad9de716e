import {
  Anchor,
  ArrowUpDown,
  Ban,
  Coins,
  Eye,
  Layers,
  PauseCircle,
  Shield,
  Snowflake,
  WalletCards,
} from "lucide-preact";
import { signed } from "../../shell/kit/numbers";
import { Avatar, nameOf, seatColour } from "../../shell/kit/pieces";
import { Slip } from "./cards";
import type { Choosing } from "./choosing";
import { OptionButton } from "./OptionButton";
import { type Props, RANKS } from "./types";
import type { PlayerView } from "./types.gen";

const EFFECTS = [
  ["rank", ArrowUpDown, "Rank"],
  ["nopromote", Snowflake, "No promotion"],
  ["nodemote", Anchor, "No demotion"],
  ["shield", Shield, "Can’t lose points"],
  ["income", Coins, "Income"],
  ["noability", Ban, "No abilities"],
  ["suspend", PauseCircle, "Skill suspended"],
] as const;

export type Inspect = (title: string, cards: string[]) => void;
type DeskProps = Props & { at: number; player: PlayerView; choosing: Choosing; inspect: Inspect };

/** One player's standing and cards in play. When they can be chosen, the whole desk is a button. */
export function Desk(props: DeskProps) {
  const { view, seats, at, player, choosing, result } = props;
  const name = nameOf(seats, at);
  const option = choosing.onSeat.get(at);
  return (
    <li
      class="oj-desk"
      style={{ "--seat": seatColour(at) }}
      aria-current={!result && view.turn === at}
      data-offered={option !== undefined}
    >
      <div class="oj-who">
        <Avatar seats={seats} seat={at} size={34} />
        <h2>
          {name}
          {at === props.seat && <small> (you)</small>}
        </h2>
        <p class="oj-rank">
          {RANKS[player.rank]}
          {player.rank !== player.earned && ", for now"}
        </p>
        <p class="oj-points">
          {player.points}
          <small> {player.points === 1 ? "point" : "points"}</small>
        </p>
        <p class="oj-counts">
          <span title="Cards in hand">
            <WalletCards size={14} /> {player.hand} <span class="oj-word">in hand</span>
          </span>
          <span title="Cards in deck">
            <Layers size={14} /> {player.deck} <span class="oj-word">in deck</span>
          </span>
        </p>
      </div>
      <div class="oj-top" inert={option !== undefined}>
        <InPlay {...props} />
        <div class="oj-effects">
          {EFFECTS.map(([verb, Icon, label]) => {
            const amount = player.effects[verb];
            const counted = verb === "rank" || verb === "income";
            return amount ? (
              <span key={verb} title={label}>
                <Icon size={13} /> <span class="oj-word">{label}</span> {counted && signed(amount)}
              </span>
            ) : null;
          })}
          {player.known.length > 0 && (
            <button type="button" onClick={() => props.inspect(`In ${name}’s hand`, player.known)}>
              <Eye size={13} /> {player.known.length} <span class="oj-word">seen</span>
            </button>
          )}
        </div>
      </div>
      {option && <OptionButton {...props} option={option} />}
    </li>
  );
}

function InPlay(props: DeskProps) {
  const { player, at, prompt } = props;
  return (
    <div class="oj-slips">
      {player.in_play.map((laid, place) => {
        const copy = player.in_play.slice(0, place + 1).filter((c) => c.card === laid.card).length;
        const cancel = prompt?.answers.find(
          ({ move }) =>
            move.type === "Cancel" &&
            move.owner === at &&
            move.card === laid.card &&
            move.copy === copy,
        );
        const read = () => props.inspect(`On ${nameOf(props.seats, at)}’s desk`, [laid.card]);
        return (
          <button
            key={`${laid.card} ${copy}`}
            type="button"
            title={laid.card}
            data-choice={cancel ? true : undefined}
            disabled={cancel && props.busy}
            onClick={cancel ? () => props.play(cancel.move) : read}
          >
            {cancel && <span class="spoken">Discard {nameOf(props.seats, at)}’s </span>}
            <Slip {...props} laid={laid} owner={player} />
          </button>
        );
      })}
    </div>
  );
}
