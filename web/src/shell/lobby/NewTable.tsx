import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, reason, type Sparse } from "../api";
import { moduleOf } from "../games";
import { Field, Segments } from "../kit/controls";
import { Dialog, Problem } from "../kit/Dialog";
import { seatColour } from "../kit/pieces";
import { TableRuleFields, type TableRules } from "../kit/TableRules";
import type { GameInfo, NewSeat } from "../protocol.gen";
import { recall, remember } from "../stored";
import { goToNewTable } from "../table/link";
import { OptionFields } from "./OptionFields";
import { type Pack, PackField, readSeed, SeedField } from "./TableFields";

const SITTERS = {
  me: "Me",
  here: "Someone on this device",
  friend: "A friend, by link",
  easy: "Bot: easy",
  normal: "Bot: normal",
  expert: "Bot: expert",
};
const UNNAMED = "Intern";

type Sitter = keyof typeof SITTERS;
type Chair = { sitter: Sitter; name: string; character?: string };

const isMine = ({ sitter }: Chair) => sitter === "me" || sitter === "here";

export function NewTable({ game, onClose }: { game: GameInfo; onClose: () => void }) {
  const [players, setPlayers] = useState(game.usual_players);
  const [chairs, setChairs] = useState<Chair[]>(() =>
    Array.from({ length: game.max_players }, (_, at) => ({
      sitter: at ? "normal" : "me",
      name: at ? "" : recall("name") || UNNAMED,
    })),
  );
  const [options, setOptions] = useState(game.usual_options);
  const [rules, setRules] = useState<TableRules>();
  const [seed, setSeed] = useState("");
  const [pack, setPack] = useState<Pack | null>(null);
  const [checking, setChecking] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [sending, setSending] = useState(false);
  const used = chairs.slice(0, players);
  // Against bots alone, a hint wrongs nobody.
  const people = used.filter((chair) => isMine(chair) || chair.sitter === "friend").length;
  const tableRules = rules ?? { hints: people <= 1, turn_seconds: null };
  const { SetupNote, SetupExtras, SeatExtras } = moduleOf(game.id);
  const counts = chairs.map((_, at) => at + 1).slice(game.min_players - 1);

  const change = (at: number, chair: Chair) =>
    setChairs((all) => all.map((old, each) => (each === at ? chair : old)));
  const start = async () => {
    setSending(true);
    try {
      const table = await api.create({
        game: game.id,
        seats: used.map(asSeat),
        options,
        ...tableRules,
        seed: readSeed(seed),
        pack: pack?.id,
      });
      const mine = table.seats[used.findIndex((chair) => chair.sitter === "me")];
      if (mine && !mine.character && mine.name !== UNNAMED) remember("name", mine.name);
      goToNewTable(table.id);
    } catch (error) {
      setProblem(reason(error));
      setSending(false);
    }
  };
  const footer = (
    <>
      <Problem text={problem} />
      <button
        type="button"
        class="button primary large"
        disabled={sending || checking}
        onClick={start}
      >
        {used.some((chair) => chair.sitter === "friend") ? "Open the table" : "Start the game"}
      </button>
    </>
  );
  const more = (
    <>
      <TableRuleFields {...tableRules} onChange={setRules} />
      <SeedField seed={seed} onChange={setSeed} />
      <PackField game={game.id} pack={pack} onChange={setPack} onChecking={setChecking} />
    </>
  );
  return (
    <Dialog title={game.title} onClose={onClose} footer={footer}>
      <Field label="Players">
        <Segments
          label="Players"
          value={players}
          choices={counts.map((count) => [count, count] as const)}
          onChange={setPlayers}
        />
      </Field>
      <ol class="chairs">
        {used.map((chair, at) => (
          <ChairRow
            key={at}
            at={at}
            chair={chair}
            meTaken={used.some((other) => other !== chair && other.sitter === "me")}
            onChange={(to) => change(at, to)}
          >
            {SeatExtras && isMine(chair) && (
              <div class="seat-extras">
                <SeatExtras
                  game={game}
                  options={options}
                  seat={at}
                  character={chair.character ?? null}
                  setCharacter={(character, name = chair.name) =>
                    change(at, { ...chair, name, character: character ?? undefined })
                  }
                  taken={used.flatMap((other) => (other !== chair && other.character) || [])}
                />
              </div>
            )}
          </ChairRow>
        ))}
      </ol>
      <OptionFields options={game.options} values={options} onChange={setOptions} more={more}>
        {SetupExtras && (
          <SetupExtras
            game={game}
            players={players}
            options={options}
            pack={pack?.id}
            setOptions={(to) => setOptions({ ...to })}
          />
        )}
      </OptionFields>
      {SetupNote && <SetupNote game={game} players={players} options={options} />}
    </Dialog>
  );
}

function ChairRow(props: {
  at: number;
  chair: Chair;
  meTaken: boolean;
  onChange: (chair: Chair) => void;
  children: ComponentChildren;
}) {
  const { at, chair, onChange } = props;
  return (
    <li>
      <span class="avatar" style={{ "--seat": seatColour(at), "--size": "30px" }}>
        {at + 1}
      </span>
      <select
        aria-label={`Seat ${at + 1}`}
        value={chair.sitter}
        onChange={(event) => {
          const sitter = event.currentTarget.value as Sitter;
          onChange({ sitter, name: sitter === "me" ? recall("name") || UNNAMED : "" });
        }}
      >
        {Object.entries(SITTERS).map(([sitter, label]) => (
          <option key={sitter} value={sitter} disabled={sitter === "me" && props.meTaken}>
            {label}
          </option>
        ))}
      </select>
      {isMine(chair) && (
        <input
          aria-label={`Name in seat ${at + 1}`}
          placeholder="Name"
          value={chair.name}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onChange({ ...chair, name: event.currentTarget.value })}
        />
      )}
      {props.children}
    </li>
  );
}

function asSeat({ sitter, name, character }: Chair): Sparse<NewSeat> {
  if (sitter === "me" || sitter === "here")
    return { kind: "here", name, ...(character && { character }) };
  if (sitter === "friend") return { kind: "friend" };
  return { kind: "bot", level: sitter };
}
