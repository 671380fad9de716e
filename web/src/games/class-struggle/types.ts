import type * as shell from "../../shell/game";
import type { Move, Square, Types } from "./types.gen";

export type Props = shell.TableProps<Types>;
export type Line = shell.Line<Types>;
export type Rank = Square["ring"];
export type Kind = Square["kind"];
export type MoveOf<T extends Move["type"]> = Extract<Move, { type: T }>;

/** The open question's answers of one kind, in the order that the server ranks them. */
export function answersOf<T extends Move["type"]>({ prompt }: Props, ...types: T[]) {
  return (prompt?.answers ?? []).filter((answer): answer is { move: MoveOf<T>; label: string } =>
    types.includes(answer.move.type as T),
  );
}

export const formOf = ({ prompt }: Props, type: Move["type"]) =>
  prompt?.forms.find((form) => form.move.type === type);
