import "./staff.css";
import { Network } from "lucide-preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/kit/Dialog";
import { Avatar, nameOf } from "../../shell/kit/pieces";
import { holdName, lookOf, squaresOf } from "./look";
import type { Props } from "./types";
import type { Colleague, Move, Pack } from "./types.gen";

const RELATIONS = {
  boss: ["Your boss", "You may bump them. They may backstab you."],
  superior: ["Superior", "You may bump them. They may backstab you."],
  peer: ["Peer", "Either of you may bump or backstab the other."],
  subordinate: ["Subordinate", "You may backstab them. They may bump you."],
  stranger: ["", "Neither of you may bump or backstab the other."],
} as const;

/** What another seat is to the viewer, and what follows from it. */
function relation({ view, seat }: Props, at: number) {
  const me = view.staff[seat ?? -1];
  if (!me || at === seat) return;
  if (me.boss === at) return RELATIONS.boss;
  if (me.superiors.includes(at)) return RELATIONS.superior;
  if (me.peers.includes(at)) return RELATIONS.peer;
  return me.subordinates.includes(at) ? RELATIONS.subordinate : RELATIONS.stranger;
}

const companyOf = (pack: Pack, { company }: Colleague) =>
  pack.paths.find(({ id }) => id === company);

const employer = (pack: Pack, colleague: Colleague) =>
  companyOf(pack, colleague)?.name ??
  pack.programmes.find(({ id }) => id === colleague.badge.specialty)?.name;

export function powersLeft({ layoffs, reorgs, passes }: Colleague): string[] {
  const powers = { layoff: layoffs, reorg: reorgs, "free pass": passes };
  return Object.entries(powers)
    .filter(([, left]) => left)
    .map(([power, left]) => `${left} ${power}${left > 1 ? "s" : ""}`);
}

function Emblem({ pack, colleague, size }: { pack: Pack; colleague: Colleague; size: number }) {
  const { Icon, colour } = lookOf(companyOf(pack, colleague));
  return (
    <i class="cr-emblem" style={{ background: colour }}>
      <Icon size={size} />
    </i>
  );
}

/** A seat's level and company, and what it is to the viewer. Nothing outside tournament play. */
export function Post(props: Props & { at: number }) {
  const { pack, view, at } = props;
  const colleague = view.staff[at];
  if (!colleague) return null;
  const [tie] = relation(props, at) ?? [];
  return (
    <span class="cr-post">
      <Emblem pack={pack} colleague={colleague} size={11} />
      <span>
        <b>{colleague.level_name}</b> <span class="cr-minor">{employer(pack, colleague)}</span>
      </span>
      {tie && <span class="cr-tag">{tie}</span>}
    </span>
  );
}

const isPower = ({ type }: Move) => type === "LayOff" || type === "Reorganise";

/** Opens the org chart, where a superior's powers are used. */
export function OrgChartButton(props: Props) {
  const [open, setOpen] = useState(false);
  if (!props.view.staff.length) return null;
  const kinds = new Set(props.prompt?.answers.map(({ move }) => isPower(move) && move.type));
  const powers = [kinds.has("LayOff") && "layoff", kinds.has("Reorganise") && "reorg"]
    .filter(Boolean)
    .join(" or ");
  return (
    <>
      <button
        type="button"
        class={powers ? "cr-org armed" : "cr-org"}
        onClick={() => setOpen(true)}
      >
        <Network size={15} /> Org chart{powers && `: ${powers}…`}
      </button>
      {open && <OrgChart {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function OrgChart(props: Props & { onClose: () => void }) {
  const { pack, view, seats, prompt } = props;
  const staff = view.staff.map((colleague, at) => ({ colleague, at }));
  const companies = [...new Set(view.staff.map(({ badge }) => badge.specialty))].map((specialty) =>
    staff
      .filter(({ colleague }) => colleague.badge.specialty === specialty)
      .sort((a, b) => a.colleague.superiors.length - b.colleague.superiors.length),
  );
  const power = (wanted: (move: Move) => boolean) => {
    const answer = prompt?.answers.find(({ move }) => wanted(move));
    const act = (move: Move) => {
      props.play(move);
      props.onClose();
    };
    return (
      answer && (
        <button
          type="button"
          class="button small"
          disabled={props.busy}
          onClick={() => act(answer.move)}
        >
          {answer.label}
        </button>
      )
    );
  };
  const unemployment = holdName(pack, "unemployment");
  const [, senior, manager, , vp] = pack.words.levels;
  return (
    <Dialog title="Org chart" onClose={props.onClose}>
      {companies.map(
        ([head, ...others]) =>
          head && (
            <section key={head.at} class="cr-company-chart">
              <header>
                <h3>
                  <Emblem pack={pack} colleague={head.colleague} size={18} />
                  {employer(pack, head.colleague)}
                </h3>
                {[head, ...others].some(({ at }) => at === props.seat) &&
                  power((move) => move.type === "Reorganise")}
              </header>
              <ul>
                {[head, ...others].map(({ colleague, at }) => (
                  <li key={at} style={{ "--depth": Math.min(colleague.superiors.length, 3) }}>
                    <Avatar seats={seats} seat={at} size={28} />
                    <Employee {...props} at={at} colleague={colleague} />
                    {power((move) => move.type === "LayOff" && move.seat === at)}
                  </li>
                ))}
              </ul>
            </section>
          ),
      )}
      <dl class="cr-powers">
        <dt>Layoff</dt>
        <dd>
          {manager} and above. It is your move: one subordinate goes to {unemployment} and misses a
          turn.
        </dd>
        <dt>Reorg</dt>
        <dd>
          {vp} and above. It is your move: every subordinate loses all Experience cards, and any on
          a path go back to its entrance.
        </dd>
        <dt>Free pass</dt>
        <dd>
          {senior} and above. Leave {unemployment} free, and move in the same turn.
        </dd>
      </dl>
    </Dialog>
  );
}

function Employee(props: Props & { at: number; colleague: Colleague }) {
  const { pack, view, seats, at, colleague } = props;
  const { badge, boss } = colleague;
  const name = nameOf(seats, at);
  const [tie, rule] = relation(props, at) ?? [at === props.seat && "You"];
  const sheet = view.players[at];
  const path = pack.paths.find((each) => squaresOf(each).some(({ id }) => id === sheet?.square));
  const facts = [
    boss !== null && `Reports to ${nameOf(seats, boss)}`,
    path && `inside ${path.name}`,
    `${sheet?.experience_cards} Experience`,
    ...powersLeft(colleague),
  ];
  return (
    <div>
      <b>{name}</b> {tie && <span class="cr-tag">{tie}</span>}
      <p>
        {[badge.name !== name && badge.name, colleague.level_name, badge.title]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <small>{facts.filter(Boolean).join(" · ")}</small>
      {rule && <small>{rule}</small>}
    </div>
  );
}
