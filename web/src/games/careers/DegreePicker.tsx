import { Dialog } from "../../shell/kit/Dialog";
import { lookOf, money } from "./look";
import type { Props } from "./types";
import type { Pack, Path, Sheet } from "./types.gen";

/** What holding `count` degrees does for a player at the company that asks for them. */
function opens(pack: Pack, sheet: Sheet, path: Path, count: number, fee: number) {
  const licence = path.licenses && !sheet.pharmacist ? `, and makes you a ${pack.pharmacist}` : "";
  const waives = fee
    ? `Waives ${money(pack, fee)} at ${path.name}`
    : `${path.name} is free already`;
  if (count >= path.degrees) return `${waives}${licence}`;
  return fee
    ? `${count} of ${path.degrees} degrees to waive ${money(pack, fee)} at ${path.name}`
    : waives;
}

export function DegreePicker(props: Props & { sheet: Sheet; onClose: () => void }) {
  const { pack, view, sheet } = props;
  const badge = view.staff[props.seat ?? -1]?.badge;
  const ranksToRetire = !badge || badge.level === "vp" || badge.level === "c-level";
  return (
    <Dialog title="Choose your degree" wide onClose={props.onClose}>
      <div class="cr-degrees">
        {props.prompt?.answers.map(({ move }) => {
          if (move.type !== "Graduate") return null;
          const count = (sheet.degrees[move.programme] ?? 0) + 1;
          const degree = pack.degrees[count - 1];
          const paths = pack.paths.filter((path) => path.programme === move.programme);
          const { Icon, colour } = lookOf(paths[0]);
          return (
            <button
              key={move.programme}
              type="button"
              style={{ "--tint": colour }}
              disabled={props.busy}
              onClick={() => props.play(move)}
            >
              <i>
                <Icon size={24} />
              </i>
              <b>
                {pack.programmes.find(({ id }) => id === move.programme)?.name}{" "}
                {badge?.specialty === move.programme && <small class="cr-tag">Specialty</small>}
                {badge?.side_interest === move.programme && (
                  <small class="cr-tag">Side interest</small>
                )}
              </b>
              <span class="cr-good">
                {degree?.name}: salary +{money(pack, degree?.salary ?? 0)}
                {degree?.refunds_tuition && ", tuition back"}
                {ranksToRetire && count >= pack.retire_after && !sheet.may_retire && ", may retire"}
              </span>
              {paths.map((path) => (
                <span key={path.id}>
                  {opens(pack, sheet, path, count, view.fees[path.id] ?? 0)}
                </span>
              ))}
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
