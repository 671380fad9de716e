import {
  Ball,
  BLUE,
  Box,
  Cup,
  Desktop,
  Drop,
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
  Put,
  RED,
  Says,
  Shape,
  Spark,
  Tie,
  Tube,
  Wash,
  WHITE,
  Word,
  Worker,
} from "./pen";

/** Skills, and the higher skills of the C-Suite. */
export const TALENTS: Record<string, Picture> = {
  wizard: () => (
    <>
      <Put x={90} y={36} turn={8}>
        <Box x={-22} y={-20} w={44} h={40} fill={WHITE} />
        <Box x={-22} y={-20} w={44} h={12} fill={GREEN} />
        <Word x={0} y={-11}>
          =SUM()
        </Word>
        <Line d="M-22 1h44M-22 10h44M-8-8v28M7-8v28" w={0.8} />
      </Put>
      <Worker x={32} y={38} who={3} shirt={PLUM} mood="smug" hands={[[20, 6]]}>
        <Shape d="M-15-5q6-2 7-5l5-19l12-4l-5 7l4 16q2 3 7 5q-15 4-30 0z" fill={PLUM} />
        <Spark x={0} y={-14} size={0.7} />
        <Line d="M20 6l9-14" w={2.2} />
      </Worker>
      <Spark x={62} y={24} />
      <Spark x={58} y={10} size={0.6} />
      <Spark x={66} y={62} size={0.7} />
    </>
  ),
  pan: () => (
    <>
      <Tube d="M34 48l-24 16" fill={NAVY} w={5} />
      <Ball x={54} y={34} r={26} fill={NAVY} />
      <Ball x={54} y={34} r={21} fill={GREY} />
      <Face x={52} y={30} mood="shades" size={1.9} />
      <Spark x={22} y={14} />
      <Put x={96} y={50} turn={28}>
        <Shape
          d="M-18 0c-2-12 10-12 16-11c10-5 22 2 19 11c2 10-10 13-17 11c-9 3-20-1-18-11z"
          fill={WHITE}
        />
        <Ball x={0} y={0} r={8} fill={GOLD} />
        <Face x={0} y={-1} mood="shock" size={0.75} />
      </Put>
      <Line d="M84 22q8 2 11 9M88 15q10 3 14 14" />
    </>
  ),
  lock: () => (
    <>
      <Tube d="M32 34v-10c0-20 28-20 28 0v10" fill={GREY} w={5} />
      <Box x={22} y={30} w={48} h={38} r={6} fill={GOLD} />
      <Face x={46} y={42} mood="smug" size={1.6} />
      <Tie x={46} y={55} size={0.8} />
      <Put x={94} y={36} turn={9}>
        <Shape d="M-18-17h36v26l-8 8h-28z" fill={PINK} />
        <Word x={0} y={-5} size={7}>
          HINT:
        </Word>
        <Word x={0} y={7} size={11}>
          no
        </Word>
      </Put>
    </>
  ),
  octopus: () => (
    <>
      <Tube
        d="M50 40c-14 6-26 2-28-14M70 40c14 6 26 2 28-14M50 44c-8 16-24 8-34 14M70 44c8 16 24 8 34 14M56 44c0 14-6 22-16 22M64 44c0 14 6 22 16 22"
        fill={PINK}
        w={4.4}
      />
      <Shape d="M46 44c-16-48 44-48 28 0q-14 6-28 0z" fill={PINK} />
      <Face x={60} y={26} mood="shock" size={1.5} />
      <Tie x={60} y={42} fill={BLUE} />
      <Cup x={21} y={24} turn={-150} />
      <Drop x={10} y={40} />
      <Letter x={100} y={20} turn={18} />
      <Put x={12} y={55} turn={-20}>
        <Box x={-4} y={-8} w={8} h={14} fill={NAVY} />
      </Put>
      <Flame x={106} y={57} size={0.8} />
    </>
  ),
  fog: () => (
    <>
      <Shape d="M22 76v-16q0-14 20-14t20 14v16z" fill={NAVY} />
      <Shape d="M34 47l8 20l8-20z" fill={WHITE} />
      <Tie x={42} y={49} />
      <Shape
        d="M24 44c-16 0-16-18-3-20c0-14 18-18 24-9c10-7 22 1 19 10c12 3 10 19-3 19z"
        fill={WHITE}
      />
      <Face x={42} y={29} mood="smug" size={1.3} />
      <Says x={72} y={8} w={45}>
        Synergy.
      </Says>
      <Word x={92} y={50} size={7}>
        …ish
      </Word>
    </>
  ),
  golf: () => (
    <>
      <Shape d="M-40 66q60-16 110-10t90 0v50h-200z" fill={GREEN} />
      <ellipse cx="94" cy="63" rx="8" ry="2.6" fill={INK} />
      <Line d="M94 62v-54" w={2} />
      <Shape d="M94 8h22l-5 7l5 7h-22z" fill={RED} />
      <Word x={103} y={18} fill={WHITE}>
        Q4
      </Word>
      <Worker
        x={34}
        y={26}
        size={1.1}
        who={4}
        shirt={PINK}
        mood="smug"
        tall={48}
        hands={[[-17, 2]]}
      >
        <Line d="M-17 2l-2-20l-7-1" w={2.4} />
        <Shape d="M-9-4c0-10 17-10 18-2l8 2z" fill={WHITE} />
      </Worker>
      <Ball x={76} y={59} r={3.4} fill={WHITE} />
      <Line d="M76 56q-6-20-16-10t-12 14" w={0.6} />
      <Line d="M80 59q6-2 10 2" w={0.6} />
    </>
  ),
  keynote: () => (
    <>
      <Wash fill={NAVY} />
      <path d="M26-10h14l24 90h-62z" fill="#fff3b866" stroke="none" />
      <Box x={66} y={8} w={48} h={44} fill={WHITE} />
      <Put x={90} y={25} turn={50}>
        <Shape d="M-1.4 0c-8-4-5-16 1.4-16s9 12 1.4 16l.6 16h-4z" fill={GREY} />
      </Put>
      <Word x={90} y={47}>
        Spoon 2
      </Word>
      <Worker
        x={33}
        y={32}
        who={4}
        shirt="#4b465c"
        mood="smug"
        tall={50}
        hands={[
          [-20, 6],
          [22, 2],
        ]}
        plain
      />
    </>
  ),
  goldfish: () => (
    <>
      <Desktop y={66} />
      <Shape d="M30 10h40c22 18 16 46-4 56h-32c-20-10-26-38-4-56z" fill={ICE} />
      <Line d="M22 22q7-3 14 0t14 0t14 0t14 0" ink={BLUE} />
      <Shape d="M68 42c-6-16-24-14-30-3l-11-7v21l11-7c6 11 24 12 30-4z" fill="#ff9838" />
      <Ball x={58} y={38} r={4} fill={WHITE} />
      <Line d="M58 37v.1" w={2.4} />
      <Tie x={54} y={49} fill={NAVY} size={0.9} />
      <Says x={76} y={10} w={41}>
        Who, me?
      </Says>
    </>
  ),
};
