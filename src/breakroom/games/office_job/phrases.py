"""The effect vocabulary, and how a pack spells it: 'you gain 2; target loses 1'."""

import re
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from breakroom.engine.text import did_you_mean, listing

Instant: TypeAlias = Literal[
    "gain",
    "lose",
    "steal",
    "draw",
    "discard",
    "take",
    "mill",
    "stock",
    "peek",
    "fetch",
    "cancel",
    "extra",
]
Lasting: TypeAlias = Literal[
    "rank", "nopromote", "nodemote", "shield", "income", "noability", "suspend"
]
Verb: TypeAlias = Instant | Lasting
Who: TypeAlias = Literal["you", "target", "all", "others", "juniors", "bosses", "leaders", "cheats"]
Condition: TypeAlias = Literal[
    "target outranks you", "you outrank target", "you are a junior", "you are a boss"
]

LASTING: frozenset[str] = frozenset(get_args(Lasting))
MAX_EFFECTS = 6
MAX_AMOUNT = 20

_VERBS: dict[str, Verb] = {verb: verb for verb in (*get_args(Instant), *get_args(Lasting))}
_WHO: dict[str, Who] = {who: who for who in get_args(Who)}
_WHO |= {"everyone": "all", "your": "you", "targets": "target"}
_CONDITIONS: tuple[Condition, ...] = get_args(Condition)
_FILLER = frozenset(
    ["a", "an", "the", "at", "by", "from", "career", "point", "points", "card", "cards", "play"]
)
_SPELLINGS = (
    (r"\bno[ -]?promot(e|ions?)\b", "nopromote"),
    (r"\bno[ -]?demot(e|ions?)\b", "nodemote"),
    (r"\bno[ -]?abilit(y|ies)\b", "noability"),
    (r"\bfetches\b", "fetch"),
    (r"['’]s\b", ""),
    (r"[−–]", "-"),
    (r"([+-]) +(?=\d)", r"\1"),
    (r"[:,]|\.(?!\d)", " "),
)
_ON_OTHERS = ("steal", "take", "peek")
_ON_YOU = ("fetch", "cancel", "extra")
_UNCOUNTED = ("peek", *_ON_YOU, "nopromote", "nodemote", "shield", "noability", "suspend")


class Effect(Struct, frozen=True):
    verb: Verb
    who: Who
    amount: int = 1
    condition: Condition | None = None


def read_effects(phrases: str) -> tuple[Effect, ...]:
    """Raises ValueError, which ends with the likely fix."""
    parts = [part.strip() for part in re.split(r"[;\n]", phrases) if part.strip(" \t\r.")]
    if len(parts) > MAX_EFFECTS:
        raise ValueError(f"It has {len(parts)} effects. Keep to {MAX_EFFECTS}.")
    return tuple(_read_effect(part) for part in parts)


def _read_effect(phrase: str) -> Effect:
    text = " ".join(phrase.lower().split())
    for spelling, plain in _SPELLINGS:
        text = re.sub(spelling, plain, text)
    condition, text = _split_condition(" ".join(text.split()), phrase)
    verbs: list[Verb] = []
    whos: list[Who] = []
    amounts: list[int] = []
    for word in text.split():
        if verb := _VERBS.get(word) or _VERBS.get(word.removesuffix("s")):
            verbs.append(verb)
        elif word in _WHO:
            whos.append(_WHO[word])
        elif re.fullmatch(r"[+-]?[0-9]{1,9}", word):
            amounts.append(int(word))
        elif word not in _FILLER and word != "and":
            fix = did_you_mean(word, [*_VERBS, *_WHO]) or " Write it like 'you gain 2'."
            raise ValueError(f"{word!r} in {phrase!r} is not a word of the effects.{fix}")
    if not verbs:
        raise ValueError(f"{phrase!r} does not say what happens. Write it like 'you gain 2'.")
    if max(len(verbs), len(whos), len(amounts)) > 1:
        raise ValueError(f"{phrase!r} says more than one thing. Put ';' between effects.")
    verb = verbs[0]
    who = whos[0] if whos else "target" if verb in (*_ON_OTHERS, "suspend") else "you"
    effect = Effect(verb, who, amounts[0] if amounts else 1, condition)
    _check(effect, phrase)
    return effect


def _split_condition(text: str, phrase: str) -> tuple[Condition | None, str]:
    if not text.startswith("if "):
        return None, text
    text = text.replace(" the ", " ")
    for condition in _CONDITIONS:
        if text.startswith(f"if {condition} "):
            return condition, text.removeprefix(f"if {condition} ")
    known = listing((f"'if {condition}:'" for condition in _CONDITIONS), "or")
    raise ValueError(f"{phrase!r} has an unknown condition. Put {known} before the effect.")


def _check(effect: Effect, phrase: str) -> None:
    verb, amount = effect.verb, effect.amount
    if verb in _ON_YOU and effect.who != "you":
        raise ValueError(f"{phrase!r} can only be done by the card's player. Write '{verb}'.")
    if verb in _ON_OTHERS and effect.who == "you":
        raise ValueError(f"{phrase!r} needs another player. Write 'target' for 'you'.")
    if verb in _UNCOUNTED and amount != 1:
        raise ValueError(f"{phrase!r} takes no number. Leave it out.")
    if verb == "rank" and abs(amount) not in (1, 2):
        raise ValueError(f"{phrase!r} is not a step on the ladder. Use +1, +2, -1 or -2.")
    if verb != "rank" and not 1 <= amount <= MAX_AMOUNT:
        raise ValueError(f"The number in {phrase!r} is out of range. Use 1 to {MAX_AMOUNT}.")
