"""Who scores for a change to the floor, and who wins."""

from .floor import Floor
from .patterns import completed
from .state import World


def crowdfunded(
    world: World, owner: int, before: Floor, after: Floor
) -> list[tuple[str, str, int]]:
    """What the owner's rival forms for them: each Crowdfunding, its project and the cells."""
    cards = world.pack.cards
    projects = [cards[card] for card in world.state.players[owner].projects]
    backers = [card.id for card in projects if card.power == "crowdfunding"]
    if not backers:
        return []
    formed, order = completed(projects, before, after), list(cards)
    best = sorted(formed, key=lambda card: (-cards[card].points, order.index(card)))
    return [(backer, card, formed[card]) for backer, card in zip(backers, best, strict=False)]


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
