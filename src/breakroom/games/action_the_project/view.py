"""What one seat may see, and how the rest is imagined."""

from msgspec import Struct

from .auction import standing
from .ledger import count, pledged, redeal_purses
from .state import ACTIONS, Action, Currency, Debrief, Stake, State, World


class Holding(Struct, frozen=True):
    money: int
    prestige: int


class PlayerView(Struct, frozen=True):
    # The real purse: only your own, until the match ends.
    purse: Holding | None
    # The purse by the viewer's count, which misses purchases and other people's gifts.
    counted: Holding
    placed: bool
    action: Action | None
    last_led: int


class AuctionView(Struct, frozen=True):
    stake: Stake
    bids: tuple[int, ...]
    declined: tuple[int, ...]
    dropped: tuple[int, ...]
    high: int | None
    standing: int


class View(Struct, frozen=True):
    seat: int | None
    round: int
    rounds: int
    players: tuple[PlayerView, ...]
    project: int | None
    carried: int
    # How many projects are face down, which cards they could be, and which they must include.
    stack: int
    unseen: tuple[int, ...]
    returned: tuple[int, ...]
    leader: int | None
    auction: AuctionView | None
    revealed: bool
    overruled: int | None
    overruler: int | None
    fate: tuple[int, ...]
    forfeit: Currency | None
    debriefs: tuple[Debrief, ...]


def _knows_action(state: State, seat: int | None, owner: int) -> bool:
    return state.revealed or seat == (state.overruler if owner == state.overruled else owner)


def _counted(state: State, seat: int | None, owner: int) -> Holding:
    if seat == owner:
        return Holding(state.players[owner].purse.money, state.players[owner].purse.prestige)
    purse = count(state, seat, owner)
    return Holding(max(purse.money, 0), max(purse.prestige, pledged(state, owner)))


def build_view(world: World, seat: int | None) -> View:
    state, auction = world.state, world.state.auction
    players = tuple(
        PlayerView(
            purse=_counted(state, owner, owner) if owner == seat or state.result else None,
            counted=_counted(state, seat, owner),
            placed=player.action is not None,
            action=player.action if _knows_action(state, seat, owner) else None,
            last_led=player.last_led,
        )
        for owner, player in enumerate(state.players)
    )
    return View(
        seat=seat,
        round=state.round,
        rounds=2 * world.players,
        players=players,
        project=state.project,
        carried=state.carried,
        stack=len(state.stack),
        unseen=tuple(sorted(state.stack + state.boxed)),
        returned=tuple(state.returned),
        leader=state.leader,
        auction=None
        if auction is None
        else AuctionView(
            auction.stake,
            tuple(auction.bids),
            tuple(auction.declined),
            tuple(auction.dropped),
            auction.high,
            standing(state),
        ),
        revealed=state.revealed,
        overruled=state.overruled,
        overruler=state.overruler,
        fate=tuple(state.fate),
        forfeit=state.forfeit,
        debriefs=tuple(state.debriefs),
    )


def redeal(world: World, seat: int) -> None:
    state, chance = world.state, world.chance
    unseen = sorted(card for card in state.stack + state.boxed if card not in state.returned)
    chance.shuffle(unseen)
    state.boxed, state.stack = sorted(unseen[: world.players]), unseen[world.players :]
    state.stack += state.returned
    chance.shuffle(state.stack)
    for owner, player in enumerate(state.players):
        if player.action is not None and not _knows_action(state, seat, owner):
            player.action = chance.pick(ACTIONS)
    redeal_purses(world, seat)
