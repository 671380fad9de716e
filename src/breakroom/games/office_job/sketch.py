"""The ladder, the cards and the final scores as text."""

from breakroom.engine import Panel, Voice
from breakroom.engine.text import counted

from .ladder import earned_rank
from .state import C_SUITE, ENTRY_LEVEL, MANAGER, InPlay, World
from .view import PlayerView, View
from .wording import RANKS


def sketch(view: View, voice: Voice) -> list[Panel]:
    panels = [_ladder(view, voice), _players(view, voice)]
    faces = voice.pack.faces
    in_play = tuple(
        (
            voice.name(seat),
            _title(laid.card, voice) + _aim(laid, voice),
            " ".join(faces[laid.card].rules),
            _expiry(player, laid),
        )
        for seat, player in enumerate(view.players)
        for laid in player.in_play
        if laid.holds or (voice.pack.designs[laid.card].cheat and laid.due)
    )
    if in_play:
        panels.append(Panel("Lasting cards", ("Player", "Card", "Text", "Until"), in_play))
    if view.hand:
        rows = tuple((_title(card, voice), str(faces[card])) for card in view.hand)
        note = "The deck is a reconstruction, not the author’s." if voice.pack.reconstructed else ""
        panels.append(Panel("Your hand", (), rows, note))
    return panels


def _title(card: str, voice: Voice) -> str:
    return f"{card} (cheat)" if voice.pack.designs[card].cheat else card


def _aim(laid: InPlay, voice: Voice) -> str:
    return "" if laid.target is None else f", on {voice.name(laid.target)}"


def _ladder(view: View, voice: Voice) -> Panel:
    needs = {
        C_SUITE: f"{view.length.c_suite} points and a skill",
        MANAGER: f"{view.length.manager} points",
        ENTRY_LEVEL: "",
    }
    climbers = sorted(enumerate(view.players), key=lambda pair: -pair[1].points)
    rows = []
    for rank, need in needs.items():
        here = [
            f"{voice.name(seat)} {player.points}{'*' * (player.rank != player.earned)}"
            for seat, player in climbers
            if player.rank == rank
        ]
        rows += [(RANKS[rank], "╠═══╣", ", ".join(here)), (need, "║   ║", "")]
    temporary = any(player.rank != player.earned for player in view.players)
    note = "* holds this rank only while a card is in play." if temporary else ""
    return Panel(f"The ladder, round {view.round}", (), tuple(rows), note)


def _players(view: View, voice: Voice) -> Panel:
    rows = tuple(
        (voice.name(seat), str(player.hand), str(player.deck), _skill(player, voice))
        for seat, player in enumerate(view.players)
    )
    top = f", with “{view.shown[-1]}” on top" if view.shown else ""
    notes = [f"The pile has {counted(view.pile, 'card')}{top}."]
    notes += [
        f"{voice.name(seat)} holds {', '.join(player.known)}."
        for seat, player in enumerate(view.players)
        if player.known
    ]
    return Panel("Players", ("Player", "Hand", "Deck", "C-Suite Skill"), rows, " ".join(notes))


def _skill(player: PlayerView, voice: Voice) -> str:
    skills = [laid.card for laid in player.in_play if voice.pack.designs[laid.card].skill]
    return skills[0] + " (suspended)" * ("suspend" in player.effects) if skills else ""


def _expiry(player: PlayerView, laid: InPlay) -> str:
    if not laid.due:
        return "the game ends"
    turn = ("this turn", "next turn", "turn after next")[laid.due - player.turns]
    return f"{turn} {'starts' if laid.lasts == 'start of next turn' else 'ends'}"


def scorecard(world: World, voice: Voice) -> Panel:
    rows = tuple(
        (
            voice.name(seat),
            RANKS[player.rank] + " (by a card)" * (player.rank != earned_rank(world, player)),
            str(player.points),
            "Yes" if player.skilled else "No",
        )
        for seat, player in enumerate(world.state.players)
    )
    columns = ("Player", "Rank", "Career points", "C-Suite Skill")
    note = "The highest rank wins, even a temporary one. Ties go to the most career points."
    return Panel("Final review", columns, rows, note)
