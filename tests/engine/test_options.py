"""Describing options, and refusing bad ones by name."""

import re
from typing import Annotated, Literal

import pytest
from msgspec import Meta

from breakroom import engine
from breakroom.engine.options import describe_options, read_options
from tests.engine import toy


class Options(engine.Options, frozen=True, kw_only=True):
    points: Annotated[int, Meta(title="Points", ge=10, le=1000, extra={"suggest": [60, 100]})] = 60
    pace: Annotated[
        Literal["slow", "fast"],
        Meta(title="Pace", extra={"labels": {"slow": "Leisurely", "fast": "Brisk"}}),
    ] = "slow"
    teams: Annotated[bool, Meta(title="Teams", description="Play in pairs.")] = False


class Tunable(toy.Toy):
    options_type = Options

    def check_options(self, options):
        if options.teams and options.pace == "fast":
            raise ValueError("Teams need the slow pace.")


GAME = Tunable()


def test_options_are_described_for_a_form():
    points, pace, teams, limit = describe_options(GAME)
    assert (points.kind, points.low, points.high, points.suggest) == ("number", 10, 1000, (60, 100))
    assert (pace.kind, pace.choices) == ("choice", (("slow", "Leisurely"), ("fast", "Brisk")))
    assert (teams.kind, teams.default, teams.description) == ("switch", False, "Play in pairs.")
    assert (limit.name, limit.optional, limit.advanced) == ("round_limit", True, True)


def test_what_is_left_out_takes_its_default():
    assert read_options(GAME, None) == Options()
    assert read_options(GAME, {"points": 10, "round_limit": None}) == Options(points=10)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (
            {"pionts": 60},
            "no option 'pionts'. Did you mean 'points'? Its options are: points, pace",
        ),
        ({1: 60}, "no option 1."),
        ({"points": 9}, "'points' must be a whole number from 10 to 1,000, not 9."),
        ({"points": "60"}, "not '60'."),
        ({"points": True}, "not True."),
        ({"points": None}, "not None."),
        ({"points": 60, "pace": "warp"}, "'pace' must be slow or fast, not 'warp'."),
        ({"teams": 1}, "'teams' must be true or false, not 1."),
        ({"round_limit": 0}, "'round_limit' must be a whole number from 1 to 1,000,000"),
        ({"teams": True, "pace": "fast"}, "Teams need the slow pace."),
        (["teams"], "must be a mapping"),
    ],
)
def test_a_bad_option_is_named_with_what_is_allowed(given, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        read_options(GAME, given)
