"""The options and the state of Human Resources."""

from functools import cached_property
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from breakroom import engine

from .cards import Colour, Pack
from .floor import Cell, Floor
from .spots import Spots


class Options(engine.Options, frozen=True, kw_only=True):
    promos: Annotated[
        bool,
        Meta(
            title="Promo cards",
            description="Adds Crowdfunding, Overtime and two Vice Presidents, in both colours.",
        ),
    ] = False


class Cubicle(Struct, frozen=True, array_like=True, gc=False):
    cell: Cell
    colour: Colour
    card: str


class Player(Struct):
    # Sorted, so that its order tells nothing.
    hand: list[str]
    projects: list[str] = []
    scored: list[str] = []
    # Face-down cards outside the hand whose places this player knows, given a perfect memory.
    seen: list[str] = []
    # Cards that they know to have left the deck, but have lost track of.
    lost: list[str] = []


class State(engine.State, kw_only=True, dict=True):
    players: list[Player]
    office: list[Cubicle]
    # The top of the deck is the end of the list.
    deck: list[str]
    discards: list[str] = []
    turn: int = 0
    turns_taken: int = 0
    # A card on its way between the mover's hand and the table, and which way up it is played.
    held: str | None = None
    face_down: bool = False
    # The manager at work.
    hired: str | None = None
    # Whether the mover has completed a pattern this turn.
    completed: bool = False

    @cached_property
    def floor(self) -> Floor:
        """The office's colours. Whatever changes the office sets this as well."""
        return Floor.of(
            [cubicle.cell for cubicle in self.office if cubicle.colour == "dark"],
            [cubicle.cell for cubicle in self.office if cubicle.colour == "light"],
        )

    @cached_property
    def spots(self) -> Spots:
        return Spots()


World: TypeAlias = engine.World[State, Options, Pack]
