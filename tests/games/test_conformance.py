"""The checks that every registered game inherits. A game's folder here supplies `kit.py`."""

import hashlib
import importlib
import json
import os
import subprocess
import sys
from collections import Counter
from random import Random

import msgspec
import pytest

import breakroom
from breakroom import IllegalMove, catalog, to_data
from breakroom.engine import Choice, Goods, Number, Restarted, SideMove, prompts, saves
from breakroom.engine.inputs import Redeal
from breakroom.engine.match import runner_of
from breakroom.engine.options import describe_options
from breakroom.engine.replay import Replay
from breakroom.engine.undo import Journal
from tests.staging import NAMES, state_of, world_of

MOST_DECISIONS = 200_000
# How long a match may run where it is examined at every step.
CLOSE_UP_ROUNDS = 40


def kit_of(game):
    return importlib.import_module(f"tests.games.{game.replace('-', '_')}.kit")


def pytest_generate_tests(metafunc):
    only = metafunc.config.getoption("game")
    games = [only] if only else breakroom.games()
    if "players" in metafunc.fixturenames:
        cases = []
        for game in games:
            rules, kit = catalog.find(game), kit_of(game)
            counts = range(rules.min_players, rules.max_players + 1)
            cases += [(game, players, kit.QUICK) for players in counts]
            cases += [
                (game, counts[at % 3 % len(counts)], extra)
                for at, extra in enumerate(kit.OPTION_SETS)
            ]
        ids = [
            f"{game}-{n}-{','.join(f'{k}={v}'[:40] for k, v in o.items())}" for game, n, o in cases
        ]
        metafunc.parametrize(("game", "players", "options"), cases, ids=ids)
    elif "game" in metafunc.fixturenames:
        metafunc.parametrize("game", games)


def step(match, rng, advised=0.5):
    """Play one input: a side move, the normal bot's choice or a random one."""
    seat = rng.randrange(match.players)
    if rng.random() < 0.05 and (sides := match.side_moves(seat)):
        move = rng.choice(sides)
    else:
        seat = rng.choice(match.waiting)
        level = "normal" if rng.random() < advised else "random"
        move = breakroom.bot(level, rng.getrandbits(32)).choose(match.seat(seat))
    match.play(seat, move)
    return seat, move


def moments(game, players, options, seed, count):
    """About `count` moments of one match, spread over it, then its end. Not to be played on."""
    options = options if "timed_rounds" in options else {"round_limit": CLOSE_UP_ROUNDS} | options

    def run():
        match, rng = breakroom.new(game, players, seed, options), Random(seed)
        while match.result is None:
            yield match
            step(match, rng, advised=0.8)
        yield match

    length = sum(1 for _ in run())
    chosen = {0, length - 1, *Random(seed).sample(range(length), min(count, length))}
    return (match for at, match in enumerate(run()) if at in chosen)


def looks(match, seat):
    """All that reaches one seat, or a spectator."""
    seen = [match.view(seat), match.log(seat), match.waiting, prompts.status(match, NAMES)]
    if seat is not None:
        seen += [match.moves(seat), match.side_moves(seat)]
        seen += [prompts.prompt(match, seat, NAMES), prompts.side_forms(match, seat, NAMES)]
    return msgspec.json.encode(seen)


def truth(match):
    return to_data([state_of(match), world_of(match).questions, match.waiting])


def test_random_play_ends_and_someone_always_has_a_move(game, players, options):
    kit, rng = kit_of(game), Random(players)
    match = breakroom.new(game, players, players, {"round_limit": 500} | options)
    cards = kit.cards(world_of(match))
    for _ in range(MOST_DECISIONS):
        if match.result:
            break
        assert match.waiting
        for seat in range(players):
            assert bool(match.moves(seat)) == (seat in match.waiting)
        seat = rng.choice(match.waiting)
        match.play(seat, rng.choice(match.moves(seat)))
        assert kit.cards(world_of(match)) == cards
        kit.audit(world_of(match))
    assert match.result is not None
    assert match.waiting == ()
    assert len(match.result.scores) == players
    assert set(match.result.winners) <= set(range(players))
    assert match.result.reason


def test_normal_bots_play_to_a_win(game, players, options):
    match = breakroom.new(game, players, 11, {"round_limit": 500} | options)
    bot = breakroom.bot("normal", 11)
    for _ in range(MOST_DECISIONS):
        if match.result:
            break
        match.play(match.waiting[0], bot.choose(match.seat(match.waiting[0])))
    assert match.result.winners
    rules, voice = catalog.find(game), prompts.voice_of(match, NAMES)
    card = rules.scorecard(world_of(match), voice)
    assert [row[0] for row in card.rows] == list(NAMES[:players])
    assert {len(row) for row in card.rows} == {len(card.columns)}


