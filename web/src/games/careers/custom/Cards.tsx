import { Stepper } from "../../../shell/kit/controls";
import { holdName } from "../look";
import type { AddedExperience, AddedOpportunity, Pack } from "../types.gen";
import { type Group, Labelled, LIMITS, Menu, Rows, type SectionProps, Words } from "./parts";

type Action = AddedOpportunity["action"];
type Value = AddedExperience["value"];

const HIGHEST = 12;

function actions(pack: Pack): Group<Action>[] {
  const join = (terms: string, expenses_paid: boolean, double_happiness: boolean) =>
    pack.paths.map(({ id, name }): [Action, string] => [
      { type: "Join", path: id, expenses_paid, double_happiness },
      terms ? `${name}, ${terms}` : `Enter ${name}`,
    ]);
  const squares = pack.border
    .filter(({ kind }) => kind !== "entrance" && kind !== "opportunity")
    .map(({ id, label }): [Action, string] => [
      { type: "GoTo", square: Number(id) },
      `Go to ${label} (${id})`,
    ]);
  const others: [Action, string][] = [
    [{ type: "ExtraTurn" }, "Take an extra turn"],
    [{ type: "GetOut", place: "hospital" }, `Get out of ${holdName(pack, "hospital")}`],
    [{ type: "GetOut", place: "unemployment" }, `Get out of ${holdName(pack, "unemployment")}`],
    [{ type: "Favors", deck: "opportunity" }, "Collect an Opportunity from everyone"],
    [{ type: "Favors", deck: "experience" }, "Collect an Experience from everyone"],
    [
      { type: "Join", path: null, expenses_paid: false, double_happiness: false },
      `Enter any ${pack.words.company}`,
    ],
    [{ type: "GoTo", square: null }, "Go to any border square"],
    [{ type: "Nearest", kind: "station" }, `Travel from the next ${pack.words.station}`],
    [{ type: "Nearest", kind: "opportunity" }, "Go to the next Opportunity square"],
  ];
  return [
    ["Actions", others],
    ["Border squares", squares],
    ["Paths", join("", false, false)],
    ["Paths, free of charge", join("expenses paid", true, false)],
    ["Paths, with double Happiness", join("double Happiness", false, true)],
  ];
}

function Copies({ count, onChange }: { count: number; onChange: (count: number) => void }) {
  return (
    <Labelled label="Copies">
      <Stepper label="Copies" value={count} low={1} high={LIMITS.copies} onChange={onChange} />
    </Labelled>
  );
}

export function OpportunityCards({ pack, board, change }: SectionProps) {
  const first: AddedOpportunity = {
    action: { type: "GetOut", place: "hospital" },
    count: 2,
    label: "",
    text: "",
  };
  return (
    <Rows
      title="Opportunity cards"
      hint="Cards may be added to the deck. Those in it stay as they are."
      noun="Opportunity card"
      rows={board.opportunity}
      offers={[["Add an Opportunity card", first]]}
      onChange={(opportunity) => change({ opportunity })}
    >
      {(card, set) => (
        <>
          <Menu
            label="What it does"
            value={card.action}
            groups={actions(pack)}
            onChange={(action) => set({ ...card, action })}
          />
          <Copies count={card.count} onChange={(count) => set({ ...card, count })} />
          <Labelled label="Name">
            <Words
              label="Name"
              placeholder="Optional"
              value={card.label}
              onChange={(label) => set({ ...card, label })}
            />
          </Labelled>
          {card.label && (
            <Labelled label="Text">
              <Words
                long
                label="Text"
                placeholder="Optional"
                value={card.text}
                onChange={(text) => set({ ...card, text })}
              />
            </Labelled>
          )}
        </>
      )}
    </Rows>
  );
}

export function ExperienceCards({ board, change, backward }: SectionProps & { backward: boolean }) {
  const numbers = Array.from({ length: HIGHEST }, (_, at) => at + 1);
  const values: Group<Value>[] = [
    ["Numbers", numbers.map((steps) => [steps, `Move ${steps}`])],
    [
      "Wild",
      [
        ["?", "? (one die)"],
        ["??", "?? (two dice)"],
        ["???", "??? (either)"],
      ],
    ],
    ["Backward", backward ? numbers.map((steps) => [-steps, `Move back ${steps}`]) : []],
  ];
  return (
    <Rows<AddedExperience>
      title="Experience cards"
      hint={`Numbers go up to ${HIGHEST}.${backward ? "" : " Negative ones need the house rule for backward cards."}`}
      noun="Experience card"
      rows={board.experience}
      offers={[["Add an Experience card", { value: 8, count: 2 }]]}
      onChange={(experience) => change({ experience })}
    >
      {(card, set) => (
        <>
          <Menu
            label="Card"
            value={card.value}
            groups={values}
            onChange={(value) => set({ ...card, value })}
          />
          <Copies count={card.count} onChange={(count) => set({ ...card, count })} />
        </>
      )}
    </Rows>
  );
}
