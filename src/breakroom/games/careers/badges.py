"""What a character brings to a tournament match, and how two characters stand to each other."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from breakroom.engine.text import counted, did_you_mean

from .board import Board
from .career.character import LEVELS, Level
from .effects import CONTROL, Part


class Badge(Part, frozen=True):
    """`specialty` and `side_interest` are ids of programmes. The specialty decides the company."""

    specialty: str = "computer-science"
    level: Level = "entry"
    name: Annotated[str, Meta(max_length=60)] = ""
    side_interest: str | None = None
    title: Annotated[str, Meta(max_length=60)] = ""

    @property
    def rank(self) -> int:
        return LEVELS.index(self.level)

    def at_least(self, level: Level) -> bool:
        return self.rank >= LEVELS.index(level)

    def is_peer_of(self, other: "Badge") -> bool:
        return self.level == other.level

    def is_superior_of(self, other: "Badge") -> bool:
        return self.specialty == other.specialty and self.rank > other.rank


def check_badges(badges: Sequence[Badge], board: Board, players: int) -> None:
    if len(badges) != players:
        raise ValueError(
            f"Option 'characters' has {counted(len(badges), 'character')} for {players} players."
            " Give one for each seat."
        )
    for name, count in Counter(badge.name.casefold() for badge in badges if badge.name).items():
        if count > 1:
            raise ValueError(f"Option 'characters' has the name {name!r} twice. Names are unique.")
    known = [programme.id for programme in board.programmes]
    for seat, badge in enumerate(badges):
        whose = f"Option 'characters', seat {seat}"
        for programme in (badge.specialty, badge.side_interest):
            if programme is not None and programme not in known:
                raise ValueError(
                    f"{whose}: {programme[:60]!r} is not a programme."
                    f"{did_you_mean(programme, known)} The programmes are: {', '.join(known)}."
                )
        if badge.side_interest == badge.specialty:
            raise ValueError(f"{whose}: the side interest must differ from the specialty.")
        if CONTROL.search(badge.name + badge.title):
            raise ValueError(f"{whose}: a name or title cannot hold control characters.")
