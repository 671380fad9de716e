"""One decision by a person: the menu, its commands, and the forms behind it."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from breakroom import catalog
from breakroom.bots import bot
from breakroom.bots.guests import Guarded
from breakroom.engine import Form, IllegalMove, Move, prompts, to_data
from breakroom.engine.match import runner_of
from breakroom.engine.offers import Offer
from breakroom.engine.typed import switch, whole_number
from breakroom.terminal.forms import Back, asks_anything, fill, pick
from breakroom.terminal.screen import Screen
from breakroom.terminal.sitting import Sitting

HELP = """\
Type the number of a choice. Enter alone takes the only choice, when there is just one.
A choice that ends in … asks for details: Enter takes the value in [brackets], b goes back.

  p  position  Show the position again
  l  log       Show everything that you have seen happen
  i  hint      Hear what the expert bot would do, knowing only what you know
  u  undo      Take back your last move, if no roll, draw, reveal or other move has come since
  o  orders    Have routine questions answered for you, or cancel that
  r  rules     Read the manual
  q  quit      Save and leave, as Ctrl-C does"""


def _key(command: str) -> str:
    return "i" if command == "hint" else command[0]


class Quit(Exception):
    """The player asked to leave."""


class Undo(Exception):
    """The player asked to take back a move."""


class Decision:
    def __init__(self, screen: Screen, sitting: Sitting, seat: int) -> None:
        self._screen, self._sitting, self._seat = screen, sitting, seat
        match, names = sitting.match, sitting.names
        prompt = prompts.prompt(match, seat, names)
        assert prompt is not None
        self._question, self._voice = prompt.text, prompts.voice_of(match, names)
        self._answers: list[tuple[str, Callable[[], Move]]] = [
            *((answer.label, partial(self._judge, answer.move)) for answer in prompt.answers),
            *self._entries(prompt.forms),
        ]
        self._sides = self._entries(prompts.side_forms(match, seat, names))

    def make(self) -> Move:
        """A legal move or side move."""
        self._show_menu()
        while True:
            reply = self._screen.ask(self._cursor()).lower()
            choice, command = self._choice(reply), self._command(reply)
            try:
                if choice:
                    return choice()
                if command is None:
                    last = len(self._answers) + len(self._sides)
                    self._screen.warn(f"Type a number from 1 to {last}, or h for help.")
                    continue
                command()
            except Back:
                pass
            except IllegalMove as refusal:
                self._screen.warn(str(refusal))
            if command and (ordered := self._sitting.ordered_move(self._seat)) is not None:
                return ordered
            self._show_menu()

    def _cursor(self) -> str:
        left = self._sitting.seconds_left()
        clock = "" if left is None else " ({}:{:02} left)".format(*divmod(ceil(left), 60))
        return f"{self._sitting.names[self._seat]}{clock} >"

    def _show_menu(self) -> None:
        screen = self._screen
        screen.say()
        screen.say(self._question, "bold green")
        screen.menu([label for label, _ in self._answers])
        if self._sides:
            screen.say("Or first:", "dim")
            screen.menu([label for label, _ in self._sides], first=len(self._answers) + 1)
        screen.say("  ".join(f"{_key(name)} {name}" for name in self._commands()), "dim")

    def _choice(self, reply: str) -> Callable[[], Move] | None:
        entries, number = self._answers + self._sides, whole_number(reply.removesuffix("."))
        if number is not None:
            return entries[number - 1][1] if 1 <= number <= len(entries) else None
        if not reply:
            return entries[0][1] if len(self._answers) == 1 else None
        return next((act for label, act in entries if label.lower().rstrip("…") == reply), None)

    # Forms

    def _entries(self, forms: Sequence[Form]) -> list[tuple[str, Callable[[], Move]]]:
        """Forms that share a label, such as a trade with each player, share an entry."""
        groups: dict[str, list[Form]] = {}
        for form in forms:
            groups.setdefault(form.label, []).append(form)
        return [
            (label + ("…" if group[1:] or group[0].fields else ""), partial(self._fill, group))
            for label, group in groups.items()
        ]

    def _fill(self, group: list[Form]) -> Move:
        screen, form = self._screen, group[0]
        if len(group) > 1:
            form = group[pick(screen, form.label, [self._tell_apart(each) for each in group])]
        if not form.fields:
            # These include giving up, so one slip of a finger must not be enough.
            if not switch(screen.ask(f"{form.move.tell(self._voice)}? (y/n)")):
                raise Back
            return self._judge(form.move)
        screen.say(f"{form.label} (b goes back)", "dim")
        values = to_data(form.move)
        while True:
            fill(screen, form, values)
            try:
                return self._judge(values)
            except IllegalMove as refusal:
                if not asks_anything(form):
                    raise
                screen.warn(str(refusal))
                screen.say("Change it, or type b to go back.", "dim")

    def _tell_apart(self, form: Form) -> str:
        move = form.move
        return self._voice.name(move.to) if isinstance(move, Offer) else move.tell(self._voice)

    def _judge(self, move: object) -> Move:
        return runner_of(self._sitting.match).judge(self._seat, move).move

    # Commands

    def _commands(self) -> dict[str, Callable[[], None]]:
        screen, game = self._screen, self._sitting.game
        return {
            "position": self._position,
            "log": self._log,
            "hint": self._hint,
            **({"undo": self._undo} if self._sitting.journal.can_undo(self._seat) else {}),
            **({"orders": self._orders} if game.orders else {}),
            "rules": lambda: screen.page(catalog.manual(game)),
            "help": lambda: screen.say(HELP),
            "quit": self._quit,
        }

    def _command(self, reply: str) -> Callable[[], None] | None:
        reply = {"?": "help", "exit": "quit"}.get(reply, reply)
        commands = self._commands().items()
        return next((act for name, act in commands if reply in (name, _key(name))), None)

    def _position(self) -> None:
        view = self._sitting.match.view(self._seat)
        self._screen.panels(self._sitting.game.sketch(view, self._voice))

    def _log(self) -> None:
        lines = prompts.lines(self._sitting.match, self._seat, self._sitting.names)
        self._screen.log((line for line in lines if line.text), self._seat)

    def _hint(self) -> None:
        with self._screen.busy("The expert is thinking"):
            # No guard's alarm here, which would displace that of a timed game.
            expert = Guarded(bot("expert"), "expert", seconds=None)
            move = expert.choose(self._sitting.match.seat(self._seat))
        self._screen.say(f"The expert would choose: {move.tell(self._voice)}")

    def _undo(self) -> None:
        raise Undo

    def _orders(self) -> None:
        orders, given = self._sitting.game.orders, self._sitting.orders(self._seat)
        labels = [f"Cancel: {order.label}" if order in given else order.label for order in orders]
        order = orders[pick(self._screen, "Standing orders (b goes back)", labels)]
        self._sitting.toggle(self._seat, order)
        self._screen.say(f"{'Cancelled' if order in given else 'In force'}: {order.label}.")

    def _quit(self) -> None:
        raise Quit
