import { companyLook, GROUND, THINGS } from "./look";

const ROADS = [
  ["fmc", "M0 150h60v-50h-60", 60, 125],
  ["university", "M0 56h96v-56", 96, 56],
  ["amazon", "M150 0v34h70v-34", 185, 34],
  ["disney", "M280 0v62h120", 280, 62],
  ["facebook", "M400 112h-58v60h58", 342, 142],
  ["pfizer", "M296 240v-50h-96v50", 248, 190],
  ["espn", "M140 240v-46h-140", 140, 194],
] as const;

export function Cover() {
  return (
    <svg viewBox="0 0 400 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="400" height="240" fill={GROUND} />
      {ROADS.map(([id, road, x, y]) => {
        const { Icon, colour } = companyLook(id);
        return (
          <g key={id} fill="none" stroke-linejoin="round">
            <path d={road} stroke={colour} stroke-width="26" />
            <path d={road} stroke="#fffdf8" stroke-width="16" stroke-dasharray="16 6" />
            <circle cx={x} cy={y} r="22" fill={colour} stroke="#fff" stroke-width="3" />
            <Icon x={x - 13} y={y - 13} size={26} color="#fff" />
          </g>
        );
      })}
      {[THINGS.cash, THINGS.happiness, THINGS.fame].map(({ Icon, colour, fill }, at) => (
        <Icon
          key={colour}
          x={108 + at * 64}
          y="86"
          size={58}
          color={at ? fill : colour}
          fill={fill}
        />
      ))}
    </svg>
  );
}
