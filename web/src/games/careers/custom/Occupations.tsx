import { numberOf, squaresOf } from "../look";
import type { CustomBoard, Occupation, Pack, Wording } from "../types.gen";
import { Labelled, Menu, Rows, type SectionProps, Words } from "./parts";

type Swap = CustomBoard["occupations"][number];

// The rule book's two examples.
const EXAMPLES = {
  tesla: { name: "Tesla", replaces: "fmc" },
  apple: { name: "Apple", replaces: "spacex" },
};
const STARTING_NAMES = [..."ABCDEFGHI"].map((letter) => `Firm ${letter}`);
const BLANK: Wording = { label: "", text: "" };

const nameOf = (pack: Pack, id: string) => pack.paths.find((path) => path.id === id)?.name;

export function Occupations({ pack, board, change }: SectionProps) {
  const taken = board.occupations.map(
    (swap) => (typeof swap === "string" ? EXAMPLES[swap] : swap).replaces,
  );
  const free = pack.paths.filter((path) => !path.university && !taken.includes(path.id));
  const offers = (["tesla", "apple"] as const).flatMap((id): [string, Swap][] => {
    const path = free.find((each) => each.id === EXAMPLES[id].replaces);
    return path ? [[`${EXAMPLES[id].name} for ${path.name}`, id]] : [];
  });
  if (free[0]) {
    const names = board.occupations.map((swap) => typeof swap !== "string" && swap.name);
    const name = STARTING_NAMES.find((each) => !names.includes(each)) ?? "";
    offers.push(["One of your own", { replaces: free[0].id, name, programme: "", squares: [] }]);
  }
  return (
    <Rows
      title="Occupations"
      hint="A replacement keeps the fee and the values of every square."
      noun="Occupation"
      rows={board.occupations}
      offers={offers}
      onChange={(occupations) => change({ occupations })}
    >
      {(swap, set) =>
        typeof swap === "string" ? (
          <p>
            <b>{EXAMPLES[swap].name}</b> replaces {nameOf(pack, EXAMPLES[swap].replaces)}.
          </p>
        ) : (
          <Own pack={pack} swap={swap} taken={taken} set={set} />
        )
      }
    </Rows>
  );
}

function Own(props: {
  pack: Pack;
  swap: Occupation;
  taken: string[];
  set: (to: Occupation) => void;
}) {
  const { pack, swap, set } = props;
  const path = pack.paths.find(({ id }) => id === swap.replaces);
  const open = pack.paths.filter(
    (each) => each === path || !(each.university || props.taken.includes(each.id)),
  );
  const squares = path ? squaresOf(path) : [];
  const words = squares.map((_, at) => swap.squares[at] ?? BLANK);
  const write = (at: number, part: Partial<Wording>) =>
    set({ ...swap, squares: words.with(at, { ...BLANK, ...words[at], ...part }) });
  const move = (replaces: string) => {
    const room = open.flatMap((each) => (each.id === replaces ? squaresOf(each) : [])).length;
    set({ ...swap, replaces, squares: swap.squares.slice(0, room) });
  };
  return (
    <>
      <Menu
        label="Replaces"
        value={swap.replaces}
        groups={[["Occupations", open.map(({ id, name }) => [id, name])]]}
        onChange={move}
      />
      <Labelled label="Name">
        <Words label="Name" value={swap.name} onChange={(name) => set({ ...swap, name })} />
      </Labelled>
      <Labelled label="Degree">
        <Words
          label="Degree"
          value={swap.programme}
          placeholder={pack.programmes.find(({ id }) => id === path?.programme)?.name}
          onChange={(programme) => set({ ...swap, programme })}
        />
      </Labelled>
      <details>
        <summary>Write its {squares.length} squares</summary>
        {squares.map((square, at) => (
          <div key={square.id} class="cr-wording">
            <small>
              Square {numberOf(square)}: <b>{square.summary}</b>
            </small>
            <Words
              label={`Label of square ${numberOf(square)}`}
              placeholder="Label"
              value={words[at]?.label ?? ""}
              onChange={(label) => write(at, { label })}
            />
            <Words
              long
              label={`Text of square ${numberOf(square)}`}
              placeholder="What happens"
              value={words[at]?.text ?? ""}
              onChange={(text) => write(at, { text })}
            />
          </div>
        ))}
      </details>
    </>
  );
}

export function College({ pack, board, change }: SectionProps) {
  const college = pack.paths.find((path) => path.university);
  if (!college) return null;
  return (
    <section class="cr-changes">
      <h3>College</h3>
      <Words
        label="Name of the college"
        value={board.college}
        placeholder={pack.border[college.entrance]?.label}
        onChange={(name) => change({ college: name })}
      />
    </section>
  );
}
