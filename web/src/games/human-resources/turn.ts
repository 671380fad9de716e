import { useEffect, useMemo, useState } from "preact/hooks";
import { type Plan, plansOf, type Stage, stageAfter, stageOf, uses } from "./plans";
import { type Cell, has, keyOf, type Props } from "./types";
import type { Card, Move, Step } from "./types.gen";

/** What I have touched so far. None of it has been sent. */
interface Draft {
  card?: Card;
  faceUp?: boolean;
  /** The card that Exchange puts down. */
  second?: Card;
  lifted?: Cell[];
  plan?: Plan;
}

/** A play on its way, a move for each question. `asked` is the question last answered. */
interface Sending {
  left: Move[];
  asked: number;
  plan?: Plan;
  colour?: Card["back"];
}

const same = (a: Move, b: Move) => JSON.stringify(a) === JSON.stringify(b);

export const stepFor = (steps: Step[], card: Card | undefined, faceUp: boolean) =>
  steps.find(
    ({ move }) => "card" in move && move.card === card?.id && (move.type !== "Lay") === faceUp,
  );

function useSending({ prompt, busy, play }: Props) {
  const [sending, setSending] = useState<Sending | null>(null);
  useEffect(() => {
    if (!sending || busy) return;
    const [next, ...left] = sending.left;
    const fresh = prompt && prompt.id !== sending.asked;
    if (!next || !fresh || !prompt.answers.some(({ move }) => same(move, next))) {
      return setSending(null);
    }
    play(next);
    setSending({ ...sending, left, asked: prompt.id });
  }, [sending, busy, prompt, play]);
  const send = ([first, ...left]: Move[], more: Partial<Sending> = {}) => {
    if (!first || !prompt || busy || sending) return;
    play(first);
    setSending({ ...more, left, asked: prompt.id });
  };
  // Once the last move is answered, the view itself shows the outcome.
  const underWay = sending && (sending.left.length > 0 || prompt?.id === sending.asked);
  return { send, sending: underWay ? sending : null, locked: busy || sending !== null };
}

export function useTurn(props: Props) {
  const { prompt, seat } = props;
  const { send, sending, locked } = useSending(props);
  const under = `${seat} ${prompt?.id}`;
  const [kept, keep] = useState({ under, draft: {} as Draft });
  const draft = kept.under === under && !sending ? kept.draft : {};
  const set = (next: Draft) => keep({ under, draft: next });
  const question = sending ? undefined : prompt?.question;
  const firsts = question?.type === "ChooseCard" ? question.steps : [];
  const { card, faceUp = false, second, lifted = [], plan } = draft;

  const first = stepFor(firsts, card, faceUp);
  const { stage, exchanging, plans } = useMemo(() => {
    const begun = first && card ? stageAfter(first, card) : question && stageOf(question);
    const exchanging = begun?.job === "exchange" && !begun.colour ? begun : undefined;
    const laid = exchanging && stepFor(exchanging.steps, second, false);
    const stage: Stage | null =
      laid && second ? stageAfter(laid, second, exchanging) : (begun ?? null);
    return { stage, exchanging, plans: stage ? plansOf(stage) : [] };
  }, [question, first, card, second]);

  const commit = (chosen: Plan) => send(chosen.moves, { plan: chosen, colour: stage?.colour });
  const back = () => {
    if (plan || lifted.length) set({ card, faceUp, second, lifted: plan ? lifted : [] });
    else set(second ? { card, faceUp } : {});
  };
  return {
    ...{ question, firsts, card, faceUp, second, lifted, stage, exchanging, plans, locked },
    plan: sending?.plan ?? plan,
    colour: sending?.colour ?? stage?.colour,
    usePicked: draft.faceUp !== undefined,
    begun: !!(card || second || plan || lifted.length),
    send,
    commit,
    back,
    cancel: () => set({}),
    setUse: (up: boolean) => set({ card, faceUp: up }),
    pickCard(picked: Card) {
      if (exchanging && picked.id !== card?.id) set({ card, faceUp, second: picked });
      else set(picked.id === card?.id ? {} : { card: picked });
    },
    lift(cell: Cell) {
      const more = [...lifted, cell];
      const others = lifted.filter((each) => keyOf(each) !== keyOf(cell));
      const fits = plans.some((each) => uses(each, more));
      set({ card, faceUp, lifted: has(lifted, cell) ? others : fits ? more : [cell] });
    },
    /** A manager is previewed first, and so is a cubicle under a finger, which may have slipped. */
    aim(chosen: Plan, byTouch: boolean) {
      if (chosen === plan || (stage?.job === "lay" && !byTouch)) commit(chosen);
      else set({ ...draft, plan: chosen });
    },
  };
}

export type Turn = ReturnType<typeof useTurn>;
