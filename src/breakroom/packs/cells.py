"""Values as a spreadsheet's cells hold them."""

import re
import unicodedata
from decimal import Decimal

from msgspec import inspect as kinds
from msgspec.inspect import Type

from .faults import shown
from .shapes import bare, inner

# Apostrophes count too, so that text which starts with one survives the round trip.
_FORMULA = re.compile(r"'*(?:\s*[-=+@－＝＋＠]|[\t\r\n])")
_DASHES = str.maketrans("−–", "--")
_NUMBER = re.compile(
    r"(?P<sign>[-+]?) ?"
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,. _'’])\d{3}(?:(?P=mark)\d{3}){0,5}|\d{1,30})"
    r"(?:[.,](?P<part>\d{0,20}))?(?P<power>[eE][-+]?\d{1,2})?"
)
_COUNTED = re.compile(r"(?P<value>[-+−]?\d+)(?: ?[x×])? (?P<name>.+)")
# A spreadsheet saves its own TRUE and FALSE in its user's language.
_SWITCHES = {
    **dict.fromkeys(("yes", "y", "true", "t", "on", "1", "x", "✓"), True),
    **dict.fromkeys(("wahr", "vrai", "verdadero", "vero", "waar"), True),
    **dict.fromkeys(("no", "n", "false", "f", "off", "0"), False),
    **dict.fromkeys(("falsch", "faux", "falso", "onwaar"), False),
}


def safe_cell(text: str) -> str:
    """Text that a spreadsheet will show, and not run as a formula. Numbers need no guard."""
    return f"'{text}" if _FORMULA.match(text) else text


def plain_cell(cell: str) -> str:
    """Undoes `safe_cell`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def read_switch(text: str) -> bool | None:
    return _SWITCHES.get(text.strip().casefold())


def read_number(text: str) -> Decimal | None:
    """$1,000, 1 000, 2.0, 2,0, (5) or 50%. ValueError if it could be either of two numbers."""
    text = unicodedata.normalize("NFKC", text).translate(_DASHES).strip()
    text = "".join(c for c in text if unicodedata.category(c) != "Sc").removesuffix("%").strip()
    if found := re.fullmatch(r"\(([^-+]+)\)|([^-+]+)-", text):
        text = f"-{found[1] or found[2]}"
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}\.\d{3}", text):
        small, large = f"{float(text):g}", text.replace(".", "")
        raise ValueError(f"{text!r} could mean {small} or {large}. Write it with no separator")
    if not (found := _NUMBER.fullmatch(text)):
        return None
    whole = re.sub(r"\D", "", found["whole"])
    return Decimal(f"{found['sign']}{whole}.{found['part'] or 0}{found['power'] or ''}")


def read_list(text: str, item: Type) -> list[str]:
    """'oil, steel' or '6 | 8'."""
    if inner(item) is not None:
        marks = "[;\n]"
    elif isinstance(bare(item), kinds.IntType):
        marks = r"[,;|\s]"
    else:
        marks = r"\|" if "|" in text else "[,;\n]"
    return [part.strip() for part in re.split(marks, text) if part.strip()]


def read_pairs(text: str, value: Type) -> list[tuple[str, str]]:
    """'2 oil, 1 steel' or 'oil: 2'; and with several values to a name, 'weapons: 2 oil; ...'."""
    pairs = []
    for part in read_list(text, value if inner(value) else kinds.StrType()):
        found = re.fullmatch(r"(?P<name>[^:=]+)[:=](?P<value>.*)", part) or _COUNTED.fullmatch(part)
        if not found:
            raise ValueError(f"{shown(part)} needs a name and a value, like 'name: 2' or '2 name'")
        pairs.append((found["name"].strip(), found["value"].strip()))
    return pairs


def write_cell(value: object) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value)
    return safe_cell(_words(value))


def _words(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case dict() if all(type(each) is int for each in value.values()):
            return ", ".join(f"{count} {name}" for name, count in value.items())
        case dict():
            return "; ".join(f"{name}: {_words(each)}" for name, each in value.items())
        case list() if any(isinstance(each, list | dict) for each in value):
            return "; ".join(map(_words, value))
        case list():
            parts = list(map(_words, value))
            # A spreadsheet would take '1, 2' for a date or a decimal.
            if any(re.search(r"^-?\d+$|[,;]", part) for part in parts):
                return " | ".join(parts) + " |" * (len(parts) == 1 and isinstance(value[0], str))
            return ", ".join(parts)
    return str(value)
