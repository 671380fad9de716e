"""What cards and squares are worth to a player, in Basics. Rivals are judged the same way."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import structs

from ..board import BASIC_SQUARES, INTERMEDIATE_SQUARES, OUTPUTS, PLANTS, Kind
from ..components import Pack
from ..desk import squares_after
from ..resources import (
    ADVANCED,
    BASICS,
    INTERMEDIATES,
    Lots,
    Resource,
    after,
    as_cards,
    squares_in,
)
from ..victory import Target
from ..view import PlayerView, View

# The worth of the first, second, third... card of a kind. The last figure repeats.
# A card that is wanted must be worth more than its inputs, or it would never be made.
Curve = tuple[float, ...]

_SPARE: Curve = (1.2, 0.9, 0.7, 0.6, 0.5)
_SAVING: Curve = (1.1, 1.3, 1.9, 0.9, 0.8, 0.7, 0.6)
_INPUT: Curve = (1.9, 1.7, 1.5, 1.3, 1.1, 1.0, 0.8, 0.7)
_SAVING_INPUT: Curve = (1.7, 1.6, 1.9, 1.2, 1.0, 0.8)
_OWED: Curve = (2.2, 2.2, 2.2, 1.5, 1.3, 0.9)
_POWER: Curve = (2.1, 1.7, 1.4, 1.1, 0.8, 0.5, 0.3)
_SAVING_PARTS: Curve = (6.0, 6.6, 7.6, 5.8, 5.8, 5.8, 3.0)
_SPARE_PARTS: Curve = (3.8, 3.0, 2.3, 1.8)
_GOAL_PARTS: Curve = (6.6, 5.0, 3.5, 2.4, 2.0)
_OTHER_ADVANCED = 11.0
# Turns of play to one Advanced card, for an ordinary Upper Class estate.
_TURNS_A_CARD = 4


class Outlook:
    """The table as one seat sees it, with each player's interests worked out on demand."""

    def __init__(self, view: View, pack: Pack, seat: int) -> None:
        self.view, self.pack, self.seat = view, pack, seat
        self._interests: dict[int, Interests] = {}

    def of(self, seat: int) -> "Interests":
        if seat not in self._interests:
            self._interests[seat] = self._study(seat)
        return self._interests[seat]

    def _study(self, seat: int) -> "Interests":
        return Interests(self, seat)

    @property
    def me(self) -> "Interests":
        return self.of(self.seat)

    def after(self, rival: int, lost: Lots, gained: Lots) -> "Outlook":
        """The table as the seat's deal with this rival would leave it."""
        players = list(self.view.players)
        players[self.seat] = self._dealt(players[self.seat], lost, gained)
        players[rival] = self._dealt(players[rival], gained, lost)
        return type(self)(structs.replace(self.view, players=tuple(players)), self.pack, self.seat)

    def _dealt(self, player: PlayerView, lost: Lots, gained: Lots) -> PlayerView:
        hand = after(player.counted, lost, gained)
        squares = squares_after(player.squares, lost, gained)
        return structs.replace(
            player,
            rank=self.pack.rank(squares),
            squares=tuple(squares),
            estate=self.pack.estate(squares),
            counted=hand,
            missing=tuple([target.missing(hand) for target in self.view.targets]),
        )

    @cached_property
    def free(self) -> set[Kind]:
        """The kinds of square that are still for sale."""
        taken = self.view.owners.keys()
        return {kind for kind, squares in self.pack.by_kind.items() if not squares <= taken}

    @cached_property
    def horizon(self) -> float:
        """About how many rounds are left, for judging what an income is worth."""
        missing = min(min(player.missing) for player in self.view.players)
        climb = 0 if any(player.rank == "upper" for player in self.view.players) else 15
        return min(climb + missing * _TURNS_A_CARD, 70)


