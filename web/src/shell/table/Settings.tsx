import { useState } from "preact/hooks";
import { moduleOf } from "../games";
import { CloseTable } from "../kit/CloseTable";
import { Field, Segments } from "../kit/controls";
import { Dialog, Problem } from "../kit/Dialog";
import { Share } from "../kit/Share";
import { TableRuleFields } from "../kit/TableRules";
import type { GameInfo, TableInfo } from "../protocol.gen";
import { Agreed } from "./Agreed";
import type { Request, Send } from "./link";
import { Preferences } from "./Preferences";
import { SeatList } from "./SeatList";
import type { Seating } from "./seating";

const SPEEDS = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
  ["instant", "Instant"],
] as const;

export function Settings(props: {
  game: GameInfo;
  table: TableInfo;
  seating: Seating;
  send: Send;
  onClose: () => void;
}) {
  const { game, table, seating, onClose } = props;
  const [closing, setClosing] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const request = (what: Request) => props.send(what).then(setProblem);
  const sharing = seating.mine.length > 1;
  const playing = table.stage === "playing";
  const passTo = (seat: number) => {
    seating.passTo(seat);
    onClose();
  };
  if (closing) {
    return <CloseTable table={table.id} onCancel={() => setClosing(false)} onClosed={onClose} />;
  }
  return (
    <Dialog title="Table and speed" wide onClose={onClose}>
      <Problem text={problem} />
      <div class="settings">
        <section>
          <h3>For everyone</h3>
          {(table.hosting || seating.mine.length > 0) && (
            <Field label="Speed of the bots">
              <Segments
                label="Speed"
                value={table.speed}
                choices={SPEEDS}
                onChange={(speed) => request({ type: "speed", speed })}
              />
            </Field>
          )}
          <SeatList table={table} request={request} passTo={sharing ? passTo : undefined} />
          {table.hosting && playing && (
            <TableRuleFields
              hints={table.hints}
              turn_seconds={table.turn_seconds}
              onChange={(rules) => request({ type: "settings", ...rules })}
            />
          )}
          <Agreed game={game} table={table} />
          {table.presiding && playing && (
            <button type="button" class="button" onClick={() => setClosing(true)}>
              Close the table…
            </button>
          )}
        </section>
        <section>
          <h3>On this device</h3>
          <Preferences countable={moduleOf(game.id).countable} sharing={sharing} />
        </section>
      </div>
      <h3>Invite spectators</h3>
      <Share path={`/t/${table.id}`} label="Invite link" />
    </Dialog>
  );
}
