"""What is wrong with a pack, and where its author should look."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple, TypeAlias

from breakroom.engine.text import counted

from . import limits

Where: TypeAlias = tuple[str | int, ...]


class Place(NamedTuple):
    file: str = ""
    # 'row' in a sheet and 'line' in TOML.
    unit: str = ""
    number: int = 0
    field: str = ""

    def __str__(self) -> str:
        parts = (self.file, self.number and f"{self.unit} {self.number}", self.field)
        return ", ".join(part for part in parts if part)


class Fault(NamedTuple):
    place: Place
    message: str

    def __str__(self) -> str:
        message = self.message if self.message.endswith((".", "?")) else f"{self.message}."
        return printable(": ".join(filter(None, (str(self.place), message))))


class BadPack(ValueError):
    """Lists a pack's faults, one a line."""

    def __init__(self, name: str, faults: Sequence[Fault]) -> None:
        super().__init__(name, faults)
        self.name, self.faults = name, sorted(set(faults))

    def __str__(self) -> str:
        count, cap = len(self.faults), limits.FAULTS
        total = counted(count, "fault") if count <= cap else f"over {cap} faults. The first {cap}"
        lines = (f"  {fault}" for fault in self.faults[:cap])
        return "\n".join((printable(f"{self.name} has {total}:"), *lines))


def printable(text: str) -> str:
    """Keeps a file's name or contents from steering the terminal that shows a fault."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[:1000])


def shown(value: object) -> str:
    """A value from a pack, short enough to quote."""
    match value:
        case bool():
            return str(value).lower()
        case int() if abs(value) > 10**20:
            return "a number of over 20 digits"
        case str():
            return repr(value if len(value) <= 40 else f"{value[:40]}…")
        case list():
            return "a list"
        case dict():
            return "a table"
    return str(value)


def advice(word: object, known: Iterable[object], noun: str = "choices") -> str:
    """The nearest of the known words, or else all of them."""
    words = {str(each).lower(): str(each) for each in known}
    if close := get_close_matches(str(word)[:60].lower(), words, n=1):
        return f"Did you mean {words[close[0]]!r}?"
    return f"The {noun} are: {', '.join(words.values()) or 'none'}."
