"""The bot's reading of the table: what the others will play, and what outcomes are worth."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from math import exp
from operator import add, mul
from typing import TypeAlias

from msgspec import structs

from breakroom.engine import Chance

from .payout import divide, votes
from .state import ACTIONS, Action, Currency
from .view import View

# Everyone's actions and the Fate card.
Ballot: TypeAlias = tuple[tuple[Action, ...], int]

# What is expected of a stranger, in the order of ACTIONS and weighed in rounds of evidence.
_FOLLOWER_HABITS = (0.3, 0.6, 0.1, 0.1)
_LEADER_HABITS = (0.7, 0.05, 0.05, 0.4)
# How much a round still counts one round later.
_MEMORY = 0.85
# Scales the price of prestige. Tuned by self-play, where thrift beats bidding freely.
_SWING = 8
# Dollars that a prestige is worth when it can do nothing but break a tie.
_TIE_BREAK = 0.01
_SAMPLES = 24


def _spread_draws(column: int) -> list[float]:
    draws = [(step + 0.5) / _SAMPLES for step in range(_SAMPLES)]
    Chance(bytes([column])).shuffle(draws)
    return draws


# Fixed, evenly spread samples for six seats and Fate, so that the forecast that prompts a bid
# still holds when the power is used.
*_SEAT_DRAWS, _FATE_DRAWS = map(_spread_draws, range(7))


@lru_cache(maxsize=20_000)
def takings(
    pile: int, leader: int, ballot: Ballot, forfeit: Currency | None = None
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Each seat's money and each seat's prestige from the pile."""
    actions, fate = ballot
    support, oppose = votes(actions, (fate,))
    money, prestige = [0] * len(actions), [0] * len(actions)
    for share in divide(pile, leader, actions, support > oppose, forfeit):
        money[share.seat] += share.money
        prestige[share.seat] += share.prestige
    return tuple(money), tuple(prestige)


def outlook_of(view: View, fate_cards: tuple[int, ...]) -> "Outlook":
    """Shared by every bid of an auction and, in a search, by many imagined matches."""
    return _outlook(structs.replace(view, auction=None), fate_cards)


@lru_cache(maxsize=256)
def _outlook(view: View, fate_cards: tuple[int, ...]) -> "Outlook":
    return Outlook(view, fate_cards)


class Outlook:
    """Worth is in dollars: a seat's own gains, less those of the rivals that threaten it."""

    def __init__(self, view: View, fate_cards: Sequence[int]) -> None:
        assert view.seat is not None
        assert view.project is not None
        self.view, self.me, self.seats = view, view.seat, range(len(view.players))
        self.money = [player.counted.money for player in view.players]
        self.prestige = [player.counted.prestige for player in view.players]
        self.pile = view.project + view.carried
        self.to_come = _money_to_come(view)
        self._fate_cards = sorted(fate_cards)
        self._interests: dict[int, list[float]] = {}
        self._expected: dict[tuple[int, tuple[int, Action] | None], float] = {}
        self._worths: dict[tuple[int, Ballot], float] = {}
        self.price = self.price_with(self.to_come)
        # Each unit of a pile is a dollar and a prestige.
        self.unit = 1 + self.price

    def price_with(self, money_at_stake: float) -> float:
        """Dollars that one prestige is worth, by what the auctions still to come can win."""
        players = len(self.seats)
        budget = self.prestige[self.me] + self.to_come / players + players
        return _TIE_BREAK + _SWING * money_at_stake / (players - 1) / budget

    def interests(self, seat: int) -> list[float]:
        """What a dollar for each player is worth to the seat. The richest rivals matter most."""
        if seat not in self._interests:
            spread = 1 + (self.to_come + self.pile) / (2 * len(self.seats))
            richest = max(held for other, held in enumerate(self.money) if other != seat)
            threats = [
                0.0 if other == seat else exp((held - richest) / spread)
                for other, held in enumerate(self.money)
            ]
            total = sum(threats)
            self._interests[seat] = [-threat / total for threat in threats]
            self._interests[seat][seat] = 1.0
        return self._interests[seat]

    def habits(self, seat: int) -> list[float]:
        """The odds of each action, from what the seat freely chose when in the same role."""
        leads = seat == self.view.leader
        odds = list(_LEADER_HABITS if leads else _FOLLOWER_HABITS)
        weight = 1.0
        for debrief in reversed(self.view.debriefs):
            if (debrief.leader == seat) == leads and debrief.overruled != seat:
                odds[ACTIONS.index(debrief.actions[seat])] += weight
                weight *= _MEMORY
        return odds

    @cached_property
    def ballots(self) -> Counter[Ballot]:
        """Likely ways for the cards to fall, and how many samples gave each."""
        columns = []
        for seat, player in enumerate(self.view.players):
            if player.action:
                columns.append([player.action] * _SAMPLES)
            else:
                *edges, total = accumulate(self.habits(seat))
                columns.append([ACTIONS[bisect(edges, draw * total)] for draw in _SEAT_DRAWS[seat]])
        cards = self._fate_cards or [0]
        fates = [cards[int(draw * len(cards))] for draw in _FATE_DRAWS]
        return Counter(zip(zip(*columns, strict=True), fates, strict=True))

    def worth(self, seat: int, ballot: Ballot, forfeit: Currency | None = None) -> float:
        """What this round's payout would be worth to the seat."""
        assert self.view.leader is not None
        money, prestige = takings(self.pile, self.view.leader, ballot, forfeit)
        if not self.view.revealed and "politics" in ballot[0]:
            bonus = [len(money) * (action == "politics") for action in ballot[0]]
            prestige = tuple(map(add, prestige, bonus))
        interests = self.interests(seat)
        worth: float = sum(map(mul, interests, money))
        worth += self.price * sum(map(mul, interests, prestige))
        if not self.view.stack and self._winner(money, prestige) == seat:
            worth += self.pile
        return worth

    def _winner(self, money: Sequence[int], prestige: Sequence[int]) -> int:
        return max(
            self.seats,
            key=lambda seat: (
                self.money[seat] + money[seat],
                self.prestige[seat] + prestige[seat],
                self.view.players[seat].last_led,
            ),
        )

    def expected(self, seat: int, change: tuple[int, Action] | None = None) -> float:
        """The round's likely worth to the seat, perhaps with one player's action fixed."""
        if (seat, change) not in self._expected:
            total, worths = 0.0, self._worths
            for (actions, fate), samples in self.ballots.items():
                if change:
                    actions = (*actions[: change[0]], change[1], *actions[change[0] + 1 :])
                if (worth := worths.get(key := (seat, (actions, fate)))) is None:
                    worth = worths[key] = self.worth(*key)
                total += samples * worth
            self._expected[seat, change] = total / _SAMPLES
        return self._expected[seat, change]

    @cached_property
    def leaders_edge(self) -> float:
        """How much more money the leader can expect than another player; often negative."""
        leader = self.view.leader
        assert leader is not None
        leaders = sum(
            samples * takings(self.pile, leader, ballot)[0][leader]
            for ballot, samples in self.ballots.items()
        )
        return (leaders / _SAMPLES * len(self.seats) - self.pile) / (len(self.seats) - 1)


def _money_to_come(view: View) -> float:
    """The likely total of the face-down projects."""
    known, unknown = sum(view.returned), len(view.unseen) - len(view.returned)
    return known + (view.stack - len(view.returned)) * (sum(view.unseen) - known) / unknown
