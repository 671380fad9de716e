"""Cards that players keep until they are needed."""

from collections.abc import Sequence

from breakroom.engine import Flow, Move, Question, Voice, ask

from .card_events import CardPlayed
from .components import Keep, KeptUse
from .moves import Pass, PlayCard
from .state import World


def put_under(world: World, card: str) -> None:
    world.state.decks[world.pack.cards[card].deck].put_under(card)


def holding(world: World, seat: int, use: KeptUse) -> str | None:
    """A card that the seat keeps for this use."""
    for card in world.state.players[seat].kept:
        if Keep(use) in world.pack.cards[card].effects:
            return card
    return None


def play_card(world: World, seat: int, card: str) -> None:
    world.state.players[seat].kept.remove(card)
    put_under(world, card)
    world.emit(CardPlayed(seat, card))


class SpendCard(Question, frozen=True):
    card: str
    use: KeptUse

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return (PlayCard(self.card), Pass())

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        purpose = "stop the theft" if self.use == "guard" else "keep your stake"
        return f"Play {world.pack.cards[self.card].name} to {purpose}?"

    def doing(self, world: World, voice: Voice) -> str:
        return f"deciding whether to play {world.pack.cards[self.card].name}"


def spends(world: World, seat: int, use: KeptUse) -> Flow[bool]:
    """Offer the seat its kept card, if it has one, and say whether it was played."""
    card = holding(world, seat, use)
    if card is None or isinstance((yield from ask(SpendCard(seat, card, use))), Pass):
        return False
    play_card(world, seat, card)
    return True
