import { Briefcase, Check, GraduationCap, TrendingUp } from "lucide-preact";
import { figure } from "../../../shell/kit/numbers";
import type { Need } from "./types.gen";

const ICONS = { points: TrendingUp, degrees: GraduationCap, trips: Briefcase };

const nameOf = ({ kind, subject }: Need) =>
  ({
    points: "Points at this level",
    degrees: `Degrees in ${subject}`,
    trips: `Trips through ${subject}`,
  })[kind];

/** A bar, with a tick at `mark`. The text beside it must say the same. */
export function Meter(props: { share: number; mark?: number; tone?: "met" | "missed" }) {
  return (
    <span class="career-meter" data-tone={props.tone} aria-hidden="true">
      <i style={{ width: `${Math.min(1, props.share) * 100}%` }} />
      {props.mark !== undefined && <b style={{ left: `${props.mark * 100}%` }} />}
    </span>
  );
}

/** Every condition of the next step up, and how far off each is. */
export function Needs({ needs }: { needs: Need[] }) {
  return (
    <ul class="career-needs">
      {needs.map((need) => {
        const short = need.need - need.have;
        const Icon = short > 0 ? ICONS[need.kind] : Check;
        return (
          <li key={nameOf(need)} class={short > 0 ? undefined : "met"}>
            <Icon size={18} aria-hidden="true" />
            <span>{nameOf(need)}</span>
            <b>{short > 0 ? `${figure(short)} to go` : "Done"}</b>
            <Meter share={need.have / need.need} tone={short > 0 ? undefined : "met"} />
            <small>
              {figure(need.have)} of {figure(need.need)}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
