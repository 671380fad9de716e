"""What one seat may see, and how the rest is imagined."""

from itertools import takewhile

from msgspec import Struct

from .cards import COLOURS, Card, Colour
from .floor import Cell
from .state import Cubicle, World


class PlayerView(Struct, frozen=True):
    # The backs of the hand, which anyone can see, dark first.
    backs: tuple[Colour, ...]
    projects: tuple[Card, ...]
    scored: tuple[Card, ...]
    score: int


class View(Struct, frozen=True):
    seat: int | None
    turn: int
    players: tuple[PlayerView, ...]
    hand: tuple[Card, ...]
    # The office's cubicles by colour. Their faces are never shown.
    dark: tuple[Cell, ...]
    light: tuple[Cell, ...]
    deck: int
    top: Colour | None
    # The top of the deck as far as the viewer has seen it, first to be drawn first.
    peeked: tuple[Card, ...]
    discards: tuple[Card, ...]
    hired: Card | None
    # The back of a card between the mover's hand and the office, and for the mover its face.
    held_back: Colour | None
    held: Card | None


def build_view(world: World, seat: int | None) -> View:
    state, face = world.state, world.pack.cards.__getitem__
    players = []
    for player in state.players:
        scored = tuple(map(face, player.scored))
        backs = tuple([face(card).back for card in player.hand])
        projects = tuple(map(face, player.projects))
        players.append(PlayerView(backs, projects, scored, sum([card.points for card in scored])))
    hand, seen = ([], []) if seat is None else (state.players[seat].hand, state.players[seat].seen)
    held = None if state.held is None else face(state.held)
    return View(
        seat=seat,
        turn=state.turn,
        players=tuple(players),
        hand=tuple(map(face, hand)),
        dark=tuple([cubicle.cell for cubicle in state.office if cubicle.colour == "dark"]),
        light=tuple([cubicle.cell for cubicle in state.office if cubicle.colour == "light"]),
        deck=len(state.deck),
        top=face(state.deck[-1]).back if state.deck else None,
        peeked=tuple(map(face, takewhile(seen.__contains__, reversed(state.deck)))),
        discards=tuple(map(face, state.discards)),
        hired=None if state.hired is None else face(state.hired),
        held_back=None if held is None else held.back,
        held=held if seat == state.turn else None,
    )


def redeal(world: World, seat: int) -> None:
    """Deal the faces that the seat has not followed, keeping every back that is in sight."""
    state, cards = world.state, world.pack.cards
    player, rival = state.players[seat], state.players[1 - seat]
    held = [state.held] if state.held is not None and state.turn != seat else []
    known = set(player.seen)
    in_sight = [cubicle.card for cubicle in state.office] + rival.hand + held + state.deck[-1:]
    in_sight = [card for card in in_sight if card not in known]
    buried = [card for card in state.deck[:-1] if card not in known]
    unseen = sorted(in_sight + buried)
    world.chance.scramble(unseen)
    piles = {back: [card for card in unseen if cards[card].back == back] for back in COLOURS}
    if player.lost:
        for back, pile in piles.items():
            out = [card for card in in_sight if cards[card].back == back]
            _keep_out_of_deck(world, pile, player.lost, len(out) - (state.deck[-1] in out))
    dealt = {card: piles[cards[card].back].pop() for card in in_sight}
    # Shuffled again: what is left of the first shuffle leans to the colour less often in sight.
    rest = piles["dark"] + piles["light"]
    world.chance.scramble(rest)
    dealt.update(zip(buried, rest, strict=True))
    new = dealt.get
    state.office = [Cubicle(old.cell, old.colour, new(old.card, old.card)) for old in state.office]
    state.deck = [new(card, card) for card in state.deck]
    rival.hand = sorted([new(card, card) for card in rival.hand])
    # What the rival knew of a place, they know of whatever is now there.
    rival.seen = sorted([new(card, card) for card in rival.seen])
    if held:
        state.held = new(held[0], held[0])


def _keep_out_of_deck(world: World, pile: list[str], lost: list[str], places: int) -> None:
    """Put the lost cards among the pile's last, which are dealt to the office and the hand."""
    pile.sort(key=lost.__contains__)
    last = pile[len(pile) - places :]
    world.chance.scramble(last)
    pile[len(pile) - places :] = last
