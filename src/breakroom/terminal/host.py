"""Runs a sitting: moves the bots, briefs each person, minds the clock and keeps the game."""

import shlex
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random

from breakroom.bots import guarded
from breakroom.bots.signals import OutOfTime, stoppable, time_limit, uninterrupted
from breakroom.engine import Move, Panel, Stuck, prompts
from breakroom.engine.inputs import TimeUp
from breakroom.terminal import files
from breakroom.terminal.decision import Decision, Quit, Undo
from breakroom.terminal.screen import Screen
from breakroom.terminal.sitting import ME, Sitting

# How much of a resumed match's log is retold.
RECAP_LINES = 12


class Host:
    def __init__(self, screen: Screen, sitting: Sitting, path: Path | None, seed: int | None):
        self._screen, self._sitting, self._path = screen, sitting, path
        self._match, self._names = sitting.match, sitting.names
        seeds = Random(seed)
        self._bots = {
            seat: guarded(place.player, seeds.getrandbits(64))
            for seat, place in enumerate(sitting.places)
            if place.player != ME
        }
        self._voice = prompts.voice_of(self._match, self._names)
        self._shared = len(sitting.people) > 1
        # Who has the keyboard, and the position as they last saw it.
        self._holder = sitting.people[0] if len(sitting.people) == 1 else None
        self._shown: list[Panel] = []
        # How far into the whole log each reader has got, and how far it had come at the start.
        self._read: dict[int | None, int] = {}
        self._opening = len(sitting.world.events)
        self._save_failed = False

    def run(self) -> None:
        """Play to the end. If anything cuts that short, the game is kept."""
        with stoppable():
            try:
                self._introduce()
                while self._match.result is None:
                    self._step()
            except (EOFError, Quit):
                self._keep()
            except (KeyboardInterrupt, Stuck, OSError, SystemExit):
                # The last two are a terminal or a pipe that has gone away.
                self._keep()
                raise
            else:
                self._conclude()

    def _step(self) -> None:
        sitting, waiting = self._sitting, self._match.waiting
        if sitting.seconds_left() == 0:
            self._change(lambda: sitting.journal.apply(TimeUp()))
            return
        for seat in waiting:
            move = self._bot_move(seat) if seat in self._bots else sitting.ordered_move(seat)
            if move is not None:
                self._play(seat, move)
                return
        seat = self._holder if self._holder in waiting else waiting[0]
        assert seat is not None
        self._hand_over(seat)
        self._brief(seat)
        try:
            with time_limit(sitting.seconds_left()):
                move = Decision(self._screen, sitting, seat).make()
        except Undo:
            self._change(lambda: self._undo(seat))
            return
        except OutOfTime:
            # Waiting for Enter also swallows a half-typed reply.
            self._screen.say()
            self._screen.ask("Time is up. Press Enter.")
            return
        if sitting.seconds_left() != 0:
            self._play(seat, move)

    def _undo(self, seat: int) -> None:
        stands = self._sitting.journal.undo(seat).events
        self._read = {reader: min(read, stands) for reader, read in self._read.items()}
        self._opening = min(self._opening, stands)
        # An order would only make the same move again.
        if self._sitting.ordered_move(seat) is not None:
            self._sitting.places[seat].orders.clear()

    def _bot_move(self, seat: int) -> Move:
        if not self._sitting.places[seat].player.startswith("expert"):
            return self._bots[seat].choose(self._match.seat(seat))
        with self._screen.busy(prompts.status(self._match, self._names)):
            return self._bots[seat].choose(self._match.seat(seat))

    def _play(self, seat: int, move: Move) -> None:
        self._change(lambda: self._sitting.journal.play(seat, move))
        if not self._sitting.people:
            self._tell(None)

    def _change(self, change: Callable[[], None]) -> None:
        with uninterrupted():
            change()
            self._save()

    # What people see

    def _introduce(self) -> None:
        game, screen = self._sitting.game, self._screen
        screen.say(f"{game.title}, by {game.designer}", "bold")
        screen.say(game.blurb)
        seats = (
            f"{place.name} ({'you' if place.player == ME else place.player})"
            for place in self._sitting.places
        )
        screen.say(f"At the table: {', '.join(seats)}.")

    def _hand_over(self, seat: int) -> None:
        """The curtain between two people who share the keyboard. It shows only public news."""
        if seat != self._holder:
            if self._holder is not None:
                self._screen.clear()
            self._holder, self._shown = None, []
            self._tell(None)
            self._screen.rule(prompts.status(self._match, self._names))
            reply = self._screen.ask(f"Pass the keyboard to {self._names[seat]}, then press Enter.")
            if reply.lower() in ("q", "quit"):
                raise Quit
            self._holder = seat

    def _brief(self, seat: int) -> None:
        """What changed in the position, then the news, which stays in sight of the choices."""
        self._screen.rule(prompts.status(self._match, self._names))
        position = list(self._sitting.game.sketch(self._match.view(seat), self._voice))
        self._screen.panels(panel for panel in position if panel not in self._shown)
        if unchanged := [panel.title for panel in position if panel in self._shown]:
            self._screen.say(f"As before (p shows all): {', '.join(unchanged)}", "dim")
        self._shown = position
        self._tell(seat)

    def _tell(self, seat: int | None) -> None:
        def since(start: int) -> list[prompts.Line]:
            lines = prompts.lines(self._match, seat, self._names, start)
            return [line for line in lines if line.text]

        news = since(self._read.get(seat, self._opening))
        if seat not in self._read:
            news = since(0)[-(len(news) + RECAP_LINES) :]
        self._screen.log(news, seat)
        self._read[seat] = len(self._sitting.world.events)

    def _conclude(self) -> None:
        screen, sitting = self._screen, self._sitting
        if self._shared:
            screen.clear()
        screen.say()
        self._tell(None if self._shared else self._holder)
        screen.rule("The end")
        screen.panels([sitting.game.scorecard(sitting.world, self._voice)])
        screen.say(prompts.status(self._match, self._names), "bold green")

    # Keeping the game

    def _save(self) -> bool:
        if self._path is None:
            return False
        try:
            files.write(self._path, self._sitting.save())
        except OSError as error:
            if not self._save_failed:
                self._screen.warn(f"Cannot save to {self._path}: {error.strerror}. Play goes on.")
            self._save_failed = True
        else:
            self._save_failed = False
        return not self._save_failed

    def _keep(self) -> None:
        with uninterrupted():
            try:
                if not self._save():
                    self._path = files.write_new(self._sitting.game.id, self._sitting.save())
            except OSError as error:
                raise ValueError(f"The game could not be saved: {error}.") from None
            with suppress(OSError):
                if self._shared and self._holder is not None:
                    self._screen.clear()
                self._screen.say("\nThe game is saved. To go on:")
                self._screen.say_unbroken(
                    f"  breakroom play --resume {shlex.quote(str(self._path))}"
                )
