"""What one seat may see."""

from msgspec import Struct
from msgspec.structs import replace

from .cards import Face
from .ladder import earned_rank
from .phrases import Verb
from .state import LENGTHS, InPlay, Length, World


class PlayerView(Struct, frozen=True):
    points: int
    rank: int
    # The rank by points and skill alone, without temporary effects.
    earned: int
    skilled: bool
    turns: int
    hand: int
    deck: int
    in_play: tuple[InPlay, ...]
    effects: dict[Verb, int]
    # Cards that the viewer knows to be in this other player's hand.
    known: tuple[str, ...]


class View(Struct, frozen=True):
    seat: int | None
    round: int
    first: int
    turn: int
    length: Length
    players: tuple[PlayerView, ...]
    # In the order drawn.
    hand: tuple[str, ...]
    pile: int
    # The cards that everyone saw put on top of the pile, the topmost last.
    shown: tuple[str, ...]
    discards: tuple[str, ...]
    played: bool
    delegated: bool
    perked: bool
    # The text of each card that is face up on the table. A glance leaves it out.
    faces: dict[str, Face] = {}


def glance(world: World, seat: int | None) -> View:
    state = world.state
    known: list[tuple[str, ...]] = [()] * world.players
    for glimpse in state.glimpses:
        if glimpse.viewer == seat:
            known[glimpse.holder] = tuple(sorted((*known[glimpse.holder], glimpse.card)))
    players = [
        PlayerView(
            player.points,
            player.rank,
            earned_rank(world, player),
            player.skilled,
            player.turns,
            len(player.hand),
            len(player.deck),
            tuple(player.in_play),
            player.effects.copy(),
            known[holder],
        )
        for holder, player in enumerate(state.players)
    ]
    return View(
        seat,
        state.round,
        state.first,
        state.turn,
        LENGTHS[world.options.long_game],
        tuple(players),
        () if seat is None else tuple(state.players[seat].hand),
        len(state.pile),
        tuple(state.pile[len(state.pile) - state.shown :]),
        tuple(state.discards),
        state.played,
        state.delegated,
        state.perked,
    )


def build_view(world: World, seat: int | None) -> View:
    view = glance(world, seat)
    cards = [*view.hand, *view.shown[-1:], *view.discards[-1:]]
    for player in view.players:
        cards += [*player.known, *(laid.card for laid in player.in_play)]
    return replace(view, faces={card: world.pack.faces[card] for card in cards})
