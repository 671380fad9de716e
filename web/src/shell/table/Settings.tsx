import { moduleOf } from "../games";
import { Field, Segments, Switch } from "../kit/controls";
import { Dialog } from "../kit/Dialog";
import { Share } from "../kit/Share";
import type { GameInfo, Update } from "../protocol.gen";
import { ThemeSwitch } from "../theme";
import type { Request } from "./link";
import { Agreed, SeatList } from "./SeatList";
import type { Seating } from "./seating";

const SPEEDS = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
  ["instant", "Instant"],
] as const;

export function Settings(props: {
  game: GameInfo;
  update: Update;
  seating: Seating;
  motion: boolean;
  setMotion: (on: boolean) => void;
  counting: boolean;
  setCounting: (on: boolean) => void;
  request: (request: Request) => void;
  onClose: () => void;
}) {
  const { game, seating, request, onClose } = props;
  const { table } = props.update;
  const { countable } = moduleOf(game.id);
  const sharing = seating.mine.length > 1;
  const passTo = (seat: number) => {
    seating.passTo(seat);
    onClose();
  };
  return (
    <Dialog title="Table and speed" onClose={onClose}>
      {(table.hosting || seating.mine.length > 0) && (
        <Field label="Speed" hint="How fast the bots move, for the whole table.">
          <Segments
            label="Speed"
            value={table.speed}
            choices={SPEEDS}
            onChange={(speed) => request({ type: "speed", speed })}
          />
        </Field>
      )}
      <Field label="Theme">
        <ThemeSwitch />
      </Field>
      <Switch label="Animations" on={props.motion} onChange={props.setMotion} />
      {countable && (
        <Switch
          label="Keep count for me"
          hint={`Show ${countable}, as far as the log gives them away.`}
          on={props.counting}
          onChange={props.setCounting}
        />
      )}
      {sharing && (
        <Switch
          label="Curtain between players"
          hint="Turn it off to play with open hands on this device."
          on={seating.curtainOn}
          onChange={seating.setCurtainOn}
        />
      )}
      <SeatList table={table} request={request} passTo={sharing ? passTo : undefined} />
      <Agreed game={game} table={table} />
      <h3>Invite spectators</h3>
      <Share path={`/t/${table.id}`} label="Invite link" />
    </Dialog>
  );
}
