"""What cards are worth in general, in points. Read from their effects, so any deck will do."""

from .cards import Design, Pack
from .effects import TURNS
from .phrases import Verb, Who

# What one unit of each effect is worth to the player it lands on.
GOOD: dict[Verb, float] = {
    "gain": 1.0,
    "lose": -1.0,
    "steal": -1.0,
    "draw": 0.4,
    "discard": -0.4,
    "take": -0.4,
    "mill": -1.6,
    "stock": 2.2,
    "peek": 0.0,
    "fetch": 0.0,
    "cancel": 0.3,
    "extra": 1.2,
    "rank": 3.0,
    "nopromote": -0.5,
    "nodemote": 0.5,
    "shield": 0.8,
    "income": 1.0,
    "noability": -0.4,
    "suspend": -3.0,
}
# How much the harm or good done to a group counts for the card's own player.
_SHARE: dict[Who, float] = {
    "you": 1.0,
    "target": -0.5,
    "all": 0.0,
    "others": -1.0,
    "juniors": 0.2,
    "bosses": -0.3,
    "leaders": -0.4,
    "cheats": -0.25,
}


def _worth(design: Design, delegated: bool) -> float:
    total = 0.0
    for effect in design.effects:
        good = GOOD[effect.verb] * effect.amount * (0.5 if effect.condition else 1)
        if effect.verb == "income":
            good *= TURNS.get(design.lasts, 5)
        share = _SHARE[effect.who]
        if delegated and effect.who == "you":
            share = -0.25
        elif delegated and effect.who == "target" and good > 0:
            share = 1.0
        total += good * share
        if effect.verb in ("steal", "take"):
            total -= good * (-0.25 if delegated else 1)
    return total - 0.3 * design.cheat


class Appraisal:
    def __init__(self, pack: Pack) -> None:
        designs = pack.designs
        self.played = {name: _worth(design, False) for name, design in designs.items()}
        self.delegated = {name: _worth(design, True) for name, design in designs.items()}
        # Cards that lead to a C-Suite Skill.
        self.keys = frozenset(
            name
            for name, design in designs.items()
            if design.skill or any(effect.verb == "fetch" for effect in design.effects)
        )
        # Cards that change a rank for a while, and so are best kept for the last turn.
        self.finishers = frozenset(
            name
            for name, design in designs.items()
            if design.lasts in TURNS and any(e.verb in ("rank", "suspend") for e in design.effects)
        )
        self.average = sum(max(self.played[card], 0) for card in pack.deck) / len(pack.deck)


def appraise(pack: Pack) -> Appraisal:
    # Kept on the pack as its cached properties are, since hashing a pack takes too long.
    kept: dict[str, Appraisal] = vars(pack)
    if "appraisal" not in kept:
        kept["appraisal"] = Appraisal(pack)
    return kept["appraisal"]
