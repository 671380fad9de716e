import type { GameModule } from "../../shell/game";
import { Cover } from "./Cover";
import { atDesk } from "./Desk";
import { itemIcon } from "./deals";
import { SetupNote } from "./SetupNote";
import { Table } from "./Table";
import type { Types } from "./types.gen";

const game: GameModule<Types> = {
  Cover,
  Table,
  countable: "the cards in rivals’ hands",
  offers: atDesk,
  itemIcon,
  SetupNote,
};

export default game;
