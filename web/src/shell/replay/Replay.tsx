import "../styles/replay.css";
import { ArrowLeft, ChartLine } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, reason } from "../api";
import type { Intermission } from "../game";
import { moduleOf, titleOf } from "../games";
import { Dialog, Problem } from "../kit/Dialog";
import { useLatest, useNarrow } from "../kit/hooks";
import type { GameInfo, ReplayInfo, Update } from "../protocol.gen";
import { Link } from "../router";
import { useStored } from "../stored";
import { Feed, Lines } from "../table/Feed";
import { usePace } from "../table/pace";
import { TitleBar } from "../table/TopBar";
import { useFrame } from "./frames";
import { RaceChart } from "./RaceChart";
import { type Rate, Transport } from "./Transport";

const STEP_MS = { normal: 1200, fast: 400, instant: 120 };
const LINES_SHOWN = 150;
const nothing = () => {};

/** The match so far, step by step, on the game's own table. The live table stays connected. */
export function Replay(props: { game: GameInfo; update: Update; myTurn: boolean }) {
  const { table, seat: own } = props.update;
  const [picked, setPicked] = useState<number | null>();
  const [replay, setReplay] = useState<ReplayInfo>();
  const [problem, setProblem] = useState<string>();
  const seat = picked === undefined ? own : picked;
  const ended = table.stage !== "playing";
  useEffect(() => {
    let current = true;
    // On a shared device, the last holder's replay must not outstay them.
    if (!ended) setReplay(undefined);
    api.replay(table.id, seat).then(
      (found) => current && setReplay(found),
      (error) => current && setProblem(reason(error)),
    );
    return () => {
      current = false;
    };
  }, [table.id, seat, ended]);
  if (replay && !problem) return <Player {...props} replay={replay} pick={setPicked} />;
  return problem ? (
    <main class="sheet">
      <h1>No replay</h1>
      <Problem text={problem} />
      <Link to={`/t/${table.id}`} class="button primary">
        Back to the table
      </Link>
    </main>
  ) : (
    <p class="notice" role="status">
      Winding back…
    </p>
  );
}

function Player(props: {
  game: GameInfo;
  replay: ReplayInfo;
  myTurn: boolean;
  pick: (seat: number | null) => void;
}) {
  const { game, replay } = props;
  const { table, steps, seat } = replay;
  const last = steps.length - 1;
  const { Table } = moduleOf(game.id);
  const narrow = useNarrow();
  // A finished match is watched from its start; in a live one, the recent past matters most.
  const [wanted, setWanted] = useState(replay.revealed ? 0 : last);
  const step = Math.min(wanted, last);
  const [playing, setPlaying] = useState(false);
  const [rate, setRate] = useState<Rate>("normal");
  const [charting, setCharting] = useState(false);
  const [intermission, setIntermission] = useState<Intermission | null>(null);
  const [counting] = useStored("counting");
  const pace = usePace(rate);
  const { frame, problem } = useFrame(replay, step);

  const show = (to: number) => {
    intermission?.skip();
    setWanted(Math.max(0, Math.min(last, to)));
  };
  const seek = (to: number) => {
    setPlaying(false);
    show(to);
  };
  const toggle = () => {
    if (!playing && step === last) show(0);
    setPlaying(!playing);
  };
  const advance = useLatest(() => (step < last ? show(step + 1) : setPlaying(false)));
  const due = playing && frame?.step === step && !(intermission && rate === "normal") ? step : null;
  useEffect(() => {
    const timer = due === null ? undefined : setTimeout(() => advance.current(), STEP_MS[rate]);
    return () => clearTimeout(timer);
  }, [due, rate, advance]);

  const told = frame?.lines.filter((line) => line.text) ?? [];
  const start = Math.max(0, told.length - LINES_SHOWN);
  const caption = frame?.lines
    .slice(steps[frame.step - 1]?.lines)
    .map((line) => (line.heading ? "" : line.text))
    .join(" ")
    .trim();
  const story = (
    <>
      {steps[0]?.race.length ? <RaceChart replay={replay} step={step} seek={seek} /> : null}
      <Feed key={frame?.jumps} label="Log">
        <Lines lines={told.slice(start)} seat={seat} start={start} />
      </Feed>
    </>
  );
  return (
    <div
      class={`table-page replay game-${game.id}`}
      // After a jump everything is new, and would all fade in at once.
      style={{ "--pace": frame?.news.length ? pace : 0 }}
      data-still={pace === 0}
    >
      <TitleBar title={narrow ? "Replay" : `${titleOf(game, replay.pack)}: replay`}>
        <button type="button" class="narrow-only" onClick={() => setCharting(true)}>
          <ChartLine size={19} /> Race and log
        </button>
        <Link to={`/t/${table.id}`} class={props.myTurn ? "your-turn" : undefined}>
          <ArrowLeft size={19} />{" "}
          {props.myTurn ? "Your turn" : narrow ? "Table" : "Back to the table"}
        </Link>
      </TitleBar>
      <main class="stage">
        {frame && (
          <Table
            key={frame.jumps}
            view={frame.position.view}
            pack={replay.pack}
            options={table.options}
            seat={frame.replay.seat}
            seats={table.seats}
            waiting={[]}
            result={frame.position.result}
            prompt={null}
            sideForms={[]}
            lines={frame.lines}
            news={frame.news}
            busy={false}
            pace={pace}
            counting={counting}
            play={nothing}
            openForms={nothing}
            setIntermission={setIntermission}
          />
        )}
      </main>
      <section class="replay-bar" aria-label="Replay controls">
        <p class="replay-caption" role="status" tabIndex={-1} data-rest>
          {problem ?? (caption || frame?.position.status)}
        </p>
        <Eyes replay={replay} pick={props.pick} />
        <Transport {...{ steps, step, seek, playing, toggle, rate, setRate }} />
      </section>
      {!narrow && <aside class="sidebar">{story}</aside>}
      {narrow && charting && (
        <Dialog title="Race and log" onClose={() => setCharting(false)}>
          <div class="talk-sheet">{story}</div>
        </Dialog>
      )}
    </div>
  );
}

/** Says how much the replay shows, and once it shows everything, offers each seat's view. */
function Eyes({ replay, pick }: { replay: ReplayInfo; pick: (seat: number | null) => void }) {
  if (!replay.revealed) {
    return <p class="hint eyes">Only what {replay.seat === null ? "is public" : "you knew"}</p>;
  }
  return (
    <select
      class="eyes"
      aria-label="Whose view"
      value={replay.seat ?? ""}
      onChange={({ currentTarget: { value } }) => pick(value ? Number(value) : null)}
    >
      {replay.table.seats.map(({ name }, seat) => (
        <option key={seat} value={seat}>
          {name}’s view
        </option>
      ))}
      <option value="">A spectator’s view</option>
    </select>
  );
}
