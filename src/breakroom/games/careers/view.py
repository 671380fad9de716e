"""What one seat may see."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct

from breakroom.engine import Terms

from . import formulas, ranks
from .badges import Badge
from .board import Split
from .dealings import offers_left
from .desk import masked
from .effects import DeckName
from .previews import HeldCard, held_cards
from .state import Milestone, World


class Loan(Struct, frozen=True):
    lender: int
    amount: int


class Sheet(Struct, frozen=True):
    """One player's piece and score sheet."""

    square: str
    cash: int
    salary: int
    happiness: int
    fame: int
    # Whole thousands of cash after loans, Happiness and Fame.
    points: Split
    # The formula and what it still lacks; None while it is secret, and in a timed game.
    formula: Split | None
    lacking: Split | None
    # Degrees by programme id, and completed trips by path id.
    degrees: dict[str, int]
    trips: dict[str, int]
    policies: int
    loans: tuple[Loan, ...]
    opportunity_cards: int
    experience_cards: int
    # Cards that the viewer knows to be in this other player's hand.
    known_cards: tuple[str, ...]
    held: bool
    loses_turn: bool
    pharmacist: bool
    may_retire: bool
    double_happiness: bool
    paydays: int


class Colleague(Struct, frozen=True):
    """One seat's character in tournament play."""

    badge: Badge
    # The edition's name for the level, and the id of the primary company's path.
    level_name: str
    company: str | None
    boss: int | None
    peers: tuple[int, ...]
    subordinates: tuple[int, ...]
    superiors: tuple[int, ...]
    # What is left to use in this match.
    layoffs: int
    reorgs: int
    passes: int


class Pile(Struct, frozen=True):
    cards: int
    discards: int
    top_discard: str | None


class Timing(Struct, frozen=True):
    time_is_up: bool
    overtime: int
    contenders: tuple[int, ...]
    # In a game of timed rounds, counting the one under way.
    rounds_left: int | None


class View(Struct, frozen=True):
    seat: int | None
    round: int
    # Whose turn it is; None while formulas are being written.
    turn: int | None
    extra_turns: int
    # The latest real throw.
    dice: tuple[int, ...]
    # What a formula adds up to; None in a timed game, which has `timing` instead.
    points: int | None
    timing: Timing | None
    players: tuple[Sheet, ...]
    opportunity_pile: Pile
    experience_pile: Pile
    checkpoints: tuple[Milestone, ...]
    # The open offer. Only its two parties see which cards it names.
    offer: Terms | None
    # The rest is the viewer's own. `fees` is what each path would cost them, by path id.
    opportunity: tuple[HeldCard, ...]
    experience: tuple[HeldCard, ...]
    fees: dict[str, int]
    offers_left: int
    # Public: one for each seat in tournament play, and none otherwise.
    staff: tuple[Colleague, ...] = ()


Holding: TypeAlias = Callable[[World, int, DeckName], tuple[HeldCard, ...]]


def _sheet(world: World, viewer: int | None, seat: int, all_open: bool) -> Sheet:
    board, player = world.pack, world.state.players[seat]
    points, formula = player.points, player.formula if all_open or seat == viewer else None
    opportunity, experience = player.hands["opportunity"], player.hands["experience"]
    known = [] if viewer is None else opportunity.known[viewer] + experience.known[viewer]
    owed = enumerate(player.loans) if any(player.loans) else None
    return Sheet(
        square=player.square,
        cash=player.cash,
        salary=player.salary,
        happiness=player.happiness,
        fame=player.fame,
        points=points,
        formula=formula,
        lacking=formula and formulas.lacking(points, formula),
        degrees=player.degrees.copy(),
        trips=player.trips.copy(),
        policies=player.policies,
        loans=tuple([Loan(*loan) for loan in owed if loan[1]]) if owed else (),
        opportunity_cards=len(opportunity.cards),
        experience_cards=len(experience.cards),
        known_cards=tuple(sorted(known)) if known else (),
        held=player.held,
        loses_turn=player.loses_turn,
        pharmacist=player.is_pharmacist(board),
        may_retire=not player.novice and ranks.may_retire(world, seat),
        double_happiness=player.double_happiness and player.square in board.path_of,
        paydays=player.paydays,
    )


def _colleague(world: World, seat: int) -> Colleague:
    badge, post = world.options.characters[seat], world.state.posts[seat]
    company = world.pack.company_of(badge.specialty)
    return Colleague(
        badge=badge,
        level_name=world.pack.level_name(badge.level, badge.specialty),
        company=company.id if company else None,
        boss=post.boss,
        peers=ranks.peers(world, seat),
        subordinates=ranks.subordinates(world, seat),
        superiors=ranks.superiors(world, seat),
        layoffs=post.layoffs,
        reorgs=post.reorgs,
        passes=post.passes,
    )


def _pile(world: World, name: DeckName) -> Pile:
    deck = world.state.decks[name]
    return Pile(len(deck.pile), len(deck.discards), deck.discards[-1] if deck.discards else None)


def rounds_left(world: World) -> int | None:
    state = world.state
    return None if state.deadline is None else -((state.passes - state.deadline) // world.players)


def _timing(world: World) -> Timing:
    state = world.state
    return Timing(state.time_is_up, state.overtime, state.contenders, rounds_left(world))


def build_view(world: World, seat: int | None, held: Holding = held_cards) -> View:
    state, timed, offer = world.state, world.options.timed, world.state.offer
    if offer and seat not in (offer.by, offer.to):
        offer = masked(world.pack, offer)
    all_open = state.result is not None or not formulas.is_secret(world)
    return View(
        seat=seat,
        round=state.round,
        turn=state.turn.seat if state.turn else None,
        extra_turns=state.extra_turns,
        dice=state.dice,
        points=None if timed else world.options.points,
        timing=_timing(world) if timed else None,
        players=tuple([_sheet(world, seat, owner, all_open) for owner in range(world.players)]),
        opportunity_pile=_pile(world, "opportunity"),
        experience_pile=_pile(world, "experience"),
        checkpoints=tuple(state.checkpoints),
        offer=offer,
        opportunity=() if seat is None else held(world, seat, "opportunity"),
        experience=() if seat is None else held(world, seat, "experience"),
        fees={} if seat is None else state.players[seat].fees(world.pack),
        offers_left=0 if seat is None else offers_left(world, seat),
        staff=tuple([_colleague(world, owner) for owner in range(world.players)])
        if state.posts
        else (),
    )