def test_the_round_limit_ends_a_match_with_no_winners(game):
    match = breakroom.new(game, catalog.find(game).usual_players, 1, {"round_limit": 2})
    rng = Random(1)
    while match.result is None:
        match.play(match.waiting[0], rng.choice(match.moves(match.waiting[0])))
    assert (match.result.winners, match.result.reason) == ((), "the round limit was reached")


def test_the_kit_tries_every_option(game):
    kit = kit_of(game)
    tried = {name for options in [kit.QUICK, *kit.OPTION_SETS] for name in options}
    assert tried | {"round_limit"} == {info.name for info in describe_options(catalog.find(game))}


def test_every_listed_move_and_side_move_can_be_played(game, players, options):
    kit, rng = kit_of(game), Random(2)
    for match in moments(game, players, options, 2, 25):
        cards = kit.cards(world_of(match))
        for seat in range(players):
            moves, sides = match.moves(seat), match.side_moves(seat)
            assert len(set(moves)) == len(moves)
            assert all(isinstance(move, SideMove) for move in sides)
            for move in rng.sample(moves, min(len(moves), 6)) + sides[:6]:
                twin = match.copy()
                twin.play(seat, to_data(move))
                assert kit.cards(world_of(twin)) == cards
                kit.audit(world_of(twin))


def mangled(move, rng):
    data = to_data(move)
    if names := [name for name in data if name != "type"]:
        odd = [-1, 0, 1, 7, 99, 10**12, "", "x", None, True, 1.5, [], [99], [{"item": "x"}]]
        data[rng.choice(names)] = rng.choice(odd)
    return data


def filled_in(form, rng):
    data = to_data(form.move)
    for field in form.fields:
        assert field.name in data
        if isinstance(field, Number):
            data[field.name] = rng.randint(field.low, field.high)
        elif isinstance(field, Choice):
            data[field.name] = rng.choice(field.choices)[0]
        elif isinstance(field, Goods):
            items = rng.sample(field.items, min(len(field.items), rng.randrange(3)))
            data[field.name] = [{"item": item.id, "count": item.step} for item in items]
    return data


def test_a_refused_move_changes_nothing_and_an_allowed_one_breaks_nothing(game, players, options):
    kit, rng, pool, refused = kit_of(game), Random(3), {}, 0
    for match in moments(game, players, options, 3, 25):
        cards, before, twin = kit.cards(world_of(match)), truth(match), match.copy()
        events = len(world_of(match).events)
        for seat in {*match.waiting, rng.randrange(players)}:
            pool |= {type(move): move for move in match.moves(seat) + match.side_moves(seat)}
            prompt = prompts.prompt(match, seat, NAMES)
            forms = prompts.side_forms(match, seat, NAMES) + (prompt.forms if prompt else [])
            tries = [None, "roll", 3, {}, *pool.values()]
            tries += [mangled(move, rng) for move in pool.values()]
            for move in tries + [filled_in(form, rng) for form in forms]:
                try:
                    twin.play(seat, move)
                except IllegalMove:
                    refused += 1
                    assert truth(twin) == before
                    assert len(world_of(twin).events) == events
                else:
                    assert kit.cards(world_of(twin)) == cards
                    kit.audit(world_of(twin))
                    assert twin.result or all(twin.moves(asked) for asked in twin.waiting)
                    twin = match.copy()
    assert refused


def test_copies_and_saves_play_on_identically(game, players, options):
    for at, match in enumerate(moments(game, players, options, 4, 12)):
        before = truth(match)
        twins = [match.copy(), breakroom.load(match.save())]
        assert [truth(twin) for twin in twins] == [before, before]
        assert not any(isinstance(event, Restarted) for event in twins[1].log(None))
        for twin in twins:
            rng = Random(at)
            for _ in range(15):
                if twin.result is None:
                    step(twin, rng)
        assert twins[0].save() == twins[1].save()
        assert truth(match) == before


def test_a_copy_is_exact_at_every_decision(game, players, options):
    match, rng = breakroom.new(game, players, 9, options), Random(9)
    for _ in range(600):
        if match.result is None:
            step(match, rng)
            twin = match.copy()
            assert (state_of(twin), twin.waiting) == (state_of(match), match.waiting)
            assert world_of(twin).questions == world_of(match).questions


PLAY_ON = """
import hashlib, json, sys, breakroom
for save in json.load(sys.stdin):
    match, bot = breakroom.load(save), breakroom.bot("easy", 5)
    for _ in range(150):
        if match.result is None:
            match.play(match.waiting[0], bot.choose(match.seat(match.waiting[0])))
    print(hashlib.sha256(match.save()).hexdigest())
"""


def test_a_save_plays_on_identically_in_another_process(game):
    saves, expected = [], []
    for match in moments(game, catalog.find(game).usual_players, kit_of(game).QUICK, 5, 6):
        saves.append(match.save().decode())
        twin, bot = match.copy(), breakroom.bot("easy", 5)
        for _ in range(150):
            if twin.result is None:
                twin.play(twin.waiting[0], bot.choose(twin.seat(twin.waiting[0])))
        expected.append(hashlib.sha256(twin.save()).hexdigest())
    for hash_seed in "12":
        other = subprocess.run(
            [sys.executable, "-c", PLAY_ON],
            input=json.dumps(saves),
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            capture_output=True,
            text=True,
            check=True,
        )
        assert other.stdout.split() == expected


