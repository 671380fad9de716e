import { BookOpen, Eye, MessageCircle, ScrollText, Settings2, Timer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import mug from "../mug.svg";
import type { ClockInfo, GameInfo, Update } from "../protocol.gen";
import { Link } from "../router";

export type Opened = "rules" | "settings" | "log" | "chat" | null;

export function TopBar(props: {
  game: GameInfo;
  update: Update;
  skew: number;
  unread: number;
  open: (what: Opened) => void;
}) {
  const { update, unread, open } = props;
  const clock = update.position?.clock;
  return (
    <header class="top-bar">
      <Link to="/" label="Lobby" class="home">
        <img src={mug} alt="" width="30" height="30" />
      </Link>
      <h1>{props.game.title}</h1>
      {clock && <Clock clock={clock} skew={props.skew} />}
      {update.spectators > 0 && (
        <span class="watchers" title="Spectators">
          <Eye size={16} /> {update.spectators} <span class="wide-only">watching</span>
        </span>
      )}
      <button type="button" class="narrow-only" aria-label="Log" onClick={() => open("log")}>
        <ScrollText size={19} />
      </button>
      <button type="button" class="narrow-only" aria-label="Chat" onClick={() => open("chat")}>
        <MessageCircle size={19} />
        {unread > 0 && <span class="badge">{unread}</span>}
      </button>
      <button type="button" aria-label="Rules" onClick={() => open("rules")}>
        <BookOpen size={19} /> <span class="wide-only">Rules</span>
      </button>
      <button type="button" aria-label="Table and speed" onClick={() => open("settings")}>
        <Settings2 size={19} /> <span class="wide-only">Table and speed</span>
      </button>
    </header>
  );
}

function Clock({ clock, skew }: { clock: ClockInfo; skew: number }) {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil(clock.ends_at - skew - now / 1000));
  return (
    <span class={left < 60 ? "clock urgent" : "clock"} role="timer" aria-label="Time left">
      <Timer size={17} /> {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}
