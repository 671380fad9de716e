import type { ComponentChildren, FunctionComponent } from "preact";
import type * as wire from "./protocol.gen";

/** A game's generated types. Each game passes its own from `types.gen.ts`. */
export interface GameTypes {
  View: unknown;
  Pack: unknown;
  Options: unknown;
  Move: wire.Move;
  Event: wire.Event;
  Question: wire.Question;
}

export type Line<T extends GameTypes> = Omit<wire.Line, "event"> & { event: T["Event"] };
export type Form<T extends GameTypes> = Omit<wire.Form, "move"> & { move: T["Move"] };
export type Answer<T extends GameTypes> = { move: T["Move"]; label: string };
export type Prompt<T extends GameTypes> = {
  id: number;
  question: T["Question"];
  text: string;
  answers: Answer<T>[];
  forms: Form<T>[];
};

/** Something that the table is showing before play goes on. It takes over the prompt bar. */
export interface Intermission {
  text: string;
  skip: () => void;
}

export interface TableProps<T extends GameTypes> {
  view: T["View"];
  pack: T["Pack"];
  options: T["Options"];
  /** The seat being looked through; null for a spectator, or behind the curtain. */
  seat: number | null;
  seats: wire.SeatInfo[];
  waiting: number[];
  result: wire.Result | null;
  /** This seat's open question. Null while a standing order or a bot answers for it. */
  prompt: Prompt<T> | null;
  sideForms: Form<T>[];
  /** The expert's answer to `prompt`, once a hint has been asked for. */
  advice?: T["Move"];
  /** The log so far, and the lines that came with this view (none after a reload). */
  lines: Line<T>[];
  news: Line<T>[];
  /** True while a move is on its way. Controls that send one should be disabled. */
  busy: boolean;
  /** Multiply animation times by this. It is 0 at instant speed or with motion off. */
  pace: number;
  /** True if this person wants to see what can be worked out about hidden holdings. */
  counting: boolean;
  play: (move: T["Move"]) => void;
  /** Opens the dialog for one form, or for several alike that differ in their recipient. */
  openForms: (forms: Form<T>[]) => void;
  setIntermission: (intermission: Intermission | null) => void;
}

export interface SetupProps<T extends GameTypes> {
  game: wire.GameInfo;
  players: number;
  /** Only those that differ from the game's defaults are sure to be here. */
  options: Partial<T["Options"]>;
  /** The uploaded pack's id, if any. */
  pack?: string;
  /** Replaces them all: `setOptions({ ...options, mine })`. */
  setOptions: (options: Partial<T["Options"]>) => void;
}

export interface SeatProps<T extends GameTypes> {
  game: wire.GameInfo;
  options: Partial<T["Options"]>;
  seat: number;
  /** The table being joined. The new-table form has none. */
  table?: wire.TableInfo;
  /** The id of the character who takes this seat. It is sent only while set. */
  character: string | null;
  /** Given a name too, it fills in the seat's name. */
  setCharacter: (character: string | null, name?: string) => void;
  /** The characters chosen for my other seats in this form. */
  taken: string[];
}

export interface AftermathProps<T extends GameTypes> {
  table: wire.TableInfo;
  seat: number | null;
  view: T["View"];
  pack: T["Pack"];
  options: T["Options"];
  result: wire.Result;
}

/** Served at `/g/<game>/<path>`. `rest` is whatever follows that and a slash. */
export interface Page {
  path: string;
  title: string;
  Page: FunctionComponent<{ game: wire.GameInfo; rest: string }>;
}

/** What `games/<id>/index.tsx` exports as its default. */
export interface GameModule<T extends GameTypes> {
  /** The lobby's picture: an SVG with a 400 by 240 view box. */
  Cover: FunctionComponent;
  Table: FunctionComponent<TableProps<T>>;
  /** What a table with this pack is called, if not by the game's title. */
  title?: (pack: T["Pack"]) => string;
  /** True for the answers and forms that the table offers itself, so the prompt bar does not. */
  offers?: (move: T["Move"], question: T["Question"] | null) => boolean;
  /** True for an answer so costly that it is never the first button, and asks to be confirmed. */
  grave?: (move: T["Move"]) => boolean;
  /** What the table can count from the log, if anything. It adds a switch for `counting`. */
  countable?: string;
  /** An icon for an item in the offer dialog. */
  itemIcon?: (item: string, pack: T["Pack"]) => ComponentChildren;
  /** Shown under the options of the new-table form. */
  SetupNote?: FunctionComponent<{
    game: wire.GameInfo;
    players: number;
    options: Partial<T["Options"]>;
  }>;
  /** The game's own part of the new-table form, for its options of kind `data`. */
  SetupExtras?: FunctionComponent<SetupProps<T>>;
  /** Shown under each of my seats in the new-table and join forms. It may draw nothing. */
  SeatExtras?: FunctionComponent<SeatProps<T>>;
  /** Pages of the game's own, each with a link in the lobby. */
  pages?: Page[];
  /** Shown on the end screen, above the scores. */
  Aftermath?: FunctionComponent<AftermathProps<T>>;
}
