import "./table.css";
import "./floor.css";
import "./cards.css";
import "./compact.css";
import { useEscape, useLastLook } from "../../shell/kit/hooks";
import { Director } from "./Director";
import { Floor } from "./Floor";
import { useOnwardFocus } from "./focus";
import { Guide } from "./Guide";
import { Hand } from "./Hand";
import { Piles } from "./Piles";
import { Tray } from "./Tray";
import { useTurn } from "./turn";
import type { Props } from "./types";

export function Table(props: Props) {
  const { seat, pack } = props;
  const turn = useTurn(props);
  useEscape(turn.back);
  useOnwardFocus(turn);
  useLastLook(props, "The last card is drawn");

  const near = seat ?? 0;
  return (
    <div class={seat === null ? "hr-room watched" : "hr-room"}>
      <div class="hr-desk">
        {seat !== null && <Hand {...props} turn={turn} />}
        {seat !== null && <Guide {...props} turn={turn} />}
      </div>
      <div class="hr-middle">
        <Tray {...props} turn={turn} />
        <Floor {...props} turn={turn} />
        {pack.reconstructed && <p class="hr-note">Project patterns are reconstructed</p>}
      </div>
      <Director {...props} at={near} side="near" />
      <Director {...props} at={1 - near} side="far" />
      <Piles {...props} />
    </div>
  );
}
