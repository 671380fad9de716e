import { Crown, FolderClosed, Gavel } from "lucide-preact";
import { Avatar, Card, nameOf } from "../../shell/kit/pieces";
import { FateCard } from "./cards";
import type { Props } from "./types";

const STAKES = {
  project: "redraw the project",
  leader: "redraw the leader",
  action: "change someone’s action",
  trial: "declare a trial",
};

/** The middle of the table: the stack, the project, its leader and Fate. */
export function Centre({ view, pack, options, seats }: Props) {
  const { project, leader, auction, carried, fate } = view;
  return (
    <>
      <div class="ap-spread">
        <div class="ap-stack" title={`Not yet seen: ${view.unseen.join(", ")}`}>
          {view.stack > 0 && <Card label="The project stack" back={<FolderClosed size="45%" />} />}
          <small>{view.stack ? `${view.stack} to come` : "Last project"}</small>
          {view.stack > 0 && <span class="spoken">Not yet seen: {view.unseen.join(", ")}</span>}
        </div>
        {project !== null && (
          <div key={project} class="ap-project">
            <b>{pack.projects.find((card) => card.value === project)?.name}</b>
            <strong>
              {project}
              {carried > 0 && <span> + {carried} carried over</span>}
            </strong>
            <small>
              ${project + carried} and {project + carried} prestige
            </small>
          </div>
        )}
        <div key={leader} class={leader === null ? "ap-leader empty" : "ap-leader printed"}>
          <small>
            <Crown size={12} /> Leader
          </small>
          {leader !== null && <Avatar seats={seats} seat={leader} size={42} />}
          <b>{leader === null ? "Not yet drawn" : nameOf(seats, leader)}</b>
        </div>
        {options.fate && (
          <div class="ap-fates">
            <FateCard card={fate[0] ?? null} spent={fate.length > 1} />
            {fate[1] !== undefined && <FateCard card={fate[1]} />}
          </div>
        )}
      </div>
      <p class="ap-auction" style={{ visibility: auction ? "visible" : "hidden" }}>
        <Gavel size={15} />
        {auction && `Auction to ${STAKES[auction.stake]}`}
        {auction && <b>{auction.high === null ? "no bids" : `${auction.standing} to beat`}</b>}
      </p>
    </>
  );
}
