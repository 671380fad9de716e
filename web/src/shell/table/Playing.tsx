import { useEffect, useState } from "preact/hooks";
import type { Intermission } from "../game";
import { moduleOf, titleOf } from "../games";
import { useNarrow } from "../kit/hooks";
import { Rules } from "../kit/Rules";
import type { Form, GameInfo, Position, Update } from "../protocol.gen";
import { useStored } from "../stored";
import { Announcer } from "./Announcer";
import { Curtain } from "./Curtain";
import { EndScreen } from "./EndScreen";
import { FormDialog } from "./FormDialog";
import type { Known, Send } from "./link";
import { useMoves } from "./moves";
import { PromptBar } from "./PromptBar";
import { usePace } from "./pace";
import { Settings } from "./Settings";
import { Sidebar, useUnread } from "./Sidebar";
import type { Seating } from "./seating";
import { type Opened, TopBar } from "./TopBar";

export function Playing(props: {
  known: Known;
  game: GameInfo;
  update: Update;
  position: Position;
  seating: Seating;
  send: Send;
  caughtUp: () => void;
}) {
  const { known, game, update, position, seating, send } = props;
  const { table, seat } = update;
  const module = moduleOf(game.id);
  const narrow = useNarrow();
  const [opened, setOpened] = useState<Opened>(null);
  const [forms, setForms] = useState<{ forms: Form[]; under: string } | null>(null);
  const [intermission, setIntermission] = useState<Intermission | null>(null);
  const [endClosed, setEndClosed] = useState(false);
  const [counting] = useStored("counting");
  const prompt = position.ordered ? null : position.prompt;
  const advice =
    known.hint?.seat === seat && known.hint.question === prompt?.id ? known.hint : undefined;
  const moves = useMoves(send, seat, prompt);
  const { busy, hold, toast, submit, play } = moves;
  const unread = useUnread(known.chat, seat, !narrow || opened === "chat");
  const pace = usePace(table.speed);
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

  return (
    <div
      class={`table-page game-${game.id}`}
      style={{ "--pace": pace }}
      data-still={pace === 0}
      data-busy={busy}
    >
      <TopBar
        title={titleOf(game, known.pack)}
        update={update}
        skew={known.skew}
        unread={unread}
        open={setOpened}
      />
      <main class="stage">
        <module.Table
          view={position.view}
          pack={known.pack}
          options={table.options}
          seat={seat}
          seats={table.seats}
          waiting={table.stage === "playing" ? table.waiting : []}
          result={position.result}
          prompt={prompt}
          sideForms={position.side_forms}
          advice={advice?.move}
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
      <Announcer
        key={seat}
        news={known.news}
        undone={known.undone}
        said={known.said}
        seats={table.seats}
      />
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
          advice={advice}
          intermission={intermission && { ...intermission, skip: () => hold(intermission.skip()) }}
          known={known}
          moves={moves}
          send={send}
          caughtUp={props.caughtUp}
          openForms={openForms}
          showScores={() => setEndClosed(false)}
        />
      )}
      <Sidebar
        known={known}
        update={update}
        opened={opened}
        close={close}
        send={send}
        caughtUp={props.caughtUp}
      />
      {toast && (
        <p class="toast" role="alert">
          {toast}
        </p>
      )}
      {opened === "rules" && <Rules game={game} onClose={close} />}
      {opened === "settings" && (
        <Settings game={game} table={table} seating={seating} send={send} onClose={close} />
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
