import {
  Ball,
  Crown,
  INK,
  Line,
  type Mood,
  NAVY,
  RED,
  Shape,
  Tube,
  WHITE,
  Word,
  Worker,
} from "./pen";

/** A whole worker on a ladder, 44 by 64, with the head at the origin. Rank shows in what they wear. */
export function Climber(props: {
  who: number;
  shirt: string;
  mood: Mood;
  rank: number;
  letter: string;
  /** Which hand and foot are higher. */
  stride: boolean;
  /** Above 0 if a card holds them up, below 0 if one drags them down. */
  lift?: number;
}) {
  const { rank, stride, lift = 0 } = props;
  const [left, right] = stride ? [-7, 5] : [5, -7];
  return (
    <>
      {lift > 0 && (
        <>
          <Line d={`M15 ${right}L17-20`} w={0.8} />
          <Ball x={17} y={-25} r={7.5} fill={RED} />
        </>
      )}
      {lift < 0 && (
        <>
          <Line d="M6 38q8 6 12 2" w={2} />
          <Ball x={21} y={39} r={6} fill={INK} />
        </>
      )}
      <Tube d={stride ? "M-5 26v13M5 26l4 4l-2 4" : "M5 26v13M-5 26l-4 4l2 4"} fill={NAVY} w={5} />
      <Worker
        x={0}
        y={0}
        {...props}
        tall={27}
        plain
        hands={[
          [-15, left],
          [15, right],
        ]}
      >
        <Word x={0} y={24} size={12} fill={WHITE}>
          {props.letter}
        </Word>
        {rank > 1 && <Shape d="M0 11l-6-3v6zM0 11l6-3v6z" fill="#ffc93c" />}
        {rank > 2 && <Crown x={0} y={-7} size={0.9} />}
      </Worker>
    </>
  );
}
