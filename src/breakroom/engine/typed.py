"""Reads numbers and switches as people type them."""

import re

_WHOLE = re.compile(r"([-+]?)\$?([0-9]{1,3}(?:[,_ ][0-9]{3}){1,5}|[0-9]{1,18})")
_SWITCHES = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}


def whole_number(text: str) -> int | None:
    """1000, 1,000 or $1 000. None for anything that could be a fraction, such as 1,5 or 1.000."""
    found = _WHOLE.fullmatch(" ".join(text.split()).replace("−", "-"))
    return int(found[1] + re.sub("[,_ ]", "", found[2])) if found else None


def switch(text: str) -> bool | None:
    return _SWITCHES.get(text.strip().lower())
