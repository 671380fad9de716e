import "../styles/prompt.css";
import { Bot, Check, FastForward } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Intermission } from "../game";
import { moduleOf } from "../games";
import { Stepper } from "../kit/controls";
import { figure } from "../kit/numbers";
import { Avatar } from "../kit/pieces";
import type {
  Form,
  GameInfo,
  Hint,
  Move,
  Position,
  Prompt,
  SeatInfo,
  TableInfo,
  Update,
} from "../protocol.gen";
import { Afterwards } from "./Afterwards";
import { Advice, HintButton, UndoButton } from "./Aids";
import { TurnTimer } from "./Countdown";
import type { Known, Send } from "./link";
import { MissedButton } from "./Missed";
import type { Moves } from "./moves";

interface Props {
  game: GameInfo;
  known: Known;
  update: Update;
  position: Position;
  prompt: Prompt | null;
  advice?: Hint;
  intermission: Intermission | null;
  moves: Moves;
  send: Send;
  openForms: (forms: Form[]) => void;
  showScores: () => void;
  caughtUp: () => void;
}

/** The one line that says who is deciding what, with this seat's choices under it. */
export function PromptBar(props: Props) {
  const { known, update, position, intermission, moves } = props;
  const { table, seat } = update;
  const prompt = intermission ? null : props.prompt;
  const [playing, closed] = [table.stage === "playing", table.stage === "closed"];
  const speaker = prompt ? seat : intermission || closed ? undefined : table.waiting[0];
  const standIn = playing && seat !== null && table.seats[seat]?.bot;
  const seated = playing && seat !== null && !standIn;
  const { missed } = known;
  const advised = prompt && props.advice;
  const status = closed ? "This table is closed." : position.status;
  return (
    <section class={prompt ? "prompt-bar asking" : "prompt-bar"} aria-label="Your choices">
      {missed.length > 0 ? (
        <MissedButton lines={missed} seat={seat} dismiss={props.caughtUp} />
      ) : (
        <p class="ticker narrow-only">
          {known.lines.findLast((line) => line.text && !line.heading)?.text}
        </p>
      )}
      <p id="status" class="status" role="status" tabIndex={-1} data-rest>
        {typeof speaker === "number" && <Avatar seats={table.seats} seat={speaker} size={26} />}
        {/* Keyed, so that a question asked twice running is spoken twice. */}
        <span key={prompt?.id}>{intermission?.text ?? prompt?.text ?? status}</span>
      </p>
      <div class="answers">
        {advised && <Advice hint={advised} moves={moves} />}
        {prompt && <Answers key={`${seat} ${prompt.id}`} {...props} prompt={prompt} />}
        {intermission && (
          <button type="button" class="button" onClick={intermission.skip}>
            Continue
          </button>
        )}
        {position.result && !intermission && (
          <button type="button" class="button primary" onClick={props.showScores}>
            Scores and rematch
          </button>
        )}
        {closed && <Afterwards table={table} send={props.send} />}
        {standIn && (
          <button
            type="button"
            class="button aside"
            onClick={() => moves.request({ type: "bot", seat, level: null })}
          >
            A bot is playing for you. Take my seat back
          </button>
        )}
        {playing && table.presiding && !prompt && <Absentees table={table} moves={moves} />}
      </div>
      <div class="aids">
        {playing && position.deadline !== null && (
          <TurnTimer until={position.deadline} skew={known.skew} mine={prompt !== null} />
        )}
        {seated && table.hints && <HintButton possible={!!prompt && !advised} moves={moves} />}
        {seated && <UndoButton possible={position.can_undo} moves={moves} />}
      </div>
      <div class="extras">
        {seat === null && !table.seats.some((each) => each.mine) && (
          <span class="hint">You are watching.</span>
        )}
        {seated && <Extras {...props} seat={seat} />}
      </div>
    </section>
  );
}

/** Offers a bot for each person who is waited for and has gone. */
function Absentees({ table, moves }: { table: TableInfo; moves: Moves }) {
  const gone = ({ away, bot, mine }: SeatInfo) => away && !bot && !mine;
  return (
    <>
      {table.seats.map(
        (each, seat) =>
          gone(each) &&
          table.waiting.includes(seat) && (
            <button
              key={seat}
              type="button"
              class="button aside"
              onClick={() => moves.request({ type: "bot", seat, level: "normal" })}
            >
              <Bot size={17} /> {each.name} is away. Let a bot play
            </button>
          ),
      )}
    </>
  );
}

const inline = (form: Form) => form.fields.length === 1 && form.fields[0]?.type === "Number";

function alike(forms: Form[]): Form[][] {
  const labels = [...new Set(forms.map((form) => form.label))];
  return labels.map((label) => forms.filter((form) => form.label === label));
}

function Answers({ game, prompt, moves, openForms }: Props & { prompt: Prompt }) {
  const { busy, play } = moves;
  const shown = ({ move }: { move: Move }) => !moduleOf(game.id).offers?.(move, prompt.question);
  const grave = ({ move }: { move: Move }) => moduleOf(game.id).grave?.(move);
  const confirmed = prompt.answers.filter(grave).map((answer): Form => ({ ...answer, fields: [] }));
  const forms = [...prompt.forms, ...confirmed].filter(shown);
  const steppers = forms.filter(inline);
  const answers = prompt.answers
    .filter((answer) => shown(answer) && !grave(answer))
    .filter(({ move }) => !steppers.some((form) => form.move.type === move.type));
  return (
    <>
      {answers.map(({ move, label }, at) => (
        <button
          key={label}
          aria-describedby={at ? undefined : "status"}
          type="button"
          class={at ? "button answer" : "button answer primary"}
          disabled={busy}
          onClick={() => play(move)}
        >
          {label}
        </button>
      ))}
      {steppers.map((form) => (
        <Amount key={form.label} form={form} busy={busy} play={play} />
      ))}
      {alike(forms.filter((form) => !inline(form))).map((group) => (
        <button
          key={group[0]?.label}
          type="button"
          class={group.some(grave) ? "button aside" : "button"}
          disabled={busy}
          onClick={() => openForms(group)}
        >
          {group[0]?.label}…
        </button>
      ))}
    </>
  );
}

function Amount({ form, busy, play }: { form: Form; busy: boolean; play: (move: Move) => void }) {
  const [picked, setPicked] = useState<number>();
  const [field] = form.fields;
  if (field?.type !== "Number") return null;
  const value = picked ?? Number((form.move as Record<string, unknown>)[field.name]);
  return (
    <span class="amount">
      <Stepper {...field} value={value} onChange={setPicked} />
      <button
        type="button"
        class="button"
        disabled={busy}
        onClick={() => play({ ...form.move, [field.name]: value })}
      >
        {form.label} {figure(value)}
      </button>
    </span>
  );
}

function Extras({ game, position, seat, moves, openForms }: Props & { seat: number }) {
  const sideForms = position.side_forms.filter(
    ({ move }) => !moduleOf(game.id).offers?.(move, null),
  );
  return (
    <>
      {alike(sideForms).map((group) => (
        <button key={group[0]?.label} type="button" class="chip" onClick={() => openForms(group)}>
          {group[0]?.label}…
        </button>
      ))}
      {game.orders.map((order) => {
        const on = position.order === order.id;
        return (
          <button
            key={order.id}
            type="button"
            class="chip"
            aria-pressed={on}
            onClick={() => moves.request({ type: "order", seat, order: on ? null : order.id })}
          >
            {on ? <Check size={15} /> : <FastForward size={15} />} {order.label}
          </button>
        );
      })}
    </>
  );
}
