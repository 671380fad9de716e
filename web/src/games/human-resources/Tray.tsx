import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Face } from "./cards";
import type { Turn } from "./turn";
import type { Props } from "./types";
import type { Card, Move } from "./types.gen";

/** Cards laid out over the floor, to take one of or to put in order. */
export function Tray(props: Props & { turn: Turn }) {
  const { view, turn, prompt } = props;
  const { question, stage } = turn;
  if (question?.type === "WhatOrder") return <Ordering key={prompt?.id} {...props} />;
  const offered: Move[] =
    question?.type === "WhichToTake"
      ? (prompt?.answers.map(({ move }) => move) ?? [])
      : (stage?.steps.map(({ move }) => move) ?? []);
  const takes = offered.filter((move) => move.type === "Take");
  if (!takes.length) return null;
  const faceUp = [...view.discards, ...view.players.flatMap((player) => player.projects)];
  return (
    <Cards title={stage ? "Choose the card to take" : (prompt?.text ?? "")}>
      {takes.map((move) => (
        <button
          key={move.card}
          type="button"
          class="hr-pick"
          data-choice
          disabled={turn.locked}
          onClick={() => turn.send([...(stage?.before ?? []), move])}
        >
          <Face card={faceUp.find((card) => card.id === move.card) as Card} />
        </button>
      ))}
    </Cards>
  );
}

function Cards(props: { title: string; children: ComponentChildren; footer?: ComponentChildren }) {
  return (
    <fieldset class="hr-tray" aria-label={props.title}>
      <h2>{props.title}</h2>
      <div class="hr-tray-cards">{props.children}</div>
      {props.footer}
    </fieldset>
  );
}

function Ordering({ view, turn }: Props & { turn: Turn }) {
  const [chosen, setChosen] = useState<string[]>([]);
  const cards = view.peeked.map((card) => card.id);
  const order = [...chosen, ...cards.filter((id) => !chosen.includes(id))];
  const toggle = (id: string) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const confirm = (
    <button
      type="button"
      class="button primary"
      disabled={turn.locked}
      onClick={() => turn.send([{ type: "Arrange", cards: order }])}
    >
      Put them back in this order
    </button>
  );
  return (
    <Cards title="Choose the cards in the order they will be drawn" footer={confirm}>
      {view.peeked.map((card) => (
        <button
          key={card.id}
          type="button"
          class="hr-pick"
          data-choice
          aria-pressed={chosen.includes(card.id)}
          onClick={() => toggle(card.id)}
        >
          <Face card={card} />
          <b class="hr-chance">{["1st, yours", "2nd", "3rd", "4th"][order.indexOf(card.id)]}</b>
        </button>
      ))}
    </Cards>
  );
}
