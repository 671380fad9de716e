"""Reads `--seats` and `--option` as people type them."""

import json
import os
import re
import sys
import tomllib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from msgspec import inspect

from breakroom.bots import is_guest
from breakroom.engine import AnyGame
from breakroom.engine.options import OptionInfo, describe_options
from breakroom.engine.text import decode_text
from breakroom.engine.typed import switch, whole_number
from breakroom.packs.shapes import bare

MAX_OPTION_FILE_BYTES = 100_000
_UNSET = ("none", "null", "off", "no")


def read_seats(text: str) -> list[str]:
    """'Me:Ann, Normal' as ['me:Ann', 'normal']."""
    seats = []
    for entry in text.strip().removesuffix(",").split(","):
        player, colon, detail = entry.partition(":")
        if not player.strip():
            raise ValueError(f"--seats {text!r} has an empty seat. List them like normal,random.")
        seat = player.strip() + colon + detail.strip()
        if not is_guest(seat):
            seat = player.strip().lower() + colon + detail.strip()
        elif os.getcwd() not in sys.path:
            # As `python -m` does, but last, so that no file there can stand in for a library.
            sys.path.append(os.getcwd())
        seats.append(seat)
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
        if isinstance(value, list | dict):
            value = _spelt(value, _field_types(inspect.type_info(game.options_type))[name], name)
        if options.setdefault(name, value) != value:
            raise ValueError(f"Option {name!r} is given twice, with different values.")
    return options


def _identifier(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def _value(info: OptionInfo, text: str) -> object:
    value: object
    if info.kind == "data":
        return None if text.lower() in _UNSET else _data(info.name, text)
    if info.kind == "choice":
        spelt = {_identifier(str(word)): choice[0] for choice in info.choices for word in choice}
        value = spelt.get(_identifier(text), whole_number(text))
    else:
        value = switch(text) if info.kind == "switch" else whole_number(text)
    if value is None and not (info.optional and text.lower() in _UNSET):
        return text
    return value


def _data(name: str, text: str) -> object:
    """JSON typed in place, or a JSON or TOML file. A file may hold the value under its name."""
    try:
        if text.startswith(("[", "{")):
            return json.loads(text)
        with Path(text).expanduser().open("rb") as file:
            raw = file.read(MAX_OPTION_FILE_BYTES + 1)
        if len(raw) > MAX_OPTION_FILE_BYTES:
            raise ValueError(f"it is over the limit of {MAX_OPTION_FILE_BYTES:,} bytes")
        value = (tomllib.loads if text.lower().endswith(".toml") else json.loads)(decode_text(raw))
    except OSError as error:
        raise ValueError(
            f"Option {name!r} takes JSON, or a JSON or TOML file."
            f" Cannot read {text}: {error.strerror}."
        ) from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"Cannot read option {name!r} from {text[:80]}: {error}.") from None
    return value[name] if isinstance(value, dict) and value.keys() == {name} else value


def _field_types(kind: Any) -> dict[str, inspect.Type]:
    return {field.encode_name: field.type for field in kind.fields}


def _spelt(value: object, kind: Any, where: str) -> object:
    """The value with its field names and choices spelt as the game spells them."""
    kind = bare(kind)
    if isinstance(value, list) and hasattr(kind, "item_type"):
        return [_spelt(item, kind.item_type, f"{where}[{at}]") for at, item in enumerate(value)]
    if isinstance(value, dict) and isinstance(kind, inspect.StructType):
        fields = _field_types(kind)
        named = {_one_of(key, fields, where, "fields"): item for key, item in value.items()}
        return {key: _spelt(item, fields[key], f"{where}.{key}") for key, item in named.items()}
    if isinstance(value, str) and isinstance(kind, inspect.LiteralType):
        return _one_of(value, kind.values, where, "choices")
    return value


def _one_of(word: str, known: Iterable[Any], where: str, noun: str) -> Any:
    spellings = {_identifier(str(each)): each for each in known}
    if _identifier(word) not in spellings:
        listed = ", ".join(map(str, spellings.values()))
        raise ValueError(f"Option {where} has no {word!r}. Its {noun} are: {listed}.")
    return spellings[_identifier(word)]
