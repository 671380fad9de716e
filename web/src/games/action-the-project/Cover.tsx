import { ACTIONS } from "./cards";

const CHAIRS = [
  [120, 34],
  [200, 28],
  [280, 34],
  [22, 124],
  [378, 124],
];

export function Cover() {
  return (
    <svg viewBox="0 0 400 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="400" height="240" fill="#1f4650" />
      {CHAIRS.map(([x = 0, y = 0]) => (
        <rect key={x} x={x - 24} y={y - 22} width="48" height="44" rx="16" fill="#0f2830" />
      ))}
      <rect x="28" y="42" width="344" height="176" rx="88" fill="#7a4a26" />
      <rect x="28" y="36" width="344" height="174" rx="87" fill="#c58f55" />
      <circle cx="82" cy="104" r="15" fill="#fff" />
      <circle cx="82" cy="104" r="10.5" fill="#4a2a14" />
      <rect x="94" y="100" width="12" height="7" rx="3.5" fill="#fff" />
      <g transform="rotate(-4 200 90)">
        <path d="M146 52h40l8 8h60v66H146z" fill="#f6dd9c" />
        <text x="200" y="108" text-anchor="middle" font-size="42" font-weight="800" fill="#1c2430">
          122
        </text>
      </g>
      {[0, 1, 2].map((chip) => (
        <circle
          key={chip}
          cx={304 + chip * 11}
          cy={92 + chip * 12}
          r="13"
          fill="#f4b740"
          stroke="#a26f08"
          stroke-width="2"
        />
      ))}
      {Object.values(ACTIONS).map(({ Icon, colour, name }, at) => (
        <g key={name} transform={`rotate(${(at - 1.5) * 9} 200 620) translate(168 134)`}>
          <rect x="2" y="3" width="64" height="92" rx="8" fill="#0004" />
          <rect width="64" height="92" rx="8" fill={colour} stroke="#fff" stroke-width="4" />
          <Icon x="15" y="17" size={34} color="#fff" />
          <text x="32" y="72" text-anchor="middle" font-size="12" font-weight="700" fill="#fff">
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
