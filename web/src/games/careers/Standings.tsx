import { Flag, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/kit/Dialog";
import { Avatar, nameOf, Worded } from "../../shell/kit/pieces";
import { CardFace } from "./cards";
import { DECKS, NAMES, PARTS, Token, thousands } from "./look";
import { Progress, Record, scoreOf } from "./ScoreSheet";
import { OrgChartButton, Post } from "./Staff";
import type { Props } from "./types";
import type { Sheet } from "./types.gen";

type SeatProps = Props & { at: number; sheet: Sheet; open: () => void };

/** The round, the rivals in turn order and the viewer's own score sheet. */
export function Standings(props: Props) {
  const { view, seat, seats } = props;
  const [opened, setOpened] = useState<number>();
  const seated = view.players.map((sheet, at) => ({ at, sheet, open: () => setOpened(at) }));
  const rivals = seat === null ? seated : [...seated.slice(seat + 1), ...seated.slice(0, seat)];
  const [mine, shown] = [seated[seat ?? -1], seated[opened ?? -1]];
  return (
    <>
      <Calendar {...props} />
      <section class="cr-rivals" aria-label="Rivals">
        {rivals.map((rival) => (
          <Rival key={rival.at} {...props} {...rival} />
        ))}
      </section>
      {mine && (
        <section class={`cr-sheet${turnClass(props, mine.at)}`} aria-label="Your score sheet">
          <button type="button" onClick={mine.open}>
            <Worded as="Open your score sheet">
              <Nameplate {...props} {...mine} />
            </Worded>
          </button>
          <Post {...props} at={mine.at} />
          <Progress {...props} sheet={mine.sheet} />
          <Record {...props} sheet={mine.sheet} />
        </section>
      )}
      {shown && (
        <Dialog
          title={`${nameOf(seats, shown.at)}’s score sheet`}
          onClose={() => setOpened(undefined)}
        >
          <FullSheet
            {...props}
            sheet={shown.sheet}
            openForms={(forms) => {
              setOpened(undefined);
              props.openForms(forms);
            }}
          />
        </Dialog>
      )}
    </>
  );
}

const turnClass = ({ view, result }: Props, at: number) =>
  (result ? result.winners.includes(at) : view.turn === at) ? " active" : "";

function Calendar(props: Props) {
  const { view, seats, result } = props;
  const { timing } = view;
  const left = timing?.rounds_left;
  const rivals = timing?.contenders.map((seat) => nameOf(seats, seat)).join(", ");
  return (
    <div class="cr-calendar">
      <b>Round {view.round}</b>
      <span>{timing ? "Most points wins" : `${view.points?.toLocaleString("en")} to win`}</span>
      {!result && (
        <>
          {typeof left === "number" && <em>{left > 1 ? `${left} rounds left` : "Last round"}</em>}
          {timing?.time_is_up && <em>Time is up</em>}
          {!!timing?.overtime && <em>{`Overtime ${timing.overtime}: ${rivals}`}</em>}
          {view.extra_turns > 0 && <em>Extra turn to come</em>}
        </>
      )}
      {view.checkpoints.map(({ points, seat }) => (
        <span key={points} title="Checkpoint">
          <Flag size={12} /> {points} {seat !== null && nameOf(seats, seat)}
        </span>
      ))}
      <OrgChartButton {...props} />
    </div>
  );
}

function Nameplate({ view, seats, result, at, sheet }: SeatProps) {
  return (
    <span class="cr-nameplate">
      <Avatar seats={seats} seat={at} size={22} />
      <b>{nameOf(seats, at)}</b>
      {result?.winners.includes(at) && <Trophy size={15} role="img" aria-label="Winner" />}
      <span class="cr-score">
        {scoreOf(sheet)}
        <small>{sheet.formula ? `/${view.points}` : " pts"}</small>
      </span>
    </span>
  );
}

function Rival(props: SeatProps) {
  const { pack, sheet } = props;
  const cards = sheet.opportunity_cards + sheet.experience_cards;
  return (
    <button type="button" class={`cr-rival${turnClass(props, props.at)}`} onClick={props.open}>
      <Nameplate {...props} />
      <Post {...props} />
      <span class="cr-figures">
        {PARTS.map((part) => (
          <span key={part} title={NAMES[part]}>
            <Token of={part} size={13} />
            {part === "cash" ? thousands(pack, sheet.cash).replace(pack.currency, "") : sheet[part]}
          </span>
        ))}
        <span class="cr-minor" title="Salary">
          <Token of="salary" size={13} />
          {sheet.salary / 1000}k
        </span>
        <span class="cr-minor" title="Cards">
          <span class="cr-mini" role="img" aria-label="Cards" />
          {cards}
        </span>
      </span>
    </button>
  );
}

function FullSheet(props: Props & { sheet: Sheet }) {
  const { view, pack, sheet } = props;
  return (
    <div class="cr-full">
      <Post {...props} at={view.players.indexOf(sheet)} />
      <Progress {...props} />
      {!sheet.formula && !view.timing && <p class="hint">The Success Formula is secret.</p>}
      <Record {...props} />
      <p class="cr-holdings">
        {DECKS.map((deck) => (
          <span key={deck}>
            <Token of={deck} /> {NAMES[deck]} cards: {sheet[`${deck}_cards`]}
          </span>
        ))}
      </p>
      {sheet.known_cards.length > 0 && (
        <div class="cr-lots">
          <p class="hint">Cards that you know they hold</p>
          {sheet.known_cards.map((card, at) => (
            <CardFace key={at} pack={pack} id={card} />
          ))}
        </div>
      )}
    </div>
  );
}
