import { BookOpen, Clock, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, useFetched } from "../api";
import { moduleOf } from "../games";
import { Problem } from "../kit/Dialog";
import { useTitle } from "../kit/hooks";
import { Rules } from "../kit/Rules";
import type { GameInfo } from "../protocol.gen";
import { Link } from "../router";
import { Frame } from "./Frame";
import { MyTables, myTurn } from "./MyTables";
import { NewTable } from "./NewTable";

export function Lobby() {
  const games = useFetched(api.games);
  const tables = useFetched(api.myTables, 4000);
  const [setting, setSetting] = useState<GameInfo>();
  const [reading, setReading] = useState<GameInfo>();
  useTitle(undefined, tables.data?.some(myTurn));
  return (
    <Frame>
      <h1 class="motto">
        Clock off. <em>Play work instead.</em>
      </h1>
      <p class="lead">
        Tabletop games about working life. Send friends a link, and let bots take the empty chairs.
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
      {setting && <NewTable game={setting} onClose={() => setSetting(undefined)} />}
      {reading && <Rules game={reading} onClose={() => setReading(undefined)} />}
    </Frame>
  );
}

function GameBox(props: { game: GameInfo; onPlay: () => void; onRules: () => void }) {
  const { game } = props;
  const { Cover, pages } = moduleOf(game.id);
  return (
    <article class="game-box">
      <div class="cover">
        <Cover />
      </div>
      <h2>{game.title}</h2>
      <p class="byline">by {game.designer}</p>
      <p class="blurb">{game.blurb}</p>
      {pages && (
        <p class="game-pages">
          {pages.map(({ path, title }) => (
            <Link key={path} to={`/g/${game.id}/${path}`}>
              {title}
            </Link>
          ))}
        </p>
      )}
      <p class="facts">
        <span>
          <Users size={16} /> {[...new Set([game.min_players, game.max_players])].join("–")} players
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
