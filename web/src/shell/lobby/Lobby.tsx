import "../styles/lobby.css";
import { BookOpen, Clock, Smartphone, Users } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, useFetched } from "../api";
import { moduleOf } from "../games";
import { Problem } from "../kit/Dialog";
import { Rules } from "../kit/Rules";
import mug from "../mug.svg";
import type { GameInfo } from "../protocol.gen";
import { MyTables } from "./MyTables";
import { NewTable } from "./NewTable";
import { ProfileLink } from "./Profile";

export function Lobby() {
  const games = useFetched(api.games);
  const tables = useFetched(api.myTables, 4000);
  const [setting, setSetting] = useState<GameInfo>();
  const [reading, setReading] = useState<GameInfo>();
  const [moving, setMoving] = useState(false);
  useEffect(() => {
    document.title = "Breakroom";
  }, []);
  return (
    <div class="lobby">
      <header>
        <span class="brand">
          <img src={mug} alt="" width="40" height="40" />
          Breakroom
        </span>
        <button type="button" class="button quiet" onClick={() => setMoving(true)}>
          <Smartphone size={17} /> My other device
        </button>
      </header>
      <main>
        <h1>
          Clock off. <em>Play work instead.</em>
        </h1>
        <p class="lead">
          Tabletop games about working life. Send friends a link, and let bots take the empty
          chairs.
        </p>
        <Problem text={games.error ?? tables.error} />
        {games.data && tables.data && <MyTables games={games.data} tables={tables.data} />}
        <section class="shelf" aria-label="Games">
          {games.data?.map((game) => (
            <GameBox
              key={game.id}
              game={game}
              onPlay={() => setSetting(game)}
              onRules={() => setReading(game)}
            />
          ))}
        </section>
      </main>
      <footer>The games belong to their designers. Breakroom is free software.</footer>
      {setting && <NewTable game={setting} onClose={() => setSetting(undefined)} />}
      {reading && <Rules game={reading} onClose={() => setReading(undefined)} />}
      {moving && <ProfileLink onClose={() => setMoving(false)} />}
    </div>
  );
}

function GameBox(props: { game: GameInfo; onPlay: () => void; onRules: () => void }) {
  const { game } = props;
  const { Cover } = moduleOf(game.id);
  return (
    <article class="game-box">
      <div class="cover">
        <Cover />
      </div>
      <h2>{game.title}</h2>
      <p class="byline">by {game.designer}</p>
      <p class="blurb">{game.blurb}</p>
      <p class="facts">
        <span>
          <Users size={16} /> {game.min_players}–{game.max_players} players
        </span>
        <span>
          <Clock size={16} /> {game.length}
        </span>
      </p>
      <div class="actions">
        <button
          type="button"
          class="button primary"
          aria-label={`Play ${game.title}`}
          onClick={props.onPlay}
        >
          Play
        </button>
        <button
          type="button"
          class="button"
          aria-label={`Rules of ${game.title}`}
          onClick={props.onRules}
        >
          <BookOpen size={17} /> Rules
        </button>
      </div>
    </article>
  );
}
