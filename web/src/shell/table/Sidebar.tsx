import "../styles/sidebar.css";
import { History, Lock, SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Dialog, Problem } from "../kit/Dialog";
import { useLatest, useNarrow } from "../kit/hooks";
import { nameOf, seatColour } from "../kit/pieces";
import type { Said, Update } from "../protocol.gen";
import { Link } from "../router";
import { Feed, Lines } from "./Feed";
import type { Known, Send } from "./link";
import { MissedCard } from "./Missed";
import type { Opened } from "./TopBar";

interface Props {
  known: Known;
  update: Update;
  send: Send;
}

const LINES_AT_A_TIME = 250;
// Well over the server's limit, which it explains, but well under what would close the socket.
const LONGEST_PASTE = 4000;

/** The log and the chat: beside the table, or on a phone in a sheet each. */
export function Sidebar(
  props: Props & { opened: Opened; close: () => void; caughtUp: () => void },
) {
  const { opened, close } = props;
  const { missed } = props.known;
  const replay = (
    <Link to={`/t/${props.update.table.id}/replay`} class="button">
      <History size={17} /> Replay so far
    </Link>
  );
  const chat = <Chat key={props.update.seat} {...props} />;
  if (useNarrow()) {
    return opened === "log" || opened === "chat" ? (
      <Dialog
        title={opened === "log" ? "Log" : "Chat"}
        onClose={close}
        footer={opened === "log" && replay}
      >
        <div class="talk-sheet">{opened === "log" ? <Log {...props} /> : chat}</div>
      </Dialog>
    ) : null;
  }
  const people = props.update.table.seats.filter((seat) => seat.person).length;
  return (
    <aside class="sidebar">
      {missed.length > 0 && (
        <MissedCard lines={missed} seat={props.update.seat} dismiss={props.caughtUp} />
      )}
      <h2>Log</h2>
      <Log {...props} />
      <div class={people > 1 || props.known.chat.length ? "chat-pane" : "chat-pane alone"}>
        <h2>Chat</h2>
        {chat}
      </div>
    </aside>
  );
}

export function useUnread(chat: Said[], seat: number | null, reading: boolean): number {
  // By seat, since people who share a device each have their own whispers.
  const read = useRef(new Map([[seat, chat.length]])).current;
  if (reading) read.set(seat, chat.length);
  return chat.slice(read.get(seat)).filter((said) => said.seat !== seat).length;
}

function Log({ known, update, send }: Props) {
  const { seat } = update;
  const [most, setMost] = useState(LINES_AT_A_TIME);
  const told = useMemo(() => known.lines.filter((line) => line.text), [known.lines]);
  const start = Math.max(0, told.length - most);
  const showEarlier = () => {
    setMost(most + LINES_AT_A_TIME);
    if (known.earlier) send({ type: "watch", seat, whole_log: true });
  };
  return (
    <Feed label="Log">
      {(start > 0 || known.earlier) && (
        <button type="button" class="button small" onClick={showEarlier}>
          Show earlier
        </button>
      )}
      <Lines lines={told.slice(start)} seat={seat} start={start} />
    </Feed>
  );
}

function Chat({ known, update, send }: Props) {
  const { seat, table } = update;
  const [text, setText] = useState("");
  const [whisper, setWhisper] = useState("");
  // A reply to a whisper is a whisper. Only the writer turns one public, or redirects a draft.
  const last = known.chat.at(-1);
  const answerInKind = useLatest(() => {
    if (last && last.to !== null && !whisper && !text) {
      setWhisper(String(last.seat));
    }
  });
  const unanswered = last?.seat !== seat ? known.chat.length : 0;
  useLayoutEffect(() => {
    if (unanswered) answerInKind.current();
  }, [unanswered, answerInKind]);
  const [problem, setProblem] = useState<string | null>(null);
  const others = table.seats.flatMap((each, at) => (each.person && at !== seat ? [at] : []));
  const invitation = others.length
    ? "Talk to the table, or whisper a deal."
    : "Bots do not read the chat.";
  const to = others.find((other) => String(other) === whisper) ?? null;
  const say = async (event: Event) => {
    event.preventDefault();
    if (seat === null) return;
    setText("");
    const error = await send({ type: "say", seat, text, to });
    setProblem(error);
    if (error) setText(text);
  };
  return (
    <>
      <Feed label="Chat">
        {known.chat.length === 0 && (
          <p class="hint">{seat === null ? "Nothing has been said." : invitation}</p>
        )}
        {known.chat.map((said, at) => (
          <p key={at} class={said.to === null ? undefined : "whisper"}>
            {said.to !== null && <Lock size={12} role="img" aria-label="Whisper" />}
            <b class="speaker" style={{ "--seat": seatColour(said.seat) }}>
              {nameOf(table.seats, said.seat)}
              {said.to !== null && ` to ${nameOf(table.seats, said.to)}`}
            </b>{" "}
            {said.text}
          </p>
        ))}
      </Feed>
      <Problem text={problem} />
      {seat !== null && (
        <form class="say" onSubmit={say}>
          <select
            aria-label="Send to"
            value={to ?? ""}
            onChange={(event) => setWhisper(event.currentTarget.value)}
          >
            <option value="">To all</option>
            {others.map((other) => (
              <option key={other} value={other}>
                Whisper to {nameOf(table.seats, other)}
              </option>
            ))}
          </select>
          <input
            aria-label="Message"
            placeholder={
              to === null ? "Say something" : `Only ${nameOf(table.seats, to)} sees this`
            }
            value={text}
            maxLength={LONGEST_PASTE}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="icon-button" aria-label="Send" disabled={!text.trim()}>
            <SendHorizontal size={18} />
          </button>
        </form>
      )}
    </>
  );
}
