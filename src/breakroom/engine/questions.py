"""Questions, and the three ways a flow asks them."""

from collections.abc import Generator, Sequence
from typing import Any, ClassVar, NoReturn, TypeAlias, TypeVar

from msgspec import Struct

from breakroom.engine.data import Move
from breakroom.engine.errors import IllegalMove
from breakroom.engine.forms import Form
from breakroom.engine.text import Voice, listing

T = TypeVar("T")


class BaseQuestion(Struct, frozen=True, gc=False, tag=True):
    """One description of a choice: its moves, its check and its wording.

    Its fields hold only public facts. Subclasses narrow `world` to their game's World.
    """

    # Read on every move, where `isinstance` would be slower.
    sealed: ClassVar[bool] = False

    def moves(self, world: Any, seat: int) -> Sequence[Move]:
        """The legal answers now, in a fixed order. Never empty; may be a sample of a range."""
        raise NotImplementedError

    def check(self, world: Any, seat: int, move: Move) -> None:
        """Judge an answer that `moves` did not list: return to allow it, or raise IllegalMove."""
        self.refuse(world, seat, move)

    def refuse(self, world: Any, seat: int, move: Move) -> NoReturn:
        """The refusal of last resort, for a move that answers some other question."""
        voice = Voice(world.pack)
        legal = [f"“{answer.tell(voice)}”" for answer in self.moves(world, seat)]
        shown = legal if len(legal) <= 6 else [*legal[:5], f"{len(legal) - 5} others"]
        raise IllegalMove(f"That is not a choice now. Choose {listing(shown, 'or')}.")

    def forms(self, world: Any, seat: int, voice: Voice) -> Sequence[Form]:
        """The answers that have amounts to fill in."""
        return ()

    def shown(self, world: Any, seat: int) -> "BaseQuestion":
        """The question as the asked person is sent it. It may add previews, private or costly."""
        return self

    def prompt(self, world: Any, seat: int, voice: Voice) -> str:
        """What the asked seat reads: 'Raise or drop out'."""
        raise NotImplementedError

    def doing(self, world: Any, voice: Voice) -> str:
        """What everyone else reads after 'Ann is' or 'Ann and Bo are': 'choosing an action'."""
        raise NotImplementedError


class Question(BaseQuestion, frozen=True):
    """Asked of one seat, whose answer is public and goes to the flow."""

    seat: int


class Sealed(BaseQuestion, frozen=True):
    """Asked of one or more seats at once, whose answers are secret and go into the state."""

    sealed: ClassVar[bool] = True
    seats: tuple[int, ...]

    def keep(self, world: Any, seat: int, move: Any) -> None:
        """Put one seat's answer in the state."""
        raise NotImplementedError


Flow: TypeAlias = Generator[Question | Sealed, Move | None, T]


def ask(question: Question) -> Flow[Move]:
    """The answer. If a side move's flow interrupts, the question is put again."""
    while (move := (yield question)) is None:
        pass
    return move


def ask_once(question: Question) -> Flow[Move | None]:
    """The answer, or None if a side move's flow interrupted and things may have changed."""
    return (yield question)


def seal(question: Sealed) -> Flow[None]:
    """Wait until every seat's answer is in the state."""
    if question.seats:
        yield question
