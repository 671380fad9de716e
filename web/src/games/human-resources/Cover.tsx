import { Furniture, variantAt } from "./Cubicle";
import { outline } from "./outline";
import type { Cell } from "./types";

const OFFICE = ["..LD.L.", "LDDDDLD", ".LDLDL.", "DL.DLDL", ".D.LD.."];
const TRACED: Cell[] = [
  [1, 2],
  [1, 3],
  [1, 4],
  [2, 2],
  [2, 3],
  [2, 4],
  [3, 3],
];
const GRID = [...Array(12).keys()].map(
  (at) => `M${(at - 2) * 62} -124v600M-124 ${(at - 2) * 62}h700`,
);

export function Cover() {
  return (
    <svg viewBox="0 0 400 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="400" height="240" fill="#a9c4bd" />
      <g transform="rotate(-7 200 120) translate(18 -8) scale(.84)">
        <path d={GRID.join("")} stroke="#fff6" stroke-width="1.5" />
        {OFFICE.flatMap((marks, row) =>
          [...marks].map(
            (mark, column) =>
              mark !== "." && (
                <g key={`${row} ${column}`} transform={`translate(${column * 62} ${row * 62})`}>
                  <rect x="3" y="6" width="60" height="60" rx="4" fill="#0003" />
                  <Furniture
                    colour={mark === "D" ? "dark" : "light"}
                    variant={variantAt(row, column)}
                  />
                </g>
              ),
          ),
        )}
        <g transform="scale(62)" fill="none" stroke-linejoin="round" stroke-linecap="round">
          <path d={outline(TRACED)} stroke="#fff" stroke-width=".17" />
          <path d={outline(TRACED)} stroke="#d23c2a" stroke-width=".09" />
        </g>
        <circle cx="310" cy="62" r="25" fill="#f4b740" stroke="#fff" stroke-width="4" />
        <text x="310" y="71" text-anchor="middle" font-size="26" font-weight="800" fill="#1c2430">
          +5
        </text>
      </g>
    </svg>
  );
}
