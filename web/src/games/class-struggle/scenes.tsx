import { ChevronsDown, ChevronsUp, Sun, ThumbsDown, ThumbsUp, Trophy, Vote } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Avatar, Card, Dice, nameOf, seatColour } from "../../shell/kit/pieces";
import { EventCard } from "./cards";
import { OfferSheet } from "./deals";
import { Lots } from "./resources";
import { CLASSES, ClassBadge, Flag, Plot, RANKS, siteOf } from "./squares";
import type { Line, Props } from "./types";
import type { Struggled, Team } from "./types.gen";

export function Scene(props: Props & { line: Line }) {
  const { line, pack, seats } = props;
  const { event, text } = line;
  switch (event.type) {
    case "CardDrawn":
    case "CardPlayed": {
      const by = `${nameOf(seats, event.seat)} ${event.type === "CardDrawn" ? "draws" : "plays"}`;
      return <EventCard card={event.card} pack={pack} by={by} />;
    }
    case "VotesRevealed": {
      const { ayes, noes } = event;
      const verdict = `${event.passed ? "Passed" : "Failed"}, ${ayes.length} to ${noes.length}`;
      const voters = [...ayes, ...noes].sort();
      return <Poll {...props} {...{ voters, ayes, verdict }} voted={voters} card={event.card} />;
    }
    case "Struggled":
      return <Battle {...props} event={event} />;
    case "Traded": {
      const [by, to] = event.changes;
      if (!by || !to) return null;
      const terms = { by: by.seat, to: to.seat, give: by.lost, take: by.gained };
      return <OfferSheet {...props} terms={terms} title="It is a deal" />;
    }
    case "Speculated":
      return (
        <Poster title={["Lost", "", "Doubled", "Tripled"][event.times] ?? ""} text={text}>
          <Lots lots={event.stake} /> <Dice faces={event.dice} />
        </Poster>
      );
    case "RankChanged": {
      const Way = RANKS.indexOf(event.now) > RANKS.indexOf(event.was) ? ChevronsUp : ChevronsDown;
      const { name, Icon } = CLASSES[event.now];
      return (
        <Poster title={`${name} Class`} text={text} tone={`cs-${event.now}`}>
          <Avatar seats={seats} seat={event.seat} /> <Way aria-hidden /> <Icon aria-hidden />
        </Poster>
      );
    }
    case "WentBankrupt":
      return (
        <Poster title="Bankrupt" text={text}>
          <Avatar seats={seats} seat={event.changes[0]?.seat ?? 0} /> <ChevronsDown aria-hidden />
        </Poster>
      );
    case "Utopia":
      return (
        <Poster title="Utopia" text={text.replace("Utopia! ", "")}>
          <Sun aria-hidden />
        </Poster>
      );
    case "Bought":
    case "Unsold":
      return (
        <Poster title={event.type === "Bought" ? "Sold" : "Not sold"} text={text} tone="plain">
          <Plot site={siteOf(pack, event.square)} />
          {event.type === "Bought" && <Flag seats={seats} seat={event.changes[0]?.seat ?? 0} />}
        </Poster>
      );
    default:
      return null;
  }
}

function Poster(props: {
  title: string;
  text: string;
  tone?: string;
  children: ComponentChildren;
}) {
  return (
    <section class={`cs-poster ${props.tone ?? "loud"}`} aria-label={props.title}>
      <div class="cs-figures">{props.children}</div>
      <h3>{props.title}</h3>
      <p>{props.text}</p>
    </section>
  );
}

export function Victory({ seats, result }: Props) {
  if (!result) return null;
  const names = result.winners.map((seat) => nameOf(seats, seat)).join(" and ");
  const title = names ? `${names} ${result.winners.length > 1 ? "win" : "wins"}` : "No winner";
  return (
    <Poster title={title} text={result.reason}>
      <Trophy aria-hidden />
    </Poster>
  );
}

/** The card and its ballots, which lie face down until there is a verdict. */
export function Poll(
  props: Props & {
    card: string;
    voters: number[];
    voted: number[];
    ayes?: number[];
    verdict?: string;
  },
) {
  const { seats, ayes } = props;
  return (
    <section class={ayes ? "cs-poll counted" : "cs-poll"} aria-label="Vote">
      <EventCard card={props.card} pack={props.pack} />
      <div class="cs-ballots">
        {props.voters.map((seat, at) => {
          const [cast, yes] = [props.voted.includes(seat), ayes?.includes(seat)];
          const word = ayes ? `votes ${yes ? "yes" : "no"}` : cast ? "has voted" : "is deciding";
          return (
            <span key={seat} class={cast ? "cast" : ""} style={{ "--nth": at }}>
              <Card
                label={`${nameOf(seats, seat)} ${word}`}
                class={yes ? "yes" : "no"}
                back={<Vote />}
                face={ayes && (yes ? <ThumbsUp /> : <ThumbsDown />)}
              />
              <Avatar seats={seats} seat={seat} size={18} />
            </span>
          );
        })}
      </div>
      {props.verdict && <b class="cs-verdict">{props.verdict}</b>}
    </section>
  );
}

function Battle({ event, seats, pack }: Props & { event: Struggled }) {
  const { attackers, defenders, winner, protection } = event;
  const team = ({ rank, seats: members, dice, total }: Team, role: string) => (
    <fieldset
      class={`cs-team cs-${rank}${rank === winner ? " won" : ""}`}
      aria-label={`${CLASSES[rank].name} Class ${role} with ${total}`}
    >
      <span class="cs-banner">
        <ClassBadge rank={rank} /> {role}
      </span>
      <span class="cs-ranks">
        {members.map((seat, at) => (
          <span key={seat} title={nameOf(seats, seat)}>
            <Avatar seats={seats} seat={seat} size={18} />
            <Dice faces={dice[at] ?? []} colour={seatColour(seat)} />
          </span>
        ))}
      </span>
      <b class="cs-total">{total}</b>
    </fieldset>
  );
  return (
    <section class="cs-battle" aria-label="Class struggle">
      {team(attackers, "attacks")}
      {team(defenders, "defends")}
      <b class="cs-verdict">
        {CLASSES[winner].name} Class wins{attackers.total === defenders.total && " the tie"}
        {protection && `, but ${pack.cards[protection]?.name} voids it`}
      </b>
    </section>
  );
}

/** The classes that could be attacked, with their members. */
export function Muster({ view, seats }: Props) {
  return (
    <section class="cs-battle" aria-label="The classes">
      {RANKS.filter((rank) => view.players.some((player) => player.rank === rank)).map((rank) => (
        <div key={rank} class={`cs-team cs-${rank}`}>
          <span class="cs-banner">
            <ClassBadge rank={rank} />
          </span>
          <span class="cs-ranks">
            {view.players.map(
              (player, seat) =>
                player.rank === rank && <Avatar key={seat} seats={seats} seat={seat} size={22} />,
            )}
          </span>
        </div>
      ))}
    </section>
  );
}
