"""Office Job as numbers, for the research adapters."""

from breakroom.engine.encoding import Bag, Encoding, Row, Skip, Word

from .cards import Pack
from .moves import Cancel, Delegate, Perk, Play
from .state import Options


def encoding(pack: Pack, options: Options, players: int) -> Encoding:
    cards, seats = list(pack.designs), range(players)
    targets, card = (None, *seats), Word(cards)
    effects = max(len(design.effects) for design in pack.designs.values())
    # Cards that last the game, and ample room for those played or delegated in three rounds.
    in_play = sum(pack.designs[name].lasts == "rest of game" for name in pack.deck) + 5 * players
    return Encoding(
        moves=[
            *(Play(name, target) for name in cards for target in targets),
            *(Delegate(name, to, target) for name in cards for to in seats for target in targets),
            *map(Perk, targets),
            *(Cancel(owner, name) for owner in seats for name in cards),
        ],
        # For a second copy of a card in front of the same player.
        slots={Cancel: 20},
        layouts={
            **dict.fromkeys(("View.hand", "View.discards", "PlayerView.known"), Bag(cards)),
            "View.shown": Row(len(pack.deck), card),
            "PlayerView.in_play": Row(in_play),
            "InPlay.holds": Row(effects * players),
            **dict.fromkeys(("InPlay.card", "PlayExtra.card", "ChooseCancel.card"), card),
            **dict.fromkeys(("View.faces", "Act.previews", "PlayExtra.previews"), Skip()),
            # The mask has these.
            "ChooseCancel.choices": Skip(),
        },
    )
