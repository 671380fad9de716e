import {
  ArrowBigUp,
  Banknote,
  Briefcase,
  Car,
  CarFront,
  Castle,
  CircleDollarSign,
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
import type { Deck } from "./types";
import type { Pack, Path, Square } from "./types.gen";

export type Look = { Icon: LucideIcon; colour: string; fill?: string };

export const INK = "#1c2430";
export const DANGER = "#b3261a";
export const GROUND = "#14213a";

// Each carries white text, and none is the red of a danger square.
const COMPANIES: Record<string, Look> = {
  fmc: { Icon: Sprout, colour: "#478a1e" },
  university: { Icon: GraduationCap, colour: "#5a5fe0" },
  amazon: { Icon: Package, colour: "#c76a00" },
  espn: { Icon: Trophy, colour: "#0d8a80" },
  disney: { Icon: Castle, colour: "#d13d94" },
  lister: { Icon: Scale, colour: "#98703a" },
  facebook: { Icon: Users, colour: "#2474e0" },
  google: { Icon: Search, colour: "#128a55" },
  pfizer: { Icon: Pill, colour: "#9a4fd6" },
  spacex: { Icon: Rocket, colour: "#5f7896" },
};

export const companyLook = (id: string): Look => COMPANIES[id] ?? { Icon: Briefcase, colour: INK };

export const THINGS = {
  cash: { Icon: CircleDollarSign, colour: "#13733f", fill: "#c9f0d6" },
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
const BORDER_ICONS: Record<string, LucideIcon> = {
  6: Gamepad2,
  9: Hospital,
  11: HandHeart,
  17: CarFront,
  20: Lightbulb,
  23: House,
  26: ShoppingBag,
  29: Umbrella,
  38: HeartCrack,
  39: Car,
  41: Globe,
};

export const pathFrom = (pack: Pack, square: string): Path | undefined =>
  pack.paths.find((path) => String(path.entrance) === square);

/** A square's icon, in `colour` on `fill`. A square on a path wears its company's. */
export function squareLook(pack: Pack, square: Square, path = pathFrom(pack, square.id)): Look {
  if (path) return { ...companyLook(path.id), colour: "#fff", fill: companyLook(path.id).colour };
  const look = KINDS[square.kind] ?? { Icon: Briefcase, colour: INK, fill: "#fff" };
  return { ...look, Icon: BORDER_ICONS[square.id] ?? look.Icon };
}

export function Token({ of, size = 16 }: { of: Thing; size?: number }) {
  const { Icon, colour, fill = "none" }: Look = THINGS[of];
  return <Icon size={size} color={colour} fill={fill} role="img" aria-label={NAMES[of]} />;
}

export const money = (pack: Pack, amount: number) =>
  `${amount < 0 ? "−" : ""}${pack.currency}${Math.abs(amount).toLocaleString("en")}`;

/** "$5k", where there is no room for more. */
export const thousands = (pack: Pack, amount: number) =>
  amount < 1000 ? money(pack, amount) : `${pack.currency}${amount / 1000}k`;
