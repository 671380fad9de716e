import { api, useFetched } from "../api";
import { Dialog, Problem } from "../kit/Dialog";

const share = (won: number, played: number) =>
  played ? `${Math.round((100 * won) / played)}%` : "–";

export function WinRecords({ onClose }: { onClose: () => void }) {
  const { data, error } = useFetched(async () => {
    const [games, records] = await Promise.all([api.games(), api.records()]);
    return games.map(({ id, title }) => ({
      title,
      played: 0,
      won: 0,
      ...records.find((record) => record.game === id),
    }));
  });
  const total = (what: "played" | "won") => data?.reduce((sum, row) => sum + row[what], 0) ?? 0;
  const row = ({ title, played, won }: { title: string; played: number; won: number }) => (
    <tr key={title}>
      <th scope="row">{title}</th>
      <td>{played}</td>
      <td>{won}</td>
      <td>{share(won, played)}</td>
    </tr>
  );
  return (
    <Dialog title="My record" onClose={onClose}>
      <Problem text={error} />
      {data && (
        <table class="figures">
          <thead>
            <tr>
              <th>Game</th>
              <th>Finished</th>
              <th>Won</th>
              <th>Win rate</th>
            </tr>
          </thead>
          <tbody>{data.map(row)}</tbody>
          <tfoot>{row({ title: "All games", played: total("played"), won: total("won") })}</tfoot>
        </table>
      )}
    </Dialog>
  );
}
