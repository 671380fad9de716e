import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { useFetched } from "../../../shell/api";
import type { SeatProps } from "../../../shell/game";
import { Problem } from "../../../shell/kit/Dialog";
import type { Types } from "../types.gen";
import { careers } from "./api";
import { NewCharacter } from "./forms";
import type { Sheet } from "./types.gen";

/** The character that takes the first seat, when a table is made from its career page. */
export const Entrant = createContext<Sheet | null>(null);

const load = () => Promise.all([careers.rules(), careers.mine()]);

export function SeatCharacter(props: SeatProps<Types>) {
  const casual = props.table?.seats.every((seat) => !seat.character);
  return casual ? null : <Picker {...props} />;
}

function Picker({ table, seat, character, setCharacter, taken }: SeatProps<Types>) {
  const { data, error } = useFetched(load);
  const entrant = useContext(Entrant);
  const [made, setMade] = useState<Sheet[]>([]);
  const [making, setMaking] = useState(false);
  const seatThem = (sheet?: Sheet) => setCharacter(sheet?.id ?? null, sheet?.character.name);
  useLayoutEffect(() => {
    if (entrant && seat === 0) seatThem(entrant);
  }, [entrant, seat]);
  if (!data) return <Problem text={error} />;

  const [rules, mine] = data;
  const working = [...mine, ...made].filter((sheet) => !sheet.character.retired);
  const tournament = table || taken.length > 0;
  const hint = character
    ? "A tournament match: it ends in a performance review."
    : tournament && "This is a tournament table. A guest plays at Entry Level, with no review.";
  return (
    <div class="career-seat">
      <select
        aria-label={table ? "Your character" : `Character in seat ${seat + 1}`}
        value={character ?? ""}
        onChange={({ currentTarget }) =>
          seatThem(working.find((sheet) => sheet.id === currentTarget.value))
        }
      >
        <option value="">{tournament ? "Play as a guest" : "No character"}</option>
        {working.map((sheet) => (
          <option key={sheet.id} value={sheet.id} disabled={taken.includes(sheet.id)}>
            {sheet.character.name}, {sheet.rank}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="button"
        aria-label="New character"
        onClick={() => setMaking(true)}
      >
        <span>
          New<span class="wide-only"> character</span>
        </span>
      </button>
      {hint && <p class="hint">{hint}</p>}
      {making && (
        <NewCharacter
          rules={rules}
          onClose={() => setMaking(false)}
          onMade={(sheet) => {
            setMade([...made, sheet]);
            setMaking(false);
            seatThem(sheet);
          }}
        />
      )}
    </div>
  );
}
