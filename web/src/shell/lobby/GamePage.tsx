import { api, useFetched } from "../api";
import { moduleOf } from "../games";
import { Problem } from "../kit/Dialog";
import { useTitle } from "../kit/hooks";
import { Frame } from "./Frame";

/** One of a game's own `pages`, at `/g/<game>/<page>/<rest>`. */
export function GamePage(props: { game: string; page: string; rest: string }) {
  const { data, error } = useFetched(api.games);
  const game = data?.find(({ id }) => id === props.game);
  const page = moduleOf(props.game).pages?.find(({ path }) => path === props.page);
  useTitle(page?.title);
  return (
    <Frame>
      <Problem text={error ?? (data && !(game && page) ? "There is no such page." : null)} />
      {game && page && <page.Page game={game} rest={props.rest} />}
    </Frame>
  );
}
