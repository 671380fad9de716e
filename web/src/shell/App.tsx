import { GamePage } from "./lobby/GamePage";
import { Lobby } from "./lobby/Lobby";
import { MoveProfile } from "./lobby/Profile";
import { usePath } from "./router";
import { TablePage } from "./table/TablePage";

export function App() {
  const path = usePath();
  const table = /^\/t\/([^/]+)/.exec(path)?.[1];
  if (table) return <TablePage key={table} id={table} replaying={path.endsWith("/replay")} />;
  const [, game, page, rest = ""] = /^\/g\/([^/]+)\/([^/]+)\/?(.*)/.exec(path) ?? [];
  if (game && page) return <GamePage key={path} game={game} page={page} rest={rest} />;
  return path === "/me" ? <MoveProfile /> : <Lobby />;
}
