import { Armchair, Check, GraduationCap, Hourglass, Lock, Pill } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { nameOf } from "../../shell/kit/pieces";
import { lookOf, money, NAMES, PARTS, THINGS, Token, thousands } from "./look";
import { powersLeft } from "./Staff";
import type { Props } from "./types";
import type { Move, Sheet } from "./types.gen";

type SheetProps = Props & { sheet: Sheet };

/** Points toward the formula where it is known, and otherwise all points. */
export function scoreOf({ points, formula, lacking }: Sheet) {
  const each = (part: (typeof PARTS)[number]) =>
    formula && lacking ? formula[part] - lacking[part] : points[part];
  return PARTS.reduce((sum, part) => sum + each(part), 0);
}

export function Progress({ pack, sheet }: SheetProps) {
  return (
    <div class="cr-progress">
      {PARTS.map((part) => {
        const goal = sheet.formula?.[part];
        const met = sheet.lacking?.[part] === 0;
        return (
          <div key={part} style={{ "--tint": part === "cash" ? "#23a35f" : THINGS[part].fill }}>
            <Token of={part} size={19} />
            <b>{part === "cash" ? money(pack, sheet.cash) : sheet[part]}</b>
            {met && <Check class="cr-good" size={15} strokeWidth={3.5} aria-label="Met" />}
            <small>
              {goal === undefined
                ? NAMES[part]
                : `of ${part === "cash" ? thousands(pack, goal * 1000) : goal}`}
            </small>
            {goal !== undefined && (
              <progress
                aria-label={NAMES[part]}
                max={goal || 1}
                value={met ? goal || 1 : Math.max(sheet.points[part], 0)}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}

function Row({ label, children }: { label: string; children: ComponentChildren[] }) {
  return (
    <>
      <dt>{label}</dt>
      <dd>{children.length ? children : <small>None</small>}</dd>
    </>
  );
}

/** Salary, degrees, trips, policies, loans and privileges. */
export function Record({ pack, view, seat, seats, sheet, sideForms, openForms }: SheetProps) {
  const owner = view.players.indexOf(sheet);
  const action = (text: string, wanted: (move: Move) => boolean) => {
    const form = owner === seat && sideForms.find(({ move }) => wanted(move));
    return (
      form && (
        <button type="button" aria-label={form.label} onClick={() => openForms([form])}>
          {text}
        </button>
      )
    );
  };
  const loans = view.players.flatMap((debtor, at) =>
    debtor.loans.flatMap(({ lender, amount }) => {
      if (at !== owner && lender !== owner) return [];
      return (
        <span key={`${at} ${lender}`}>
          {at === owner ? `Owes ${nameOf(seats, lender)}` : `Lent ${nameOf(seats, at)}`}{" "}
          {money(pack, amount)}{" "}
          {action("Repay", (move) => move.type === "Repay" && move.to === lender)}
        </span>
      );
    }),
  );
  const standing = [
    [sheet.held, Lock, `Held in ${pack.border[Number(sheet.square)]?.label}`],
    [sheet.loses_turn, Hourglass, "Misses a turn"],
    [sheet.pharmacist, Pill, pack.pharmacist],
    [sheet.may_retire, Armchair, "May retire"],
    [sheet.double_happiness, THINGS.happiness.Icon, "Double Happiness"],
  ] as const;
  const notes = standing.filter(([holds]) => holds);
  const colleague = view.staff[owner];
  const powers = colleague ? powersLeft(colleague) : [];
  return (
    <dl class="cr-record">
      <dt>Salary</dt>
      <dd>
        <b>{money(pack, sheet.salary)}</b>
        <span class="cr-policies">
          <Token of="policy" size={15} /> {sheet.policies}{" "}
          {sheet.policies === 1 ? "policy" : "policies"}{" "}
          {action("Sell", (move) => move.type === "SellPolicy")}
        </span>
      </dd>
      <Row label="Degrees">
        {pack.programmes.flatMap(({ id, name }) => {
          const count = sheet.degrees[id] ?? 0;
          return count ? (
            <span key={id} class="cr-tag" title={pack.degrees[count - 1]?.name}>
              <GraduationCap size={13} /> {name} {count > 1 && `×${count}`}
            </span>
          ) : (
            []
          );
        })}
      </Row>
      <Row label="Trips">
        {pack.paths.flatMap((path) => {
          const { id, name } = path;
          const { Icon, colour } = lookOf(path);
          const count = sheet.trips[id] ?? 0;
          return count ? (
            <span key={id} class="cr-tag trip" style={{ background: colour }}>
              <Icon size={13} /> {name} {count > 1 && `×${count}`}
            </span>
          ) : (
            []
          );
        })}
      </Row>
      {powers.length > 0 && (
        <Row label="Powers">
          {powers.map((power) => (
            <span key={power} class="cr-tag">
              {power}
            </span>
          ))}
        </Row>
      )}
      {loans.length > 0 && <Row label="Loans">{loans}</Row>}
      {notes.length > 0 && (
        <Row label="Status">
          {notes.map(([, Icon, text]) => (
            <span key={text} class="cr-tag">
              <Icon size={13} /> {text}
            </span>
          ))}
        </Row>
      )}
    </dl>
  );
}
