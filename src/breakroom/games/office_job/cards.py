"""The deck as a pack holds it, a row a card, and as the rules read it."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from breakroom import engine

from .moves import Menus
from .phrases import LASTING, Effect, read_effects
from .wording import sentence

Kind: TypeAlias = Literal["action", "event", "skill", "c-suite skill"]
Duration: TypeAlias = Literal[
    "start of next turn", "end of next turn", "end of second turn", "rest of game"
]

DURATIONS: dict[Duration, str] = {
    "start of next turn": "In play until your next turn starts.",
    "end of next turn": "In play until your next turn ends.",
    "end of second turn": "In play for two more of your turns.",
    "rest of game": "Permanent.",
}


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[
        str, Meta(min_length=1, max_length=60, description="No two cards share a name.")
    ]
    count: Annotated[int, Meta(ge=0, le=100, description="How many copies the deck has.")] = 1
    kind: Annotated[Kind, Meta(description="Only a C-Suite Skill has rules of its own.")] = "action"
    effects: Annotated[
        str,
        Meta(
            max_length=300,
            description="What it does, in order: 'you gain 2; target loses 1'. The game's manual"
            " lists the words.",
        ),
    ] = ""
    lasts: Annotated[
        Duration,
        Meta(
            description="Until when it stays in play, in its player's turns. A C-Suite Skill"
            " always stays for the rest of the game."
        ),
    ] = "start of next turn"
    cheat: Annotated[bool, Meta(description="Its player counts among the 'cheats'.")] = False
    flavour: Annotated[str, Meta(max_length=120, description="A line with no effect.")] = ""
    art: Annotated[
        str,
        Meta(max_length=30, description="A picture of the standard deck. Blank picks one to suit."),
    ] = ""


class Design(Struct, frozen=True):
    """A card with its phrases read."""

    effects: tuple[Effect, ...]
    lasts: Duration
    skill: bool
    cheat: bool
    # Whether whoever plays it picks a target.
    aimed: bool
    # Whether it matters how long it stays in play.
    lingers: bool

    @classmethod
    def of(cls, card: Card) -> "Design":
        effects, skill = read_effects(card.effects), card.kind == "c-suite skill"
        return cls(
            effects,
            "rest of game" if skill else card.lasts,
            skill,
            card.cheat,
            aimed=any(e.who == "target" or "target" in (e.condition or "") for e in effects),
            lingers=skill or card.cheat or any(e.verb in LASTING for e in effects),
        )


class Face(Struct, frozen=True):
    """A card's rules text."""

    rules: tuple[str, ...]
    # Empty if it does not matter.
    lasts: str
    # The first effect that is certain to happen, for a picture and a corner badge.
    headline: Effect | None

    @classmethod
    def of(cls, design: Design) -> "Face":
        rules = tuple(map(sentence, design.effects))
        if design.skill:
            rules += ("Opens the C-Suite.",)
        certain = [effect for effect in design.effects if not effect.condition]
        return cls(
            rules or ("Nothing happens.",),
            DURATIONS[design.lasts] if design.lingers else "",
            certain[0] if certain else None,
        )

    def __str__(self) -> str:
        return " ".join((*self.rules, self.lasts)).strip()


class Pack(engine.Pack, frozen=True):
    cards: Annotated[tuple[Card, ...], Meta(max_length=250)]
    reconstructed: Annotated[
        bool, Meta(description="Tell players that these are not the author's cards.")
    ] = False

    @cached_property
    def designs(self) -> dict[str, Design]:
        return {card.name: Design.of(card) for card in self.cards}

    @cached_property
    def faces(self) -> dict[str, Face]:
        return {name: Face.of(design) for name, design in self.designs.items()}

    @cached_property
    def deck(self) -> tuple[str, ...]:
        return tuple(card.name for card in self.cards for _ in range(card.count))

    @cached_property
    def menus(self) -> Menus:
        return Menus({name: design.aimed for name, design in self.designs.items()})
