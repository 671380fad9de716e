import { Segments } from "../../../shell/kit/controls";
import { NAMES, numberOf, squaresOf } from "../look";
import type { RandomSquare, Square } from "../types.gen";
import { type Group, Labelled, Menu, Rows, type SectionProps } from "./parts";

const POINTS = ["happiness", "fame"] as const;
const MOST = 100;

const pointsOf = (square: Square | undefined) =>
  POINTS.filter((what) => square?.effects.some((effect) => effect.type === "Gain" && effect[what]));

function thrownFor(square: Square): RandomSquare {
  const mark = (what: (typeof POINTS)[number]) => (pointsOf(square).includes(what) ? "?" : null);
  return { square: square.id, happiness: mark("happiness"), fame: mark("fame") };
}

export function RandomSquares({ pack, board, change }: SectionProps) {
  const all = pack.paths.flatMap(squaresOf).filter((square) => pointsOf(square).length);
  const free = all.filter(({ id }) => !board.random_squares.some(({ square }) => square === id));
  const find = (id: string) => all.find((square) => square.id === id);
  const menu = (own: string) =>
    pack.paths.map(
      (path): Group<string> => [
        path.name,
        squaresOf(path)
          .filter((square) => square.id === own || free.includes(square))
          .map((square) => [square.id, `${path.name} ${numberOf(square)}: ${square.summary}`]),
      ],
    );
  return (
    <Rows
      title="Random point squares"
      hint="Throw for a square’s points on landing: one die for ?, and two for ??."
      noun="Square"
      rows={board.random_squares}
      most={MOST}
      offers={free[0] ? [["Add a square", thrownFor(free[0])]] : []}
      onChange={(random_squares) => change({ random_squares })}
    >
      {(row, set) => (
        <>
          <Menu
            label="Square"
            value={row.square}
            groups={menu(row.square)}
            onChange={(id) => {
              const square = find(id);
              if (square) set(thrownFor(square));
            }}
          />
          {pointsOf(find(row.square)).map((what) => {
            const other = row[what === "fame" ? "happiness" : "fame"];
            const marks = [
              ["?", "?"],
              ["??", "??"],
            ] as const;
            return (
              <Labelled key={what} label={NAMES[what]}>
                <Segments
                  label={NAMES[what]}
                  value={row[what]}
                  choices={other ? [[null, "Printed"], ...marks] : marks}
                  onChange={(mark) => set({ ...row, [what]: mark })}
                />
              </Labelled>
            );
          })}
        </>
      )}
    </Rows>
  );
}
