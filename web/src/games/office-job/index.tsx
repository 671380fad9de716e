import type { GameModule } from "../../shell/game";
import { Cover } from "./Cover";
import { Table } from "./Table";
import type { Types } from "./types.gen";

const game: GameModule<Types> = {
  Cover,
  Table,
  offers: (move) => ["Play", "Delegate", "Perk", "Cancel"].includes(move.type),
  SetupNote: ({ players, options }) =>
    options.long_game && players > 4 ? (
      <p class="warning">The long game takes 2 to 4 players: five would leave no central pile.</p>
    ) : null,
};

export default game;
