"""Words a match for people: the log, the line that says who is deciding, and the choices."""

from collections.abc import Sequence

from msgspec import Struct

from breakroom.engine.data import Ended, Event, Move
from breakroom.engine.forms import Form
from breakroom.engine.match import Match, runner_of, seen_since
from breakroom.engine.questions import BaseQuestion
from breakroom.engine.text import Voice


class Line(Struct, frozen=True):
    event: Event
    text: str
    heading: bool
    # The seats that the text names.
    about: tuple[int, ...]


class Answer(Struct, frozen=True):
    move: Move
    label: str


class Prompt(Struct, frozen=True):
    # Counts this seat's questions, so that a late answer cannot land on the next one.
    id: int
    question: BaseQuestion
    text: str
    answers: list[Answer]
    forms: list[Form]


def voice_of(match: Match, names: Sequence[str] | None) -> Voice:
    return Voice(runner_of(match).setup.pack, names)


def lines(
    match: Match, seat: int | None, names: Sequence[str], start: int = 0, last: int | None = None
) -> list[Line]:
    """The seat's log in words, from index `start` of the whole log; or only its `last` lines."""
    return worded(seen_since(match, seat, start)[-(last or 0) :], voice_of(match, names))


def worded(events: Sequence[Event], voice: Voice) -> list[Line]:
    told = []
    for event in events:
        voice.named.clear()
        told.append(Line(event, event.tell(voice), event.heading, tuple(sorted(voice.named))))
    return told


def status(match: Match, names: Sequence[str]) -> str:
    """Who is deciding what, or how the match ended, as anyone may read it."""
    world, voice = runner_of(match).world, voice_of(match, names)
    if match.result:
        return Ended(match.result.winners, match.result.reason).tell(voice)
    verb = "is" if len(match.waiting) == 1 else "are"
    return f"{voice.names(match.waiting)} {verb} {world.questions[-1].doing(world, voice)}"


def prompt(match: Match, seat: int, names: Sequence[str]) -> Prompt | None:
    if seat not in match.waiting:
        return None
    runner, voice = runner_of(match), voice_of(match, names)
    question = runner.world.questions[-1]
    return Prompt(
        runner.asked[seat],
        question.shown(runner.world, seat),
        question.prompt(runner.world, seat, voice),
        [Answer(move, move.tell(voice)) for move in runner.moves(seat)],
        list(question.forms(runner.world, seat, voice)),
    )


def side_forms(match: Match, seat: int, names: Sequence[str]) -> list[Form]:
    if match.result:
        return []
    runner = runner_of(match)
    return list(runner.game.side_forms(runner.world, seat, voice_of(match, names)))
