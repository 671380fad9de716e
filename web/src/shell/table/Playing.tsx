import { useEffect, useState } from "preact/hooks";
import type { Intermission } from "../game";
import { moduleOf } from "../games";
import { useNarrow } from "../kit/hooks";
import { Rules } from "../kit/Rules";
import type { Form, GameInfo, Position, Update } from "../protocol.gen";
import { useStored } from "../stored";
import { Curtain } from "./Curtain";
import { EndScreen } from "./EndScreen";
import { FormDialog } from "./FormDialog";
import type { Known, Send } from "./link";
import { useMoves } from "./moves";
import { PromptBar } from "./PromptBar";
import { Settings } from "./Settings";
import { Sidebar, useUnread } from "./Sidebar";
import type { Seating } from "./seating";
import { type Opened, TopBar } from "./TopBar";

const PACES = { slow: 1.5, normal: 1, fast: 0.4, instant: 0 };

export function Playing(props: {
  known: Known;
  game: GameInfo;
  update: Update;
  position: Position;
  seating: Seating;
  send: Send;
}) {
  const { known, game, update, position, seating, send } = props;
  const { table, seat } = update;
  const module = moduleOf(game.id);
  const narrow = useNarrow();
  const [opened, setOpened] = useState<Opened>(null);
  const [forms, setForms] = useState<{ forms: Form[]; under: string } | null>(null);
  const [intermission, setIntermission] = useState<Intermission | null>(null);
  const [endClosed, setEndClosed] = useState(false);
  const [motion, setMotion] = useStored("motion");
  const [counting, setCounting] = useStored("counting");
  const prompt = position.ordered ? null : position.prompt;
  const { busy, hold, toast, request, submit, play } = useMoves(send, seat, prompt);
  const unread = useUnread(known.chat, seat, !narrow || opened === "chat");
  const pace = motion ? PACES[table.speed] : 0;
  const close = () => setOpened(null);
  // A dialog belongs to the seat that opened it, and an answer's dialog to its question too.
  const context = (shown: Form[]) =>
    shown.some((form) => position.prompt?.forms.some((own) => own.move.type === form.move.type))
      ? `${seat} ${position.prompt?.id}`
      : `${seat}`;
  const openForms = (shown: Form[]) => setForms({ forms: shown, under: context(shown) });
  const stale = forms !== null && (forms.under !== context(forms.forms) || !!position.result);

  useEffect(() => {
    if (stale) setForms(null);
  }, [stale]);
  const asked = prompt !== null;
  useEffect(() => {
    document.title = `${asked ? "● Your turn · " : ""}${game.title} · Breakroom`;
  }, [asked, game.title]);

  return (
    <div class={`table-page game-${game.id}`} style={{ "--pace": pace }} data-still={pace === 0}>
      <TopBar game={game} update={update} skew={known.skew} unread={unread} open={setOpened} />
      <main class="stage">
        <module.Table
          view={position.view}
          pack={known.pack}
          options={table.options}
          seat={seat}
          seats={table.seats}
          waiting={table.waiting}
          result={position.result}
          prompt={prompt}
          sideForms={position.side_forms}
          lines={known.lines}
          news={known.news}
          busy={busy}
          pace={pace}
          counting={counting}
          play={play}
          openForms={openForms}
          setIntermission={setIntermission}
        />
      </main>
      {seating.curtainFor !== null && !intermission ? (
        <Curtain
          seats={table.seats}
          seat={seating.curtainFor}
          busy={busy}
          lift={() => hold(seating.lift())}
        />
      ) : (
        <PromptBar
          game={game}
          update={update}
          position={position}
          prompt={prompt}
          intermission={intermission && { ...intermission, skip: () => hold(intermission.skip()) }}
          latest={known.lines.findLast((line) => line.text && !line.heading)?.text}
          busy={busy}
          play={play}
          request={request}
          openForms={openForms}
          showScores={() => setEndClosed(false)}
        />
      )}
      <Sidebar known={known} update={update} opened={opened} close={close} send={send} />
      {toast && (
        <p class="toast" role="alert">
          {toast}
        </p>
      )}
      {opened === "rules" && <Rules game={game} onClose={close} />}
      {opened === "settings" && (
        <Settings
          {...{ game, update, seating, motion, setMotion, counting, setCounting, request }}
          onClose={close}
        />
      )}
      {forms && !stale && (
        <FormDialog
          forms={forms.forms}
          seats={table.seats}
          itemIcon={(item) => module.itemIcon?.(item, known.pack)}
          submit={submit}
          onClose={() => setForms(null)}
        />
      )}
      {position.result && !intermission && !endClosed && (
        <EndScreen
          table={table}
          position={position}
          seat={seat}
          pack={known.pack}
          send={send}
          onClose={() => setEndClosed(true)}
        />
      )}
    </div>
  );
}
