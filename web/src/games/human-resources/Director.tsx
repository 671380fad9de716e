import { useState } from "preact/hooks";
import { Dialog } from "../../shell/kit/Dialog";
import { Avatar, nameOf, seatColour } from "../../shell/kit/pieces";
import { Cubicle } from "./Cubicle";
import { Face, pointsText, Spread, Swatch } from "./cards";
import type { Props } from "./types";

/** One player's side of the table: score, backs, open projects and scored cards. */
export function Director(props: Props & { at: number; side: "near" | "far" }) {
  const { view, seats, seat, at, side, waiting } = props;
  const [opened, setOpened] = useState(false);
  const player = view.players[at];
  if (!player) return null;
  const { backs, projects, scored, score } = player;
  const name = nameOf(seats, at);
  return (
    <section
      class={`hr-director ${side}${waiting.includes(at) ? " moving" : ""}`}
      style={{ "--seat": seatColour(at) }}
      aria-label={name}
    >
      <button type="button" class="hr-nameplate" onClick={() => setOpened(true)}>
        <Avatar seats={seats} seat={at} size={30} />
        <span class="hr-name">{name}</span>
        <b key={score} class="hr-score" aria-hidden="true">
          {score}
        </b>
        <span class="spoken">{`${pointsText(score)}. Show the cards.`}</span>
      </button>
      {at !== seat && (
        <p class="hr-backs" role="img" aria-label={`Holds: ${backs.join(", ") || "nothing"}`}>
          {backs.map((back, place) => (
            <Cubicle key={place} colour={back} variant={place * 4} />
          ))}
        </p>
      )}
      <div class="hr-holdings">
        <h2>Open projects</h2>
        <ul class="hr-projects" tabIndex={projects.length > 3 ? 0 : undefined}>
          {projects.map((card) => (
            <li key={card.id}>
              <Face card={card} />
            </li>
          ))}
          {!projects.length && (
            <li class="hr-none">
              {at === seat && !props.result
                ? "Open a project, then form its pattern to score"
                : "No open projects"}
            </li>
          )}
        </ul>
        {scored.length > 0 && <h2>Scored · {scored.length}</h2>}
        <ul class="hr-scored" tabIndex={scored.length > 3 ? 0 : undefined}>
          {scored.toReversed().map((card) => (
            <li key={card.id}>
              <Swatch colour={card.back} />
              <span>{card.name}</span> <b>{card.points}</b>
            </li>
          ))}
        </ul>
      </div>
      {opened && (
        <Dialog title={`${name}: ${pointsText(score)}`} wide onClose={() => setOpened(false)}>
          <h3>Open projects</h3>
          <Spread cards={projects} none="None." />
          <h3>Scored cards</h3>
          <Spread cards={scored} none="None yet." />
        </Dialog>
      )}
    </section>
  );
}
