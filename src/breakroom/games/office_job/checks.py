"""Finds fault with a deck before anyone plays with it."""

from collections.abc import Iterator

from breakroom.engine import PackFault

from .cards import Design, Pack

# Enough to deal the long game to four players, and so the usual game to five.
FEWEST_CARDS = 80
MOST_CARDS = 500


def check_pack(pack: Pack) -> None:
    if faults := list(_card_faults(pack)) or list(_deck_faults(pack)):
        raise faults[0] if len(faults) == 1 else ExceptionGroup("The deck has faults.", faults)


def _card_faults(pack: Pack) -> Iterator[PackFault]:
    names: set[str] = set()
    for at, card in enumerate(pack.cards):
        name = " ".join(card.name.casefold().split())
        if not name or "\n" in card.name or "\t" in card.name:
            yield PackFault("The name cannot be read. Type it on one line.", ("cards", at, "name"))
        elif name in names:
            yield PackFault(
                f"Another card is called {card.name!r}. Rename one, or raise the first's count.",
                ("cards", at, "name"),
            )
        names.add(name)
        try:
            design = Design.of(card)
        except ValueError as error:
            yield PackFault(str(error), ("cards", at, "effects"))
            continue
        own_income = any(e.verb == "income" and e.who == "you" for e in design.effects)
        if own_income and design.lasts == "start of next turn":
            yield PackFault(
                "The card would leave play before its income is paid. Write 'end of next turn'.",
                ("cards", at, "lasts"),
            )


def _deck_faults(pack: Pack) -> Iterator[PackFault]:
    size = len(pack.deck)
    if not FEWEST_CARDS <= size <= MOST_CARDS:
        yield PackFault(
            f"The deck has {size:,} cards. Change the counts to make {FEWEST_CARDS} to"
            f" {MOST_CARDS}.",
            ("cards",),
        )
        return
    stocked = [
        card.count
        * sum(
            effect.amount * (1 if effect.who in ("you", "target") else 5)
            for effect in pack.designs[card.name].effects
            if effect.verb == "stock"
        )
        for card in pack.cards
    ]
    if 2 * sum(stocked) > size:
        yield PackFault(
            f"The deck's {size} cards can stock {sum(stocked):,}, so the decks might never run out."
            f" Stock {size // 2} or fewer in all.",
            ("cards", stocked.index(max(stocked)), "effects"),
        )
