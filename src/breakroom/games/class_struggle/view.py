"""What one seat may see, and how the rest is imagined."""

from itertools import pairwise

from msgspec import Struct

from breakroom.engine import Terms

from .cards import Ballot
from .components import DECKS, DeckId, Estate
from .debts import solvent
from .landing import Use, market_rate, uses
from .ledger import reckon, redeal_hands, unseen_thefts
from .resources import RANKS, Cards, Rank, Resource
from .state import Auction, Debt, Tender, Theft, World
from .trading import partners
from .victory import Target, targets, victors

_ABOVE = dict(pairwise(RANKS))


class PlayerView(Struct, frozen=True):
    rank: Rank
    square: str
    squares: tuple[str, ...]
    estate: Estate
    # The squares still wanted for the next class; None in the Upper Class.
    lacks: Estate | None
    size: int
    # The real hand: only your own, until the match ends.
    hand: Cards | None
    # The hand by the viewer's count, which misses cards stolen out of the viewer's sight.
    counted: Cards
    # The most of each resource that those thefts could have left in it.
    at_most: Cards
    # How many cards `counted` is short of each of the view's targets.
    missing: tuple[int, ...]
    iou: Resource | None
    kept: tuple[str, ...]
    offers_made: int
    # The round in which an offer was last put to this player, and how many in a row have failed.
    last_approached: int
    declined: int


class VoteView(Struct, frozen=True):
    card: str
    voters: tuple[int, ...]
    voted: tuple[int, ...]
    mine: bool | None


class View(Struct, frozen=True):
    seat: int | None
    round: int
    first: int
    active: int
    # This turn's roll; empty before it.
    dice: tuple[int, ...]
    players: tuple[PlayerView, ...]
    owners: dict[str, int]
    targets: tuple[Target, ...]
    decks: dict[DeckId, int]
    protections: tuple[str, ...]
    # What the viewer's landing allows. Its moves are answers while the question is `Act`.
    uses: tuple[Use, ...]
    # The rate of the Market that is open to the active player.
    rate: int | None
    # Those to whom the viewer may make an offer now.
    partners: tuple[int, ...]
    card: str | None
    debt: Debt | None
    auction: Auction | None
    vote: VoteView | None
    offer: Terms | None
    tender: Tender | None


def _player_view(
    world: World,
    owner: int,
    squares: list[str],
    goals: tuple[Target, ...],
    unseen: list[Theft] | None,
) -> PlayerView:
    """`unseen` is None for a hand that the viewer may look at."""
    pack, player = world.pack, world.state.players[owner]
    hand = player.hand.copy() if unseen is None else None
    counted, at_most = (hand, hand) if hand else reckon(player, owner, unseen or [])
    standing, above = pack.standing(squares), _ABOVE.get(player.rank)
    return PlayerView(
        rank=player.rank,
        square=player.square,
        squares=tuple(squares),
        estate=standing.estate,
        lacks=standing.lacks[above] if above else None,
        size=sum(player.hand.values()),
        hand=hand,
        counted=counted,
        at_most=at_most,
        missing=tuple([goal.missing(counted) for goal in goals]),
        iou=player.iou,
        kept=tuple(player.kept),
        offers_made=player.offers_made,
        last_approached=player.last_approached,
        declined=player.declined,
    )


def _vote_view(world: World, seat: int | None) -> VoteView | None:
    votes = world.state.votes
    if not votes or not isinstance(ballot := world.question, Ballot):
        return None
    voted = tuple(voter for voter in ballot.seats if votes[voter] is not None)
    return VoteView(ballot.card, ballot.seats, voted, None if seat is None else votes[seat])


def build_view(world: World, seat: int | None) -> View:
    state, over = world.state, world.state.result is not None
    goals, unseen = targets(world.pack, world.options, world.players), unseen_thefts(state, seat)
    estates: list[list[str]] = [[] for _ in state.players]
    for square, owner in state.owners.items():
        estates[owner].append(square)
    players = [
        _player_view(world, owner, squares, goals, None if over or owner == seat else unseen)
        for owner, squares in enumerate(estates)
    ]
    return View(
        seat=seat,
        round=state.round,
        first=state.first,
        active=state.active or 0,
        dice=state.dice,
        players=tuple(players),
        owners=dict(state.owners),
        targets=goals,
        decks={deck: len(state.decks[deck]) for deck in DECKS},
        protections=tuple(state.protections),
        uses=() if over or seat is None or seat != state.active else tuple(uses(world, seat)),
        rate=market_rate(world),
        partners=() if seat is None else tuple(partners(world, seat)),
        card=state.card,
        debt=state.debt,
        auction=state.auction,
        vote=_vote_view(world, seat),
        offer=state.offer,
        tender=state.tender,
    )


def progress(view: View, player: PlayerView) -> int:
    """Percent of the way to victory: a quarter for each class above the Lower, half for cards."""
    classes = float(RANKS.index(player.rank))
    if player.lacks:
        held = player.estate.basic + player.estate.intermediate
        classes += held / (held + player.lacks.basic + player.lacks.intermediate)
    return round(25 * classes + 50 * max(goal.share(player.counted) for goal in view.targets))


def redeal(world: World, seat: int) -> None:
    state, chance = world.state, world.chance
    for deck in DECKS:
        state.decks[deck].redeal(chance)
    for voter, vote in enumerate(state.votes):
        if vote is not None and voter != seat:
            state.votes[voter] = bool(chance.below(2))

    def suits_the_moment() -> bool:
        debt = state.debt
        if debt and debt.raising and not solvent(world, debt):
            return False
        return victors(world).keys() <= {seat}

    redeal_hands(world, seat, suits_the_moment)
