import {
  ArrowBigUp,
  Banknote,
  Briefcase,
  Car,
  CarFront,
  Castle,
  Dices,
  DoorOpen,
  Gamepad2,
  Globe,
  GraduationCap,
  HandCoins,
  HandHeart,
  Heart,
  HeartCrack,
  Hospital,
  House,
  Landmark,
  Lightbulb,
  type LucideIcon,
  Package,
  Pill,
  Rocket,
  Scale,
  Search,
  ShoppingBag,
  Sprout,
  Star,
  TrainFront,
  TreePalm,
  Trophy,
  Umbrella,
  UserRoundX,
  Users,
} from "lucide-preact";
import { figure } from "../../shell/kit/numbers";
import { ICONS } from "./icons";
import type { Deck } from "./types";
import type { Pack, Path, Square } from "./types.gen";

export type Look = { Icon: LucideIcon; colour: string; fill?: string };

export const INK = "#1c2430";
export const DANGER = "#b3261a";
export const GROUND = "#14213a";

// Each carries white text, and none is the red of a danger square.
const COMPANIES: Record<string, Look> = {
  fmc: { Icon: Sprout, colour: "#3f7f19" },
  university: { Icon: GraduationCap, colour: "#5a5fe0" },
  amazon: { Icon: Package, colour: "#b25c00" },
  espn: { Icon: Trophy, colour: "#0b7f76" },
  disney: { Icon: Castle, colour: "#c5338a" },
  lister: { Icon: Scale, colour: "#916a35" },
  facebook: { Icon: Users, colour: "#216fd9" },
  google: { Icon: Search, colour: "#10814f" },
  pfizer: { Icon: Pill, colour: "#964ad2" },
  spacex: { Icon: Rocket, colour: "#5a7390" },
};

const SPARE = [
  "#6b5b95",
  "#00707a",
  "#8a5a00",
  "#3f6f1f",
  "#a3407a",
  "#2b62b3",
  "#5d6673",
] as const;

export const companyLook = (id: string): Look =>
  COMPANIES[id] ?? { Icon: Briefcase, colour: SPARE[0] };

/** A path's own icon and colour, or else the Hi-Tech ones, or else a colour by its place. */
export function lookOf(path: Path | undefined): Look {
  const usual = COMPANIES[path?.id ?? ""];
  return {
    Icon: ICONS.get(path?.icon ?? "") ?? usual?.Icon ?? Briefcase,
    colour: path?.colour || (usual?.colour ?? SPARE[(path?.entrance ?? 0) % SPARE.length] ?? INK),
  };
}

export const groundOf = (pack: Pack) => pack.look.ground || GROUND;
export const stationIcon = (pack: Pack) => ICONS.get(pack.look.station_icon) ?? TrainFront;

export const THINGS = {
  cash: { Icon: Banknote, colour: "#13733f", fill: "#c9f0d6" },
  happiness: { Icon: Heart, colour: "#c81e4a", fill: "#ee3a66" },
  fame: { Icon: Star, colour: "#996300", fill: "#fbbf24" },
  salary: { Icon: ArrowBigUp, colour: "#1558b0", fill: "#5ea2f7" },
  opportunity: { Icon: DoorOpen, colour: "#7a5200", fill: "#ffd95e" },
  experience: { Icon: Lightbulb, colour: "#075e73", fill: "#8fe3f2" },
  policy: { Icon: Umbrella, colour: "#1558b0", fill: "#cfe3fd" },
  loan: { Icon: HandCoins, colour: DANGER },
} satisfies Record<string, Look>;
export type Thing = keyof typeof THINGS;

export const NAMES: Record<Thing, string> = {
  cash: "Cash",
  happiness: "Happiness",
  fame: "Fame",
  salary: "Salary",
  opportunity: "Opportunity",
  experience: "Experience",
  policy: "Policies",
  loan: "Loan",
};
export const DECKS: Deck[] = ["opportunity", "experience"];
export const PARTS = ["cash", "happiness", "fame"] as const;

const KINDS: Partial<Record<Square["kind"], Look>> = {
  payday: { Icon: Banknote, colour: "#fff", fill: "#17794a" },
  opportunity: { ...THINGS.opportunity, fill: "#ffeaa6" },
  station: { Icon: TrainFront, colour: "#33465f", fill: "#e3e9f1" },
  hold: { Icon: UserRoundX, colour: "#fff", fill: "#7d2b33" },
  resort: { Icon: TreePalm, colour: "#fff", fill: "#0b7f9c" },
  shop: { Icon: ShoppingBag, colour: "#14528f", fill: "#d3e9fd" },
  casino: { Icon: Dices, colour: "#14528f", fill: "#d3e9fd" },
  danger: { Icon: Landmark, colour: DANGER, fill: "#ffd6cf" },
};
const LABEL_ICONS = new Map<string, LucideIcon>([
  ["Tech Convention", Gamepad2],
  ["Donate Now", HandHeart],
  ["Car Payment", CarFront],
  ["Rent", House],
  ["Shopping Spree", ShoppingBag],
  ["Divorce Court", HeartCrack],
  ["Vintage Cars", Car],
  ["Web Presence", Globe],
]);

export const pathFrom = (pack: Pack, square: string): Path | undefined =>
  pack.paths.find((path) => String(path.entrance) === square);

/** A square's icon, in `colour` on `fill`. A square on a path wears its company's. */
export function squareLook(pack: Pack, square: Square, path = pathFrom(pack, square.id)): Look {
  if (path) return { ...lookOf(path), colour: "#fff", fill: lookOf(path).colour };
  const look = KINDS[square.kind] ?? { Icon: Briefcase, colour: INK, fill: "#fff" };
  return { ...look, Icon: LABEL_ICONS.get(square.label) ?? effectIcon(pack, square) ?? look.Icon };
}

function effectIcon(pack: Pack, { effects: [effect] }: Square): LucideIcon | undefined {
  switch (effect?.type) {
    case "Station":
      return stationIcon(pack);
    case "Hold":
      return effect.place === "hospital" ? Hospital : undefined;
    case "Shop":
      return THINGS[effect.ware].Icon;
    case "Bill":
      return HandCoins;
    default:
      return undefined;
  }
}

export const squaresOf = (path: Path) => [...path.squares, ...(path.shortcut?.squares ?? [])];

/** A path square's number: "4", or "S1" on a shortcut. */
export const numberOf = (square: Square) => square.id.split("-").at(-1)?.toUpperCase();

export const holdName = (pack: Pack, place: "hospital" | "unemployment") =>
  pack.border.find(({ effects }) =>
    effects.some((effect) => effect.type === "Hold" && effect.place === place),
  )?.label;

export function Token({ of, size = 16 }: { of: Thing; size?: number }) {
  const { Icon, colour, fill = "none" }: Look = THINGS[of];
  return <Icon size={size} color={colour} fill={fill} role="img" aria-label={NAMES[of]} />;
}

export const money = (pack: Pack, amount: number) =>
  `${amount < 0 ? "−" : ""}${pack.currency}${figure(Math.abs(amount))}`;

/** "$5k", where there is no room for more. */
export const thousands = (pack: Pack, amount: number) =>
  amount < 1000 ? money(pack, amount) : `${pack.currency}${amount / 1000}k`;
