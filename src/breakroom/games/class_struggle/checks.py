"""Finds what would make a pack unplayable."""

from .board import (
    ADVANCED_SQUARES,
    BASIC_SQUARES,
    INTERMEDIATE_SQUARES,
    OUTPUTS,
    PLANTS,
    Kind,
)
from .components import DECKS, Advance, Card, Keep, Pack, Prize, Protect, Struggle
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
        if sorted(ring) != list(range(len(ring))):
            raise ValueError(f"the {rank} ring must use each index from 0 to {len(ring) - 1} once")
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
        raise ValueError(f"each factory and plant needs a recipe, and nothing else: see {odd[0]}")
    # Debts count an Intermediate as two Basics and an Advanced card as four.
    for kinds, shape, parts in (
        (INTERMEDIATE_SQUARES, (2, 0, 0), "2 Basics"),
        (ADVANCED_SQUARES, (2, 1, 0), "1 Intermediate and 2 Basics"),
    ):
        for kind in kinds:
            if shape_of(pack.recipes[kind].inputs) != shape:
                raise ValueError(f"the recipe for {kind} must take {parts}, besides Power")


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


def _card_fault(pack: Pack, card: Card) -> str:
    if sum(isinstance(effect, Keep | Protect) for effect in card.effects) > 1:
        return "can be kept only once"
    for effect in card.effects:
        if isinstance(effect, Advance | Keep | Struggle) and len(card.effects) > 1:
            return f"can have no effect besides {type(effect).__name__}"
        if isinstance(effect, Struggle | Protect) and card.deck != "state":
            return f"must be a State Event to use {type(effect).__name__}"
        if isinstance(effect, Prize) and not 1 <= effect.amount.worth <= _MOST_PRIZE:
            return f"must give a prize worth 1 to {_MOST_PRIZE} Basics"
        if isinstance(effect, Advance):
            ring = {square.kind for square in pack.squares if square.ring == card.deck}
            if effect.to not in ring - {"mystery"}:
                return "must be a Mystery card, and advance to another kind of square in its ring"
    return ""
