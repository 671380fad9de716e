"""The moves of Office Job. Cards go by their names."""

from collections.abc import Callable

from breakroom.engine import Move, Voice


class _Worded(Move, frozen=True):
    """A move that names players."""

    def __str__(self) -> str:
        return self._words(lambda seat: f"seat {seat}")

    def tell(self, voice: Voice) -> str:
        return self._words(voice.name)

    def _words(self, name: Callable[[int], str]) -> str:
        raise NotImplementedError


class Keep(Move, frozen=True):
    def __str__(self) -> str:
        return "Keep it"


class Swap(Move, frozen=True):
    """Discard the card just drawn, and draw from the central pile."""

    def __str__(self) -> str:
        return "Swap it for the top of the pile"


class Play(_Worded, frozen=True):
    card: str
    target: int | None = None

    def _words(self, name: Callable[[int], str]) -> str:
        return f"Play “{self.card}”" + ("" if self.target is None else f" on {name(self.target)}")


class Delegate(_Worded, frozen=True):
    """Have a lower-ranked player play a card from your hand."""

    card: str
    to: int
    target: int | None = None

    def _words(self, name: Callable[[int], str]) -> str:
        aim = "" if self.target is None else f", aimed at {name(self.target)}"
        return f"Delegate “{self.card}” to {name(self.to)}{aim}"


class Perk(_Worded, frozen=True):
    """The C-Suite ability: gain 1 point, or make a lower-ranked target lose 2."""

    target: int | None = None

    def _words(self, name: Callable[[int], str]) -> str:
        if self.target is None:
            return "Perk: gain 1 point"
        return f"Perk: {name(self.target)} loses 2 points"


class Cancel(_Worded, frozen=True):
    """Discard a card in play. `copy` tells twins apart, counting from the oldest."""

    owner: int
    card: str
    copy: int = 1

    def _words(self, name: Callable[[int], str]) -> str:
        which = f" (copy {self.copy})" if self.copy > 1 else ""
        return f"Discard {name(self.owner)}’s “{self.card}”{which}"


class EndTurn(Move, frozen=True):
    pass


class Menu(dict[str, tuple[Move, ...]]):
    """Every way for one seat to play each card, or to be delegated it, made on first use."""

    def __init__(self, aimed: dict[str, bool], players: int, actor: int, delegated: bool) -> None:
        self._aimed, self._actor, self._delegated = aimed, actor, delegated
        self._others = [seat for seat in range(players) if seat != actor]

    def __missing__(self, card: str) -> tuple[Move, ...]:
        moves = self[card] = tuple(
            Delegate(card, self._actor, target) if self._delegated else Play(card, target)
            for target in (self._others if self._aimed[card] else (None,))
        )
        return moves


class Menus:
    """A pack's menus, by number of players and then by seat. All its matches share the moves."""

    def __init__(self, aimed: dict[str, bool]) -> None:
        self.plays, self.delegations = (
            [[Menu(aimed, size, seat, delegated) for seat in range(size)] for size in range(6)]
            for delegated in (False, True)
        )
