import "./room.css";
import "./centre.css";
import "./compact.css";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/kit/Dialog";
import { useIntermission } from "../../shell/kit/hooks";
import { Agenda } from "./Agenda";
import { Centre } from "./Centre";
import { Chair } from "./Chair";
import { Hand } from "./Hand";
import { Payout } from "./Payout";
import type { Props } from "./types";
import type { Debrief } from "./types.gen";

const DEBRIEF_MS = 6000;

export function Table(props: Props) {
  const { view, seat, seats } = props;
  // The view has moved on by the time a round is paid, so the table lingers on it for a while.
  const [dismissed, setDismissed] = useState(view.debriefs.length);
  const [recalled, setRecalled] = useState<Debrief>();
  const last = view.debriefs.at(-1);
  const lingering = last !== undefined && last.round > dismissed;
  const debrief = lingering || props.result ? last : undefined;
  useIntermission(
    props.setIntermission,
    lingering ? `Round ${last.round}: the debriefing` : null,
    DEBRIEF_MS * Math.max(props.pace, 0.4),
    () => setDismissed(view.debriefs.length),
  );

  const near = seat ?? 0;
  const others = seats.slice(1).map((_, step) => (near + step + 1) % seats.length);
  const ends = others.length > 2;
  const chair = (at: number | undefined, side: string) =>
    at !== undefined && <Chair key={at} {...props} at={at} side={side} debrief={debrief} />;
  return (
    <div class="ap-room">
      <Agenda {...props} debrief={debrief} recall={setRecalled} />
      <div class="ap-table">
        <div class="ap-top" />
        <div class="ap-others">
          {ends && chair(others[0], "left")}
          <div class="ap-far">
            {(ends ? others.slice(1, -1) : others).map((at) => chair(at, "far"))}
          </div>
          {ends && chair(others.at(-1), "right")}
        </div>
        <div class="ap-centre">
          {debrief ? (
            <Payout key={debrief.round} {...props} debrief={debrief} />
          ) : (
            <Centre {...props} />
          )}
        </div>
        {chair(near, "near")}
      </div>
      {seat !== null && !props.result && (
        <Hand {...props} prompt={lingering ? null : props.prompt} />
      )}
      {recalled && (
        <Dialog title={`Round ${recalled.round}`} onClose={() => setRecalled(undefined)}>
          <Payout {...props} debrief={recalled} withActions />
        </Dialog>
      )}
    </div>
  );
}
