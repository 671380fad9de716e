"""The table and the final scores as text."""

from breakroom.engine import Panel, Voice
from breakroom.engine.text import counted, listing

from .board import OUTPUTS, kind_name
from .components import Estate, Pack
from .events import owed
from .resources import RANKS, as_lots, plainly, some_of, title
from .state import World
from .victory import nearest, score
from .view import View


def sketch(view: View, voice: Voice) -> list[Panel]:
    panels = [_players(view, voice), _victories(view, voice), _recipes(voice.pack)]
    if view.seat is not None:
        panels.append(_road_ahead(view, view.seat, voice))
    return [*panels, Panel("On the table", (), tuple(_facts(view, voice)))]


def _players(view: View, voice: Voice) -> Panel:
    pack, rows = voice.pack, []
    for seat, player in enumerate(view.players):
        notes = [pack.cards[card].name for card in player.kept]
        notes += [f"owes {some_of(player.iou, pack.repayment)}"] if player.iou else []
        sure = player.counted == player.at_most and sum(player.counted.values()) == player.size
        hand = f"{'' if sure else '~'}{plainly(as_lots(player.counted))}"
        owned = ", ".join(square for square in pack.sites if square in player.squares)
        place = f"{title(player.rank)}, on {player.square}"
        rows.append((voice.name(seat), place, f"{player.size}: {hand}", owned, ", ".join(notes)))
    note = "~ is a count that misses cards stolen out of your sight."
    return Panel("Players", ("Player", "Class", "Cards", "Squares", "Also"), tuple(rows), note)


def _victories(view: View, voice: Voice) -> Panel:
    rows = []
    for at, target in enumerate(view.targets):
        togo = [player.missing[at] for player in view.players]
        leader = togo.index(min(togo))
        mine = "" if view.seat is None else str(togo[view.seat])
        needs = plainly(as_lots(target.cards))
        rows.append((target.name, needs, mine, f"{voice.name(leader)} lacks {togo[leader]}"))
    columns = ("Victory", "Takes", "You lack", "Nearest")
    return Panel("Victories", columns, tuple(rows), "Only the Upper Class can win.")


def _recipes(pack: Pack) -> Panel:
    rows = tuple(
        (
            kind_name(kind) + " *" * recipe.reconstructed,
            plainly(as_lots(recipe.inputs)),
            some_of(OUTPUTS[kind], recipe.makes),
        )
        for kind, recipe in pack.recipes.items()
    )
    if any(recipe.reconstructed for recipe in pack.recipes.values()):
        note = "* Reconstructed, as is the board." if pack.reconstructed else "* Reconstructed."
    else:
        note = "The board is reconstructed." if pack.reconstructed else ""
    return Panel("Recipes", ("At", "Pay", "Get"), rows, note)


def _road_ahead(view: View, seat: int, voice: Voice) -> Panel:
    pack, player = voice.pack, view.players[seat]

    def label(square: str) -> str:
        owner = view.owners.get(square)
        return f"{pack.sites[square]}{'' if owner is None else f', {voice.name(owner)}’s'}"

    ring, start, rows = pack.rings[player.rank], pack.sites[player.square].index, []
    for roll in (0, *range(2, 13)):
        site = ring[(start + roll) % len(ring)]
        rows.append((str(roll or "Here"), label(site.id), "; ".join(map(label, site.adjacent))))
    return Panel("Your ring", ("Roll", "Square", "Next to"), tuple(rows))


def _squares(estate: Estate) -> str:
    parts = ((estate.basic, "Basic square"), (estate.intermediate, "Intermediate square"))
    return listing(counted(count, noun) for count, noun in parts if count)


def _facts(view: View, voice: Voice) -> list[tuple[str, str]]:
    pack, facts = voice.pack, [("Round", f"{view.round}, {voice.name(view.active)}’s turn")]
    if view.seat is not None:
        me = view.players[view.seat]
        facts.append(("Your hand", plainly(as_lots(me.counted))))
        if me.lacks:
            above = title(RANKS[RANKS.index(me.rank) + 1])
            facts.append((f"For the {above} Class", f"you lack {_squares(me.lacks)}"))
    facts += [(use.move.tell(voice), use.blocked) for use in view.uses if use.move and use.missing]
    facts += [("Protection", pack.cards[card].name) for card in view.protections]
    if view.card:
        facts.append((pack.cards[view.card].name, pack.cards[view.card].text))
    if debt := view.debt:
        facts.append(("Debt", f"{voice.name(debt.seat)} owes {owed(debt.amount, debt.resource)}"))
    if auction := view.auction:
        bid = some_of(auction.resource, auction.bid)
        high = "no bid" if auction.leader is None else f"{voice.name(auction.leader)} bids {bid}"
        facts.append(("Auction", f"{pack.sites[auction.square]}: {high}"))
    if view.vote:
        facts.append(("Votes cast", f"{len(view.vote.voted)} of {len(view.vote.voters)}"))
    for quote in view.tender.quotes if view.tender else ():
        facts.append((f"{voice.name(quote.seat)} offers", plainly(quote.cards)))
    return facts


def scorecard(world: World, voice: Voice) -> Panel:
    rows = []
    for seat, player in enumerate(world.state.players):
        target = nearest(world, seat)
        held = listing(f"{player.hand[r]} of {some_of(r, n)}" for r, n in target.cards.items())
        squares, percent = str(len(world.state.squares(seat))), f"{score(world, seat)}%"
        rows.append((voice.name(seat), title(player.rank), squares, target.name, held, percent))
    columns = ("Player", "Class", "Squares", "Nearest victory", "Cards", "Score")
    note = "The score is the share of the nearest victory. Only the Upper Class can win."
    return Panel("Final standing", columns, tuple(rows), note)
