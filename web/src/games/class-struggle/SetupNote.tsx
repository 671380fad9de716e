import type { GameInfo } from "../../shell/protocol.gen";
import type { Options } from "./types.gen";

const TURN_SECONDS = 10;
// The measured medians stand in the option's description, which every door shows.
const MEDIANS =
  /(\d+) rounds with (\d+) players, (\d+) with (\d+) and (\d+) with (\d+)\D+(\d+), (\d+) and (\d+)/;

type Median = { players: number; short: number; full: number };

function mediansOf(game: GameInfo): Median[] {
  const text = game.options.find(({ name }) => name === "short_game")?.description ?? "";
  const figures = MEDIANS.exec(text)?.slice(1).map(Number);
  if (!figures) return [];
  return [0, 1, 2].map((at) => ({
    short: figures[at * 2] ?? 0,
    players: figures[at * 2 + 1] ?? 0,
    full: figures[6 + at] ?? 0,
  }));
}

/** Between two measured tables, rounds go by the inverse of the number of players. */
function rounds(medians: Median[], players: number, version: "short" | "full") {
  const below = medians.findLast((median) => median.players <= players);
  const above = medians.find((median) => median.players >= players);
  if (!below || !above || below === above) return (below ?? above)?.[version];
  const share = (1 / below.players - 1 / players) / (1 / below.players - 1 / above.players);
  return Math.round(below[version] + share * (above[version] - below[version]));
}

export function SetupNote(props: { game: GameInfo; players: number; options: Partial<Options> }) {
  const { players, options } = props;
  const medians = mediansOf(props.game);
  const version = (name: "short" | "full", title: string) => {
    const count = rounds(medians, players, name);
    if (!count) return null;
    const minutes = 5 * Math.round((count * players * TURN_SECONDS) / 300);
    return (
      <div class={!!options.short_game === (name === "short") ? "chosen" : ""}>
        <b>{title}</b>
        <span>About {count} rounds</span>
        <span class="hint">
          {minutes} minutes at {TURN_SECONDS} seconds a turn
        </span>
      </div>
    );
  };
  return (
    <section class="cs-setup" aria-label={`Length with ${players} players`}>
      {version("short", "Short game (suggested)")}
      {version("full", "Full game")}
      {!options.short_game && (
        <p class="warning">The full game is a long sitting. We suggest the short game.</p>
      )}
      {options.short_game && options.coups && (
        <p class="problem" role="alert">
          The short game has no coups. Turn one of the two off.
        </p>
      )}
    </section>
  );
}
