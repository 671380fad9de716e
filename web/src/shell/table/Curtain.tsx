import { Avatar, nameOf } from "../kit/pieces";
import type { SeatInfo } from "../protocol.gen";

/** Shown while a shared device changes hands. The table behind it is a spectator's. */
export function Curtain(props: {
  seats: SeatInfo[];
  seat: number;
  busy: boolean;
  lift: () => void;
}) {
  const name = nameOf(props.seats, props.seat);
  return (
    <section class="curtain" aria-label="Curtain">
      <Avatar seats={props.seats} seat={props.seat} size={48} />
      <p role="status" tabIndex={-1} data-rest>
        <b>Pass the device to {name}</b>
        <small>Everyone’s secrets are hidden until then.</small>
      </p>
      <button type="button" class="button large" disabled={props.busy} onClick={props.lift}>
        I am {name}
      </button>
    </section>
  );
}
