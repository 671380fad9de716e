"""A fixed numbering of a game's moves."""

from collections import Counter

from breakroom.engine import AnyGame, IllegalMove, Match, Move
from breakroom.engine.encoding import Encoding
from breakroom.engine.match import runner_of
from breakroom.engine.text import spaced


class Actions:
    def __init__(self, game: AnyGame, encoding: Encoding) -> None:
        self._standing_for = encoding.standing_for
        plain = [kind() for kind in game.move_types if not kind.__struct_fields__]
        own = dict.fromkeys([*plain, *encoding.moves])
        self._own = {move: number for number, move in enumerate(own)}
        self.names = [str(move) for move in own]
        self._slots: dict[type[Move], range] = {}
        for kind, count in encoding.slots.items():
            self._slots[kind] = range(len(self.names), len(self.names) + count)
            self.names += [f"{spaced(kind.__name__)}, choice {at + 1}" for at in range(count)]

    def __len__(self) -> int:
        return len(self.names)

    def legal(self, match: Match, seat: int) -> dict[int, Move]:
        """The seat's listed moves by action, less any for which the slots have run out."""
        runner, found = runner_of(match), {}
        stand_in = self._standing_for and self._standing_for(runner.world)
        used: Counter[type[Move]] = Counter()
        for move in runner.moves(seat):
            action = self._own.get(stand_in(move) if stand_in else move)
            if action is None:
                slots = self._slots.get(type(move), ())
                if used[type(move)] == len(slots):
                    continue
                action = slots[used[type(move)]]
                used[type(move)] += 1
            found[action] = move
        return found

    def move(self, match: Match, seat: int, action: int) -> Move:
        if (move := self.legal(match, seat).get(action)) is None:
            raise IllegalMove(
                f"Action {action!r} is not legal now. Choose one that the mask allows."
            )
        return move
