import { Avatar } from "../kit/pieces";
import type { SeatInfo, TableInfo } from "../protocol.gen";
import type { Request } from "./link";

function describe(seat: SeatInfo): string {
  if (seat.open) return "Waiting for a friend";
  if (!seat.person) return `Bot, ${seat.bot}`;
  if (seat.bot) return "A bot is standing in";
  return seat.mine ? "On this device" : seat.away ? "Away" : "Here";
}

function botAction(table: TableInfo, seat: SeatInfo): string | null {
  if (seat.open) return table.presiding ? "Seat a bot" : null;
  if (table.stage !== "playing" || !seat.person) return null;
  if (seat.bot) return seat.mine ? "Take my seat back" : null;
  return seat.mine || (table.presiding && seat.away) ? "Let a bot play" : null;
}

export function SeatList(props: {
  table: TableInfo;
  request: (request: Request) => void;
  passTo?: (seat: number) => void;
}) {
  const { table, request, passTo } = props;
  return (
    <ul class="seat-list">
      {table.seats.map((seat, at) => (
        <li key={at}>
          <Avatar seats={table.seats} seat={at} size={34} />
          <span class="caption">
            <b>{seat.name || "Open seat"}</b>
            <small>{describe(seat)}</small>
          </span>
          {passTo && seat.mine && (
            <button
              type="button"
              class="button small"
              aria-label={`Switch to ${seat.name}`}
              onClick={() => passTo(at)}
            >
              Switch
            </button>
          )}
          {botAction(table, seat) && (
            <button
              type="button"
              class="button small"
              onClick={() => request({ type: "bot", seat: at, level: seat.bot ? null : "normal" })}
            >
              {botAction(table, seat)}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
