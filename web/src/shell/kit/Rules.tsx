import { api, useFetched } from "../api";
import type { GameInfo } from "../protocol.gen";
import { Dialog, Problem } from "./Dialog";

export function Rules({ game, onClose }: { game: GameInfo; onClose: () => void }) {
  const { data, error } = useFetched(() => api.manual(game.id));
  return (
    <Dialog title="How to play" wide onClose={onClose}>
      <Problem text={error} />
      {/* The game’s own manual, which the server renders with raw HTML switched off. */}
      <article class="manual" dangerouslySetInnerHTML={{ __html: data?.html ?? "" }} />
    </Dialog>
  );
}
