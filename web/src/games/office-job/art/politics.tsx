import {
  Ball,
  BLUE,
  Box,
  Crown,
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
  Line,
  NAVY,
  type Picture,
  Put,
  RED,
  Shape,
  Spark,
  TEAL,
  Tie,
  Tube,
  WHITE,
  WOOD,
  Word,
  Worker,
} from "./pen";

/** Getting ahead at someone else's expense. */
export const POLITICS: Record<string, Picture> = {
  credit: () => (
    <>
      <Worker x={26} y={42} who={2} shirt={TEAL} mood="shock" />
      <Line d="M20 22a8 8 0 1 1 12 0v4h-12z" w={0.8} />
      <Line d="M40 14h14M42 20h10" />
      <Shape d="M66 24a10 10 0 1 1 12 0v5h-12z" fill={GOLD} />
      <Box x={67} y={28} w={10} h={5} fill={GREY} />
      <Worker x={94} y={38} shirt={NAVY} mood="smug" hands={[[-22, -3]]} />
      <Spark x={92} y={12} />
      <Spark x={106} y={20} size={0.6} />
    </>
  ),
  email: () => (
    <>
      <Flame x={26} y={26} turn={-24} />
      <Flame x={94} y={26} turn={24} />
      <Box x={26} y={16} w={68} h={46} r={4} fill={WHITE} />
      <Shape d="M36 42q24 8 48 0q-4 16-24 16t-24-16z" fill={RED} />
      <Shape d="M38 43l5 7l4-5l5 7l4-6l4 7l4-7l4 6l5-7l4 5l5-7q-22 7-44 0z" fill={WHITE} />
      <Line d="M28 18l32 20l32-20" w={2.2} />
      <Shape d="M38 25a7 7 0 0 0 13 8zM82 25a7 7 0 0 1-13 8z" fill={GOLD} />
      <Line d="M45 32v.1M75 32v.1" w={3} />
      <Ball x={95} y={58} r={8} fill={RED} />
      <Word x={95} y={61} fill={WHITE}>
        RE:
      </Word>
    </>
  ),
  ghost: () => (
    <>
      <Line d="M76 52l-6 22M98 52l6 22" w={2} />
      <Box x={60} y={10} w={54} h={42} fill={WHITE} />
      <Box x={68} y={34} w={9} h={12} r={1} fill={TEAL} />
      <Box x={82} y={28} w={9} h={18} r={1} fill={GOLD} />
      <Box x={96} y={22} w={9} h={24} r={1} fill={RED} />
      <Word x={82} y={20} size={7}>
        by Boss
      </Word>
      <Shape
        d="M12 64v-32c0-26 34-26 34 0v4l10-2q2 6-10 10v20l-6-5l-5 6l-6-6l-6 6l-5-6z"
        fill={WHITE}
      />
      <Face x={29} y={27} mood="sad" size={1.3} />
      <Tie x={29} y={39} />
      <Line d="M55 36l14-9" w={2} />
    </>
  ),
  coffee: () => (
    <>
      <Worker
        x={44}
        y={38}
        size={1.1}
        who={3}
        shirt={BLUE}
        mood="sad"
        turn={-6}
        hands={[
          [30, 24],
          [-20, 12],
        ]}
      >
        <Shape d="M-13-10l13-6l13 6l-13 5z" fill={NAVY} />
        <Line d="M-10-9v8" ink={GOLD} />
      </Worker>
      <Cup x={23} y={52} />
      <Line d="M64 58h34" w={2.6} />
      <Cup x={72} y={57} />
      <Cup x={90} y={57} />
      <Cup x={81} y={57} />
      <Cup x={77} y={47} />
      <Cup x={86} y={47} />
      <Cup x={82} y={37} turn={5} />
      <Cup x={84} y={27} turn={14} />
      <Cup x={90} y={17} turn={48} />
      <Shape d="M101 13q8 3 6 12q-4-1-6-12z" fill={WOOD} />
    </>
  ),
  stapler: () => (
    <>
      <Line d="M52 50l-8 8l-7-2M74 50l7 8l-2 9h6M6 30h14M2 40h14M8 50h10" w={2.2} />
      <Box x={26} y={44} w={72} h={8} r={4} fill={NAVY} />
      <Shape d="M32 44l58-14l1 5l-40 9z" fill={GREY} />
      <Shape d="M26 44q-2-12 8-15l54-15q10-1 10 12z" fill={RED} />
      <Put x={54} y={30} turn={-15}>
        <Box x={-17} y={-4.5} w={34} h={9} r={1} fill={WHITE} />
        <Word x={0} y={2.4} size={6.4}>
          NOT YOURS
        </Word>
      </Put>
      <Ball x={80} y={14} r={4.4} fill={WHITE} />
      <Ball x={89} y={12} r={4.4} fill={WHITE} />
      <Line d="M78 14v.1M87 12v.1" w={2.6} />
    </>
  ),
  meeting: () => (
    <>
      <Box x={34} y={5} w={52} h={32} fill={WHITE} />
      <Word x={60} y={14} size={7}>
        MEETINGS
      </Word>
      <Line d="M66 21a7 7 0 1 0 1 7m-4-6l4-1l-1-4" ink={RED} w={2} />
      <Worker x={20} y={42} who={4} shirt={BLUE} mood="sleep" turn={-14} />
      <Worker x={60} y={49} size={0.9} who={1} mood="flat" />
      <Worker x={100} y={42} who={3} shirt={TEAL} mood="sleep" turn={14} />
      <Desktop y={62} />
      <Word x={14} y={24} size={11}>
        zZ
      </Word>
      <Word x={106} y={22} size={11}>
        zZ
      </Word>
    </>
  ),
  resume: () => (
    <>
      <Shape d="M70 6h38v52q0 10-10 10h-40q12 0 12-10z" fill={WHITE} />
      <Word x={89} y={17} size={9}>
        ME
      </Word>
      <Word x={89} y={28} size={6.4}>
        Astronaut
      </Word>
      <Word x={89} y={50} size={6.4}>
        Duke
      </Word>
      <Word x={88} y={60} size={6.4}>
        Humble
      </Word>
      <Worker x={24} y={32} size={1.25} shirt={TEAL} mood="smug" />
      <Shape d="M25 33l62 3q2 1 0 2l-62-.5z" fill="#f6c9a0" />
      <Shape d="M56 34q0-9 9-10q0 8-9 10z" fill={GREEN} />
    </>
  ),
  books: () => (
    <>
      <Put x={52} y={26} turn={-16}>
        <Box x={-10} y={-16} w={20} h={30} fill={GREEN} />
        <Word x={0} y={-2} size={13}>
          $
        </Word>
      </Put>
      <Put x={74} y={27} turn={14}>
        <Box x={-9} y={-14} w={18} h={30} fill={RED} />
        <Word x={0} y={-1} size={9} fill={WHITE}>
          Q4
        </Word>
      </Put>
      <Shape d="M34 34h56v18q0 8-8 8h-40q-8 0-8-8z" fill={GREY} />
      <Line d="M30 34h64M34 41h-6M90 41h6" w={3} />
      <Word x={62} y={51} size={10}>
        2+2=9
      </Word>
      <Flame x={46} y={73} size={0.8} />
      <Flame x={62} y={74} size={0.8} />
      <Flame x={78} y={73} size={0.8} />
      <Line d="M26 26q-5-5 0-9t0-9M98 26q-5-5 0-9t0-9" />
    </>
  ),
  printer: () => (
    <>
      <Worker x={60} y={22} size={1.25} who={2} mood="shock" />
      <Box x={24} y={31} w={72} h={34} r={5} fill={GREY} />
      <Ball x={42} y={31} r={3.4} fill="#8d5a3b" />
      <Ball x={78} y={31} r={3.4} fill="#8d5a3b" />
      <Ball x={88} y={39} r={2} fill={GREEN} />
      <Line d="M34 46h52" w={3} />
      <Shape d="M39 46h42l5 24h-52z" fill={WHITE} />
      <Word x={60} y={58} fill={RED}>
        SALARIES
      </Word>
      <Line d="M43 63h34" />
    </>
  ),
  badge: () => (
    <>
      <Put x={60} y={38} turn={-7}>
        <Box x={-40} y={-19} w={84} h={46} fill={GREY} />
        <Box x={-43} y={-23} w={84} h={46} fill={WHITE} />
        <Crown x={-1} y={-6} />
        <Word x={-1} y={6} size={9}>
          VICE EMPEROR
        </Word>
        <Word x={-1} y={16} size={6.4} fill={RED}>
          (of the mail room)
        </Word>
      </Put>
      <Spark x={12} y={14} />
      <Spark x={110} y={58} />
    </>
  ),
  audit: () => (
    <>
      <Tube d="M24 48l-16 18" fill={WOOD} w={5} />
      <Ball x={40} y={31} r={24} fill={NAVY} />
      <Ball x={40} y={31} r={20} fill={ICE} />
      <Shape d="M24 32q16-17 32 0q-16 15-32 0z" fill={WHITE} />
      <Ball x={45} y={32} r={6} fill={TEAL} />
      <Ball x={46} y={32} r={2.4} fill={INK} />
      <Line d="M27 18l25 5" w={3} />
      <Worker x={92} y={36} who={4} mood="grin" turn={6} hands={[[17, 24]]}>
        <Shape d="M13 16l12-2l2 16l-12 2z" fill={GREEN} />
      </Worker>
      <Drop x={106} y={26} turn={-30} />
      <Drop x={78} y={26} turn={30} />
      <Drop x={100} y={17} />
    </>
  ),
  vote: () => (
    <>
      {[
        [16, 16, -10],
        [40, 12, -3],
        [82, 12, 4],
        [106, 17, 11],
      ].map(([x = 0, y = 0, turn]) => (
        <Put key={x} x={x} y={y + 4} turn={turn}>
          <Tube d="M0 8v60" fill={WOOD} w={1.6} />
          <Ball x={0} y={0} r={11} fill={RED} />
          <Word x={0} y={3.4} size={10} fill={WHITE}>
            NO
          </Word>
        </Put>
      ))}
      <Worker x={61} y={45} who={4} shirt={NAVY} mood="shock" size={1.1}>
        <Crown x={5} y={-8} turn={28} size={0.8} />
      </Worker>
    </>
  ),
  boulder: () => (
    <>
      <Shape d="M-40 92l136-50h70v70h-206z" fill={GREEN} />
      <Ball x={52} y={35} r={21} fill={GREY} />
      <Put x={52} y={35} turn={-20}>
        <Word x={0} y={4} size={10}>
          BLAME
        </Word>
      </Put>
      <Line d="M10 46l14-5M12 57l16-6M12 34l12-4" w={2} />
      <Worker
        x={100}
        y={18}
        size={0.8}
        who={4}
        shirt={NAVY}
        mood="shock"
        tall={30}
        turn={8}
        hands={[
          [-18, -4],
          [18, -4],
        ]}
      />
    </>
  ),
};
