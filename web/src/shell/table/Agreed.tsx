import { duration } from "../kit/TableRules";
import type { GameInfo, TableInfo } from "../protocol.gen";

function optionTags(game: GameInfo, table: TableInfo): string[] {
  return game.options.flatMap((option) => {
    const value = table.options[option.name];
    const usual = value === undefined || value === option.default;
    if (option.kind === "data" || (usual && (option.advanced || !value))) return [];
    if (value === true) return option.title;
    const label = option.choices.find(([choice]) => choice === value)?.[1] ?? value;
    return `${option.title}: ${label === false || label === null ? "off" : label}`;
  });
}

/** The options and house rules in force, so that everyone knows what they are agreeing to. */
export function Agreed({ game, table }: { game: GameInfo; table: TableInfo }) {
  const tags = [
    ...(table.seats.some((seat) => seat.character) ? ["Tournament"] : []),
    ...optionTags(game, table),
    ...(table.hints ? ["Hints allowed"] : []),
    ...(table.turn_seconds ? [`Turn timer: ${duration(table.turn_seconds)}`] : []),
  ];
  const unusual = [
    ...(table.custom_pack ? ["The host supplied the cards and board, as a custom pack."] : []),
    ...(table.seed === null
      ? []
      : [`The host chose seed ${table.seed}, so the dice and deals can be worked out.`]),
    ...(table.imported ? ["This match comes from a save, which holds all its secrets."] : []),
    ...table.house_rules,
  ];
  return (
    <>
      <p class="tags">
        {tags.map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
      </p>
      {unusual.length > 0 && (
        <section class="warning house-rules" aria-label="House rules">
          <b>House rules</b>
          <ul>
            {unusual.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
