import type { Colour } from "./types";

const TONES = {
  dark: { carpet: "#27445f", weave: "#3b5f80", wall: "#142638", desk: "#5d83a6", kit: "#142638" },
  light: { carpet: "#f3dfae", weave: "#d2b06a", wall: "#b08d4c", desk: "#fffaf0", kit: "#a37f3d" },
};
const STRIPES = [12, 24, 36, 48, 60, 72, 84, 96, 108].map((at) =>
  at <= 60 ? `M2 ${at}L${at} 2` : `M${at - 58} 60L60 ${at - 58}`,
);
const DOTS = [0, 1, 2, 3, 4].flatMap((row) =>
  [0, 1, 2, 3, 4].map((column) => `M${11 + column * 10} ${11 + row * 10}h.01`),
);

/** A cubicle from above, 62 units square. Dark carpet is striped, and light is dotted. */
export function Furniture({ colour, variant }: { colour: Colour; variant: number }) {
  const { carpet, weave, wall, desk, kit } = TONES[colour];
  const extra = (variant >> 2) % 3;
  return (
    <>
      <rect x="1" y="1" width="60" height="60" rx="4" fill={carpet} />
      {colour === "dark" ? (
        <path d={STRIPES.join("")} stroke={weave} stroke-width="2.4" />
      ) : (
        <path d={DOTS.join("")} stroke={weave} stroke-width="3.2" stroke-linecap="round" />
      )}
      <g transform={`rotate(${(variant % 4) * 90} 31 31)`}>
        <rect x="9" y="9" width="36" height="14" rx="2" fill="#0003" />
        <rect x="8" y="7" width="36" height="14" rx="2" fill={desk} />
        <path d="M18 11h16M22 16.5h8" stroke={kit} stroke-width="2.6" stroke-linecap="round" />
        <circle cx="26" cy="30" r="6" fill={desk} />
        <path d="M19 32a7.5 7.5 0 0 0 14 0" fill="none" stroke={kit} stroke-width="2.8" />
        {extra === 0 && <circle cx="39.5" cy="15" r="2.2" fill="#d9603b" />}
        {extra === 1 && (
          <path
            d="M49 43v12M43 49h12M45 45l8 8M53 45l-8 8"
            stroke="#4f9d69"
            stroke-width="3"
            stroke-linecap="round"
          />
        )}
      </g>
      <rect x="2" y="2" width="58" height="58" rx="4" fill="none" stroke={wall} stroke-width="3" />
    </>
  );
}

export function Cubicle({ colour, variant = 0 }: { colour: Colour; variant?: number }) {
  return (
    <svg class="hr-cubicle" viewBox="0 0 62 62" aria-hidden="true">
      <Furniture colour={colour} variant={variant} />
    </svg>
  );
}

/** Furnishes each cell in its own way, the same every time. */
export const variantAt = (row: number, column: number) =>
  Math.abs(row * row * 5 + row * 7 + column * 11 + row * column * 3) % 12;
