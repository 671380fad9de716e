import { Lobby } from "./lobby/Lobby";
import { MoveProfile } from "./lobby/Profile";
import { usePath } from "./router";
import { TablePage } from "./table/TablePage";

export function App() {
  const path = usePath();
  const table = /^\/t\/([^/]+)/.exec(path)?.[1];
  if (table) return <TablePage key={table} id={table} />;
  return path === "/me" ? <MoveProfile /> : <Lobby />;
}
