"""An edition: its own words and colours for the one board, and one twist."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle

from msgspec.structs import asdict, replace

from .. import effects as fx
from ..board import Board, ExperienceCard, Look, OpportunityCard, Words
from .renaming import Module, install, leads_to, read_layer, relabel_cards, reworded, wording


class Settings(fx.Part, frozen=True):
    starting_cash: fx.Money | None = None
    starting_salary: fx.Price | None = None
    retire_after: fx.Count | None = None


class Twist(fx.Part, frozen=True):
    says: str
    settings: Settings = Settings()
    # Other effects for border squares, by their Hi-Tech labels.
    border: dict[str, tuple[fx.Effect, ...]] = {}
    # Other numbers of cards, by id, and more Experience cards.
    counts: dict[str, fx.Count] = {}
    experience: tuple[ExperienceCard, ...] = ()


class CardTexts(fx.Part, frozen=True):
    """A card that names a square takes that square's text."""

    paid: str
    golden: str
    travel: str
    knocks: str
    favors: str
    get_out: str
    extra_turn: str
    forward: str
    backward: str
    wild: str


class Theme(fx.Part, frozen=True):
    title: str
    setting: str
    # Whether the names and the twist are Breakroom's, and not the designer's.
    ours: bool
    currency: str
    pharmacist: str
    degrees: tuple[str, ...]
    words: Words
    look: Look
    twist: Twist
    # 'Label | text' by Hi-Tech label. Squares that share a label take a list in turn.
    border: dict[str, str | tuple[str, ...]]
    cards: CardTexts
    paths: dict[str, Module]


@cache
def read(edition: str) -> Theme:
    return read_layer(Theme, "editions", f"{edition}.toml")


def sentences(theme: Theme) -> list[str]:
    whose = "Its names and twist are Breakroom’s own." if theme.ours else ""
    return [f"{theme.title} edition: {theme.setting} {whose}".strip(), f"Twist: {theme.twist.says}"]


def apply(board: Board, theme: Theme) -> Board:
    if misfit := next(_misfits(board, theme), None):
        raise ValueError(
            f"The {theme.title} edition renames the Hi-Tech board, but this pack {misfit}."
            " Leave option 'edition' at 'hi-tech' to play the pack as it is."
        )
    board = _border(_twisted(board, theme.twist), theme)
    for path_id, module in theme.paths.items():
        board = install(board, board.path_named[path_id], module)
    degrees = zip(board.degrees, theme.degrees, strict=True)
    board = replace(
        board,
        title=theme.title,
        currency=theme.currency,
        pharmacist=theme.pharmacist,
        words=theme.words,
        look=theme.look,
        degrees=tuple(replace(degree, name=name) for degree, name in degrees),
        experience=tuple(_experience(card, theme.cards) for card in board.experience),
    )
    return relabel_cards(board, lambda card: _opportunity_text(board, card, theme.cards))


def _misfits(board: Board, theme: Theme) -> Iterator[str]:
    labels = {square.label for square in board.border}
    yield from (f"has no border square {label!r}" for label in theme.border if label not in labels)
    for path_id, module in theme.paths.items():
        if (path := board.path_named.get(path_id)) is None:
            yield f"has no path {path_id!r}"
        elif len(path.all_squares) != len(module.squares):
            yield f"has {len(path.all_squares)} squares in {path.name}, not {len(module.squares)}"
    if len(board.degrees) != len(theme.degrees):
        yield f"has {len(board.degrees)} degrees to a programme, not {len(theme.degrees)}"
    yield from (f"has no card {card!r}" for card in theme.twist.counts if card not in board.deck_of)


def _twisted(board: Board, twist: Twist) -> Board:
    settings = {name: value for name, value in asdict(twist.settings).items() if value is not None}
    counts = twist.counts
    return replace(
        board,
        border=tuple(
            replace(s, effects=twist.border.get(s.label, s.effects)) for s in board.border
        ),
        opportunity=tuple(replace(c, count=counts.get(c.id, c.count)) for c in board.opportunity),
        experience=tuple(replace(c, count=counts.get(c.id, c.count)) for c in board.experience)
        + twist.experience,
        **settings,
    )


def _border(board: Board, theme: Theme) -> Board:
    lines = {
        label: cycle([line] if isinstance(line, str) else line)
        for label, line in theme.border.items()
    }
    border = tuple(
        reworded(square, wording(next(lines[square.label]))) if square.label in lines else square
        for square in board.border
    )
    return replace(board, border=border)


def _experience(card: ExperienceCard, texts: CardTexts) -> ExperienceCard:
    text = texts.wild if card.wild else texts.backward if card.steps < 0 else texts.forward
    return card if card.two_way else replace(card, text=text)


def _opportunity_text(board: Board, card: OpportunityCard, texts: CardTexts) -> str:
    match card.action:
        case fx.Join(expenses_paid=True):
            return texts.paid
        case fx.Join() | fx.GoTo():
            square = leads_to(board, card.action)
            return square.text if square else texts.golden
        case fx.Nearest(kind=kind):
            return texts.travel if kind == "station" else texts.knocks
        case fx.Favors():
            return texts.favors
        case fx.GetOut():
            return texts.get_out
    return texts.extra_turn
