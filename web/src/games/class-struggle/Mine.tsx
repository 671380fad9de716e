import { useState } from "preact/hooks";
import { useNews } from "../../shell/kit/hooks";
import { signed } from "../../shell/kit/numbers";
import { Avatar, nameOf } from "../../shell/kit/pieces";
import { Kept } from "./cards";
import { asLots, plainly, RESOURCES, someOf, Token, tally } from "./resources";
import { CLASSES, ClassBadge, RANKS } from "./squares";
import type { Props } from "./types";
import type { Pack, PlayerView, Target } from "./types.gen";

export function Mine(props: Props & { at: number; player: PlayerView; open: () => void }) {
  const { view, pack, seats, at, player } = props;
  return (
    <section class={at === view.active ? "cs-mine active" : "cs-mine"} aria-label="Your holdings">
      <button type="button" class="cs-me" onClick={props.open}>
        <Avatar seats={seats} seat={at} size={24} />
        <b class="cs-name">{nameOf(seats, at)}</b>
        <ClassBadge rank={player.rank} />
        <Papers player={player} pack={pack} />
      </button>
      <Climb player={player} pack={pack} />
      <Hand key={at} {...props} />
      <Victories player={player} targets={view.targets} />
    </section>
  );
}

/** A player's IOU and kept cards. */
export function Papers({ player, pack }: { player: PlayerView; pack: Pack }) {
  const owed = player.iou && `IOU for ${someOf({ item: player.iou, count: pack.repayment })}`;
  return (
    <span class="cs-papers">
      {player.iou && owed && (
        <span class="cs-iou" role="img" aria-label={owed} title={owed}>
          <span>IOU</span>
          <Token item={player.iou} />
        </span>
      )}
      <Kept cards={player.kept} pack={pack} />
    </span>
  );
}

function Hand({ player, news, at }: Props & { at: number; player: PlayerView }) {
  const [flash, setFlash] = useState({ serial: 0, net: {} as Record<string, number> });
  useNews(news, (fresh) => {
    const net: Record<string, number> = {};
    for (const { event } of fresh) if ("changes" in event) tally(net, event.changes, at);
    if (Object.keys(net).length) setFlash(({ serial }) => ({ serial: serial + 1, net }));
  });
  return (
    <ul class="cs-hand" aria-label="Your hand">
      {Object.entries(RESOURCES).map(([item, { name, colour }]) => {
        const [count, change] = [player.counted[item] ?? 0, flash.net[item]];
        return (
          <li
            key={item}
            class={count ? "held" : ""}
            style={{ "--colour": colour }}
            title={name}
            aria-label={someOf({ item, count })}
          >
            <Token item={item} />
            <b>{count}</b>
            <small>{name}</small>
            {!!change && (
              <i key={flash.serial} class={change > 0 ? "up" : "down"} aria-hidden="true">
                {signed(change)}
              </i>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The squares that the next class takes, as pips, and those still lacking, in words. */
export function Climb({ player, pack }: { player: PlayerView; pack: Pack }) {
  const next = RANKS[RANKS.indexOf(player.rank) + 1];
  const [needed, lacks] = [next && pack.requirements[next], player.lacks];
  if (!next || !needed || !lacks) return <p class="cs-climb">Complete any one set to win.</p>;
  const tiers = (["basic", "intermediate"] as const).filter((tier) => needed[tier]);
  const words = tiers
    .filter((tier) => lacks[tier])
    .map((tier) => `${lacks[tier]} ${tier === "basic" ? "Basic" : "Intermediate"}`);
  return (
    <p class="cs-climb">
      <span>
        For {CLASSES[next].name}, get <b>{words.join(" + ")}</b>{" "}
        {lacks.basic + lacks.intermediate > 1 ? "squares" : "square"}
      </span>
      <span class="cs-pips" aria-hidden="true">
        {tiers.flatMap((tier) =>
          Array.from({ length: needed[tier] }, (_, at) => (
            <i key={`${tier}${at}`} class={at < player.estate[tier] ? `${tier} owned` : tier} />
          )),
        )}
      </span>
    </p>
  );
}

export const sizeOf = (target: Target) => Object.values(target.cards).reduce((a, b) => a + b, 0);

export function Victories({ player, targets }: { player: PlayerView; targets: Target[] }) {
  return (
    <ul class="cs-victories" aria-label="Victories">
      {targets.map((target, at) => {
        const [size, cards] = [sizeOf(target), asLots(target.cards)];
        const held = size - (player.missing[at] ?? size);
        return (
          <li
            key={target.name}
            style={{ "--share": held / size, "--colour": RESOURCES[cards[0]?.item ?? ""]?.colour }}
            title={`${target.name}: ${plainly(cards)}, held in the Upper Class`}
            aria-label={`${target.name}: ${held} of ${size}`}
          >
            {cards.map(({ item }) => (
              <Token key={item} item={item} />
            ))}
            <span class="cs-name">{cards[1] ? "Coup" : target.name.replace(" Victory", "")}</span>
            <b>
              {held}/{size}
            </b>
          </li>
        );
      })}
    </ul>
  );
}
