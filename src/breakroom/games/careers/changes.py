"""A custom board, as players write it: the changes that the rule book allows."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from .effects import Action, Part

MOST_COPIES = 12
Label: TypeAlias = Annotated[str, Meta(max_length=40)]
Text: TypeAlias = Annotated[str, Meta(max_length=120)]
Copies: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_COPIES)]
Example: TypeAlias = Literal["tesla", "apple"]
# The book's marks for one die and for two.
Mark: TypeAlias = Literal["?", "??"]


class Wording(Part, frozen=True):
    label: Label = ""
    text: Text = ""


class Occupation(Part, frozen=True):
    """Takes the place of the path with id `replaces`, and keeps its fee and values."""

    replaces: Label
    name: Label
    # A new name for the programme that waives its fee.
    programme: Label = ""
    # From the first square on, and then the shortcut's. The rest get plain labels.
    squares: Annotated[tuple[Wording, ...], Meta(max_length=200)] = ()


class AddedOpportunity(Part, frozen=True):
    action: Action
    count: Copies = 1
    label: Label = ""
    text: Text = ""


class AddedExperience(Part, frozen=True):
    value: Annotated[int, Meta(ge=-12, le=12)] | Literal["?", "??", "???"]
    count: Copies = 1


class RandomSquare(Part, frozen=True):
    """A path square, such as "fmc-4", whose printed points give way to a throw."""

    square: Label
    happiness: Mark | None = None
    fame: Mark | None = None


class CustomBoard(Part, frozen=True):
    occupations: Annotated[tuple[Example | Occupation, ...], Meta(max_length=20)] = ()
    college: Label = ""
    opportunity: Annotated[tuple[AddedOpportunity, ...], Meta(max_length=20)] = ()
    experience: Annotated[tuple[AddedExperience, ...], Meta(max_length=20)] = ()
    random_squares: Annotated[tuple[RandomSquare, ...], Meta(max_length=100)] = ()
