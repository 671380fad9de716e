import type { TableProps } from "../../shell/game";
import type { Event, Move, Options, Pack, Question, Square, View } from "./types.gen";

export interface Types {
  View: View;
  Pack: Pack;
  Options: Options;
  Move: Move;
  Event: Event;
  Question: Question;
}

export type Props = TableProps<Types>;
export type Effect = Square["effects"][number];
export type Deck = "opportunity" | "experience";
export type Asset = "cash" | "happiness" | "fame" | "salary";
