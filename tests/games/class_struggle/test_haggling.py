"""Each bot against a cunning trader, and with its back to the wall."""

import pytest

import breakroom
from breakroom.games.class_struggle import Accept, Counter, Decline, GoBankrupt, Offer
from tests.games.class_struggle.table import (
    ANN,
    BO,
    UPPER,
    asked,
    hand,
    landing,
    logged,
    lots,
    owned,
    player,
    table,
)


@pytest.fixture(params=["normal", "expert:50"])
def answer(request):
    return lambda match, seat: breakroom.bot(request.param, 0).choose(match.seat(seat))


@pytest.fixture
def takes(answer):
    def takes(match, give, take, by=ANN, to=BO):
        """Whether the bot accepts these terms, at once or when pressed. The match is unchanged."""
        twin = match.copy()
        twin.play(by, Offer(to, give, take))
        if isinstance(move := answer(twin, to), Counter):
            twin.play(to, move)
            twin.play(by, Counter(give, take))
            move = answer(twin, to)
        return move == Accept()

    return takes


def deal(match, give, take, by=ANN, to=BO):
    match.play(by, Offer(to, give, take))
    match.play(to, Accept())


def round_trip(takes, match, goods, coin, by=ANN, to=BO):
    """The profit from selling the bot these goods at its best price, and buying them back."""

    def prices(seat):
        return range(1, hand(match, seat).get(coin, 0) + 1)

    sold = max(n for n in prices(to) if takes(match, goods, lots(**{coin: n}), by, to))
    deal(match, goods, lots(**{coin: sold}), by, to)
    bought = (n for n in prices(by) if takes(match, lots(**{coin: n}), goods, by, to))
    return sold - next(bought, sold)


def test_it_keeps_the_card_that_would_buy_a_rival_the_winning_square(takes):
    ann = player(owns="L2 L3 L4 M1 M2", weapons=10, steel=2, widgets=3)
    match = landing("M4", ann, player(steel=1))
    assert not takes(match, lots(widgets=3), lots(steel=1))


def test_it_keeps_the_last_advanced_card_from_a_rival_one_square_short(takes):
    ann = player(owns="L2 L3 L4 M1 M2", weapons=9, computers=3)
    assert not takes(table(ann, player(weapons=1)), lots(computers=3), lots(weapons=1))


def test_it_keeps_the_last_input_from_a_rival_about_to_roll_for_their_own_factory(takes):
    ann = player(owns=f"{UPPER[0]} U5", weapons=8, munitions=1, uranium=1, steel=1, computers=2)
    assert not takes(table(ann, player(power=5)), lots(computers=2), lots(power=1))


def test_it_does_not_sell_its_class(takes):
    match = table(player(computers=4), player(owns=UPPER[1], weapons=9))
    assert not takes(match, lots(computers=4), lots("L22"))


def test_factories_that_lift_it_cannot_be_bought_back_for_less(takes):
    match = table(player(owns="M5 M6 M9"), player(owns="L22 L23 L24 L28 M17", oil=400))
    sold = max(n for n in range(1, 400, 5) if takes(match, lots("M5", "M6"), lots(oil=n)))
    alone = max(n for n in range(1, 400, 5) if takes(match, lots("M5"), lots(oil=n)))
    deal(match, lots("M5", "M6"), lots(oil=sold))
    assert not takes(match, lots(oil=max(sold - alone - 5, 1)), lots("M6"))


def test_two_squares_of_a_kind_cannot_be_sold_to_it_and_bought_back_at_a_profit(takes):
    match = table(player(owns="L6 L9 L14"), player(owns="L22 L23 L24 L28", oil=60))
    assert round_trip(takes, match, lots("L6", "L9"), "oil") <= 0


def test_a_factory_cannot_be_sold_to_it_and_bought_back_at_a_profit(takes):
    ann = player(owns=f"{UPPER[0]} U5", weapons=7)
    match = table(ann, player(owns=UPPER[1], weapons=6), players=6)
    assert round_trip(takes, match, lots("U5"), "weapons") <= 0


def test_a_card_that_its_landing_needs_cannot_be_sold_to_it_and_bought_back_at_a_profit(takes):
    ann = player(owns=UPPER[0], munitions=1, uranium=1, steel=1, oil=20, weapons=2)
    match = landing("U5", ann, player(power=6))
    assert round_trip(takes, match, lots(power=1), "oil", by=BO, to=ANN) <= 0


def test_a_counter_that_it_turns_down_counts_as_the_other_sides_refusal():
    match = table(player(oil=2), player(steel=1))
    match.play(ANN, Offer(BO, lots(oil=1), lots(steel=1)))
    match.play(BO, Counter(lots(steel=1), lots(oil=2)))
    match.play(ANN, Decline())
    assert [seat.declined for seat in match.view(None).players] == [0, 1, 0]


def settle(answer, match):
    while asked(match)[0] != "StartTurn":
        match.play(match.waiting[0], answer(match, match.waiting[0]))


def test_it_sells_a_square_to_a_rival_rather_than_go_bankrupt(answer):
    ann = player(owns="L2 L5 L8", iou="uranium", oil=2, power=5)
    match = landing("M27", ann, player(uranium=4))
    settle(answer, match)
    assert (logged(match, "WentBankrupt"), len(owned(match)) >= 2) == ([], True)


def test_it_sells_power_to_the_active_player_rather_than_go_bankrupt(answer):
    seats = player(owns=UPPER[0], oil=6), player(power=4), player(oil=1)
    match = landing("U21", *seats, top=["natural_disaster"])
    settle(answer, match)
    assert (logged(match, "WentBankrupt"), "power" in hand(match, BO)) == ([], True)


def test_it_asks_each_rival_once_before_it_goes_bankrupt(answer):
    match = landing("L10", player(power=4), player(oil=6), player(oil=6), top=["speeding_ticket"])
    rivals = []
    while isinstance(move := answer(match, ANN), Offer):
        match.play(ANN, move)
        match.play(move.to, Decline())
        rivals.append(move.to)
    assert (sorted(rivals), move) == ([1, 2], GoBankrupt())


@pytest.mark.parametrize("ann", [player(), player(power=1)])
def test_it_troubles_nobody_when_a_trade_would_leave_it_nothing(answer, ann):
    match = landing("L10", ann, player(oil=6), top=["speeding_ticket"])
    assert answer(match, ANN) == GoBankrupt()


def test_it_takes_a_hard_bargain_that_saves_it(takes):
    match = landing("L10", player(power=6), player(oil=1), top=["speeding_ticket"])
    assert takes(match, lots(oil=1), lots(power=5), by=BO, to=ANN)


def test_it_does_not_let_a_rescuer_strip_its_estate(takes):
    match = landing("M27", player(owns="L2 L5 L8", iou="uranium"), player(uranium=3))
    assert takes(match, lots(uranium=3), lots("L2"), by=BO, to=ANN)
    assert not takes(match, lots(uranium=3), lots("L2", "L5", "L8"), by=BO, to=ANN)