def test_an_imagined_match_looks_the_same_and_can_be_played(game, players, options):
    kit, rng = kit_of(game), Random(6)
    for match in moments(game, players, options, 6, 25):
        seat, cards = rng.randrange(players), kit.cards(world_of(match))
        dream = match.imagine(seat, rng.getrandbits(32))
        assert looks(dream, seat) == looks(match, seat)
        assert looks(dream, None) == looks(match, None)
        known = Counter(map(repr, match.log(seat)))
        for other in range(players):
            assert Counter(map(repr, dream.log(other))) <= known
        assert truth(dream.copy()) == truth(dream)
        assert truth(dream.imagine(seat, 1)) == truth(match.imagine(seat, 1))
        for _ in range(20):
            assert kit.cards(world_of(dream)) == cards
            kit.audit(world_of(dream))
            if dream.result is None:
                step(dream, rng)


def test_a_secret_shows_only_to_those_who_know_it(game, players, options):
    kit, rng, changed = kit_of(game), Random(7), 0
    for match in moments(game, players, options, 7, 20):
        for change in [] if match.result else kit.SECRETS:
            twin = match.copy()
            knowers = change(world_of(twin), rng)
            if knowers is None or truth(twin) == truth(match):
                continue
            changed += 1
            others = [seat for seat in range(players) if seat not in knowers]
            for seat in [None, *rng.sample(others, min(len(others), 2))]:
                assert looks(twin, seat) == looks(match, seat), change.__name__
            if others:
                # Redealt in place, since a copy of the twin would replay away the change.
                plain, redeal = match.copy(), Redeal(rng.choice(others), bytes(16), 0)
                runner_of(twin).apply(redeal)
                runner_of(plain).apply(redeal)
                assert truth(twin) == truth(plain), change.__name__
    assert changed


def test_everything_can_be_worded_and_nothing_handed_out_changes_later(game, players, options):
    rules, kept = catalog.find(game), []
    for match in moments(game, players, options, 8, 25):
        voice, world = prompts.voice_of(match, NAMES), world_of(match)
        assert sum(rules.prospects(world)) == pytest.approx(1)
        for seat in (None, *match.waiting):
            kept.append((match.view(seat), to_data(match.view(seat))))
            assert isinstance(match.view(seat), rules.view_type)
            assert rules.sketch(match.view(seat), voice)
        for seat in match.waiting:
            prompt = prompts.prompt(match, seat, NAMES)
            assert type(prompt.question) in rules.question_types
            assert prompt.text
            labels = [answer.label for answer in prompt.answers]
            assert len(set(labels)) == len(labels)
            assert all(str(move)[0].isupper() for move in match.moves(seat))
            for order in rules.orders:
                assert rules.obey(world, seat, order.id) in (None, *match.moves(seat))
    assert all(to_data(view) == data for view, data in kept)
    for seat in range(players):
        for line in prompts.lines(match, seat, NAMES):
            assert type(line.event) in rules.event_types
            assert isinstance(hash(line.event), int), "events must be immutable"
            assert "Seat " not in line.text


def test_a_move_that_can_be_undone_taught_its_player_nothing(game, players, options):
    rng, undone = Random(10), 0
    for match in moments(game, players, options, 10, 30):
        for seat in match.waiting[:1]:
            move = rng.choice(match.moves(seat))
            journal = Journal(match.copy())
            journal.play(seat, move)
            if not journal.can_undo(seat):
                continue
            for seed in range(3):
                dream = match.imagine(seat, seed)
                dream.play(seat, move)
                # A rival with another secret goal might have won by now, which ends all undoing.
                assert dream.result or looks(dream, seat) == looks(journal.match, seat), move
            journal.undo(seat)
            assert truth(journal.match) == truth(match)
            assert truth(breakroom.load(journal.match.save())) == truth(match)
            undone += 1
    assert undone


def test_a_replay_shows_each_seat_what_it_saw_at_the_time(game):
    rules = catalog.find(game)
    options = {"round_limit": 12} | kit_of(game).QUICK
    match, rng = breakroom.new(game, rules.usual_players, 12, options), Random(12)
    views = {len(match.log(0)): match.view(0)}
    while match.result is None:
        step(match, rng)
        views.setdefault(len(match.log(0)), match.view(0))
    header, part = saves.unpack(match.save())
    replay = Replay(saves.read(rules, header, [part]), 0)
    assert {m.events: replay.at(at).view(0) for at, m in enumerate(replay.moments)} == views
    assert {len(lap.values) for lap in replay.race} == {match.players}


def test_the_manual_credits_the_designer(game):
    rules = catalog.find(game)
    assert rules.designer in catalog.manual(rules)
