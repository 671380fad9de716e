"""Which projects a change to the floor completes, and who wins."""

from collections.abc import Sequence

from .cards import Card
from .floor import Floor, newly_formed
from .state import World


def completed(projects: Sequence[Card], before: Floor, after: Floor) -> list[tuple[Card, int]]:
    """Each project that is newly formed, with its cells."""
    return [
        (card, cells) for card in projects if (cells := newly_formed(card.pattern, before, after))
    ]


def crowdfunded(
    world: World, owner: int, before: Floor, after: Floor
) -> list[tuple[Card, Card, int]]:
    """What the owner's rival forms for them: each Crowdfunding, its project and the cells."""
    cards = world.pack.cards
    projects = [cards[card] for card in world.state.players[owner].projects]
    backers = [card for card in projects if card.power == "crowdfunding"]
    if not backers:
        return []
    formed, order = completed(projects, before, after), list(cards)
    formed.sort(key=lambda done: (-done[0].points, order.index(done[0].id)))
    return [(backer, *done) for backer, done in zip(backers, formed, strict=False)]


def standing(world: World, seat: int) -> tuple[int, int, int]:
    """The score, then the two tie-breaks: cards scored, and the best of them."""
    points = [world.pack.cards[card].points for card in world.state.players[seat].scored]
    return sum(points), len(points), max(points, default=0)


def verdict(world: World) -> tuple[tuple[int, ...], str]:
    reasons = (
        "the most points",
        "level on points, with more scored cards",
        "level on points and cards, with the best single card",
    )
    for first, second, reason in zip(standing(world, 0), standing(world, 1), reasons, strict=True):
        if first != second:
            return (0 if first > second else 1,), reason
    return (0, 1), "level on points and on both tie-breaks"
