import { BookOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, reason } from "../api";
import { moduleOf } from "../games";
import { CloseTable } from "../kit/CloseTable";
import { Problem } from "../kit/Dialog";
import { Rules } from "../kit/Rules";
import { Share } from "../kit/Share";
import type { GameInfo, TableInfo } from "../protocol.gen";
import { go, Link } from "../router";
import { recall, remember } from "../stored";
import { Agreed } from "./Agreed";
import type { Send } from "./link";
import { SeatList } from "./SeatList";

/** The table before its last seat is filled. */
export function Gathering(props: { game: GameInfo; table: TableInfo; send: Send }) {
  const { game, table, send } = props;
  const [name, setName] = useState(recall("name"));
  const [problem, setProblem] = useState<string | null>(null);
  const [character, setCharacter] = useState<string | null>(null);
  const [closing, setClosing] = useState(false);
  const [reading, setReading] = useState(false);
  const { Cover, SeatExtras } = moduleOf(game.id);
  const seated = table.seats.some((seat) => seat.mine);
  const open = table.seats.filter((seat) => seat.open).length;
  const join = (event: Event) => {
    event.preventDefault();
    api.join(table.id, name, character ?? undefined).then(
      () => character ?? remember("name", name.trim()),
      (error) => setProblem(reason(error)),
    );
  };
  return (
    <main class="sheet gathering">
      <div class="cover">
        <Cover />
      </div>
      <h1>{game.title}</h1>
      <p role="status">
        The game starts when {open === 1 ? "the last seat is" : `${open} more seats are`} taken.
      </p>
      <Agreed game={game} table={table} />
      {!seated && SeatExtras && (
        <SeatExtras
          game={game}
          table={table}
          options={table.options}
          seat={table.seats.findIndex((seat) => seat.open)}
          character={character}
          setCharacter={(to, called = name) => {
            setCharacter(to);
            setName(called);
          }}
          taken={[]}
        />
      )}
      {!seated && (
        <form class="join" onSubmit={join}>
          <input
            aria-label="Your name"
            placeholder="Your name"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <button type="submit" class="button primary large">
            Take a seat
          </button>
        </form>
      )}
      <Problem text={problem} />
      <SeatList table={table} request={(request) => send(request).then(setProblem)} />
      {(seated || table.hosting) && (
        <>
          <h2>Invite your friends</h2>
          <Share path={`/t/${table.id}`} label="Invite link" />
        </>
      )}
      <div class="actions">
        <button type="button" class="button" onClick={() => setReading(true)}>
          <BookOpen size={17} /> Rules
        </button>
        {table.presiding && (
          <button type="button" class="button" onClick={() => setClosing(true)}>
            Close the table…
          </button>
        )}
        <Link to="/" class="button quiet">
          Lobby
        </Link>
      </div>
      {closing && (
        <CloseTable table={table.id} onCancel={() => setClosing(false)} onClosed={() => go("/")} />
      )}
      {reading && <Rules game={game} onClose={() => setReading(false)} />}
    </main>
  );
}
