"""A face-down pile with its discards."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct

from breakroom.engine.chance import Chance


class Deck(Struct, gc=False):
    """Cards are ids into the pack. The top of the pile is the end of the list."""

    pile: list[str]
    discards: list[str] = []
    # How many cards at the bottom everyone watched going under.
    known_bottom: int = 0

    @classmethod
    def shuffled(cls, cards: Iterable[str], chance: Chance) -> Self:
        pile = list(cards)
        chance.shuffle(pile)
        return cls(pile)

    def __len__(self) -> int:
        """How many cards can still be drawn, counting the discards."""
        return len(self.pile) + len(self.discards)

    def draw(self, chance: Chance) -> str | None:
        """The top card, after shuffling the discards into an empty pile; None if there is none."""
        if not self.pile:
            self.pile, self.discards = self.discards, []
            chance.shuffle(self.pile)
        if not self.pile:
            return None
        card = self.pile.pop()
        self.known_bottom = min(self.known_bottom, len(self.pile))
        return card

    def put_under(self, card: str) -> None:
        self.pile.insert(0, card)
        self.known_bottom += 1

    def redeal(self, chance: Chance) -> None:
        """Shuffle the cards whose order nobody knows, whatever order they were really in."""
        unseen = sorted(self.pile[self.known_bottom :])
        chance.scramble(unseen)
        self.pile[self.known_bottom :] = unseen
