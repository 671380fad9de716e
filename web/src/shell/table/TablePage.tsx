import "../styles/table.css";
import { Problem } from "../kit/Dialog";
import { Replay } from "../replay/Replay";
import { Link } from "../router";
import { myTurn, useTurnAlerts } from "./alerts";
import { Gathering } from "./Gathering";
import { useTableLink } from "./link";
import { Playing } from "./Playing";
import { useSeating } from "./seating";

export function TablePage({ id, replaying }: { id: string; replaying: boolean }) {
  const [known, send, caughtUp] = useTableLink(id);
  const seating = useSeating(known.update, send);
  const { game, update } = known;
  useTurnAlerts(known);
  const neverBegun = update?.table.stage === "closed" && !update.position;
  if (known.fatal || neverBegun) {
    return (
      <main class="sheet">
        <h1>No table here</h1>
        <Problem text={known.fatal ?? "This table was closed before its game began."} />
        <Link to="/" class="button primary">
          Back to the lobby
        </Link>
      </main>
    );
  }
  if (!game || !update || seating.settling) {
    return (
      <p class="notice" role="status">
        Finding your table…
      </p>
    );
  }
  return (
    <>
      {update.position && replaying ? (
        <Replay game={game} update={update} myTurn={myTurn(known)} />
      ) : update.position ? (
        <Playing
          known={known}
          game={game}
          update={update}
          position={update.position}
          seating={seating}
          send={send}
          caughtUp={caughtUp}
        />
      ) : (
        <Gathering game={game} table={update.table} send={send} />
      )}
      {!known.online && (
        <p class="toast offline" role="status">
          Connection lost. Reconnecting… Your game is safe.
        </p>
      )}
    </>
  );
}
