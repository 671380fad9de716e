import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { moduleOf } from "../games";
import { CloseTable } from "../kit/CloseTable";
import { nameOf } from "../kit/pieces";
import type { GameInfo, TableInfo } from "../protocol.gen";
import { Link } from "../router";

const SHOWN_AT_FIRST = 3;

export const myTurn = (table: TableInfo) =>
  table.waiting.some((seat) => table.seats[seat]?.mine && !table.seats[seat].bot);

function standing(table: TableInfo): string {
  const names = (seats: number[]) => seats.map((seat) => nameOf(table.seats, seat)).join(", ");
  if (table.stage === "gathering") return "Waiting for friends";
  if (table.stage === "over") return table.winners.length ? `${names(table.winners)} won` : "Over";
  return myTurn(table) ? "Your turn" : `Waiting for ${names(table.waiting)}`;
}

export function MyTables({ games, tables }: { games: GameInfo[]; tables: TableInfo[] }) {
  const [all, setAll] = useState(false);
  const [closing, setClosing] = useState<string>();
  // Until the next look at the server's list.
  const [closed, setClosed] = useState<string[]>([]);
  const open = tables.filter((table) => !closed.includes(table.id));
  if (!open.length) return null;
  const sorted = open.sort((a, b) => Number(myTurn(b)) - Number(myTurn(a)));
  return (
    <section class="my-tables" aria-label="My tables">
      <h2>
        My tables
        {!all && open.length > SHOWN_AT_FIRST && (
          <button type="button" class="button quiet" onClick={() => setAll(true)}>
            Show all {open.length}
          </button>
        )}
      </h2>
      <div>
        {sorted.slice(0, all ? undefined : SHOWN_AT_FIRST).map((table) => {
          const { Cover } = moduleOf(table.game);
          const when = new Date(table.updated_at * 1000);
          const title = games.find((game) => game.id === table.game)?.title ?? table.game;
          return (
            <div key={table.id} class="my-table">
              <Link to={`/t/${table.id}`}>
                <span class="cover">
                  <Cover />
                </span>
                <span class="about">
                  <b>{title}</b>
                  <small>{table.seats.map((seat) => seat.name || "open seat").join(", ")}</small>
                  <small>
                    <span class={myTurn(table) ? "tag urgent" : "tag"}>{standing(table)}</span>{" "}
                    {when.toLocaleDateString(undefined, { day: "numeric", month: "short" })}
                  </small>
                </span>
              </Link>
              {table.presiding && (table.stage !== "over" || table.imported) && (
                <button
                  type="button"
                  class="icon-button"
                  aria-label={`Close this table of ${title}`}
                  title="Close this table"
                  onClick={() => setClosing(table.id)}
                >
                  <X size={18} />
                </button>
              )}
            </div>
          );
        })}
      </div>
      {closing && (
        <CloseTable
          table={closing}
          onCancel={() => setClosing(undefined)}
          onClosed={() => {
            setClosed([...closed, closing]);
            setClosing(undefined);
          }}
        />
      )}
    </section>
  );
}
