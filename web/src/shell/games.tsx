import type { GameModule, GameTypes } from "./game";
import type { GameInfo } from "./protocol.gen";

const found = import.meta.glob<GameModule<GameTypes>>("../games/*/index.tsx", {
  eager: true,
  import: "default",
});

/** Stands in for an installed game whose table is not part of this client. */
const plain: GameModule<GameTypes> = {
  Cover: () => <div class="cover-blank" />,
  Table: () => <p class="notice">This game has no drawn table here. Follow it in the log.</p>,
};

export const moduleOf = (game: string) => found[`../games/${game}/index.tsx`] ?? plain;

/** A table's name. Its pack is known only once play has begun. */
export const titleOf = (game: GameInfo, pack: unknown) =>
  (pack ? moduleOf(game.id).title?.(pack) : undefined) ?? game.title;
