import type { TableProps } from "../../shell/game";
import type { Types } from "./types.gen";

export type Props = TableProps<Types>;

export const RANKS = ["", "Entry-Level", "Manager", "C-Suite"];
