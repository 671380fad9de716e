import "./table.css";
import "./floor.css";
import "./cards.css";
import "./compact.css";
import { useEffect, useState } from "preact/hooks";
import { useIntermission, useLatest, useNews } from "../../shell/kit/hooks";
import { Director } from "./Director";
import { Floor } from "./Floor";
import { useOnwardFocus } from "./focus";
import { Guide } from "./Guide";
import { Hand } from "./Hand";
import { Piles } from "./Piles";
import { Tray } from "./Tray";
import { useTurn } from "./turn";
import type { Props } from "./types";

const LAST_LOOK_MS = 2500;

export function Table(props: Props) {
  const { seat, pack, result, pace } = props;
  const turn = useTurn(props);
  const back = useLatest(turn.back);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) =>
      key === "Escape" && !document.querySelector("dialog[open]") && back.current();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [back]);

  useOnwardFocus(turn);

  // The last play may decide the game, so it is seen before the scores cover it.
  const [lingering, linger] = useState(false);
  useNews(props.news, (news) => linger(pace > 0 && news.some((l) => l.event.type === "Ended")));
  useIntermission(
    props.setIntermission,
    lingering && result ? "The last card is drawn" : null,
    LAST_LOOK_MS * pace,
    () => linger(false),
  );

  const near = seat ?? 0;
  return (
    <div class="hr-room">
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
