import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Field, Segments, Stepper } from "../kit/controls";
import { Dialog, Problem } from "../kit/Dialog";
import { figure } from "../kit/numbers";
import { Avatar, nameOf } from "../kit/pieces";
import type { Form, Goods, Item, Move, SeatInfo } from "../protocol.gen";

type Lot = { item: string; count: number };
type Values = Record<string, unknown>;
type ItemIcon = ((item: string) => ComponentChildren) | undefined;

const valuesOf = (form: Form) => form.move as Values;

/** Fills in a move's blanks. With `give` and `take` it is the composer for any game's offers. */
export function FormDialog(props: {
  forms: Form[];
  seats: SeatInfo[];
  itemIcon: ItemIcon;
  submit: (move: Move) => Promise<string | null>;
  onClose: () => void;
}) {
  const { forms, seats } = props;
  const [picked, setPicked] = useState(0);
  const [edits, setEdits] = useState<Values>({});
  const [problem, setProblem] = useState<string | null>(null);
  const form = forms[picked];
  if (!form) return null;
  const values = { ...valuesOf(form), ...edits };
  const set = (name: string) => (value: unknown) => {
    setEdits((old) => ({ ...old, [name]: value }));
    setProblem(null);
  };
  const confirm = async () => {
    const error = await props.submit({ ...form.move, ...edits });
    if (error) setProblem(error);
    else props.onClose();
  };
  const goods = form.fields.filter((field) => field.type === "Goods");
  const addressed = typeof values.to === "number" && form.fields.every(({ name }) => name !== "to");
  const footer = (
    <>
      <Problem text={problem} />
      <button type="button" class="button" onClick={props.onClose}>
        Cancel
      </button>
      <button type="button" class="button primary" onClick={confirm}>
        {addressed && goods.length ? `Send to ${nameOf(seats, Number(values.to))}` : form.label}
      </button>
    </>
  );
  return (
    <Dialog title={form.label} wide={goods.length > 1} onClose={props.onClose} footer={footer}>
      {forms.length > 1 && (
        <Segments
          label="With"
          value={picked}
          choices={forms.map((each, at) => [at, tab(each, at, seats)] as const)}
          onChange={(at) => {
            setPicked(at);
            // What I give does not depend on who gets it; what they might have does.
            setEdits(({ give }) => (give ? { give } : {}));
          }}
        />
      )}
      {form.fields.length === 0 && <p>This cannot be taken back. Go ahead?</p>}
      {form.fields.map((field) => {
        const common = { label: field.label, onChange: set(field.name) };
        if (field.type === "Goods") return null;
        return (
          <Field key={field.name} label={field.label}>
            {field.type === "Number" ? (
              <Stepper {...field} {...common} value={Number(values[field.name])} />
            ) : (
              <Segments {...common} choices={field.choices} value={values[field.name]} />
            )}
          </Field>
        );
      })}
      <div class="goods-columns">
        {goods.map((field) => (
          <GoodsPicker
            key={field.name}
            field={field}
            lots={values[field.name] as Lot[]}
            itemIcon={props.itemIcon}
            onChange={set(field.name)}
          />
        ))}
      </div>
    </Dialog>
  );
}

function tab(form: Form, at: number, seats: SeatInfo[]) {
  const { to } = valuesOf(form);
  if (typeof to !== "number") return at + 1;
  return (
    <>
      <Avatar seats={seats} seat={to} size={20} /> {nameOf(seats, to)}
    </>
  );
}

function amountOf({ label, currency }: Item, count: number): string {
  const amount = figure(count);
  if (currency) return `${currency}${amount} ${label.toLowerCase()}`;
  return `${amount} × ${label}`;
}

function GoodsPicker(props: {
  field: Goods;
  lots: Lot[];
  itemIcon: ItemIcon;
  onChange: (lots: Lot[]) => void;
}) {
  const { field, lots } = props;
  const count = (id: string) => lots.find((lot) => lot.item === id)?.count ?? 0;
  const set = (item: string, to: number) =>
    props.onChange([
      ...lots.filter((lot) => lot.item !== item),
      ...(to > 0 ? [{ item, count: to }] : []),
    ]);
  // A counter starts from the other side's terms, which may name things that are not on offer.
  const items = [
    ...field.items,
    ...lots
      .filter((lot) => field.items.every(({ id }) => id !== lot.item))
      .map((lot) => ({
        id: lot.item,
        label: `${lot.item.replaceAll("_", " ")} (not held)`,
        most: lot.count,
        step: 1,
        group: "",
        currency: "",
      })),
  ];
  const chosen = items.filter((item) => count(item.id));
  const groups = [...new Set(items.map((item) => item.group))];
  return (
    <fieldset class="goods" aria-label={field.label}>
      <h3>{field.label}</h3>
      <p class="goods-total">
        {chosen.map((item) => amountOf(item, count(item.id))).join(", ") || "Nothing"}
      </p>
      <div class="goods-list">
        {groups.map((group) => (
          <div key={group}>
            {group && <h4>{group}</h4>}
            {items
              .filter((item) => item.group === group)
              .map((item) => (
                <div key={item.id} class={count(item.id) ? "good chosen" : "good"}>
                  {props.itemIcon?.(item.id)}
                  <span class="good-name">{item.label}</span>
                  <Stepper
                    label={item.label}
                    value={count(item.id)}
                    low={0}
                    high={item.most}
                    step={item.step}
                    onChange={(to) => set(item.id, to)}
                  />
                </div>
              ))}
          </div>
        ))}
      </div>
    </fieldset>
  );
}
