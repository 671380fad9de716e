import { BookOpen, Dices, Eye, History, MessageCircle, ScrollText, Settings2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { focusChoices } from "../focus";
import mug from "../mug.svg";
import type { Update } from "../protocol.gen";
import { Link } from "../router";
import { Clock } from "./Countdown";

export type Opened = "rules" | "settings" | "log" | "chat" | null;

export function TitleBar({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <header class="top-bar">
      <button type="button" class="skip" onClick={focusChoices}>
        Skip to my choices
      </button>
      <Link to="/" label="Lobby" class="home">
        <img src={mug} alt="" width="30" height="30" />
      </Link>
      <h1>{title}</h1>
      {children}
    </header>
  );
}

export function TopBar(props: {
  title: string;
  update: Update;
  skew: number;
  unread: number;
  open: (what: Opened) => void;
}) {
  const { update, unread, open } = props;
  const { table } = update;
  const clock = update.position?.clock;
  return (
    <TitleBar title={props.title}>
      {clock && <Clock until={clock.ends_at} skew={props.skew} />}
      {table.seed !== null && (
        <span class="watchers seeded" title={`The host chose seed ${table.seed}`}>
          <Dices size={16} /> <span>Seed {table.seed}</span>
        </span>
      )}
      {update.spectators > 0 && (
        <span class="watchers" title="Spectators">
          <Eye size={16} /> {update.spectators} <span class="wide-only">watching</span>
        </span>
      )}
      <button type="button" class="narrow-only" aria-label="Log" onClick={() => open("log")}>
        <ScrollText size={19} />
      </button>
      <button
        type="button"
        class="narrow-only"
        onClick={() => open("chat")}
        aria-label="Chat"
        aria-description={unread ? `${unread} unread` : undefined}
      >
        <MessageCircle size={19} />
        {unread > 0 && (
          <span class="badge" aria-hidden="true">
            {unread}
          </span>
        )}
      </button>
      <Link to={`/t/${table.id}/replay`} label="Replay so far" class="wide-only">
        <History size={19} /> Replay
      </Link>
      <button type="button" aria-label="Rules" onClick={() => open("rules")}>
        <BookOpen size={19} /> <span class="wide-only">Rules</span>
      </button>
      <button type="button" aria-label="Table and speed" onClick={() => open("settings")}>
        <Settings2 size={19} /> <span class="wide-only">Table and speed</span>
      </button>
    </TitleBar>
  );
}
