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
  GREY,
  ICE,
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
  Tie,
  Tube,
  Wash,
  WHITE,
  WOOD,
  Word,
  Worker,
} from "./pen";

/** Getting ahead by working, more or less. */
export const WORK: Record<string, Picture> = {
  desk: () => (
    <>
      <Worker x={38} y={28} mood="smile" hands={[[20, 28]]} />
      <ellipse cx="38" cy="12" rx="9" ry="2.6" stroke="#d99a00" stroke-width="2.4" />
      <Worker x={102} y={32} who={2} shirt={PLUM} mood="shock" size={0.85} />
      <Desktop />
      <Shape d="M54 60h26l7-22h-24l-6 19z" fill={GREY} />
      <Cup x={17} y={60} />
      <Spark x={18} y={20} />
      <Spark x={60} y={17} size={0.8} />
      <Word x={104} y={17} size={12}>
        ?!
      </Word>
    </>
  ),
  rocket: () => (
    <>
      <Put x={68} y={34} turn={62}>
        <Flame x={0} y={20} turn={180} size={1.5} />
        <Shape d="M-9 6l-9 18l11-4zM9 6l9 18l-11-4z" fill={RED} />
        <Shape d="M0-36c13 14 13 36 8 56h-16c-5-20-5-42 8-56z" fill={WHITE} />
        <Shape d="M0-36q6 7 8 14h-16q2-7 8-14z" fill={RED} />
        <Shape d="M-11 5l21 5l-1 5l-21-5z" fill={GREY} />
        <Ball x={0} y={-9} r={7} fill={ICE} />
      </Put>
      <Face x={76} y={29} mood="shock" size={0.75} />
      <Box x={8} y={7} w={28} h={21} fill={WHITE} />
      <Word x={22} y={17} fill={RED}>
        FRI
      </Word>
      <Word x={22} y={25}>
        4:59
      </Word>
      <Line d="M88 54l4 3M98 60l-2 5M78 62l5 1" w={2.4} />
    </>
  ),
  whale: () => (
    <>
      <Shape
        d="M40 52c0-26 44-34 56-6c6 0 8-6 8-12c-5-2-7-6-6-11c4 1 7 3 9 6c2-3 5-5 9-5c1 5-2 9-6 11c2 20-10 32-34 32c-22 0-36-3-36-15z"
        fill={BLUE}
      />
      <Line d="M41 53q12 5 22-2M57 42v1M66 28q0-10-7-12M66 28q0-10 7-12" w={1.8} />
      <circle cx="57" cy="42.5" r="4.5" stroke={GOLD} />
      <Tie x={68} y={50} />
      <Worker x={16} y={40} size={0.7} who={1} mood="shock" hands={[[16, 12]]} turn={-12} />
      <Line d="M26 48q2-38 20-34" w={2} />
      <Line d="M46 14l-3 38" w={0.7} />
      <Shape d="M2 58h32l-6 10h-20z" fill={WOOD} />
      <Shape d="M-30 66q10-5 20 0t20 0t20 0t20 0t20 0t20 0t20 0t20 0t20 0v40h-180z" fill={ICE} />
    </>
  ),
  moon: () => (
    <>
      <Wash fill={NAVY} />
      <Shape d="M22 8a13 13 0 1 0 12 19a11 11 0 0 1-12-19z" fill={GOLD} />
      <Spark x={40} y={10} size={0.6} />
      <Spark x={10} y={42} size={0.5} />
      <Worker x={56} y={32} size={1.2} who={3} mood="shock" />
      <Line d="M49 37q3 2 5 0M58 37q3 2 5 0" ink={PLUM} />
      <Desktop />
      {[
        [82, 60],
        [93, 60],
        [104, 60],
        [87, 50],
        [99, 50],
        [93, 40],
      ].map(([x = 0, y = 0]) => (
        <Cup key={`${x} ${y}`} x={x} y={y} />
      ))}
      <Cup x={24} y={56} turn={90} />
    </>
  ),
  candle: () => (
    <>
      <Shape d="M52 46h16l-4 14h12v6h-32v-6h12z" fill={GOLD} />
      <Shape d="M26 26h68v26q-3 6-6 0v-4h-50v8q-3 6-6 0v-8h-6z" fill={WHITE} />
      <Line d="M26 36q-7 1-8-4M94 36q7 1 8-4" />
      <Flame x={17} y={33} turn={-14} size={1.2} />
      <Flame x={103} y={33} turn={14} size={1.2} />
      <Face x={60} y={34} mood="grin" size={1.4} />
      <Drop x={76} y={32} />
      <Says x={56} y={3} w={38}>
        I’m fine
      </Says>
    </>
  ),
  group: () => (
    <>
      <Worker
        x={84}
        y={14}
        size={0.75}
        who={3}
        shirt={PINK}
        mood="shades"
        tall={26}
        hands={[[18, 6]]}
        turn={14}
      >
        <Cup x={19} y={6} />
      </Worker>
      <Put x={60} y={38} turn={5}>
        <Box x={-42} y={-8} w={86} h={15} fill={WOOD} />
        <Word x={0} y={3}>
          “OUR” WORK
        </Word>
      </Put>
      <Worker
        x={52}
        y={55}
        who={1}
        mood="sad"
        hands={[
          [-18, -10],
          [18, -8],
        ]}
      />
      <Drop x={24} y={56} turn={50} />
      <Drop x={80} y={60} turn={-50} />
    </>
  ),
  cooler: () => (
    <>
      <Box x={50} y={40} w={20} h={50} fill={WHITE} />
      <Shape d="M56 40v-3q-8-1-8-7v-15q0-5 5-5h14q5 0 5 5v15q0 6-8 7v3z" fill={ICE} />
      <Face x={60} y={22} mood="shock" />
      <Box x={54} y={47} w={4} h={5} r={1} fill={BLUE} />
      <Box x={62} y={47} w={4} h={5} r={1} fill={RED} />
      <Worker x={26} y={40} who={2} shirt={TEAL} mood="smug" turn={8} hands={[[13, 4]]} />
      <Worker x={96} y={40} who={4} mood="grin" turn={-8} hands={[[-16, 18]]}>
        <Cup x={-16} y={17} />
      </Worker>
      <Word x={24} y={20} size={9}>
        psst…
      </Word>
    </>
  ),
  calendar: () => (
    <>
      <Worker
        x={26}
        y={34}
        who={1}
        shirt={GOLD}
        mood="smug"
        turn={16}
        hands={[[26, 6]]}
        tall={50}
        plain
      />
      <Box x={54} y={14} w={52} h={46} fill={WHITE} />
      <Box x={54} y={14} w={52} h={13} fill={RED} />
      <Word x={80} y={24} fill={WHITE}>
        DUE
      </Word>
      <Word x={80} y={39} size={9}>
        today
      </Word>
      <Line d="M64 37l32-2" ink={RED} w={2} />
      <Word x={80} y={54} size={13}>
        soon
      </Word>
      <Line d="M66 10v7M94 10v7" w={2.4} />
      <Ball x={64} y={64} r={5} fill={GREY} />
      <Ball x={96} y={64} r={5} fill={GREY} />
    </>
  ),
  question: () => (
    <>
      <Worker x={66} y={56} size={0.85} who={4} shirt={GREY} mood="flat" />
      <Worker x={88} y={56} size={0.85} who={2} shirt={PLUM} mood="sleep" turn={10} />
      <Worker x={109} y={56} size={0.85} who={1} shirt={BLUE} mood="cross" />
      <Worker x={32} y={40} who={3} shirt={TEAL} mood="grin" hands={[[-17, -32]]} />
      <Says x={42} y={10} w={72}>
        Part one of six:
      </Says>
    </>
  ),
  plug: () => (
    <>
      <Desktop y={64} />
      <Shape d="M34 52h10l4 12h-18z" fill={GREY} />
      <Box x={12} y={12} w={54} h={41} r={4} fill={GREY} />
      <Box x={17} y={17} w={44} h={30} fill={BLUE} />
      <Line d="M26 25l7 7m0-7l-7 7M45 25l7 7m0-7l-7 7M32 40q3-3 7 0t7 0" ink={WHITE} w={2.2} />
      <Tube d="M67 44c12 16 20 6 12-6c-4-8 0-10 5-10" fill={NAVY} w={1.4} />
      <Shape d="M94 22h-5q-6 0-6 6t6 6h5z" fill={GOLD} />
      <Line d="M94 25h5M94 31h5" w={2} />
      <Box x={104} y={18} w={13} h={20} fill={WHITE} />
      <Face x={110.5} y={26} mood="sad" size={0.7} />
      <Spark x={99} y={12} />
      <Spark x={99} y={44} size={0.7} />
    </>
  ),
  phone: () => (
    <>
      <Worker x={58} y={28} size={1.2} who={1} shirt={NAVY} mood="shades" hands={[[13, 6]]}>
        <Box x={9} y={-5} w={5} h={12} fill={RED} />
      </Worker>
      <Plant x={50} y={82} size={1.7} />
      <Says x={78} y={5} w={38}>
        Hi, Mum
      </Says>
      <Word x={98} y={48} size={14} fill="#2c7a3c">
        $$$
      </Word>
    </>
  ),
};
