import "./custom.css";
import { useState } from "preact/hooks";
import type { SetupProps } from "../../../shell/game";
import { Field } from "../../../shell/kit/controls";
import { Dialog, Problem } from "../../../shell/kit/Dialog";
import { groundOf, lookOf } from "../look";
import type { CustomBoard, Options, Pack, Types } from "../types.gen";
import { ExperienceCards, OpportunityCards } from "./Cards";
import { College, Occupations } from "./Occupations";
import { usePreview } from "./preview";
import { RandomSquares } from "./RandomSquares";

const UNCHANGED: CustomBoard = {
  occupations: [],
  college: "",
  opportunity: [],
  experience: [],
  random_squares: [],
};

/** The options that shape the board. A fault in any other is not this form's to report. */
const shaping = ({ edition, backward_cards }: Partial<Options>, board: CustomBoard | null) => ({
  edition,
  backward_cards,
  board,
});

/** A glimpse of the chosen edition, and the way into the custom board's form. */
export function Setup({ options, setOptions, pack }: SetupProps<Types>) {
  const [editing, setEditing] = useState(false);
  const board = options.board ?? null;
  const changed = board !== null || (options.edition ?? "hi-tech") !== "hi-tech";
  const { data, error } = usePreview(changed ? shaping(options, board) : null, pack);
  return (
    <>
      <Field
        label="Custom board"
        hint="Swap occupations, rename the college, add cards or throw for points."
      >
        <button type="button" class="button" onClick={() => setEditing(true)}>
          {board ? "Edit the changes…" : "Customise…"}
        </button>
      </Field>
      {data && !error && <Glimpse pack={data.pack} rules={data.house_rules} />}
      <Problem text={error} />
      {editing && (
        <Editor
          options={options}
          pack={pack}
          onClose={() => setEditing(false)}
          onChange={(to) => setOptions({ ...options, board: to })}
        />
      )}
    </>
  );
}

function Glimpse({ pack, rules }: { pack: Pack; rules: string[] }) {
  return (
    <section class="cr-glimpse" aria-label="This board" style={{ background: groundOf(pack) }}>
      <p>
        {pack.paths.map((path) => {
          const { Icon, colour } = lookOf(path);
          return (
            <span key={path.id} style={{ background: colour }}>
              <Icon size={14} /> {path.name}
            </span>
          );
        })}
      </p>
      <ul>
        {rules.map((rule, at) => (
          <li key={at}>{rule}</li>
        ))}
      </ul>
    </section>
  );
}

/** Changes go straight into the options, so that closing the dialog by a slip loses nothing. */
function Editor(props: {
  options: Partial<Options>;
  pack?: string;
  onChange: (board: CustomBoard | null) => void;
  onClose: () => void;
}) {
  const { options, onChange } = props;
  const board = options.board ?? UNCHANGED;
  const base = usePreview(shaping(options, null), props.pack);
  const check = usePreview(shaping(options, board), props.pack);
  const change = (part: Partial<CustomBoard>) => {
    const next = { ...board, ...part };
    onChange(Object.values(next).some(({ length }) => length) ? next : null);
  };
  const footer = (
    <>
      <Problem text={base.error ?? check.error} />
      <button type="button" class="button" disabled={!options.board} onClick={() => onChange(null)}>
        Remove all changes
      </button>
      <button type="button" class="button primary" onClick={props.onClose}>
        Done
      </button>
    </>
  );
  const pack = base.data?.pack;
  const renamed = check.data?.pack ?? pack;
  return (
    <Dialog title="Custom board" wide onClose={props.onClose} footer={footer}>
      <p class="hint">Everyone sees these changes before they sit down.</p>
      {pack && renamed && (
        <>
          <Occupations pack={pack} board={board} change={change} />
          <College pack={pack} board={board} change={change} />
          <OpportunityCards pack={renamed} board={board} change={change} />
          <ExperienceCards
            pack={pack}
            board={board}
            change={change}
            backward={!!options.backward_cards}
          />
          <RandomSquares pack={renamed} board={board} change={change} />
        </>
      )}
    </Dialog>
  );
}
