import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move, Prompt } from "../protocol.gen";
import type { Request, Send } from "./link";

// The second half of a double click must not land on the next question's button.
const DOUBLE_CLICK_MS = 280;
// Nor must a click meant for Roll land on the Accept of an offer that has just cut in.
const SURPRISE_MS = 700;
const TOAST_MS = 5000;

/** Sends moves one at a time, and keeps the reason for a refusal on show for a while. */
export function useMoves(send: Send, seat: number | null, prompt: Prompt | null) {
  const [holds, setHolds] = useState(0);
  const [toast, setToast] = useState<string | null>(null);
  const sending = useRef(false);
  useEffect(() => {
    const timer = toast ? setTimeout(() => setToast(null), TOAST_MS) : undefined;
    return () => clearTimeout(timer);
  }, [toast]);

  /** Disables the controls until `work` is done and a double click is over. */
  const hold = async (work?: unknown, ms = DOUBLE_CLICK_MS) => {
    setHolds((count) => count + 1);
    await Promise.all([work, new Promise((done) => setTimeout(done, ms))]);
    setHolds((count) => count - 1);
  };
  const shown = useRef({ seat, prompt });
  useLayoutEffect(() => {
    const was = shown.current;
    shown.current = { seat, prompt };
    const replaced = prompt && was.prompt && was.seat === seat && was.prompt.id !== prompt.id;
    if (replaced && !sending.current) hold(null, SURPRISE_MS);
  });
  const submit = async (move: Move): Promise<string | null> => {
    if (seat === null) return "You are watching, not playing.";
    if (sending.current) return "Your last move is still on its way.";
    sending.current = true;
    const outcome = send({ type: "play", seat, move, question: prompt?.id ?? null });
    const held = hold(outcome);
    outcome.then(async (error) => {
      // A refused move can be corrected and sent again at once.
      if (!error) await held;
      sending.current = false;
    });
    return outcome;
  };
  return {
    busy: holds > 0,
    hold,
    toast,
    submit,
    play: (move: Move) => {
      if (!sending.current) submit(move).then(setToast);
    },
    undo: () => {
      if (seat !== null) hold(send({ type: "undo", seat }).then(setToast));
    },
    askHint: async () => {
      if (seat !== null) setToast(await send({ type: "hint", seat }));
    },
    request: (request: Request) => {
      send(request).then(setToast);
    },
  };
}

export type Moves = ReturnType<typeof useMoves>;
