"""The pack as a designer writes it, and the cards that it makes."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from breakroom import engine
from breakroom.engine.text import counted

Colour: TypeAlias = Literal["dark", "light"]
COLOURS: tuple[Colour, Colour] = ("dark", "light")
OTHER: dict[Colour, Colour] = {"dark": "light", "light": "dark"}

Power: TypeAlias = Literal[
    "move",
    "swap",
    "draw_extra",
    "play_two",
    "take_discard",
    "shift",
    "remove",
    "exchange",
    "pick_up",
]
PromoPower: TypeAlias = Literal["crowdfunding", "overtime", "acquisitions", "operations"]
Condition: TypeAlias = Literal[
    "one_colour", "hand_at_least", "hand_at_most", "more_scored", "fewer_scored"
]
Kind: TypeAlias = Literal["project", "manager", "quota", "overtime"]
Name: TypeAlias = Annotated[
    str, Meta(min_length=1, max_length=40, description="Unlike any other card’s name.")
]
Points: TypeAlias = Annotated[int, Meta(ge=0, le=99, description="What the card scores.")]
Drawing: TypeAlias = Annotated[
    str,
    Meta(
        max_length=200,
        description="Such as XX/Xo, up to 5 by 5. X is the colour of the card’s back, o the other"
        " colour, a full stop anything or nothing, and / starts the next row.",
    ),
]

_POWERS: dict[Power | PromoPower, str] = {
    "move": "Move one cubicle anywhere in the office.",
    "swap": "Swap two neighbouring cubicles of different colours.",
    "draw_extra": "Draw a card, on top of the one that ends your turn.",
    "play_two": "Play two more cards as cubicles, projects or quotas.",
    "take_discard": "Take any card from the discard pile.",
    "shift": "Slide up to three joined cubicles in a straight line.",
    "remove": "Take one cubicle into your hand, unseen.",
    "exchange": "Take one cubicle, and lay a card from your hand in its place.",
    "pick_up": "Your rival picks up one of their open projects.",
    "crowdfunding": "A project of yours that your rival forms is yours to score. They score this.",
    "overtime": "When you complete a project, discard this to take another turn.",
    "acquisitions": "Take an open project from your rival, who scores this.",
    "operations": "Look at the deck’s top four cards and put them in any order.",
}
_PROMO_KINDS: dict[PromoPower, Kind] = {"crowdfunding": "project", "overtime": "overtime"}


class Project(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    points: Points
    pattern: Drawing

    def rows(self) -> list[str]:
        """The drawing in small letters. Line breaks may part the rows, or failing those spaces."""
        drawing = self.pattern.lower().replace("…", "...").strip()
        rows = re.split(r"[/|\r\n]", drawing)
        return [tight for row in (rows if rows[1:] else drawing.split()) if (tight := _tight(row))]

    def coloured(self, back: Colour) -> str:
        """The pattern of the copy with this back, such as 'DD/DL', without blank borders."""
        letters = str.maketrans("xo", "DL" if back == "dark" else "LD")
        rows = [row.translate(letters) for row in self.rows()]
        for _ in range(4):
            while not rows[0].strip("."):
                del rows[0]
            rows = turned(rows)
        return "/".join(rows)


def _tight(row: str) -> str:
    return "".join(row.split())


def turned(rows: list[str]) -> list[str]:
    """A drawing after a quarter turn clockwise."""
    return ["".join(column) for column in zip(*reversed(rows), strict=True)]


class Manager(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    power: Power


class Quota(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    back: Colour
    points: Points
    condition: Condition
    cards: Annotated[
        int,
        Meta(ge=0, le=20, description="For a condition on the hand, counting the quota itself."),
    ] = 0

    def wording(self) -> str:
        cards = counted(self.cards, "card")
        return {
            "one_colour": f"Hold {cards} or more, all {self.back}, counting this.",
            "hand_at_least": f"Hold {cards} or more, counting this.",
            "hand_at_most": f"Hold {cards} or fewer, counting this."
            if self.cards > 1
            else "Hold no card but this.",
            "more_scored": "Have more scored cards than your rival.",
            "fewer_scored": "Have fewer scored cards than your rival.",
        }[self.condition]


class Promo(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    power: PromoPower
    points: Points = 0


class Card(Struct, frozen=True):
    """One card. Its id is its back and its name: 'dark Hot Desk'."""

    id: str
    name: str
    back: Colour
    kind: Kind
    points: int = 0
    # A project's cubicles, such as 'DD/DL'. Crowdfunding has none.
    pattern: str = ""
    power: Power | PromoPower | None = None
    condition: Condition | None = None
    cards: int = 0
    text: str = ""


class Pack(engine.Pack, frozen=True):
    projects: tuple[Project, ...]
    managers: tuple[Manager, ...] = ()
    quotas: tuple[Quota, ...] = ()
    promos: tuple[Promo, ...] = ()
    hand_size: Annotated[int, Meta(ge=1, le=10)] = 3
    # True if the patterns are not the designer's, which players are then told.
    reconstructed: bool = False

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Every card by id, in the pack's order, dark before light."""
        rows: list[Project | Manager | Quota | Promo] = [*self.projects, *self.managers]
        rows += [*self.quotas, *self.promos]
        cards = [
            _card(row, back)
            for row in rows
            for back in ((row.back,) if isinstance(row, Quota) else COLOURS)
        ]
        return {card.id: card for card in cards}

    def deck(self, promos: bool) -> list[str]:
        """The ids of the cards in a match. Promos come last, and make two cards each."""
        ids = list(self.cards)
        return ids if promos else ids[: len(ids) - 2 * len(self.promos)]


def _card(row: Project | Manager | Quota | Promo, back: Colour) -> Card:
    head = (f"{back} {row.name}", row.name, back)
    match row:
        case Project():
            return Card(*head, "project", row.points, row.coloured(back))
        case Manager():
            return Card(*head, "manager", power=row.power, text=_POWERS[row.power])
        case Quota():
            text = row.wording()
            return Card(
                *head, "quota", row.points, condition=row.condition, cards=row.cards, text=text
            )
        case Promo():
            kind, text = _PROMO_KINDS.get(row.power, "manager"), _POWERS[row.power]
            return Card(*head, kind, row.points, power=row.power, text=text)


def quota_met(quota: Card, hand: Sequence[Card], scored: int, rival_scored: int) -> bool:
    """Whether the condition holds for this hand, which includes the quota."""
    match quota.condition:
        case "one_colour":
            return len(hand) >= quota.cards and all(card.back == quota.back for card in hand)
        case "hand_at_least":
            return len(hand) >= quota.cards
        case "hand_at_most":
            return len(hand) <= quota.cards
        case "more_scored":
            return scored > rival_scored
    return scored < rival_scored
