"""The table and the final scores as text."""

from breakroom.engine import Panel, Voice

from .events import POWERS
from .state import World
from .view import View


def sketch(view: View, voice: Voice) -> list[Panel]:
    facts = [("Round", f"{view.round} of {view.rounds}")]
    if view.project is not None:
        carried = f" + {view.carried} carried over" if view.carried else ""
        facts.append(("Project", f"{voice.pack.name(view.project)}: {view.project}{carried}"))
    if view.leader is not None:
        facts.append(("Team Leader", voice.name(view.leader)))
    if view.fate:
        facts.append(("Fate", ", then ".join(f"{card:+}" if card else "0" for card in view.fate)))
    if view.auction:
        facts.append(("Auction", f"to {POWERS[view.auction.stake]}"))
    columns = ("Player", "Money", "Prestige", "Action", "Bid")
    rows = tuple(_row(view, seat, voice) for seat in range(len(view.players)))
    note = "~ is a count of what you have seen. Purchases and other people’s gifts are secret."
    return [Panel("On the table", (), tuple(facts)), Panel("Players", columns, rows, note)]


def _row(view: View, seat: int, voice: Voice) -> tuple[str, ...]:
    player, auction = view.players[seat], view.auction
    purse, about = (player.purse, "") if player.purse else (player.counted, "~")
    action = player.action or ("face down" if player.placed else "")
    bid = str(auction.bids[seat] or "") if auction else ""
    if auction and seat in auction.dropped:
        bid = f"{bid} out".strip()
    return (voice.name(seat), f"{about}${purse.money:,}", f"{about}{purse.prestige}", action, bid)


def scorecard(world: World, voice: Voice) -> Panel:
    start = world.pack.money_per_player * world.players
    rows = tuple(
        (
            voice.name(seat),
            f"${start:,}",
            _signed(player.counted.money - start),
            _signed(player.purse.money - player.counted.money),
            f"${player.purse.money:,}",
            str(player.purse.prestige),
            f"Round {player.last_led}" if player.last_led else "Never",
        )
        for seat, player in enumerate(world.state.players)
    )
    columns = ("Player", "Start", "Projects", "Secret dealings", "Money", "Prestige", "Last led")
    note = "Most money wins. Ties go to the most prestige, then to whoever led most recently."
    return Panel("Final accounts", columns, rows, note)


def _signed(money: int) -> str:
    return f"{'−' if money < 0 else '+'}${abs(money):,}"
