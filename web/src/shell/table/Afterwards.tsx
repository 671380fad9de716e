import { History } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../kit/Dialog";
import { DownloadSave } from "../kit/files";
import type { TableInfo } from "../protocol.gen";
import { Link } from "../router";
import { goToNewTable, type Send } from "./link";

/** What there is to do at a table that is over or closed. */
export function Afterwards({ table, send }: { table: TableInfo; send: Send }) {
  const [going, setGoing] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    if (going && table.rematch) goToNewTable(table.rematch);
  }, [going, table.rematch]);
  const playing = table.hosting || table.seats.some((seat) => seat.mine);
  const rematch = () => {
    setGoing(true);
    if (!table.rematch) send({ type: "rematch" }).then(setProblem);
  };
  return (
    <>
      <Problem text={problem} />
      <Link to="/" class="button">
        Lobby
      </Link>
      <DownloadSave table={table.id} onProblem={setProblem} />
      <Link to={`/t/${table.id}/replay`} class="button">
        <History size={17} /> Replay
      </Link>
      {(playing || table.rematch) && (
        <button type="button" class="button primary" onClick={rematch}>
          {table.rematch ? "Go to the rematch" : "Rematch"}
        </button>
      )}
    </>
  );
}
