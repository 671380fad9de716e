// Roughly how wide a bold character is, as a share of its height.
export const textWidth = (text: string, size: number) =>
  [...text].reduce((sum, letter) => sum + (/[ilrtf1 ,’]/.test(letter) ? 0.36 : 0.61), 0) * size;

/** A centred line of text. If it would be wider than `room`, it is set smaller and then squeezed. */
export function Fitted(props: {
  text: string;
  size: number;
  room: number;
  x?: number;
  y?: number;
}) {
  const { text, room, x, y } = props;
  const over = textWidth(text, props.size) / room;
  return (
    <text
      {...{ x, y }}
      font-size={props.size * Math.max(0.75, Math.min(1, 1.15 / over))}
      text-anchor="middle"
      textLength={over > 1 ? room : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {text}
    </text>
  );
}

/** One line if it nearly fits, and otherwise the two that are most alike in length. */
export function wrapped(text: string, size: number, room: number): string[] {
  if (textWidth(text, size) <= room * 1.1) return [text];
  const words = text.split(" ");
  const splits = words
    .slice(1)
    .map((_, at) => [words.slice(0, at + 1).join(" "), words.slice(at + 1).join(" ")]);
  const widest = (lines: string[]) => Math.max(...lines.map((line) => textWidth(line, size)));
  return splits.sort((a, b) => widest(a) - widest(b))[0] ?? [text];
}
