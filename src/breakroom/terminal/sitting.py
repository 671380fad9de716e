"""A match with all that the terminal keeps beside it: who sits where, orders and the clock."""

from collections.abc import Sequence
from time import monotonic
from typing import Any

import msgspec
from msgspec import Struct

from breakroom.bots import bot, is_guest
from breakroom.engine import BadSave, Match, Move, Order, World, saves, to_data
from breakroom.engine.match import runner_of
from breakroom.engine.undo import Journal

ME = "me"
MAX_NAME = 24


class Place(Struct):
    """Who has a seat: `me`, or a bot's level."""

    player: str
    name: str
    # Each standing order, with the round in which it was given.
    orders: dict[str, int] = {}


class Timer(Struct):
    period: int
    seconds_left: float


class Notes(Struct):
    places: list[Place]
    timer: Timer | None = None


def read_places(seats: Sequence[str]) -> list[Place]:
    """Places for entries such as `me`, `me:Ann` and `expert:50`."""
    places = []
    for number, entry in enumerate(seats, 1):
        player, named, name = entry.partition(":")
        if player == ME:
            places.append(Place(ME, " ".join(name.split()) if named else f"Player {number}"))
        else:
            places.append(Place(entry, f"Bot {number}"))
    _check(places)
    return places


def _check(places: list[Place], stored: bool = False) -> None:
    names = [place.name.casefold() for place in places]
    for place in places:
        # A file must never make us import code.
        if place.player != ME and not (stored and is_guest(place.player)):
            try:
                bot(place.player)
            except ValueError as error:
                raise ValueError(f"{error} A person's seat is me or me:NAME.") from None
        if not 1 <= len(place.name) <= MAX_NAME or not place.name.isprintable():
            raise ValueError(f"A name is 1 to {MAX_NAME} printable characters, not {place.name!r}.")
        if names.count(place.name.casefold()) > 1:
            raise ValueError(f"Two players are called {place.name!r}. Give each their own name.")


def read_notes(notes: dict[str, object], players: int) -> Notes | None:
    """The terminal's notes from a save, if the terminal wrote it."""
    try:
        found: Notes | None = msgspec.convert(notes.get("terminal"), Notes | None)
        if found:
            _check(found.places, stored=True)
            if len(found.places) != players:
                raise ValueError(f"it seats {len(found.places)} in a match for {players}")
    except ValueError as error:
        raise BadSave(f"This save is damaged: {str(error).rstrip('.')}.") from None
    return found


class Sitting:
    def __init__(self, match: Match, notes: Notes) -> None:
        self.match, self.places = match, notes.places
        self.game, self.journal = runner_of(match).game, Journal(match)
        self.names = [place.name for place in self.places]
        self.people = [seat for seat, place in enumerate(self.places) if place.player == ME]
        self._timer, self._ticked = notes.timer, monotonic()

    @property
    def world(self) -> World[Any, Any, Any]:
        return runner_of(self.match).world

    def seconds_left(self) -> float | None:
        """Bring the clock up to date. None when no clock is running."""
        clock = None if self.match.result else self.game.clock(self.world)
        now = monotonic()
        passed, self._ticked = now - self._ticked, now
        if clock is None:
            return None
        if self._timer is None or self._timer.period != clock.period:
            self._timer = Timer(clock.period, clock.seconds)
        else:
            self._timer.seconds_left = max(self._timer.seconds_left - passed, 0.0)
        return self._timer.seconds_left

    def orders(self, seat: int) -> list[Order]:
        """The seat's standing orders that are still in force."""
        given, now = self.places[seat].orders, self.world.state.round
        return [
            order
            for order in self.game.orders
            if order.id in given and (given[order.id] == now or not order.one_round)
        ]

    def toggle(self, seat: int, order: Order) -> None:
        if order in self.orders(seat):
            del self.places[seat].orders[order.id]
        else:
            self.places[seat].orders[order.id] = self.world.state.round

    def ordered_move(self, seat: int) -> Move | None:
        moves = (self.game.obey(self.world, seat, order.id) for order in self.orders(seat))
        return next((move for move in moves if move is not None), None)

    def save(self) -> bytes:
        self.seconds_left()
        notes = {"terminal": to_data(Notes(self.places, self._timer))}
        return saves.pack(saves.header_of(self.match), saves.part_of(self.match), notes)
