"""Helpers for wording things and for reading what people typed."""

import codecs
import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Any


class Voice:
    """What wording needs: the players' names and the pack. It notes whom it has named."""

    def __init__(self, pack: Any, names: Sequence[str] | None = None) -> None:
        self.pack = pack
        self.named: set[int] = set()
        self._names = names

    def name(self, seat: int) -> str:
        self.named.add(seat)
        return self._names[seat] if self._names else f"Seat {seat}"

    def names(self, seats: Iterable[int]) -> str:
        return listing(self.name(seat) for seat in seats)


def listing(items: Iterable[str], last: str = "and") -> str:
    """'A', 'A and B', 'A, B and C'; 'nothing' for no items."""
    words = list(items)
    if len(words) < 2:
        return words[0] if words else "nothing"
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """'1 card', '2 cards'."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


@cache
def spaced(class_name: str) -> str:
    """'DropOut' as 'Drop out'."""
    return re.sub(r"(?<!^)(?=[A-Z])", " ", class_name).capitalize()


def did_you_mean(word: object, known: Iterable[str]) -> str:
    close = get_close_matches(str(word)[:100].lower(), list(known), n=1)
    return f" Did you mean {close[0]!r}?" if close else ""


def decode_text(raw: bytes) -> str:
    """Text as editors save it: UTF-8, UTF-16 or Windows-1252, with any line ending."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1252")
    return text.replace("\r\n", "\n").replace("\r", "\n")
