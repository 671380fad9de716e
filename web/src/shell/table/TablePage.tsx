import "../styles/table.css";
import { Problem } from "../kit/Dialog";
import { Link } from "../router";
import { Gathering } from "./Gathering";
import { useTableLink } from "./link";
import { Playing } from "./Playing";
import { useSeating } from "./seating";

export function TablePage({ id }: { id: string }) {
  const [known, send] = useTableLink(id);
  const seating = useSeating(known.update, send);
  const { game, update } = known;
  if (known.fatal) {
    return (
      <main class="sheet">
        <h1>No table here</h1>
        <Problem text={known.fatal} />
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
      {update.position ? (
        <Playing
          known={known}
          game={game}
          update={update}
          position={update.position}
          seating={seating}
          send={send}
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
