"""Counting the votes and dividing the pile."""

from collections.abc import Sequence

from .state import Action, Currency, Role, Share

_ROLES: dict[Action, Role] = {"support": "supporter", "oppose": "opposer", "abstain": "abstainer"}


def votes(actions: Sequence[Action | None], fate: Sequence[int] = ()) -> tuple[int, int]:
    """Support and opposition. Of the Fate cards turned up, the last counts."""
    card = fate[-1] if fate else 0
    return actions.count("support") + (card > 0), actions.count("oppose") + (card < 0)


def divide(
    pile: int,
    leader: int,
    actions: Sequence[Action | None],
    success: bool,
    forfeit: Currency | None = None,
) -> tuple[Share, ...]:
    """Who gets what, step by step. The leader is paid only as leader; empty shares are left out."""
    shares, left = [], pile

    def keeps(amount: int) -> tuple[int, int]:
        return (0 if forfeit == "money" else amount, 0 if forfeit == "prestige" else amount)

    if success:
        shares.append(Share(leader, "leader", *keeps(pile // 2)))
        left -= pile // 2
    in_turn: tuple[Action, ...] = ("support" if success else "oppose", "abstain")
    for action in in_turn:
        group = [seat for seat, played in enumerate(actions) if played == action and seat != leader]
        if group and (each := left // len(group)):
            shares += [Share(seat, _ROLES[action], each, each) for seat in group]
            left -= each * len(group)
    if left:
        shares.append(Share(leader, "leftover", *keeps(left)))
    return tuple(shares)
