"""Reads `--seats` and `--option` as people type them."""

import re
from collections.abc import Sequence

from breakroom.engine import AnyGame
from breakroom.engine.options import OptionInfo, describe_options
from breakroom.terminal.typed import switch, whole_number

_UNSET = ("none", "null", "off", "no")


def read_seats(text: str) -> list[str]:
    """'Me:Ann, Normal' as ['me:Ann', 'normal']."""
    seats = []
    for entry in text.strip().removesuffix(",").split(","):
        player, colon, detail = entry.partition(":")
        if not player.strip():
            raise ValueError(f"--seats {text!r} has an empty seat. List them like normal,random.")
        seats.append(player.strip().lower() + colon + detail.strip())
    return seats


def read_option_flags(game: AnyGame, flags: Sequence[str]) -> dict[str, object]:
    """Typed values for `K=V` flags. What cannot be read is left for the engine to refuse."""
    known = {info.name: info for info in describe_options(game)}
    options: dict[str, object] = {}
    for flag in flags:
        key, equals, text = flag.partition("=")
        name, text = _identifier(key), text.strip().strip("\"'")
        if not (name and equals and text):
            raise ValueError(
                f"--option takes NAME=VALUE, such as round_limit=50, not {flag!r}."
                f" The options of {game.title} are: {', '.join(known)}."
            )
        value = _value(known[name], text) if name in known else text
        if options.setdefault(name, value) != value:
            raise ValueError(f"Option {name!r} is given twice, with different values.")
    return options


def _identifier(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def _value(info: OptionInfo, text: str) -> object:
    value: object
    if info.kind == "choice":
        spelt = {_identifier(str(word)): choice[0] for choice in info.choices for word in choice}
        value = spelt.get(_identifier(text), whole_number(text))
    else:
        value = switch(text) if info.kind == "switch" else whole_number(text)
    if value is None and not (info.optional and text.lower() in _UNSET):
        return text
    return value
