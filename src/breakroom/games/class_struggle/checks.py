"""Finds what would make a pack unplayable."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from breakroom.engine import PackFault
from breakroom.engine.text import listing

from .board import (
    ADVANCED_SQUARES,
    BASIC_SQUARES,
    INTERMEDIATE_SQUARES,
    OUTPUTS,
    PLANTS,
    Kind,
    kind_name,
)
from .components import (
    DECKS,
    Advance,
    BuyBack,
    Card,
    Dividend,
    Effect,
    Keep,
    Levy,
    Pack,
    Prize,
    Protect,
    Speculate,
    Struggle,
)
from .payments import shape_of
from .resources import ADVANCED, RANKS, Rank

Faults: TypeAlias = Iterator[PackFault]

_ANYWHERE: tuple[Kind, ...] = ("market", "mystery")
_KINDS: dict[Rank, tuple[Kind, ...]] = {
    "lower": (*BASIC_SQUARES, *_ANYWHERE),
    "middle": (*INTERMEDIATE_SQUARES, *PLANTS[1:], "debt_trap", "struggle", *_ANYWHERE),
    "upper": (
        *ADVANCED_SQUARES,
        *PLANTS[1:],
        "auction",
        "state_events",
        "world_events",
        *_ANYWHERE,
    ),
}
# Of a prize or a Levy, in Basics.
_MOST_WORTH = 20
_MOST_EFFECTS = 20


def check_pack(pack: Pack) -> None:
    """Uses no look-up table of the pack, since those assume a sound board."""
    parts = (_rings, _squares, _economy, _classes, _victories, _cards)
    if faults := [fault for part in parts for fault in part(pack)]:
        raise ExceptionGroup("The pack cannot be played", faults)


def _rings(pack: Pack) -> Faults:
    rings = [[s.index for s in pack.squares if s.ring == rank] for rank in RANKS]
    lower, middle, upper = map(len, rings)
    if upper < 4 or upper % 4 or (lower, middle) != (upper + 16, upper + 8):
        near = max(4, round((lower + middle + upper - 24) / 12) * 4)
        yield PackFault(
            f"the rings have {lower}, {middle} and {upper} squares, but to nest they must be"
            f" multiples of 4, each 8 fewer than the last, such as {near + 16}, {near + 8} and"
            f" {near}. Count each corner once",
            ("squares",),
        )
    for rank, ring in zip(RANKS, rings, strict=True):
        unused = set(range(len(ring))) - set(ring)
        free = set(range(len(ring)))
        for at, square in enumerate(pack.squares):
            if square.ring == rank and square.index not in free:
                yield PackFault(
                    f"the {rank} ring must use each index from 0 to {len(ring) - 1} once,"
                    f" but has no {min(unused)}. Renumber its squares",
                    ("squares", at, "index"),
                )
                break
            if square.ring == rank:
                free.remove(square.index)


def _squares(pack: Pack) -> Faults:
    for at, square in enumerate(pack.squares):
        if square.kind not in _KINDS[square.ring]:
            yield PackFault(
                f"{kind_name(square.kind)} cannot be in the {square.ring} ring."
                f" Use {listing(_KINDS[square.ring], 'or')}",
                ("squares", at, "kind"),
            )
    for kind in sorted({s.kind for s in pack.squares} & OUTPUTS.keys() - pack.prices.keys()):
        yield PackFault(f"{kind} has no price. Add one, or take it off the board", ("prices",))


def _economy(pack: Pack) -> Faults:
    if missing := [rank for rank in RANKS if rank not in pack.market_rates]:
        yield PackFault(f"needs a rate for {listing(missing)}. Add it", ("market_rates",))
    made = (*INTERMEDIATE_SQUARES, *ADVANCED_SQUARES, *PLANTS)
    for kind in sorted(pack.recipes.keys() ^ set(made)):
        fault = "needs a recipe. Add one" if kind in made else "is no factory or plant. Remove it"
        yield PackFault(f"{kind} {fault}", ("recipes", kind))
    for kind in sorted(pack.prices.keys() - OUTPUTS.keys()):
        yield PackFault(f"{kind} cannot be owned. Remove its price", ("prices", kind))
    # Debts count an Intermediate as two Basics and an Advanced card as four, and what a debtor can
    # raise is found by liquidating everything. So liquidating must never lose worth.
    for kinds, needs_part, parts in (
        (INTERMEDIATE_SQUARES, False, "2 or more Basics"),
        (ADVANCED_SQUARES, True, "1 or more Intermediates and 2 or more Basics"),
    ):
        for kind in pack.recipes.keys() & kinds:
            basics, intermediates, advanced = shape_of(pack.recipes[kind].inputs)
            if basics < 2 or bool(intermediates) != needs_part or advanced:
                yield PackFault(
                    f"the recipe for {kind} must take {parts}, and otherwise only Power",
                    ("recipes", kind, "inputs"),
                )


def _classes(pack: Pack) -> Faults:
    if pack.requirements.keys() != {"middle", "upper"}:
        yield PackFault("must name middle and upper, and no other class", ("requirements",))
        return
    middle, upper = pack.requirements["middle"], pack.requirements["upper"]
    if middle.basic < 1 or middle.intermediate:
        yield PackFault(
            "the middle class must take Basic squares alone. Ask for 1 or more, and no others",
            ("requirements", "middle"),
        )
    if upper.basic < middle.basic or upper == middle:
        yield PackFault(
            "the upper class must take all that the middle class does. Ask for that and more",
            ("requirements", "upper"),
        )
    for kinds, needed, tier in (
        (BASIC_SQUARES, upper.basic, "Basic"),
        (INTERMEDIATE_SQUARES, upper.intermediate, "Intermediate"),
    ):
        if (found := sum(square.kind in kinds for square in pack.squares)) < needed:
            yield PackFault(
                f"takes {needed} {tier} squares, and the board has {found}. Ask for fewer",
                ("requirements", "upper"),
            )
    if (needed := upper.basic + upper.intermediate) > pack.flags:
        yield PackFault(
            f"is too few for anyone to reach the upper class. Give {needed} or more", ("flags",)
        )


def _victories(pack: Pack) -> Faults:
    if all(victory.coup for victory in pack.victories):
        yield PackFault("needs a victory that is not a coup. Add one", ("victories",))
    makes = [kind for kind in ADVANCED if any(square.kind == kind for square in pack.squares)]
    for at, victory in enumerate(pack.victories):
        if not all(resource in makes for resource in victory.per_player):
            yield PackFault(
                f"{victory.name} must take Advanced cards that the board can make."
                f" It makes {listing(makes)}",
                ("victories", at, "per_player"),
            )
        if not victory.coup and not victory.short:
            yield PackFault(
                f"{victory.name} needs `short`, its target in the short game. Give 1 or more",
                ("victories", at, "short"),
            )


def _cards(pack: Pack) -> Faults:
    for deck in DECKS:
        if not any(card.deck == deck for card in pack.cards.values()):
            yield PackFault(f"the {deck} deck has no cards. Add one", ("cards",))
    for name, card in pack.cards.items():
        if len(card.effects) > _MOST_EFFECTS:
            fault = f"has {len(card.effects)} effects. Give it {_MOST_EFFECTS} or fewer"
            yield PackFault(f"the card {name!r} {fault}", ("cards", name, "effects"))
            continue
        for at, effect in enumerate(card.effects):
            if found := _misplaced(card, at) or _effect_fault(pack, card, effect):
                field, fault = found
                where = ("cards", name, "effects", at, field)
                yield PackFault(f"the card {name!r} {fault}", where)


def _misplaced(card: Card, at: int) -> tuple[str, str] | None:
    effect, kind = card.effects[at], type(card.effects[at]).__name__
    if isinstance(effect, Advance | Keep | Struggle) and len(card.effects) > 1:
        return "type", f"can have no effect besides {kind}. Remove the others"
    if isinstance(effect, Protect) and any(isinstance(e, Protect) for e in card.effects[:at]):
        return "type", "can be kept only once. Remove one Protect"
    if isinstance(effect, Struggle | Protect) and card.deck != "state":
        return "type", f"must be a State Event to use {kind}. Move it to the state deck"
    return None


def _effect_fault(pack: Pack, card: Card, effect: Effect) -> tuple[str, str] | None:
    """The effect's faulty field, and what is wrong with it."""
    match effect:
        case Prize(amount) if not 1 <= amount.worth <= _MOST_WORTH:
            return "amount", f"must give a prize worth 1 to {_MOST_WORTH} Basics"
        case Levy():
            return _levy_fault(effect)
        case BuyBack():
            return _buy_back_fault(pack, effect)
        case Dividend(squares):
            return _unowned("squares", squares)
        case Speculate(_, doubles, triples):
            for field, rolls in (("doubles", doubles), ("triples", triples)):
                if not all(2 <= roll <= 12 for roll in rolls):
                    return field, "must win on rolls from 2 to 12"
        case Advance(to) if card.deck not in RANKS or to == "mystery":
            return "to", "must be a Mystery card, and advance to another kind of square"
        case Advance(to) if not any((s.ring, s.kind) == (card.deck, to) for s in pack.squares):
            fix = "Add one to the board, or change or remove the card"
            return "to", f"advances to {to}, but the {card.deck} ring has no such square. {fix}"
    return None


