import { Emblem } from "./resources";

const STEPS = [
  { fill: "#e2c590", items: ["oil", "steel", "power", "uranium", "rare_metal"] },
  { fill: "#a9cdd3", items: ["munitions", "widgets", "microchips"] },
  { fill: "#4a1626", items: ["automobiles"] },
];

/** Factories along the bottom of a picture that is 400 by 240. */
export function Skyline() {
  return (
    <path d="M0 240v-52l22-14v14l22-14v14h8l3-48h10l3 48h10v16h22v-30h30v22l20-12v12l20-12v12h14v14h34v-26h10l2-40h8l2 40h8l2-30h8l2 30h10v22h18q10-22 6-46h30q-4 24 6 46h10v-18l20-12v12h8l3-54h10l3 54h16v52z" />
  );
}

export function Cover() {
  return (
    <svg viewBox="0 0 400 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="400" height="240" fill="#c8321f" />
      {Array.from({ length: 12 }, (_, ray) => (
        <path
          key={ray}
          d="M200 84l-40-300h80z"
          fill="#e0562b"
          transform={`rotate(${ray * 30} 200 84)`}
        />
      ))}
      <circle cx="200" cy="84" r="62" fill="#f8d35e" />
      <g fill="#1d1a1c" transform="translate(0 -22)">
        <Skyline />
        <rect y="238" width="400" height="30" />
      </g>
      {STEPS.map(({ fill, items }, step) => (
        <g key={fill} transform={`translate(${200 - items.length * 26} ${172 - step * 50})`}>
          <rect
            width={items.length * 52}
            height="50"
            fill={fill}
            stroke="#1d1a1c"
            stroke-width="4"
          />
          {items.map((item, at) => (
            <g key={item} transform={`translate(${at * 52 + 7} 6) scale(1.19)`}>
              <Emblem item={item} />
            </g>
          ))}
        </g>
      ))}
      <path d="M180 66l-4-28l14 12l10-18l10 18l14-12l-4 28z" fill="#1d1a1c" />
    </svg>
  );
}
