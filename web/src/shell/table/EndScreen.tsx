import { Trophy } from "lucide-preact";
import { moduleOf } from "../games";
import { Dialog } from "../kit/Dialog";
import { Avatar } from "../kit/pieces";
import type { Position, TableInfo } from "../protocol.gen";
import { Afterwards } from "./Afterwards";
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
  if (!result || !scorecard) return null;

  const { Aftermath } = moduleOf(table.game);
  const won = (seat: number) => result.winners.includes(seat);
  const score = (seat: number) => result.scores[seat] ?? 0;
  const ranking = table.seats
    .map((_, seat) => seat)
    .sort((a, b) => Number(won(b)) - Number(won(a)) || score(b) - score(a));
  const footer = <Afterwards table={table} send={props.send} />;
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
                  <Avatar seats={table.seats} seat={seat} size={24} /> {name}{" "}
                  {won(seat) && <Trophy size={15} role="img" aria-label="Winner" />}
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
