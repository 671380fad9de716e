import {
  Ball,
  BLUE,
  Box,
  Cup,
  Desktop,
  Face,
  Flame,
  GOLD,
  GREEN,
  GREY,
  ICE,
  INK,
  Letter,
  Line,
  NAVY,
  PINK,
  type Picture,
  PLUM,
  Plant,
  Put,
  RED,
  Says,
  Shape,
  Spark,
  TEAL,
  Tube,
  WHITE,
  WOOD,
  Word,
  Worker,
} from "./pen";

/** Things that happen to a whole floor. */
export const MISHAPS: Record<string, Picture> = {
  replyall: () => (
    <>
      <Worker
        x={60}
        y={34}
        size={1.1}
        who={1}
        mood="shock"
        hands={[
          [-16, -12],
          [16, -12],
        ]}
      />
      {[
        [14, 14, -20],
        [32, 28, 25],
        [100, 12, 18],
        [90, 32, -30],
        [12, 46, 12],
        [108, 48, -14],
        [28, 56, -18],
        [46, 60, 14],
        [66, 58, -12],
        [86, 58, 22],
        [12, 68, -6],
        [36, 70, 8],
        [58, 71, -4],
        [80, 70, -10],
        [104, 66, 8],
      ].map(([x = 0, y = 0, turn]) => (
        <Letter key={`${x} ${y}`} x={x} y={y} turn={turn} />
      ))}
      <Box x={44} y={3} w={32} h={13} r={6.5} fill={RED} />
      <Word x={60} y={12.6} fill={WHITE}>
        9,999
      </Word>
    </>
  ),
  mute: () => (
    <>
      <Box x={50} y={18} w={62} h={44} r={3} fill={NAVY} />
      {[0, 1, 2, 3, 4, 5].map((at) => (
        <Put key={at} x={62 + (at % 3) * 19} y={30 + Math.floor(at / 3) * 20}>
          <Box x={-8.5} y={-9} w={17} h={18} fill={[GOLD, PINK, ICE, GREEN][at % 4] ?? ICE} />
          <Face x={0} y={-1} mood={at === 4 ? "cross" : "shock"} size={0.9} />
        </Put>
      ))}
      <Shape d="M46 62h70l3 6h-76z" fill={GREY} />
      <Worker x={22} y={42} who={3} shirt={PLUM} mood="grin" />
      <Says x={20} y={5} w={36}>
        #@%!
      </Says>
    </>
  ),
  fish: () => (
    <>
      <Line d="M34 20q-7-5 0-9t0-9M58 20q-7-5 0-9t0-9M82 20q-7-5 0-9t0-9" ink="#5b9a2b" w={3} />
      <Box x={16} y={23} w={88} h={44} r={4} fill={WHITE} />
      <Box x={21} y={28} w={60} h={34} r={3} fill={GOLD} />
      <Shape d="M27 46q16-17 38-2l10-8v19l-10-7q-22 14-38-2z" fill={TEAL} />
      <Line d="M34 42l4 4m0-4l-4 4M44 40q3 6 0 12" />
      <Box x={85} y={29} w={15} h={9} r={1} fill={INK} />
      <Word x={92.5} y={36} size={6} fill={GREEN}>
        9:00
      </Word>
      <Ball x={92.5} y={50} r={5} fill={GREY} />
    </>
  ),
  cake: () => (
    <>
      <Worker x={14} y={36} who={1} shirt={BLUE} mood="grin" turn={12} hands={[[17, 2]]}>
        <Line d="M17 0v-13m-3 0v5h6v-5" />
      </Worker>
      <Worker x={106} y={36} who={3} shirt={TEAL} mood="grin" turn={-12} hands={[[-17, 2]]}>
        <Line d="M-17 0v-13m-3 0v5h6v-5" />
      </Worker>
      <Desktop y={64} />
      <Box x={38} y={36} w={44} h={27} r={3} fill={WOOD} />
      <Shape
        d="M37 44v-6q0-4 4-4h38q4 0 4 4v6q-4 6-8 0q-4 7-8 0q-3 6-7 0q-4 7-8 0q-4 6-7 0q-4 6-8 0z"
        fill={PINK}
      />
      <Face x={60} y={53} mood="shock" />
      <Line d="M32 64h56" w={3} />
      <Box x={58} y={22} w={4} h={12} r={1} fill={WHITE} />
      <Flame x={60} y={21} size={0.55} />
    </>
  ),
  roller: () => (
    <>
      <Line d="M94 20v8M82 36v-8h24v8" />
      <Box x={84} y={9} w={20} h={12} fill={PLUM} />
      <Box x={75} y={36} w={16} h={11} fill={TEAL} />
      <Box x={98} y={36} w={16} h={11} fill={BLUE} />
      <Face x={94} y={13.6} mood="shock" size={0.65} />
      <Worker x={29} y={21} size={0.7} mood="grin" who={2} />
      <Line d="M16 36v-26h27v26" w={2} />
      <Shape d="M10 34h44l8 8v14h-52z" fill={GOLD} />
      <Ball x={22} y={56} r={11} fill={NAVY} />
      <Ball x={22} y={56} r={4} fill={GOLD} />
      <Ball x={62} y={52} r={15} fill={GREY} />
      <Tube d="M48 42l14 10" fill={GOLD} />
      <Box x={74} y={64} w={22} h={3} r={1} fill={RED} />
      <Line d="M-30 67.5h180" />
    </>
  ),
  freeze: () => (
    <>
      <Worker x={58} y={32} who={1} shirt={RED} mood="flat" tall={34} hands={[[17, -14]]} />
      <path d="M30 16l10-9h48v52l-10 9h-48z" fill="#8fd6f599" />
      <Line d="M30 16h48v52M78 16l10-9" />
      <Line d="M35 30l9-9M35 38l5-5M66 62l7-7" ink="#fff" w={2.2} />
      {[
        [14, 22],
        [104, 46],
        [104, 16],
      ].map(([x = 0, y = 0]) => (
        <Put key={`${x} ${y}`} x={x} y={y}>
          <Line d="M0-7v14M-6-3.5l12 7M-6 3.5l12-7" ink={BLUE} w={2} />
        </Put>
      ))}
    </>
  ),
  plan: () => (
    <>
      <Box x={64} y={8} w={48} h={40} fill={WHITE} />
      <Word x={94} y={18} size={7}>
        YOU
      </Word>
      <Line d="M69 16l10 12l7-4l9 14l5-3l6 30m-6-6l6 7l4-8" ink={RED} w={2.6} />
      <Worker x={32} y={22} size={1.1} mood="sad" shirt={BLUE} tall={50} />
      <Plant x={46} y={54} size={0.75} />
      <Cup x={18} y={49} turn={-14} />
      <Box x={11} y={46} w={44} h={24} r={1} fill={WOOD} />
      <Word x={33} y={61}>
        GROWTH
      </Word>
    </>
  ),
  holiday: () => (
    <>
      <Shape d="M30 74v-52q0-18 22-18t22 18v52z" fill="#a13a3a" />
      <Line d="M42 16v.1M52 13v.1M62 16v.1" w={2.4} />
      <Worker
        x={52}
        y={38}
        size={0.85}
        who={2}
        mood="shades"
        hands={[
          [-15, -4],
          [15, -4],
        ]}
      />
      <Desktop />
      <Shape d="M80 60l3-17h32l3 17z" fill={WHITE} />
      <Word x={99} y={51} size={7}>
        BOSS IS
      </Word>
      <Word x={99} y={58} size={7} fill={RED}>
        ME
      </Word>
      <Line d="M22 22q-10 10 0 22M15 20q-12 12 0 27M82 14q8 8 2 18" />
    </>
  ),
  alarm: () => (
    <>
      <Ball x={20} y={20} r={12} fill={RED} />
      <Ball x={20} y={20} r={3.4} fill={GREY} />
      <Line d="M4 10q-4 10 0 20M36 10q4 10 0 20" />
      <Worker x={46} y={42} who={4} shirt={GOLD} mood="smile" hands={[[16, 14]]} plain />
      <Line d="M62 55l30-32" w={1.8} />
      <Put x={93} y={22} turn={-45}>
        <Box x={-5} y={-4} w={10} h={8} fill={WHITE} />
      </Put>
      <Flame x={96} y={58} size={1.4} />
      <Shape d="M83 54h26l-3 20h-20z" fill={GREY} />
      <Line d="M91 59v11M101 59v11" />
    </>
  ),
  party: () => (
    <>
      {[1, 4, 3].map((who, at) => (
        <Worker
          key={who}
          x={24 + at * 36}
          y={48}
          who={who}
          shirt={[TEAL, WHITE, BLUE][at]}
          mood={at === 1 ? "cross" : "flat"}
        >
          <Shape d="M-6-7l7-16l5 16z" fill={[RED, PLUM, GOLD][at]} />
        </Worker>
      ))}
      <Shape d="M16 4q44 5 88 0v14q-44 5-88 0z" fill={PINK} />
      <Word x={60} y={16.4} size={9}>
        FUN (9 TO 5)
      </Word>
      <Line d="M16 4l-30-4M104 4l30-4" />
    </>
  ),
  trophy: () => (
    <>
      <Tube d="M44 14c-18-2-14 20 4 20M76 14c18-2 14 20-4 20" fill={GOLD} w={2.4} />
      <Shape d="M42 7h36c0 20-4 30-14 34v6l6 5h-20l6-5v-6c-10-4-14-14-14-34z" fill={GOLD} />
      <Face x={60} y={20} mood="flat" size={1.3} />
      <Box x={30} y={52} w={60} h={16} fill={NAVY} />
      <Word x={60} y={63} fill={WHITE}>
        ALSO HERE
      </Word>
      <Spark x={16} y={24} />
      <Spark x={104} y={36} size={0.8} />
    </>
  ),
};
