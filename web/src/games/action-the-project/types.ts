import type { TableProps } from "../../shell/game";
import type { Place, Types } from "./types.gen";

export type Props = TableProps<Types>;
export type Action = Place["action"];