def _levy_fault(levy: Levy) -> tuple[str, str] | None:
    if not (levy.amount.worth or levy.basic_per or levy.intermediate_per):
        return "amount", "has a Levy of nothing. Give it an amount"
    if (worth := levy.amount.worth) > _MOST_WORTH:
        return "amount", f"has a Levy worth {worth:,} Basics. Ask for {_MOST_WORTH} or fewer"
    for field, kinds in (
        ("basic_per", levy.basic_per),
        ("intermediate_per", levy.intermediate_per),
    ):
        for kind, times in Counter(kinds).items():
            if times > _MOST_WORTH:
                return field, f"counts {kind} {times:,} times. List it {_MOST_WORTH} times or fewer"
        if fault := _unowned(field, kinds):
            return fault
    return None


def _buy_back_fault(pack: Pack, buy_back: BuyBack) -> tuple[str, str] | None:
    """A card that comes back with others would multiply at every draw, past any count."""
    effects = (effect for card in pack.cards.values() for effect in card.effects)
    rates = [rate for e in effects if isinstance(e, BuyBack) for rate in e.rates.items()]
    for taken, returns in buy_back.rates.items():
        reached = set(returns)
        while more := {r for old, new in rates if old in reached for r in new} - reached:
            reached |= more
        if taken in reached and sum(returns.values()) > 1:
            fix = f"Give one card for it, or cards that no BuyBack turns into {taken}"
            return "rates", f"would multiply {taken} without end. {fix}"
    return None


def _unowned(field: str, kinds: tuple[Kind, ...]) -> tuple[str, str] | None:
    odd = next((kind for kind in kinds if kind not in OUTPUTS), None)
    return (field, f"counts {odd} squares, which nobody can own. Remove them") if odd else None
