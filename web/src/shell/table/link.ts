import { useEffect, useMemo, useState } from "preact/hooks";
import { register, secret } from "../api";
import type {
  AnyNews,
  AnyRequest,
  GameInfo,
  Hello,
  Hint,
  Line,
  Said,
  Update,
} from "../protocol.gen";
import { go } from "../router";

type Unkeyed<R> = R extends unknown ? Omit<R, "key"> : never;
export type Request = Unkeyed<AnyRequest>;
/** Resolves to the reason for a refusal, or to null once the request is committed. */
export type Send = (request: Request) => Promise<string | null>;

export interface Known {
  game?: GameInfo;
  update?: Update;
  pack: unknown;
  lines: Line[];
  news: Line[];
  earlier: boolean;
  chat: Said[];
  /** The messages that came with this update. */
  said: Said[];
  /** The notice of an undo, which comes in a fresh log and so is not `news`. */
  undone: Line[];
  /** The lines that came while this seat's owner was not looking. */
  missed: Line[];
  hint?: Hint;
  /** The server's clock less this device's, in seconds. */
  skew: number;
  online: boolean;
  fatal?: string;
}

const NOTHING: Known = {
  pack: null,
  lines: [],
  news: [],
  earlier: false,
  chat: [],
  said: [],
  undone: [],
  missed: [],
  skew: 0,
  online: false,
};
const [REFUSED, UNKNOWN_PROFILE] = [4000, 4401];
const LONGEST_RETRY_MS = 3000;
const SILENCE_MS = 12_000;
const PING_MS = 15_000;

// crypto.randomUUID needs HTTPS, which a home network does not have.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

let firstVisit: string | undefined;

/** Goes to a table that I have not been at yet, so that nothing there came "since I left". */
export function goToNewTable(id: string) {
  firstVisit = id;
  go(`/t/${id}`);
}

/** The socket to one table. It reconnects, and resends whatever was not acknowledged. */
class TableLink {
  known = NOTHING;
  onChange = () => {};
  private socket?: WebSocket;
  private seat: number | null = null;
  private pending = new Map<string, { text: string; settle: (error: string | null) => void }>();
  private failures = 0;
  private closed = false;
  private lastRefusal = "";
  private silence?: number;
  private unpainted = false;

  constructor(private id: string) {}

  open = async () => {
    const token = await secret().catch(() => null);
    if (this.closed) return;
    if (token === null) return this.retry();
    const address = `${location.origin.replace(/^http/, "ws")}/api/tables/${this.id}/socket`;
    const socket = new WebSocket(address);
    this.socket = socket;
    socket.onopen = () => {
      const hello: Hello = { type: "hello", secret: token, seat: this.seat };
      socket.send(JSON.stringify(hello));
      for (const { text } of this.pending.values()) socket.send(text);
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = ({ code }) => {
      if (code === UNKNOWN_PROFILE) {
        register().catch(() => null);
        this.seat = null;
      } else if (code >= REFUSED) return this.set({ fatal: this.lastRefusal });
      this.retry();
    };
    this.expectAnswer();
  };

  close() {
    this.closed = true;
    this.drop();
  }

  /** A phone that slept or changed network may hold a dead socket that still looks open. */
  wake = () => {
    if (document.hidden || !this.known.online) return;
    this.send({ type: "ping" });
  };

  send: Send = (request) =>
    new Promise((settle) => {
      if (request.type === "play") this.caughtUp();
      if (request.type === "watch") this.seat = request.seat;
      const key = newKey();
      const text = JSON.stringify({ ...request, key });
      this.pending.set(key, { text, settle });
      if (this.socket?.readyState !== WebSocket.OPEN) return;
      this.socket.send(text);
      this.expectAnswer();
    });

  caughtUp = () => {
    if (this.known.missed.length) this.set({ missed: [] });
  };

  painted() {
    this.unpainted = false;
  }

  private expectAnswer() {
    this.silence ??= window.setTimeout(() => this.retry(), SILENCE_MS);
  }

  private heard() {
    clearTimeout(this.silence);
    this.silence = undefined;
  }

  private drop() {
    this.heard();
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private retry() {
    this.drop();
    this.set({ online: false });
    setTimeout(this.open, Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.failures++));
  }

  private receive(news: AnyNews) {
    this.heard();
    if (news.type === "welcome") return this.set({ game: news.game });
    if (news.type === "update") return this.apply(news);
    if (news.type === "hint") return this.set({ hint: news });
    const error = news.type === "refused" ? news.error : null;
    this.lastRefusal = error ?? "";
    this.pending.get(news.key ?? "")?.settle(error);
    this.pending.delete(news.key ?? "");
  }

  private apply(update: Update) {
    const { lines, chat, news } = this.known;
    this.failures = 0;
    const rewound = update.fresh && this.known.online && update.seat === this.known.update?.seat;
    const added = update.fresh
      ? { ...update, pack: update.pack ?? this.known.pack, news: [] }
      : {
          ...this.known,
          lines: [...lines, ...update.lines],
          chat: update.chat.length ? [...chat, ...update.chat] : chat,
          // Updates can outrun rendering, and a table must not miss what it has to animate.
          news: this.unpainted ? [...news, ...update.lines] : update.lines,
        };
    this.unpainted = true;
    this.set({
      update,
      pack: added.pack,
      lines: added.lines,
      news: added.news,
      earlier: added.earlier,
      chat: added.chat,
      said: update.fresh ? [] : update.chat,
      undone: rewound ? update.lines.slice(-1).filter(({ event }) => event.type === "Undone") : [],
      missed: this.missedWith(update),
      skew: update.now - Date.now() / 1000,
      online: true,
    });
  }

  private missedWith({ seat, fresh, lines, missed }: Update): Line[] {
    if (seat === null) return [];
    if (firstVisit === this.id) {
      firstVisit = undefined;
      return [];
    }
    const unread = seat === this.known.update?.seat ? this.known.missed : [];
    const unseen = fresh
      ? lines.slice(Math.max(0, lines.length - missed))
      : document.hidden
        ? lines
        : [];
    return unseen.length ? [...unread, ...unseen.filter((line) => line.text)] : unread;
  }

  private set(changes: Partial<Known>) {
    this.known = { ...this.known, ...changes };
    this.onChange();
  }
}

export function useTableLink(id: string): [Known, Send, caughtUp: () => void] {
  const link = useMemo(() => new TableLink(id), [id]);
  const [, redraw] = useState(link.known);
  useEffect(() => {
    link.onChange = () => redraw(link.known);
    link.open();
    document.addEventListener("visibilitychange", link.wake);
    const pinging = setInterval(link.wake, PING_MS);
    return () => {
      clearInterval(pinging);
      document.removeEventListener("visibilitychange", link.wake);
      link.close();
    };
  }, [link]);
  link.painted();
  return [link.known, link.send, link.caughtUp];
}
