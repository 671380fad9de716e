"""Every message between server and browser. The client's types are generated from these."""

from functools import cache, partial
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from breakroom.engine import Form, Move, Order, Panel, Result
from breakroom.engine.options import OptionInfo
from breakroom.engine.prompts import Line, Prompt
from breakroom.server.refusal import Refusal
from breakroom.store.tables import Speed, Stage

MAX_MESSAGE_BYTES = 32_768

Key: TypeAlias = Annotated[str, Meta(pattern=r"^[\w-]{1,64}\Z")]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0)]
Level: TypeAlias = Literal["random", "easy", "normal", "expert"]
TurnSeconds: TypeAlias = Annotated[int, Meta(ge=5, le=7 * 24 * 3600)]
# The largest whole number that a browser holds exactly.
Seed: TypeAlias = Annotated[int, Meta(ge=0, le=2**53 - 1)]

# REST


class Problem(Struct):
    error: str


class Profile(Struct):
    secret: str


class GameInfo(Struct):
    id: str
    title: str
    designer: str
    blurb: str
    length: str
    min_players: int
    max_players: int
    usual_players: int
    usual_options: dict[str, Any]
    typical_rounds: dict[str, dict[int, int]]
    options: list[OptionInfo]
    orders: tuple[Order, ...]


class Manual(Struct):
    html: str


class Network(Struct):
    # Where other devices can reach this server; empty if it listens on loopback only.
    origins: list[str]


class NewSeat(Struct, forbid_unknown_fields=True):
    # `here` is a person on the host's device; `friend` is left open for the invite link.
    kind: Literal["here", "friend", "bot"]
    name: str = ""
    level: Level = "normal"
    character: Key | None = None


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    seats: list[NewSeat]
    options: dict[str, Any] = {}
    hints: bool = False
    turn_seconds: TurnSeconds | None = None
    seed: Seed | None = None
    # The id of an `UploadedPack`.
    pack: Key | None = None


class UploadedPack(Struct):
    id: str


class AskPreview(Struct, forbid_unknown_fields=True):
    options: dict[str, Any] = {}
    pack: Key | None = None


class Preview(Struct):
    # The game's pack as the options change it.
    pack: Any
    house_rules: tuple[str, ...]


class WinRecord(Struct):
    game: str
    played: int
    won: int


class Join(Struct, forbid_unknown_fields=True):
    name: str
    character: Key | None = None


class SeatInfo(Struct):
    name: str
    open: bool
    mine: bool
    person: bool
    # The level of the bot that plays this seat, for good or standing in for its person.
    bot: str | None
    away: bool
    character: str | None


class TableInfo(Struct):
    id: str
    game: str
    options: dict[str, Any]
    stage: Stage
    speed: Speed
    hosting: bool
    seats: list[SeatInfo]
    waiting: tuple[int, ...]
    winners: tuple[int, ...]
    rematch: str | None
    updated_at: float
    # True for the host, and for the other players while the host is away.
    presiding: bool
    hints: bool
    turn_seconds: int | None
    seed: int | None
    custom_pack: bool
    house_rules: tuple[str, ...]
    imported: bool


class ReplayStep(Struct):
    # How many of the replay's lines have been told by the end of this step.
    lines: int
    round: int
    # Each seat's `race_measure`; empty if the game has none.
    race: list[float]


class ReplayInfo(Struct):
    table: TableInfo
    seat: int | None
    # True once the table has ended: the lines hold every secret, and any seat can be asked for.
    revealed: bool
    pack: Any
    race_measure: str
    lines: list[Line]
    steps: list[ReplayStep]


# WebSocket, from the browser


class Hello(Struct, tag="hello", forbid_unknown_fields=True):
    """The first message. With no secret, the sender is a spectator."""

    secret: str | None = None
    seat: SeatNumber | None = None


class Request(Struct, forbid_unknown_fields=True):
    key: Key


class Watch(Request, tag="watch"):
    seat: SeatNumber | None
    whole_log: bool = False


class Play(Request, tag="play"):
    seat: SeatNumber
    move: dict[str, Any]
    # The id of the question being answered. A side move needs none.
    question: int | None = None


class Say(Request, tag="say"):
    seat: SeatNumber
    text: str
    to: SeatNumber | None = None


class SetOrder(Request, tag="order"):
    seat: SeatNumber
    order: str | None


class SetSpeed(Request, tag="speed"):
    speed: Speed


class SetBot(Request, tag="bot"):
    """Put a bot in an open seat, have one stand in for a person, or take the seat back."""

    seat: SeatNumber
    level: Level | None


class Ping(Request, tag="ping"):
    """Does nothing. Its acknowledgement shows that the connection is alive."""


class Rematch(Request, tag="rematch"):
    pass


class Undo(Request, tag="undo"):
    seat: SeatNumber


class AskHint(Request, tag="hint"):
    seat: SeatNumber


class SetSettings(Request, tag="settings"):
    hints: bool
    turn_seconds: TurnSeconds | None


AnyRequest: TypeAlias = (
    Watch
    | Play
    | Say
    | SetOrder
    | SetSpeed
    | SetBot
    | Rematch
    | Ping
    | Undo
    | AskHint
    | SetSettings
)

# WebSocket, from the server


class Welcome(Struct, tag="welcome"):
    game: GameInfo


class Ack(Struct, tag="ack"):
    key: str


class Refused(Struct, tag="refused"):
    key: str | None
    error: str


class Hint(Struct, tag="hint"):
    """Comes just before the acknowledgement of the request with this key."""

    key: str
    seat: int
    question: int
    # An answer, a filled-in form or a side move, ready to be played.
    move: Move
    label: str


class Said(Struct):
    seat: int
    to: int | None
    text: str


class ClockInfo(Struct):
    period: int
    # In seconds since 1970, by the server's clock.
    ends_at: float


class Position(Struct):
    view: Any
    status: str
    prompt: Prompt | None
    side_forms: list[Form]
    order: str | None
    # True if the standing order is about to answer the prompt.
    ordered: bool
    clock: ClockInfo | None
    result: Result | None
    scorecard: Panel | None
    can_undo: bool = False
    # When the turn timer has a bot answer for the people who are waited for, on the clock of `now`.
    deadline: float | None = None


class Update(Struct, tag="update"):
    table: TableInfo
    seat: int | None
    spectators: int
    position: Position | None
    # If true, `lines` and `chat` replace what the client has; otherwise they add to it.
    fresh: bool
    lines: list[Line]
    # Sent with a fresh update: whether the log has lines before these, and the game's pack.
    earlier: bool
    pack: Any
    chat: list[Said]
    now: float
    # With a fresh update: how many of the last lines came while this seat's owner was not looking.
    missed: int = 0


AnyNews: TypeAlias = Welcome | Update | Ack | Refused | Hint


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def decode(raw: bytes, kind: Any) -> Any:
    """What a browser sent, as the given type."""
    return _decode(_decoder(kind), raw)


def _decode(decoder: msgspec.json.Decoder[Any], raw: bytes) -> Any:
    if len(raw) > MAX_MESSAGE_BYTES:
        raise Refusal(f"A message can be at most {MAX_MESSAGE_BYTES:,} bytes.", 413)
    try:
        return decoder.decode(raw)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"That message is malformed: {error}.") from None


# Looking up so wide a union takes longer than decoding a request.
decode_request = partial(_decode, _decoder(AnyRequest))
