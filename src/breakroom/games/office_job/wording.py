"""A card's rules text, made from its effects so that the two cannot disagree."""

from breakroom.engine.text import counted

from .phrases import Condition, Effect, Verb, Who

RANKS = ("", "Entry-Level", "Manager", "C-Suite")

_WHO: dict[Who, str] = {
    "you": "you",
    "target": "the target",
    "all": "everyone",
    "others": "everyone else",
    "juniors": "every Entry-Level player",
    "bosses": "every Manager and C-Suite player",
    "leaders": "whoever has the most points",
    "cheats": "everyone with a cheat in play",
}
_CANNOT: dict[Who, str] = {
    "all": "nobody can",
    "others": "nobody else can",
    "juniors": "no Entry-Level player can",
    "bosses": "no Manager or C-Suite player can",
    "cheats": "nobody with a cheat in play can",
}
_CONDITIONS: dict[Condition, str] = {
    "target outranks you": "if the target outranks you",
    "you outrank target": "if you outrank the target",
    "you are a junior": "if you are Entry-Level",
    "you are a boss": "if you are a Manager or C-Suite",
}
# `does` is the subject of an order, which is left out for 'you': 'Gain 2 points'.
_SENTENCES: dict[Verb, str] = {
    "gain": "{does}gain{s} {points}",
    "lose": "{does}lose{s} {points}",
    "steal": "steal {points} from {who}",
    "draw": "{does}draw{s} {cards} from the pile",
    "discard": "{does}discard{s} {cards} at random",
    "take": "take {cards} at random from {who}",
    "mill": "{does}discard{s} the top {top} of {their} deck",
    "stock": "{does}put{s} {cards} from the pile under {their} deck",
    "peek": "look at {hand}",
    "fetch": "if you have no C-Suite Skill in play, take one from the pile",
    "cancel": "discard another card in play (not a permanent one)",
    "extra": "play another card",
    "rank": "{who} {are} {ranks}",
    "nopromote": "{cannot} be promoted",
    "nodemote": "{cannot} be demoted",
    "shield": "{cannot} lose points",
    "income": "{does}gain{s} {points} at the start of each of {their} turns",
    "noability": "{cannot} delegate or use the perk",
    "suspend": "{skill} is not active",
}


def _owned(who: Who, thing: str) -> str:
    if who == "you":
        return f"your {thing}"
    return f"the target’s {thing}" if who == "target" else f"the {thing} of {_WHO[who]}"


def sentence(effect: Effect) -> str:
    you, amount = effect.who == "you", effect.amount
    text = _SENTENCES[effect.verb].format(
        who=_WHO[effect.who],
        cannot=_CANNOT.get(effect.who) or f"{_WHO[effect.who]} cannot",
        does="" if you else f"{_WHO[effect.who]} ",
        s="" if you else "s",
        are="are" if you else "is",
        their="your" if you else "their",
        points=counted(amount, "point"),
        cards="a card" if amount == 1 else f"{amount} cards",
        top="card" if amount == 1 else f"{amount} cards",
        hand=_owned(effect.who, "hand"),
        skill=_owned(effect.who, "C-Suite Skill"),
        ranks=f"{counted(abs(amount), 'rank')} {'higher' if amount > 0 else 'lower'}",
    )
    if effect.condition:
        text = f"{_CONDITIONS[effect.condition]}, {text}"
    return f"{text[0].upper()}{text[1:]}."
