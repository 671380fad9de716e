import {
  AlarmClock,
  Banknote,
  Bomb,
  Bug,
  Building2,
  CircleQuestionMark,
  Dices,
  Dog,
  DoorClosed,
  Eye,
  Factory,
  FileX,
  Flag,
  Flame,
  Fuel,
  Gift,
  GraduationCap,
  HandCoins,
  HeartPulse,
  Leaf,
  Lightbulb,
  type LucideIcon,
  Medal,
  Megaphone,
  Percent,
  Pickaxe,
  Plane,
  Receipt,
  Scale,
  Siren,
  Tornado,
  TrendingDown,
  TrendingUp,
  Umbrella,
  VenetianMask,
} from "lucide-preact";
import type { Card, Pack } from "./types.gen";

const DECKS: Record<Card["deck"], string> = {
  lower: "Lower Mystery",
  middle: "Middle Mystery",
  upper: "Upper Mystery",
  state: "State Event",
  world: "World Event",
};

const PICTURES: Record<string, LucideIcon> = {
  holiday_bonus: Gift,
  resorting_to_theft: VenetianMask,
  guard_dog: Dog,
  speeding_ticket: Siren,
  gold_rush: Pickaxe,
  may_day: Flag,
  economic_stimulus: Banknote,
  insider_trading: Eye,
  debt_consolidation: FileX,
  steelmaking_boom: Flame,
  oil_liberated: Fuel,
  business_fails: DoorClosed,
  past_due: AlarmClock,
  lawsuit: Scale,
  manufacturing_boom: Factory,
  wild_speculation: Dices,
  corporate_bankruptcy: Building2,
  run_for_public_office: Megaphone,
  globetrotter: Plane,
  hedge_fund: Umbrella,
  regressive_taxation: Receipt,
  progressive_taxation: Receipt,
  public_healthcare: HeartPulse,
  public_education: GraduationCap,
  corporate_welfare: HandCoins,
  corporate_tax_relief: Percent,
  climate_change_conference: Leaf,
  useful_invention: Lightbulb,
  natural_disaster: Tornado,
  mission_accomplished: Medal,
  stock_market_crash: TrendingDown,
  terrorist_attack: Bomb,
  cyber_warfare: Bug,
  commodity_boom: TrendingUp,
};

function Picture({ card }: { card: string }) {
  const Icon = PICTURES[card] ?? CircleQuestionMark;
  return <Icon aria-hidden />;
}

export function EventCard(props: { card: string; pack: Pack; by?: string }) {
  const card = props.pack.cards[props.card];
  if (!card) return null;
  return (
    <article class={`cs-card cs-deck-${card.deck}`} aria-label={card.name}>
      <header>
        <span>{DECKS[card.deck]}</span> <span class="cs-name">{props.by}</span>
      </header>
      <div class="cs-art">
        <Picture card={props.card} />
      </div>
      <h3>{card.name}</h3>
      <p>{card.text}</p>
    </article>
  );
}

/** Kept cards, as small as a word. */
export function Kept({ cards, pack }: { cards: string[]; pack: Pack }) {
  return (
    <>
      {[...new Set(cards)].map((id) => {
        const card = pack.cards[id];
        const copies = cards.filter((other) => other === id).length;
        return (
          <span
            key={id}
            class={`cs-kept cs-deck-${card?.deck}`}
            role="img"
            aria-label={copies > 1 ? `${card?.name} × ${copies}` : card?.name}
            title={`${card?.name}: ${card?.text}`}
          >
            <Picture card={id} />
            {copies > 1 && copies}
          </span>
        );
      })}
    </>
  );
}
