import type { GameModule } from "../../shell/game";
import { Cover } from "./Cover";
import { Table } from "./Table";
import type { Types } from "./types.gen";

const game: GameModule<Types> = {
  Cover,
  Table,
  countable: "the others’ money and prestige",
  offers: (move) => move.type === "Place",
};

export default game;
