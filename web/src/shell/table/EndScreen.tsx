import { Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { moduleOf } from "../games";
import { Dialog, Problem } from "../kit/Dialog";
import { Avatar } from "../kit/pieces";
import type { Position, TableInfo } from "../protocol.gen";
import { go, Link } from "../router";
import type { Send } from "./link";

export function EndScreen(props: {
  table: TableInfo;
  position: Position;
  seat: number | null;
  pack: unknown;
  send: Send;
  onClose: () => void;
}) {
  const { table } = props;
  const { result, scorecard, status } = props.position;
  const [going, setGoing] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    if (going && table.rematch) go(`/t/${table.rematch}`);
  }, [going, table.rematch]);
  if (!result || !scorecard) return null;

  const { Aftermath } = moduleOf(table.game);
  const won = (seat: number) => result.winners.includes(seat);
  const score = (seat: number) => result.scores[seat] ?? 0;
  const ranking = table.seats
    .map((_, seat) => seat)
    .sort((a, b) => Number(won(b)) - Number(won(a)) || score(b) - score(a));
  const playing = table.hosting || table.seats.some((seat) => seat.mine);
  const rematch = () => {
    setGoing(true);
    if (!table.rematch) props.send({ type: "rematch" }).then(setProblem);
  };
  const footer = (
    <>
      <Problem text={problem} />
      <Link to="/" class="button">
        Lobby
      </Link>
      {(playing || table.rematch) && (
        <button type="button" class="button primary" onClick={rematch}>
          {table.rematch ? "Go to the rematch" : "Rematch"}
        </button>
      )}
    </>
  );
  return (
    <Dialog title="Game over" wide onClose={props.onClose} footer={footer}>
      <div class="podium">
        <span class="winners">
          <Trophy size={44} />
          {result.winners.map((seat) => (
            <Avatar key={seat} seats={table.seats} seat={seat} size={56} />
          ))}
        </span>
        <p>{status}</p>
      </div>
      {Aftermath && (
        <Aftermath
          table={table}
          seat={props.seat}
          view={props.position.view}
          pack={props.pack}
          options={table.options}
          result={result}
        />
      )}
      <table class="scorecard" aria-label={scorecard.title}>
        <thead>
          <tr>
            {scorecard.columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranking.map((seat) => {
            const [name, ...cells] = scorecard.rows[seat] ?? [];
            return (
              <tr key={seat} class={won(seat) ? "won" : undefined}>
                <th scope="row">
                  <Avatar seats={table.seats} seat={seat} size={24} /> {name}
                </th>
                {cells.map((cell, at) => (
                  <td key={at} data-column={scorecard.columns[at + 1]}>
                    {cell}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="hint">{scorecard.note}</p>
    </Dialog>
  );
}
