import type { GameModule } from "../../shell/game";
import { Cover } from "./Cover";
import { characters } from "./career";
import { Setup } from "./custom/Setup";
import { itemIcon } from "./OpenOffer";
import { Table } from "./Table";
import type { Types } from "./types.gen";

const ON_THE_TABLE = [
  "PlayExperience",
  "PlayOpportunity",
  "SetFormula",
  "Graduate",
  "LayOff",
  "Reorganise",
];

const ON_THE_SHEET = ["Repay", "SellPolicy"];

const game: GameModule<Types> = {
  ...characters,
  Cover,
  Table,
  title: (pack) => `Careers ${pack.title}`,
  SetupExtras: Setup,
  itemIcon,
  grave: (move) => move.type === "DeclareBankruptcy",
  offers: (move, question) => (question ? ON_THE_TABLE : ON_THE_SHEET).includes(move.type),
};

export default game;
