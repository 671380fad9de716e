import {
  Ball,
  Box,
  Cup,
  GOLD,
  GREY,
  ICE,
  Line,
  NAVY,
  type Picture,
  Plant,
  RED,
  Shape,
  WHITE,
  WOOD,
  Word,
} from "./pen";

/** The furniture of each rank's floor, 300 by 110, standing on the bottom edge. */
export const FLOORS: Picture[] = [
  () => (
    <>
      {[0, 100, 200].map((x) => (
        <g key={x} transform={`translate(${x} 0)`}>
          <Box x={4} y={44} w={92} h={68} fill={GREY} />
          <Box x={12} y={84} w={76} h={5} fill={WHITE} />
          <Box x={36} y={60} w={28} h={20} fill={x === 100 ? "#4a90d9" : ICE} />
          <Line d="M50 80v4M18 89v22M82 89v22" />
          <Box x={74} y={52} w={10} h={10} r={0} fill={GOLD} />
          <Cup x={24} y={84} />
        </g>
      ))}
    </>
  ),
  () => (
    <>
      {[20, 190].map((x) => (
        <g key={x} transform={`translate(${x} 0)`}>
          <Box x={0} y={4} w={90} h={56} fill={ICE} />
          <Line d="M0 11h90M0 18h90M0 25h90M45 25v35" />
        </g>
      ))}
      <Box x={128} y={16} w={44} h={30} fill={WHITE} />
      <Line d="M134 40l10-8l8 4l14-14" ink={RED} w={2.4} />
      <Box x={134} y={58} w={32} h={34} r={9} fill={NAVY} />
      <Box x={100} y={82} w={100} h={30} fill={WOOD} />
      <Plant x={40} y={110} size={1.6} />
      <Box x={244} y={68} w={30} h={44} fill={GREY} />
      <Line d="M244 89h30M255 78h8M255 99h8" />
    </>
  ),
  () => (
    <>
      <Shape
        d="M0 112V60h24V38h26v32h20V22h12l3-16l3 16h12v90zM196 112V52h22V28h30v38h20V44h32v68z"
        fill={ICE}
      />
      <Shape d="M128 90V48q0-20 22-20t22 20v42z" fill="#a13a3a" />
      <Box x={92} y={80} w={116} h={32} fill="#7a4a26" />
      <Box x={128} y={88} w={44} h={14} fill={GOLD} />
      <Word x={150} y={98}>
        VISION
      </Word>
      <Plant x={26} y={110} size={1.8} />
      <Line d="M262 110V76" />
      <Shape d="M262 76h16l-16 11z" fill={RED} />
      <Ball x={240} y={106} r={3} fill={WHITE} />
    </>
  ),
];
