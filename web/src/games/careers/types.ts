import type { TableProps } from "../../shell/game";
import type { Square, Types } from "./types.gen";

export type Props = TableProps<Types>;
export type Effect = Square["effects"][number];
export type Deck = "opportunity" | "experience";
export type Asset = "cash" | "happiness" | "fame" | "salary";
