import { Star } from "lucide-preact";
import { Avatar, nameOf } from "../../shell/kit/pieces";
import { ACTIONS } from "./cards";
import type { Props } from "./types";
import type { Debrief } from "./types.gen";

const VERDICTS = { success: "Success", failure: "Failure", trial: "Only a trial" };
const WHY = {
  leader: "Leader takes half",
  supporter: "Supporters split the rest",
  opposer: "Opposers split the pile",
  abstainer: "Abstainers split what is left",
  leftover: "Leader takes the remainder",
};

/** Who got what from one project, and why. */
export function Payout(props: Props & { debrief: Debrief; withActions?: boolean }) {
  const { debrief, seats, pack } = props;
  const fate = debrief.fate.at(-1);
  const playing = (action: string) =>
    debrief.actions.flatMap((played, seat) => (played === action ? [seat] : []));
  const steps = Object.entries(WHY).flatMap(([why, text]) => {
    const shares = debrief.shares.filter((share) => share.why === why);
    return shares[0] ? [{ ...shares[0], text, who: shares.map((share) => share.seat) }] : [];
  });
  const politicians = playing("politics");
  const row = (text: string, who: number[], money?: number, prestige?: number) => (
    <li key={text}>
      <span>{text}</span>
      <span class="ap-who" role="img" aria-label={who.map((at) => nameOf(seats, at)).join(", ")}>
        {who.map((at) => (
          <Avatar key={at} seats={seats} seat={at} size={22} />
        ))}
      </span>
      {prestige !== undefined && (
        <b>
          {money !== undefined && `$${money} `}
          <Star size={12} role="img" aria-label="Prestige" />
          {prestige}
          {who.length > 1 && <small> each</small>}
        </b>
      )}
    </li>
  );
  return (
    <div class={`ap-payout ${debrief.outcome}`}>
      <header>
        <strong>{VERDICTS[debrief.outcome]}</strong>
        <span>
          {debrief.support} for, {debrief.oppose} against
          {fate ? `, counting Fate’s ${fate > 0 ? "+1" : "−1"}` : ""}
        </span>
      </header>
      <p>
        {pack.projects.find((card) => card.value === debrief.project)?.name}: a pile of{" "}
        <b>{debrief.pile}</b>
        {debrief.outcome === "trial" && ", which joins the next project"}
        {debrief.forfeit && `. The leader gave up their ${debrief.forfeit} for overtime`}
      </p>
      <ul>
        {steps.map((step) => row(step.text, step.who, step.money, step.prestige))}
        {politicians.length > 0 && row("Politics", politicians, undefined, seats.length)}
      </ul>
      {props.withActions && (
        <ul>
          {Object.entries(ACTIONS).map(
            ([action, { name }]) =>
              playing(action).length > 0 && row(`Played ${name}`, playing(action)),
          )}
        </ul>
      )}
    </div>
  );
}
