import type { GameModule } from "../../shell/game";
import { Cover } from "./Cover";
import { Table } from "./Table";
import type { Types } from "./types.gen";

const game: GameModule<Types> = {
  Cover,
  Table,
  offers: (_, question) => question !== null && question.type !== "StayLate",
};

export default game;
