import "../styles/prompt.css";
import { Check, FastForward } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Intermission } from "../game";
import { moduleOf } from "../games";
import { Stepper } from "../kit/controls";
import { useSpareFocus } from "../kit/hooks";
import { Avatar } from "../kit/pieces";
import type { Form, GameInfo, Move, Position, Prompt, Update } from "../protocol.gen";
import type { Request } from "./link";

interface Props {
  game: GameInfo;
  update: Update;
  position: Position;
  prompt: Prompt | null;
  intermission: Intermission | null;
  latest: string | undefined;
  busy: boolean;
  play: (move: Move) => void;
  request: (request: Request) => void;
  openForms: (forms: Form[]) => void;
  showScores: () => void;
}

/** The one line that says who is deciding what, with this seat's choices under it. */
export function PromptBar(props: Props) {
  const { update, position, intermission } = props;
  const { table, seat } = update;
  const prompt = intermission ? null : props.prompt;
  const speaker = prompt ? seat : intermission ? undefined : table.waiting[0];
  const standIn = seat !== null && table.seats[seat]?.bot && !position.result;
  return (
    <section class={prompt ? "prompt-bar asking" : "prompt-bar"} aria-label="Your choices">
      <p class="ticker narrow-only">{props.latest}</p>
      <p class="status" role="status">
        {typeof speaker === "number" && <Avatar seats={table.seats} seat={speaker} size={26} />}
        <span>{intermission?.text ?? prompt?.text ?? position.status}</span>
      </p>
      <div class="answers">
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
        {standIn && (
          <button
            type="button"
            class="button"
            onClick={() => props.request({ type: "bot", seat, level: null })}
          >
            A bot is playing for you. Take my seat back
          </button>
        )}
      </div>
      <div class="extras">
        {seat === null && !table.seats.some((each) => each.mine) && (
          <span class="hint">You are watching.</span>
        )}
        {seat !== null && !standIn && !position.result && <Extras {...props} seat={seat} />}
      </div>
    </section>
  );
}

const inline = (form: Form) => form.fields.length === 1 && form.fields[0]?.type === "Number";

function alike(forms: Form[]): Form[][] {
  const labels = [...new Set(forms.map((form) => form.label))];
  return labels.map((label) => forms.filter((form) => form.label === label));
}

function Answers({ game, prompt, busy, play, openForms }: Props & { prompt: Prompt }) {
  const shown = ({ move }: { move: Move }) => !moduleOf(game.id).offers?.(move, prompt.question);
  const grave = ({ move }: { move: Move }) => moduleOf(game.id).grave?.(move);
  const confirmed = prompt.answers.filter(grave).map((answer): Form => ({ ...answer, fields: [] }));
  const forms = [...prompt.forms, ...confirmed].filter(shown);
  const steppers = forms.filter(inline);
  const answers = prompt.answers
    .filter((answer) => shown(answer) && !grave(answer))
    .filter(({ move }) => !steppers.some((form) => form.move.type === move.type));
  const first = useSpareFocus(!busy);
  return (
    <>
      {answers.map(({ move, label }, at) => (
        <button
          key={label}
          ref={at ? null : first}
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
        <button key={group[0]?.label} type="button" class="button" onClick={() => openForms(group)}>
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
        {form.label} {value.toLocaleString("en")}
      </button>
    </span>
  );
}

function Extras({ game, position, seat, request, openForms }: Props & { seat: number }) {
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
            onClick={() => request({ type: "order", seat, order: on ? null : order.id })}
          >
            {on ? <Check size={15} /> : <FastForward size={15} />} {order.label}
          </button>
        );
      })}
    </>
  );
}
