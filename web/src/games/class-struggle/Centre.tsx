import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Avatar, Dice, nameOf } from "../../shell/kit/pieces";
import { Skyline } from "./Cover";
import { Kept } from "./cards";
import { AuctionRoom, OfferSheet, TenderRoom } from "./deals";
import { Summary, useDigest } from "./Summary";
import { Muster, Poll, Scene, Victory } from "./scenes";
import { useSpotlight } from "./spotlight";
import { formOf, type Line, type Props } from "./types";
import { type Chance, Ticket } from "./uses";

/** The middle of the board: the dice, whatever is going on, and my choices. */
export function Centre(
  props: Props & { chances: Chance[]; desk: ComponentChildren; inspecting: boolean },
) {
  const { view, pack, seats, lines, prompt, desk, inspecting } = props;

  const digest = useDigest(props);
  const asked = prompt?.question.type;
  const touched = !!digest?.lines.length;
  const spotlight = useSpotlight(props, asked === "StartTurn" && touched);
  const tickets = asked === "Act" ? ticketsOf(props.chances) : [];

  // My own choices go before a scene that is only lingering.
  const outstayed = asked === "Act" && (tickets.length > 0 || !!desk);
  const scene = sceneOf(props, outstayed ? undefined : spotlight);
  const idle = !scene && !desk && !tickets.length;
  // With the dice rolled for me I have not stopped at the summary, so it joins my choices.
  const rolledIn = useRef(0);
  if (asked === "StartTurn") rolledIn.current = view.round;
  const unread = asked === "Act" && rolledIn.current !== view.round && !scene;
  const due = asked === "StartTurn" ? touched || idle : touched && (idle || unread);
  const summary = due && !desk && digest;
  const shared = scene ? desk || summary : summary && tickets.length > 0;
  const pause = formOf(props, "Roll");
  const rollAt = lines.findLastIndex(({ event }) => event.type === "Moved" && event.dice.length);
  const roll = lines[rollAt]?.event;
  const roller = roll?.type === "Moved" ? roll.seat : view.active;
  return (
    <div class={shared ? "cs-centre shared" : "cs-centre"}>
      <svg class="cs-skyline" viewBox="0 130 400 110" aria-hidden="true">
        <Skyline />
      </svg>
      {!(inspecting && desk) && (
        <>
          <header class="cs-marquee">
            <b>Round {view.round}</b>
            <Kept cards={view.protections} pack={pack} />
            {roll?.type === "Moved" && (
              <span class="cs-roll" title={`${nameOf(seats, roller)}’s roll`}>
                <Avatar seats={seats} seat={roller} size={22} />
                <Dice key={rollAt} faces={roll.dice} />
              </span>
            )}
          </header>
          {scene}
          {summary && <Summary digest={digest} />}
          {tickets.length > 0 && (
            <div class="cs-tickets">
              {tickets.map((chance) => (
                <Ticket key={`${chance.square} ${chance.verb}`} {...props} chance={chance} />
              ))}
            </div>
          )}
          {idle && !summary && (
            <p class="cs-title">
              Class <span>Struggle</span>
            </p>
          )}
          {pause && (
            <button
              type="button"
              class="cs-pause"
              title="The turn stays open after the roll, for trading"
              disabled={props.busy}
              onClick={() => props.play(pause.move)}
            >
              {pause.label}
            </button>
          )}
        </>
      )}
      {desk}
    </div>
  );
}

/** What can be done, and the one blocked use that is fewest cards away. */
function ticketsOf(chances: Chance[]) {
  const short = ({ missing }: Chance) => missing.reduce((sum, lot) => sum + lot.count, 0);
  const [nearest] = chances.filter(short).sort((one, other) => short(one) - short(other));
  return chances.filter((chance) => chance.move && (!chance.blocked || chance === nearest));
}

function sceneOf(props: Props, spotlight: Line | undefined) {
  const { view, prompt } = props;
  if (props.result) return <Victory {...props} />;
  if (view.offer && prompt?.question.type !== "ConsiderTrade") {
    return <OfferSheet {...props} terms={view.offer} />;
  }
  if (view.offer) return null;
  if (view.tender) return <TenderRoom {...props} tender={view.tender} />;
  if (view.auction) return <AuctionRoom {...props} auction={view.auction} />;
  if (view.vote) return <Poll {...props} {...view.vote} />;
  if (prompt?.question.type === "ChooseEnemy") return <Muster {...props} />;
  return (
    spotlight && <Scene key={props.lines.lastIndexOf(spotlight)} {...props} line={spotlight} />
  );
}
