import "./table.css";
import "./board.css";
import "./centre.css";
import "./cards.css";
import "./scenes.css";
import "./desk.css";
import "./sheets.css";
import "./side.css";

import "./compact.css";
import { useState } from "preact/hooks";
import { useMedia } from "../../shell/kit/hooks";
import { Board } from "./Board";
import { Centre } from "./Centre";
import { deskFor } from "./Desk";
import { Inspector } from "./Inspector";
import { Mine } from "./Mine";
import { Recipes } from "./Recipes";
import { Dossier, Rivals } from "./Rivals";
import type { Props } from "./types";
import { chancesOf } from "./uses";

export function Table(props: Props) {
  const { view, pack, seat, prompt } = props;
  const tall = useMedia("(max-aspect-ratio: 11/10)");
  // On a phone the middle of the board is too small for fingers, so choices rise from the bottom.
  const small = useMedia("(max-width: 640px)") && tall;
  const [dossier, setDossier] = useState<number | null>(null);
  const [singled, setSingled] = useState<number | null>(null);
  // A new question takes the desk back from a square that was being read.
  const moment = `${seat} ${prompt?.id}`;
  const [touched, setTouched] = useState({ moment, square: null as string | null });
  if (touched.moment !== moment) setTouched({ moment, square: null });
  const inspected = touched.moment === moment ? touched.square : null;
  const inspect = (square: string | null) => setTouched({ moment, square });

  const chances = chancesOf(props);
  const me = seat === null ? undefined : view.players[seat];
  const choices = deskFor(props, chances);
  const desk = inspected ? (
    <Inspector
      {...props}
      square={inspected}
      chances={chances}
      covering={choices !== null}
      close={() => inspect(null)}
    />
  ) : (
    choices
  );
  return (
    <div class={`cs-table ${tall ? "tall" : "wide"}${small ? " small" : ""}`}>
      <Board {...props} {...{ chances, inspected, inspect, singled }}>
        <Centre {...props} chances={chances} desk={small ? null : desk} inspecting={!!inspected} />
      </Board>
      <div class="cs-side">
        {me && seat !== null && (
          <Mine key={seat} {...props} at={seat} player={me} open={() => setDossier(seat)} />
        )}
        <Recipes pack={pack} />
        <Rivals {...props} open={setDossier} single={setSingled} />
      </div>
      {small && desk}
      {dossier !== null && <Dossier {...props} at={dossier} close={() => setDossier(null)} />}
    </div>
  );
}
