"""Checks the names and chat that people type."""

import unicodedata
from collections.abc import Iterable

from breakroom.server.refusal import Refusal

MAX_NAME = 20
MAX_CHAT = 500

_BOT_NAMES = ("Stapler", "Ficus", "Toner", "Kettle", "Memo", "Lanyard", "Binder", "Clipboard")
# Emoji and several scripts need these two invisible characters. The rest can only deceive.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(text: str) -> str:
    kept = (
        " " if char.isspace() or char in _BLANK_LETTERS else char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace() or char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf")
    )
    plain = " ".join("".join(kept).split())
    return plain if any(unicodedata.category(char)[0] not in "CMZ" for char in plain) else ""


def likeness(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in folded if char not in _JOINERS)


def read_name(typed: str, taken: Iterable[str]) -> str:
    name = tidy(typed)
    if not name:
        raise Refusal("A name cannot be blank.")
    if len(name) > MAX_NAME:
        raise Refusal(f"A name can have at most {MAX_NAME} characters; that has {len(name)}.")
    if likeness(name) in map(likeness, taken):
        raise Refusal(f"Someone at this table is already called {name}. Pick another name.", 409)
    return name


def bot_name(taken: Iterable[str]) -> str:
    used = set(map(likeness, taken))
    spares = (f"Temp {number}" for number in range(1, len(used) + 2))
    return next(name for name in (*_BOT_NAMES, *spares) if likeness(name) not in used)


def read_chat(typed: str) -> str:
    text = tidy(typed)
    if not text:
        raise Refusal("A message cannot be blank.")
    if len(text) > MAX_CHAT:
        raise Refusal(f"A message can have at most {MAX_CHAT} characters; that has {len(text)}.")
    return text
