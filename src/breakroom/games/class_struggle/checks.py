"""Finds what would make a pack unplayable."""

from .board import (
    ADVANCED_SQUARES,
    BASIC_SQUARES,
    INTERMEDIATE_SQUARES,
    OUTPUTS,
    PLANTS,
    Kind,
)
from .components import (
    DECKS,
    Advance,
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
_MOST_PRIZE = 20


def check_pack(pack: Pack) -> None:
    _check_board(pack)
    _check_economy(pack)
    _check_goals(pack)
    for deck in DECKS:
        if not any(card.deck == deck for card in pack.cards.values()):
            raise ValueError(f"the {deck} deck has no cards")
    for name, card in pack.cards.items():
        if fault := _card_fault(pack, card):
            raise ValueError(f"the card {name!r} {fault}")


def _check_board(pack: Pack) -> None:
    rings = [[s.index for s in pack.squares if s.ring == rank] for rank in RANKS]
    lower, middle, upper = map(len, rings)
    if upper < 4 or upper % 4 or (lower, middle) != (upper + 16, upper + 8):
        raise ValueError(
            f"its rings have {lower}, {middle} and {upper} squares, but to nest they must be"
            " multiples of 4, each 8 fewer than the last"
        )
    for rank, ring in zip(RANKS, rings, strict=True):
        if unused := set(range(len(ring))) - set(ring):
            raise ValueError(
                f"the {rank} ring must use each index from 0 to {len(ring) - 1} once,"
                f" but has no {min(unused)}"
            )
    for site in pack.sites.values():
        if site.kind not in _KINDS[site.ring]:
            raise ValueError(f"{site} cannot be in the {site.ring} ring")
        if site.kind in OUTPUTS and site.kind not in pack.prices:
            raise ValueError(f"{site.kind} has no price")


def _check_economy(pack: Pack) -> None:
    if len(pack.market_rates) < len(RANKS):
        raise ValueError("market_rates needs a rate for lower, middle and upper")
    made = (*INTERMEDIATE_SQUARES, *ADVANCED_SQUARES, *PLANTS)
    if odd := sorted(pack.recipes.keys() ^ set(made)):
        fault = "needs a recipe" if odd[0] in made else "is no factory or plant, so has no recipe"
        raise ValueError(f"{odd[0]} {fault}")
    if odd := sorted(pack.prices.keys() - OUTPUTS.keys()):
        raise ValueError(f"{odd[0]} cannot be owned, so has no price")
    # Debts count an Intermediate as two Basics and an Advanced card as four, and what a debtor can
    # raise is found by liquidating everything. So liquidating must never lose worth.
    for kinds, needs_part, parts in (
        (INTERMEDIATE_SQUARES, False, "2 or more Basics"),
        (ADVANCED_SQUARES, True, "1 or more Intermediates and 2 or more Basics"),
    ):
        for kind in kinds:
            basics, intermediates, advanced = shape_of(pack.recipes[kind].inputs)
            if basics < 2 or bool(intermediates) != needs_part or advanced:
                raise ValueError(
                    f"the recipe for {kind} must take {parts}, and otherwise only Power"
                )


def _check_goals(pack: Pack) -> None:
    if pack.requirements.keys() != {"middle", "upper"}:
        raise ValueError("requirements must name middle and upper, and no other class")
    middle, upper = pack.requirements["middle"], pack.requirements["upper"]
    if middle.basic < 1 or middle.intermediate or upper.basic < middle.basic or upper == middle:
        raise ValueError("the middle class must take Basic squares alone, and the upper class more")
    if pack.rank(pack.sites) != "upper" or upper.basic + upper.intermediate > pack.flags:
        raise ValueError("there are too few squares or flags for anyone to reach the upper class")
    if all(victory.coup for victory in pack.victories):
        raise ValueError("it needs a victory that is not a coup")
    kinds = {square.kind for square in pack.squares}
    for victory in pack.victories:
        if not all(r in ADVANCED and r in kinds for r in victory.per_player):
            raise ValueError(f"{victory.name} must take Advanced cards that the board can make")
        if not victory.coup and not victory.short:
            raise ValueError(f"{victory.name} needs `short`, its target in the short game")


def _card_fault(pack: Pack, card: Card) -> str:
    if sum(isinstance(effect, Keep | Protect) for effect in card.effects) > 1:
        return "can be kept only once"
    for effect in card.effects:
        if isinstance(effect, Advance | Keep | Struggle) and len(card.effects) > 1:
            return f"can have no effect besides {type(effect).__name__}"
        if isinstance(effect, Struggle | Protect) and card.deck != "state":
            return f"must be a State Event to use {type(effect).__name__}"
        if fault := _effect_fault(pack, card, effect):
            return fault
    return ""


def _effect_fault(pack: Pack, card: Card, effect: Effect) -> str:
    match effect:
        case Prize(amount) if not 1 <= amount.worth <= _MOST_PRIZE:
            return f"must give a prize worth 1 to {_MOST_PRIZE} Basics"
        case Levy(amount, _, basic_per, intermediate_per):
            if not (amount.worth or basic_per or intermediate_per):
                return "has a Levy of nothing"
            return _ownership_fault(basic_per + intermediate_per)
        case Dividend(squares):
            return _ownership_fault(squares)
        case Speculate(_, doubles, triples) if not all(2 <= n <= 12 for n in doubles + triples):
            return "must win on rolls from 2 to 12"
        case Advance(to) if card.deck not in RANKS or to == "mystery":
            return "must be a Mystery card, and advance to another kind of square"
        case Advance(to) if not any((s.ring, s.kind) == (card.deck, to) for s in pack.squares):
            return f"advances to {to}, but the {card.deck} ring has no such square"
    return ""


def _ownership_fault(kinds: tuple[Kind, ...]) -> str:
    return next(
        (f"counts {k} squares, which nobody can own" for k in kinds if k not in OUTPUTS), ""
    )
