"""Each game's numbering covers its moves, and its vector holds its view."""

from random import Random

import numpy as np
import pytest
from msgspec import Struct, structs

import breakroom
from breakroom import catalog
from breakroom.adapters.arena import Arena
from breakroom.engine.encoding import Bag, Skip, Word
from breakroom.engine.options import read_options
from breakroom.games import companion
from tests.games.test_conformance import kit_of
from tests.staging import world_of


def cases():
    for game in breakroom.games():
        rules, kit = catalog.find(game), kit_of(game)
        yield game, rules.max_players, {}
        for options in kit.OPTION_SETS:
            players = len(options.get("characters", ())) or rules.min_players
            if not rules.timed(read_options(rules, options)):
                yield game, players, options


def played(arena, seed, decisions):
    match, rng = arena.start(seed), Random(seed)
    bot = breakroom.bot("normal", seed)
    for _ in range(decisions):
        if match.result:
            break
        yield match, match.waiting[0]
        seat = match.waiting[0]
        move = bot.choose(match.seat(seat)) if rng.random() < 0.5 else rng.choice(match.moves(seat))
        match.play(seat, move)


@pytest.mark.parametrize(("game", "players", "options"), list(cases()))
def test_every_listed_move_has_an_action_of_its_own_and_every_view_fits(game, players, options):
    arena = Arena(game, players, options, None)
    for match, seat in played(arena, 1, 500):
        assert list(arena.actions.legal(match, seat).values()) == match.moves(seat)
        assert arena.observations.observe(match, seat).any()


def changed(value, layouts, name=""):
    """The value with one number, switch or item changed, in every way that can be."""
    layout = layouts.get(name) or layouts.get(type(value).__name__)
    if isinstance(layout, Skip | Word):
        return
    if isinstance(value, bool):
        yield name, not value
    elif isinstance(value, int):
        yield name, value + 1
    elif isinstance(value, Struct):
        for field, inner in structs.asdict(value).items():
            for where, new in changed(inner, layouts, f"{type(value).__name__}.{field}"):
                yield where, structs.replace(value, **{field: new})
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from ((name, value | {key: new}) for _, new in changed(inner, layouts))
    elif isinstance(value, tuple) and value and (name or not isinstance(value[0], int)):
        yield name, value[1:]
        for where, new in () if isinstance(layout, Bag) else changed(value[-1], layouts):
            yield where or name, (*value[:-1], new)


@pytest.mark.parametrize("game", breakroom.games())
def test_any_change_in_the_view_changes_the_observation_and_no_secret_does(game):
    arena, tried = Arena(game, None, None, None), set()
    world = world_of(arena.start(0))
    layouts = companion(game, "encoding").encoding(world.pack, world.options, world.players).layouts
    for at, (match, seat) in enumerate(played(arena, 2, 400)):
        if at % 20:
            continue
        seen, question = arena.observations.observe(match, seat), world_of(match).question
        assert np.array_equal(seen, arena.observations.observe(match.imagine(seat, at), seat))
        for where, view in changed(match.seat(seat).glance(), layouts):
            tried.add(where)
            other = arena.observations.encode(view, question, match.waiting)
            assert not np.array_equal(seen, other), where
    assert len(tried) > 8
