"""The choices of a turn."""

from collections.abc import Sequence

from breakroom.engine import IllegalMove, Move, Question, Voice
from breakroom.engine.text import listing

from .ladder import juniors_of
from .moves import Cancel, Delegate, EndTurn, Keep, Perk, Play, Swap
from .previews import Preview, previews
from .state import C_SUITE, ENTRY_LEVEL, World

KEEP, SWAP, END_TURN = Keep(), Swap(), EndTurn()
_KEEP_OR_SWAP = (KEEP, SWAP)
_OWN_PERK, _PERKS = Perk(), [Perk(seat) for seat in range(5)]


def delegates(world: World, seat: int) -> Sequence[int]:
    """To whom the seat may delegate now."""
    player = world.state.players[seat]
    if world.state.delegated or not player.hand or "noability" in player.effects:
        return ()
    return juniors_of(world, seat)


def has_perk(world: World, seat: int) -> bool:
    player = world.state.players[seat]
    return player.rank == C_SUITE and not world.state.perked and "noability" not in player.effects


def _plays(world: World, seat: int) -> list[Move]:
    menu = world.pack.menus.plays[world.players][seat]
    moves: list[Move] = []
    for card in dict.fromkeys(world.state.players[seat].hand):
        moves += menu[card]
    return moves


def _check_card(world: World, seat: int, actor: int, move: Play | Delegate) -> None:
    if move.card not in world.state.players[seat].hand:
        raise IllegalMove("That card is not in your hand.")
    if not world.pack.designs[move.card].aimed:
        raise IllegalMove(f"“{move.card}” takes no target.")
    whom = "you" if seat == actor else "the delegate"
    raise IllegalMove(f"“{move.card}” needs a target: any player but {whom}.")


class KeepOrSwap(Question, frozen=True):
    """About the card just drawn, which is the last in the hand."""

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return _KEEP_OR_SWAP

    def check(self, world: World, seat: int, move: Move) -> None:
        raise IllegalMove("First keep or swap the card that you drew.")

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"You drew “{world.state.players[seat].hand[-1]}”. Keep it?"

    def doing(self, world: World, voice: Voice) -> str:
        return "deciding whether to swap"


class Act(Question, frozen=True):
    """The turn's own play and its abilities, in any order."""

    # Filled in only for the person asked.
    previews: tuple[Preview, ...] = ()

    def shown(self, world: World, seat: int) -> "Act":
        return Act(seat, previews(world, seat, self.moves(world, seat)))

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        player = world.state.players[seat]
        moves: list[Move] = (
            [END_TURN] if world.state.played or not player.hand else _plays(world, seat)
        )
        if player.rank > ENTRY_LEVEL:
            menus, cards = world.pack.menus.delegations[world.players], dict.fromkeys(player.hand)
            for delegate in delegates(world, seat):
                menu = menus[delegate]
                for card in cards:
                    moves += menu[card]
            if has_perk(world, seat):
                moves += [_OWN_PERK, *[_PERKS[junior] for junior in juniors_of(world, seat)]]
        return moves

    def check(self, world: World, seat: int, move: Move) -> None:
        state = world.state
        player = state.players[seat]
        if isinstance(move, EndTurn):
            raise IllegalMove("You must play a card while you hold one.")
        if isinstance(move, Play):
            if state.played:
                raise IllegalMove("You have already played your card this turn.")
            _check_card(world, seat, seat, move)
        if isinstance(move, Delegate | Perk) and "noability" in player.effects:
            raise IllegalMove("A card in play stops you from using your abilities.")
        if isinstance(move, Delegate):
            if state.delegated:
                raise IllegalMove("You may delegate only once a turn.")
            if move.to not in juniors_of(world, seat):
                raise IllegalMove("You may delegate only to a player of lower rank.")
            _check_card(world, seat, move.to, move)
        if isinstance(move, Perk):
            if not has_perk(world, seat):
                raise IllegalMove("The perk is for the C-Suite, once a turn.")
            raise IllegalMove("The perk can only hit a player of lower rank.")
        self.refuse(world, seat, move)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        owed = not world.state.played and bool(world.state.players[seat].hand)
        choices = {
            "play a card": owed,
            "delegate": delegates(world, seat),
            "use your perk": has_perk(world, seat),
            "end your turn": not owed,
        }
        return listing((choice for choice, on in choices.items() if on), "or").capitalize()

    def doing(self, world: World, voice: Voice) -> str:
        return "finishing the turn" if world.state.played else "choosing a card"


class PlayExtra(Question, frozen=True):
    card: str
    previews: tuple[Preview, ...] = ()

    def shown(self, world: World, seat: int) -> "PlayExtra":
        return PlayExtra(seat, self.card, previews(world, seat, self.moves(world, seat)))

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return _plays(world, seat)

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, Play):
            _check_card(world, seat, seat, move)
        raise IllegalMove(f"First play another card, for “{self.card}”.")

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"“{self.card}”: play another card"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing an extra card"


class ChooseCancel(Question, frozen=True):
    card: str
    choices: tuple[Cancel, ...]

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return self.choices

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"“{self.card}”: pick a card in play to discard"

    def doing(self, world: World, voice: Voice) -> str:
        return "picking a card to discard from play"
