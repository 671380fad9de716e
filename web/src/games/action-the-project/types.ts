import type { TableProps } from "../../shell/game";
import type { Event, Move, Options, Pack, Place, Question, View } from "./types.gen";

export interface Types {
  View: View;
  Pack: Pack;
  Options: Options;
  Move: Move;
  Event: Event;
  Question: Question;
}

export type Props = TableProps<Types>;
export type Action = Place["action"];
