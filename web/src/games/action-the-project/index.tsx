import type { GameModule } from "../../shell/game";
import { Cover } from "./Cover";
import { Table } from "./Table";
import type { Types } from "./types";

const game: GameModule<Types> = { Cover, Table, offers: (move) => move.type === "Place" };

export default game;
