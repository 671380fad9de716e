"""The normal bot's judgement."""

from itertools import pairwise

import pytest

import breakroom
from breakroom.games.class_struggle import (
    GAME,
    Accept,
    Buy,
    Decline,
    Exchange,
    Offer,
    Produce,
    Take,
)
from tests.games.class_struggle.table import (
    ANN,
    BO,
    MIDDLE,
    UPPER,
    landing,
    lots,
    player,
    table,
)
from tests.staging import world_of


def choice(match, seat, level="normal", seed=0):
    return breakroom.bot(level, seed).choose(match.seat(seat))


def play_out(match, choose):
    while match.result is None:
        match.play(match.waiting[0], choose(match.waiting[0]))
    return match.result


def test_it_buys_the_square_that_lifts_it():
    assert choice(landing("L5", player(owns="L2 L3", steel=3)), ANN) == Buy("L5")


def test_it_spends_its_last_cards_on_a_part_that_it_needs():
    inputs = {"steel": 2, "power": 1}
    assert choice(landing("M5", player(owns=MIDDLE[0], **inputs)), ANN) == Produce("M5")
    ann = player(owns=UPPER[0], automobiles=5, **inputs)
    assert choice(landing("U4", ann, player(owns="U4")), ANN) == Produce("M5")


def test_it_shops_at_the_market_for_the_factory_next_door():
    match = landing("U12", player(owns=UPPER[0], oil=6, steel=1, power=2, automobiles=5))
    assert choice(match, ANN) == Exchange("oil", "steel", 2)
    match.play(ANN, Exchange("oil", "steel", 2))
    assert choice(match, ANN) == Produce("M15")


def test_it_trades_for_the_card_that_a_landing_lacks():
    ann = player(owns=UPPER[0], munitions=1, uranium=1, steel=1, oil=4, weapons=2)
    match = landing("U5", ann, player(power=6))
    offer = choice(match, ANN)
    assert (offer.to, offer.take) == (BO, lots(power=1))
    match.play(ANN, offer)
    assert choice(match, BO) == Accept()
    match.play(BO, Accept())
    assert choice(match, ANN) == Produce("U5")


def test_it_takes_the_prize_that_serves_its_victory():
    seats = player(owns=MIDDLE[0], computers=6), player(owns=MIDDLE[1])
    match = landing("M19", *seats, player(owns=UPPER[2], weapons=1), dice=(6, 6, 1, 1))
    assert choice(match, ANN) == Take(lots(computers=1))


@pytest.mark.parametrize(("held", "accepts"), [(2, True), (9, False)])
def test_it_refuses_a_rich_offer_that_hands_a_rival_the_win(held, accepts):
    ann = player(owns=UPPER[0], weapons=held, computers=3)
    match = table(ann, player(owns=UPPER[1], weapons=1, computers=2))
    match.play(ANN, Offer(BO, lots(computers=3), lots(weapons=1)))
    assert (choice(match, BO) == Accept()) == accepts


def test_it_refuses_the_square_or_the_last_input_that_would_win_for_a_rival():
    climber = table(player(owns="L2 L3 L4 M1 M2", weapons=10, computers=4), player(owns="L22"))
    climber.play(ANN, Offer(BO, lots(computers=4), lots("L22")))
    ann = player(owns=f"{UPPER[0]} U5", weapons=8, munitions=1, uranium=1, steel=1, computers=2)
    maker = landing("U5", ann, player(power=5))
    maker.play(ANN, Offer(BO, lots(computers=2), lots(power=1)))
    assert [choice(match, BO) for match in (climber, maker)] == [Decline(), Decline()]


def test_it_names_its_price_for_a_poor_offer_and_easy_is_never_fleeced():
    match = table(player(oil=9), player(owns=MIDDLE[1], widgets=1))
    match.play(ANN, Offer(BO, lots(oil=1), lots(widgets=1)))
    counter = choice(match, BO)
    assert (counter.give, counter.take[0].count > 1) == (lots(widgets=1), True)
    assert all(choice(match, BO, "easy", seed) != Accept() for seed in range(30))


def test_a_table_of_bots_backs_off_from_someone_who_declines():
    match, bot = (
        breakroom.new("class-struggle", 8, 3, {"round_limit": 80}),
        breakroom.bot("normal", 3),
    )
    rounds = []

    def choose(seat):
        if seat != ANN:
            return bot.choose(match.seat(seat))
        if Decline() not in match.moves(ANN):
            return match.moves(ANN)[0]
        rounds.append(world_of(match).state.round)
        return Decline()

    play_out(match, choose)
    assert 2 <= len(rounds) <= 7
    assert all(b - a >= min(2**n, 32) for n, (a, b) in enumerate(pairwise(rounds), 1))


@pytest.mark.parametrize(("level", "games", "least"), [("random", 12, 9), ("easy", 36, 16)])
def test_it_beats_two_weaker_bots(level, games, least):
    wins = 0
    for seed in range(games):
        match = breakroom.new("class-struggle", 3, seed, {"short_game": True, "round_limit": 500})
        bots = [breakroom.bot(name, seed) for name in ("normal", level, level)]
        wins += ANN in play_out(match, lambda s, m=match, b=bots: b[s].choose(m.seat(s))).winners
    assert wins >= least


def test_prospects_favour_class_and_cards():
    match = table(player(owns=UPPER[0], weapons=6), player(owns=UPPER[1]))
    ahead, level, behind = GAME.prospects(world_of(match))
    assert ahead > level > behind