class Interests:
    GOAL_CARD = 16.0

    def __init__(self, outlook: Outlook, seat: int) -> None:
        self.outlook, self.pack, self.seat = outlook, outlook.pack, seat
        self.player = outlook.view.players[seat]
        self.hand = self.player.counted
        self.kinds = [self.pack.sites[square].kind for square in self.player.squares]
        self.wanted = self.player.estate.short_of(self.pack.requirements["upper"])

    @cached_property
    def goal(self) -> Target:
        """The victory with the least work left, given the cards and squares that feed it."""
        view, hand, parts = self.outlook.view, self.hand, self.pack.parts
        count = list(map(OUTPUTS.__getitem__, self.kinds)).count
        # Tastes differ by seat, so that the bots do not all chase the same cards.
        taste = ADVANCED[(self.seat + view.first) % 3]

        def work(target: Target) -> float:
            total = 0.0
            for resource, needed in target.cards.items():
                part = self.pack.key_parts[resource]
                chain = sum(map(count, parts[part])) + 3 * count(part)
                pace = 1 + 0.02 * chain + 0.2 * count(resource)
                pace += 0.04 * (hand[part] if hand[part] < 3 else 3)
                pace += 0.1 * (resource == taste)
                pace += 0.3 * (resource == "automobiles")
                if needed > hand[resource]:
                    total += (needed - hand[resource]) / pace
            return total

        return min(view.targets, key=work)

    @cached_property
    def curves(self) -> dict[Resource, Curve]:
        rank, free, parts = self.player.rank, self.outlook.free, self.pack.parts
        curves = dict.fromkeys(BASICS, _SPARE) | dict.fromkeys(INTERMEDIATES, _SPARE_PARTS)
        curves["power"] = _POWER if rank != "lower" else (1.3, 1.3, 1.5, 1.0, 0.6)
        for resource in ADVANCED:
            needed = self.goal.cards.get(resource, 0)
            curves[resource] = (*[self.GOAL_CARD] * needed, _OTHER_ADVANCED)
        if rank == "upper":
            for resource in self.goal.cards:
                for part in parts[resource]:
                    curves[part] = _GOAL_PARTS if part in INTERMEDIATES else _INPUT
        for part in INTERMEDIATES if rank != "upper" else ():
            if self.wanted.intermediate and part in free:
                curves[part] = _SAVING_PARTS
            for basic in parts[part] if rank == "middle" else ():
                curves[basic] = _INPUT
        for basic in BASICS if self.wanted.basic else ():
            if basic in free:
                curves[basic] = _SAVING if rank == "lower" else _SAVING_INPUT
        if rank == "middle" and self.player.iou:
            curves[self.player.iou] = _OWED
        return curves

    def nth(self, resource: Resource, held: int) -> float:
        """The worth of one more card to a hand that has `held` of them."""
        curve = self.curves[resource]
        return curve[-1 if held >= len(curve) else held if held > 0 else 0]

    def cards(self, lost: Mapping[Resource, int], gained: Mapping[Resource, int]) -> float:
        total = 0.0
        for sign, cards in ((-1, lost), (1, gained)):
            for resource, count in cards.items():
                curve, held = self.curves[resource], self.hand[resource]
                start = held if sign > 0 else max(held - count, 0)
                listed = curve[start : start + count]
                total += sign * (sum(listed) + curve[-1] * (count - len(listed)))
        return total

    def gain(self, lost: Lots, gained: Lots) -> float:
        """How much better off a deal would leave the player."""
        gone, got = as_cards(lost), as_cards(gained)
        total = self.cards(gone, got)
        if len(gone) < len(lost) or len(got) < len(gained):
            total += sum(map(self._income, squares_in(gained)))
            total -= sum(map(self._income, squares_in(lost)))
            total += self._standing(squares_after(self.player.squares, lost, gained))
            total -= self._standing(list(self.player.squares))
        return total

    def _income(self, square: str) -> float:
        kind, outlook = self.pack.sites[square].kind, self.outlook
        output, crowd = OUTPUTS[kind], len(outlook.view.players)
        if kind in BASIC_SQUARES:
            # A first source of something that the victory is made from counts double.
            link = self.curves[output] is _INPUT and self._others(square, kind) == 0
            a_round = (0.07 + 0.005 * crowd) * (1 + link)
        elif kind in INTERMEDIATE_SQUARES:
            a_round = (0.07 + 0.017 * crowd) * self.nth(output, 2)
        elif kind in PLANTS or kind == "debt_trap":
            a_round = 0.04 + 0.012 * crowd
        else:
            a_round = (0.03 + 0.015 * crowd) * self.nth(output, 0)
        return self.pack.price(square).resale + a_round * outlook.horizon

    def _others(self, square: str, kind: Kind) -> int:
        return self.kinds.count(kind) - (square in self.player.squares)

    def _basic_step(self) -> float:
        """The worth of each Basic square that the Upper Class takes, beside its income."""
        return 6

    def _standing(self, squares: list[str]) -> float:
        """The worth of an estate's progress up the classes."""
        standing = self.pack.standing(squares)
        short = standing.lacks["upper"]
        reached = {"lower": 0, "middle": 5, "upper": 25}[standing.rank]
        return reached - self._basic_step() * short.basic - 20 * short.intermediate

    def shortfall(self, lost: Lots, gained: Lots) -> tuple[int, int]:
        """The squares, and the fewest cards, that a deal might leave it short of a win."""
        estate = self.pack.estate(squares_after(self.player.squares, lost, gained))
        short = estate.short_of(self.pack.requirements["upper"])
        hand = after(self.player.at_most, lost, gained)
        cards = min([target.missing(hand) for target in self.outlook.view.targets])
        return short.basic + short.intermediate, cards
