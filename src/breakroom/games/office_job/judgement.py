"""What a card would be worth to one seat right now, in points of its own."""

from collections.abc import Sequence
from math import exp, inf

from .appraisal import GOOD, appraise
from .cards import Pack
from .effects import TURNS, is_met
from .phrases import Effect, Verb, Who
from .state import C_SUITE, ENTRY_LEVEL, MANAGER, InPlay
from .view import View

# What a rank is worth beside its points: in passing, and when the game is about to be scored.
RANK_NOW, RANK_AT_END = 1.0, 5.0
SKILL = 5.0
# A rival this many points ahead of another is e times the threat.
SPREAD = 3.0
# How much of a card's general worth is lost by using it now and not later.
PATIENCE = 0.5


class Judgement:
    __slots__ = ("cards", "closing", "designs", "me", "players", "view", "weights")

    def __init__(self, view: View, pack: Pack, me: int) -> None:
        self.view, self.players, self.me = view, view.players, me
        self.designs, self.cards = pack.designs, appraise(pack)
        self.closing = view.players[me].deck == 0
        rank_worth = RANK_AT_END if self.closing else RANK_NOW
        strengths = [
            player.points
            + rank_worth * player.rank
            + 1.5 * player.deck
            + (3 if player.skilled else 0)
            for player in view.players
        ]
        strengths[me] = -inf
        strongest = max(strengths)
        threats = [exp((strength - strongest) / SPREAD) for strength in strengths]
        total = sum(threats)
        # How much each seat's fortune counts: mine in full, and my rivals' against it.
        self.weights = [-threat / total for threat in threats]
        self.weights[me] = 1.0

    def saved(self, card: str) -> float:
        """What is given up by not keeping the card."""
        if self.closing:
            return 0.0
        cards = self.cards
        if card in cards.finishers:
            return cards.played[card]
        later = cards.played[card]
        if cards.delegated[card] > later:
            later = cards.delegated[card]
        return PATIENCE * later if later > 0 else 0.0

    def best_use(self, card: str, actor: int) -> tuple[float, int | None]:
        """The card's value when played by `actor`, with its best target."""
        design, player = self.designs[card], self.players[actor]
        if design.skill and player.skilled:
            return 0.0, None if not design.aimed else (actor + 1) % len(self.players)
        base = -0.3 * self.weights[actor] if design.cheat else 0.0
        if design.skill:
            base += self.weights[actor] * self._skill(actor)
        turns = TURNS.get(design.lasts, 99)
        aimed = []
        for effect in design.effects:
            if effect.who == "target" or effect.condition:
                aimed.append(effect)
            else:
                base += self._effect(effect, actor, actor, turns)
        if not aimed:
            return base, None
        best, choice = -inf, None
        for target, other in enumerate(self.players):
            if target != actor:
                value = base
                for effect in aimed:
                    if not effect.condition or is_met(effect.condition, player.rank, other.rank):
                        value += self._effect(effect, actor, target, turns)
                if value > best:
                    best, choice = value, target
        return best, choice if design.aimed else None

    def use(self, card: str, actor: int, target: int | None) -> float:
        """The value of the card's effects alone, with a given target."""
        design, players = self.designs[card], self.players
        aim, turns = actor if target is None else target, TURNS.get(design.lasts, 99)
        return sum(
            self._effect(effect, actor, aim, turns)
            for effect in design.effects
            if not effect.condition
            or is_met(effect.condition, players[actor].rank, players[aim].rank)
        )

    def points(self, seat: int, change: int) -> float:
        player, length = self.players[seat], self.view.length
        before = player.points
        if change < 0 and "shield" in player.effects:
            return 0.0
        after = before + change if before + change > 0 else 0
        value: float = after - before
        if ("nopromote" if change > 0 else "nodemote") not in player.effects:
            ranks = (after >= length.manager) - (before >= length.manager)
            if player.skilled:
                ranks += (after >= length.c_suite) - (before >= length.c_suite)
            value += ranks * (RANK_NOW if player.deck else RANK_AT_END)
        return value * self.weights[seat]

    def cancelling(self, owner: int, laid: InPlay) -> float:
        player = self.players[owner]
        turns = laid.due - player.turns
        value = 0.3 * self.weights[owner] if self.designs[laid.card].cheat else 0.0
        for hold in laid.holds:
            if hold.verb == "rank":
                value += self._hold("rank", hold.seat, -hold.amount, turns, turns > player.deck)
            elif hold.verb == "suspend":
                value += self.weights[hold.seat] * self.players[hold.seat].skilled * RANK_NOW
            else:
                value -= self._hold(hold.verb, hold.seat, hold.amount, turns, turns > player.deck)
        return value

    def _skill(self, seat: int) -> float:
        player = self.players[seat]
        short = self.view.length.c_suite - player.points
        if short <= 1:
            return SKILL + RANK_AT_END
        return SKILL if short <= 2 * player.deck + 1 else 0.5

    def _effect(self, effect: Effect, actor: int, target: int, turns: int) -> float:
        verb, who, amount = effect.verb, effect.who, effect.amount
        seats = (
            (actor,) if who == "you" else (target,) if who == "target" else self._group(who, actor)
        )
        value = 0.0
        for seat in seats:
            if verb == "gain":
                value += self.points(seat, amount)
            elif verb == "lose":
                value += self.points(seat, -amount)
            elif verb == "steal":
                victim = self.players[seat]
                if seat != actor and "shield" not in victim.effects:
                    loot = min(amount, victim.points)
                    value += self.points(seat, -loot) + self.points(actor, loot)
            elif verb in _HANDLING:
                value += self._handling(verb, actor, seat, amount)
            else:
                value += self._hold(verb, seat, amount, turns, turns > self.players[actor].deck)
        return value

    def _group(self, who: Who, actor: int) -> Sequence[int]:
        seats = enumerate(self.players)
        if who == "juniors":
            return [seat for seat, player in seats if player.rank == ENTRY_LEVEL]
        if who == "bosses":
            return [seat for seat, player in seats if player.rank > ENTRY_LEVEL]
        if who == "leaders":
            most = max([player.points for player in self.players])
            return [seat for seat, player in seats if player.points == most]
        if who == "cheats":
            designs = self.designs
            return [s for s, p in seats if any(designs[laid.card].cheat for laid in p.in_play)]
        return [seat for seat, _ in seats if who == "all" or seat != actor]

    def _handling(self, verb: Verb, actor: int, seat: int, amount: int) -> float:
        player, weight = self.players[seat], self.weights[seat]
        if verb == "cancel":
            return max(
                [
                    self.cancelling(owner, laid)
                    for owner, other in enumerate(self.players)
                    for laid in other.in_play
                    if laid.holds and laid.due
                ],
                default=0.0,
            )
        if verb == "extra":
            # Worth more than any one card, which it lets its player add.
            return (
                weight
                * (RANK_AT_END * 3 if self.closing and seat == self.me else 1.8)
                * (player.hand > 1)
            )
        if not player.deck:
            return 0.0
        if verb == "fetch":
            return 0.0 if player.skilled else weight * 0.8 * self._skill(seat)
        if verb in ("discard", "take"):
            amount = min(amount, player.hand)
        value = GOOD[verb] * amount
        return value * (weight - self.weights[actor] if verb == "take" else weight)

    def _hold(self, verb: Verb, seat: int, amount: int, turns: int, to_the_end: bool) -> float:
        player, weight = self.players[seat], self.weights[seat]
        rank_worth = RANK_AT_END if to_the_end else RANK_NOW
        if verb == "rank":
            rank = min(max(player.rank + amount, ENTRY_LEVEL), C_SUITE)
            if ("nopromote" if amount > 0 else "nodemote") in player.effects:
                return 0.0
            return weight * rank_worth * (rank - player.rank)
        if verb == "suspend":
            falls = player.earned == C_SUITE and "nodemote" not in player.effects
            return -weight * rank_worth * falls
        if verb == "income":
            return weight * amount * min(turns, player.deck)
        if verb == "noability":
            return weight * GOOD[verb] * 2 * (player.rank - ENTRY_LEVEL) * (player.deck > 0)
        if verb == "nopromote":
            rising = player.rank < MANAGER or (player.rank == MANAGER and player.skilled)
            return weight * GOOD[verb] * rank_worth * (1 if rising else 0.3) * (player.deck > 0)
        return weight * GOOD[verb] * (player.rank - 0.5) * (2 if to_the_end else 0.7)


_HANDLING = frozenset(
    ["draw", "discard", "take", "mill", "stock", "peek", "fetch", "cancel", "extra"]
)
