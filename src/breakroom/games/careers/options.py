"""What the players agree before a match."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from breakroom import engine

from .badges import Badge
from .changes import CustomBoard

MOST_POINTS = 5000
CHECKPOINTS_FROM = 200
# The book's suggestions, as percentages of cash, Happiness and Fame.
Preset: TypeAlias = Literal["50/25/25", "40/40/20", "50/20/30"]


EditionId: TypeAlias = Literal[
    "hi-tech",
    "london",
    "dr-who",
    "star-wars",
    "medieval",
    "renaissance",
    "surreal",
    "jazz",
    "millennial",
]
EDITIONS: dict[EditionId, str] = {
    "hi-tech": "Hi-Tech",
    "london": "London",
    "dr-who": "Dr. Who",
    "star-wars": "Star Wars",
    "medieval": "Medieval",
    "renaissance": "Renaissance",
    "surreal": "Surreal",
    "jazz": "Jazz Age",
    "millennial": "Millennial",
}


def _own_part(what: str) -> Meta:
    return Meta(
        ge=0,
        le=MOST_POINTS,
        title=f"Common formula: {what}",
        description="For a common formula of your own, set three parts that add up to the points.",
        extra={"advanced": True},
    )


def _house_rule(title: str, description: str) -> Meta:
    return Meta(title=f"House rule: {title}", description=description, extra={"advanced": True})


class Options(engine.Options, frozen=True, kw_only=True):
    points: Annotated[
        int,
        Meta(
            ge=1,
            le=MOST_POINTS,
            title="Points",
            description="What a Success Formula adds up to. 60 suits a first game.",
            extra={"suggest": (60, 100, 200)},
        ),
    ] = 100
    formula: Annotated[
        Literal["secret", "common", "random", "random_shared"],
        Meta(
            title="Success Formula",
            description="How the points are split between cash, Happiness and Fame.",
            extra={
                "labels": {
                    "secret": "Each writes a secret one",
                    "common": "One agreed by all",
                    "random": "A secret random one each",
                    "random_shared": "One random one for all",
                }
            },
        ),
    ] = "secret"
    common_preset: Annotated[
        Preset,
        Meta(
            title="Common formula",
            description="Percentages of cash, Happiness and Fame, when one is agreed by all.",
            extra={"advanced": True},
        ),
    ] = "50/25/25"
    common_cash: Annotated[int, _own_part("cash points")] | None = None
    common_happiness: Annotated[int, _own_part("Happiness")] | None = None
    common_fame: Annotated[int, _own_part("Fame")] | None = None
    minutes: (
        Annotated[
            int,
            Meta(
                ge=1,
                le=600,
                title="Timed game: minutes",
                description="Play with no formula. The most points win when the clock runs out.",
                extra={"suggest": (15, 30, 60)},
            ),
        ]
        | None
    ) = None
    timed_rounds: (
        Annotated[
            int,
            Meta(
                ge=1,
                le=10_000,
                title="Timed game: rounds",
                description="A timed game without a clock. The most points win after these rounds.",
                extra={"suggest": (20, 40), "advanced": True},
            ),
        ]
        | None
    ) = None
    opening_cards: Annotated[
        bool,
        Meta(
            title="Timed game: opening cards",
            description="Start a timed game with one Opportunity and two Experience cards.",
            extra={"advanced": True},
        ),
    ] = True
    doubles: Annotated[
        bool,
        _house_rule("doubles", "A double gives another turn. Three in a row mean Unemployment."),
    ] = False
    annual_raise: Annotated[
        bool, _house_rule("annual raise", "Every tenth Payday raises your salary by 10%.")
    ] = False
    backward_cards: Annotated[
        bool, _house_rule("backward cards", "Add Experience cards that move you backward.")
    ] = False
    checkpoints: Annotated[
        bool,
        _house_rule(
            "checkpoints",
            "From 200 points up, honour whoever is first to each half; from 500, each quarter.",
        ),
    ] = False
    edition: Annotated[
        EditionId,
        Meta(
            title="Edition",
            description="The same board in another time and place, with one twist.",
            extra={"labels": EDITIONS},
        ),
    ] = "hi-tech"
    board: (
        Annotated[
            CustomBoard,
            Meta(
                title="Custom board",
                description="Swap occupations, rename the college, add cards or throw for points.",
            ),
        ]
        | None
    ) = None
    characters: Annotated[
        tuple[Badge, ...],
        Meta(
            title="Characters",
            description="Tournament play: a character for each seat, with a level and a specialty.",
        ),
    ] = ()

    @property
    def timed(self) -> bool:
        return self.minutes is not None or self.timed_rounds is not None

    @property
    def common_parts(self) -> list[int]:
        parts = (self.common_cash, self.common_happiness, self.common_fame)
        return [part for part in parts if part is not None]


def check_options(options: Options) -> None:
    if options.timed and options.formula != "secret":
        raise ValueError("A timed game has no Success Formula, so leave option 'formula' alone.")
    if parts := options.common_parts:
        names = "Options 'common_cash', 'common_happiness' and 'common_fame'"
        if options.formula != "common":
            raise ValueError(f"{names} need option 'formula' to be 'common'.")
        if len(parts) < 3 or sum(parts) != options.points:
            raise ValueError(f"{names} must all be set, and add up to {options.points:,} points.")
    added = options.board.experience if options.board else ()
    if not options.backward_cards and any(isinstance(c.value, int) and c.value < 0 for c in added):
        raise ValueError("A negative Experience card in option 'board' needs 'backward_cards' too.")
    if options.checkpoints and options.points < CHECKPOINTS_FROM:
        raise ValueError(f"Option 'checkpoints' needs {CHECKPOINTS_FROM} points or more.")
