import { Climber } from "./art/Climber";
import { Box, Cup, GOLD, Ink, Letter, Line, Put, Spark, Tube, WOOD } from "./art/pen";

const TOWERS = [
  [-4, 110, 62],
  [52, 60, 58],
  [286, 84, 54],
  [336, 40, 70],
];

export function Cover() {
  return (
    <svg viewBox="0 0 400 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="400" height="240" fill="#8fd0ea" />
      <circle cx="200" cy="60" r="120" fill="#fff3c4" opacity="0.7" />
      <Ink>
        {TOWERS.map(([x = 0, y = 0, w = 0]) => (
          <g key={x}>
            <Box x={x} y={y} w={w} h={260} fill="#46568a" />
            {[14, 28, 42].map((across) => (
              <path
                key={across}
                d={`M${x + across} ${y + 14}V250`}
                stroke={GOLD}
                stroke-width="7"
                stroke-linecap="butt"
                stroke-dasharray="9 11"
              />
            ))}
          </g>
        ))}
        <Put x={190} y={120} turn={7}>
          <Tube
            d={[...Array(12).keys()].map((rung) => `M-27 ${rung * 24 - 132}h54`).join("")}
            fill={WOOD}
            w={4}
          />
          <Tube d="M-27-140v290M27-140v290" fill={WOOD} w={6} />
          <Put x={0} y={-58} size={1.8}>
            <Climber who={2} shirt="#d23c2a" mood="shades" rank={3} letter="" stride />
          </Put>
          <Put x={0} y={36} size={1.8}>
            <Climber who={0} shirt="#1f6fd0" mood="cross" rank={2} letter="" stride={false} />
          </Put>
        </Put>
        <Put x={288} y={150} turn={140} size={1.6}>
          <Climber who={3} shirt="#17834a" mood="shock" rank={1} letter="" stride />
        </Put>
        <Line d="M252 70l4 18M266 62l4 22" w={2} />
        <Cup x={312} y={104} turn={130} size={1.8} />
        <Letter x={128} y={150} turn={-20} size={1.4} />
        <Letter x={252} y={190} turn={24} size={1.3} />
        <Spark x={146} y={48} size={2} />
        <Spark x={250} y={34} size={1.4} />
      </Ink>
    </svg>
  );
}
