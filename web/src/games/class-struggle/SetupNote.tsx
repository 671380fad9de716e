import type { GameInfo } from "../../shell/protocol.gen";
import type { Options } from "./types.gen";

const TURN_SECONDS = 10;

export function SetupNote(props: { game: GameInfo; players: number; options: Partial<Options> }) {
  const { players, options } = props;
  const version = (name: "short" | "full", title: string) => {
    const count = props.game.typical_rounds[name]?.[players];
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
