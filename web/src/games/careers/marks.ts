import {
  Dice5,
  Dices,
  FastForward,
  Handshake,
  Hospital,
  Hourglass,
  Landmark,
  RotateCw,
  Split,
  Sword,
  UserRoundX,
} from "lucide-preact";
import { DANGER, INK, type Look, money, NAMES, pathFrom, THINGS, thousands } from "./look";
import type { Effect } from "./types";
import type { Pack, Square } from "./types.gen";

/** One line on a path square: a few characters, an icon, or both. A `caption` is in small type. */
export type Mark = Partial<Look> & { text?: string; caption?: boolean; card?: boolean };

const portion = (percent: number) => ({ 25: "¼", 50: "½", 100: "all" })[percent] ?? `${percent}%`;

const sign = (Icon: Look["Icon"], text: string, colour = INK): Mark[] => [
  { Icon, colour },
  { text, colour, caption: true },
];

function effectMarks(pack: Pack, effect: Effect): Mark[] {
  switch (effect.type) {
    case "Gain":
      if (effect.dice && effect.happiness + effect.fame === 1) {
        return [{ ...THINGS[effect.fame ? "fame" : "happiness"], text: "?".repeat(effect.dice) }];
      }
      return [
        effect.happiness && { ...THINGS.happiness, text: `${effect.happiness}` },
        effect.fame && { ...THINGS.fame, text: `${effect.fame}` },
        effect.cash && { colour: THINGS.cash.colour, text: thousands(pack, effect.cash) },
        effect.salary && { ...THINGS.salary, text: thousands(pack, effect.salary) },
        effect.dice && { Icon: Dice5, colour: INK, text: effect.dice === 1 ? "×" : "×2" },
      ].filter((mark) => mark !== 0);
    case "Draw":
      return [{ ...THINGS[effect.deck], text: `${effect.count}`, card: true }];
    case "Lose": {
      const text = `−${portion(effect.percent)}`;
      return effect.what === "cash" || effect.what === "salary"
        ? [
            { text, colour: DANGER },
            { text: effect.what, colour: DANGER, caption: true },
          ]
        : [{ ...THINGS[effect.what], text }];
    }
    case "Bill":
      return [
        {
          text: `−${effect.percent ? portion(effect.percent) : thousands(pack, effect.amount)}`,
          colour: DANGER,
        },
        ...(effect.percent ? [{ text: effect.of, colour: DANGER, caption: true }] : []),
        ...(effect.dice
          ? [{ text: effect.dice === 1 ? "×" : "×2", Icon: Dice5, colour: DANGER }]
          : []),
        ...(effect.or_unemployment ? [{ text: "or", Icon: UserRoundX, colour: DANGER }] : []),
      ];
    case "Send":
      return effect.to === "hospital"
        ? sign(Hospital, "Hurt", DANGER)
        : sign(UserRoundX, "Fired", DANGER);
    case "Favors":
      return sign(Handshake, "Favors");
    case "Backstab":
      return sign(Sword, "Stab", "#6b21a8");
    case "LoseTurn":
      return sign(Hourglass, "Wait");
    case "ThrowAgain":
      return sign(RotateCw, "Again");
    case "Advance":
      return [{ Icon: FastForward, colour: INK, fill: INK, text: `${effect.steps}` }];
    case "Tax":
      return sign(Landmark, "Tax", DANGER);
    case "Shop":
      return sign(THINGS[effect.ware].Icon, "Buy");
    case "Casino":
      return sign(Dices, "Bet");
    default:
      return [];
  }
}

export function marksOf(pack: Pack, square: Square): Mark[] {
  if (square.kind === "shortcut") return sign(Split, "Shortcut");
  const marks = square.effects.flatMap((effect) => effectMarks(pack, effect));
  return marks.length > 2 ? marks.filter((mark) => !mark.caption) : marks;
}

/** The one short line under a border square's name. */
export function briefOf(pack: Pack, square: Square): string {
  const path = pathFrom(pack, square.id);
  if (path) return money(pack, path.fee);
  const [effect] = square.effects;
  switch (effect?.type) {
    case "Draw":
      return effect.count > 1 ? `Draw ${effect.count} cards` : "Draw a card";
    case "Bill": {
      const due = effect.percent
        ? `${portion(effect.percent)} ${effect.of}`
        : thousands(pack, effect.amount);
      return effect.dice ? `${due} × ${effect.dice === 1 ? "die" : "dice"}` : `Pay ${due}`;
    }
    case "Tax": {
      const rates = effect.brackets.map(({ percent }) => percent);
      if (effect.brackets.every(({ above }) => above)) rates.push(0);
      return `${[...new Set([Math.min(...rates), Math.max(...rates)])].join("–")}% salary`;
    }
    case "Shop":
      return effect.ware === "happiness" || effect.ware === "fame" || !effect.price
        ? `Buy ${NAMES[effect.ware]}`
        : `${thousands(pack, effect.price)} each`;
    case "Hold": {
      const [low, high] = [Math.min(...effect.totals), Math.max(...effect.totals)];
      const run = high > low && high - low + 1 === effect.totals.length;
      const totals = run ? `${low}–${high}` : effect.totals.join(", ");
      return effect.doubles ? `${totals}, double` : `Throw ${totals}`;
    }
    case "Casino":
      return `${effect.lucky} wins ${thousands(pack, effect.jackpot)}`;
    case "Gain":
      return square.kind === "resort" && effect.happiness && !effect.dice
        ? `${effect.happiness} Happiness`
        : square.summary;
    default:
      return square.summary;
  }
}
