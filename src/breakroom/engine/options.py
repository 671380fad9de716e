"""Describes a game's options and checks the values that people give them."""

from collections.abc import Mapping
from typing import Any, Literal

import msgspec
from msgspec import Struct, inspect

from breakroom.engine.game import AnyGame
from breakroom.engine.text import did_you_mean, listing


class OptionInfo(Struct, frozen=True):
    """One option. `Meta.extra` may give `suggest` (numbers), `labels` (choices) and `advanced`.

    An option of kind `data` is a list or a record, for which the game draws its own form.
    """

    name: str
    title: str
    description: str
    kind: Literal["switch", "number", "choice", "data"]
    default: bool | int | str | None
    optional: bool
    advanced: bool
    low: int | None
    high: int | None
    suggest: tuple[int, ...]
    choices: tuple[tuple[int | str, str], ...]

    def allowed(self) -> str:
        if self.kind == "switch":
            return "true or false"
        if self.kind == "data":
            return "a list or a record"
        if self.kind == "choice":
            return listing((str(value) for value, _ in self.choices), "or")
        return f"a whole number from {self.low:,} to {self.high:,}"


_PLAIN_KINDS: dict[type, Literal["switch", "number", "choice"]] = {
    inspect.BoolType: "switch",
    inspect.IntType: "number",
    inspect.LiteralType: "choice",
}


def describe_options(game: AnyGame) -> list[OptionInfo]:
    """The game's options, with the engine's own last."""
    struct = inspect.type_info(game.options_type)
    assert isinstance(struct, inspect.StructType)
    return sorted(map(_describe, struct.fields), key=lambda info: info.name == "round_limit")


def _describe(field: inspect.Field) -> OptionInfo:
    kind: Any = field.type
    optional = isinstance(kind, inspect.UnionType)
    if optional:
        kind = next(part for part in kind.types if not isinstance(part, inspect.NoneType))
    schema, extra, kind = kind.extra_json_schema, kind.extra or {}, kind.type
    values = getattr(kind, "values", ())
    labels = extra.get("labels") or {value: str(value) for value in values}
    plain = _PLAIN_KINDS.get(type(kind))
    return OptionInfo(
        name=field.name,
        title=schema["title"],
        description=schema.get("description", ""),
        kind=plain or "data",
        default=field.default if plain else None,
        optional=optional,
        advanced=extra.get("advanced", False),
        low=getattr(kind, "ge", None),
        high=getattr(kind, "le", None),
        suggest=tuple(extra.get("suggest", ())),
        choices=tuple(labels.items()),
    )


def read_options(game: AnyGame, given: Mapping[str, object] | None) -> Any:
    """The game's options with these values, or a ValueError that names the bad one."""
    if given is not None and not isinstance(given, Mapping):
        raise ValueError(f"Options must be a mapping of names to values, not {given!r}.")
    values = dict(given or {})
    try:
        options = msgspec.convert(values, game.options_type)
    except msgspec.ValidationError as error:
        raise ValueError(_fault(game, values) or f"Bad options: {error}") from None
    game.check_options(options)
    return options


def _fault(game: AnyGame, values: dict[str, object]) -> str | None:
    known = {info.name: info for info in describe_options(game)}
    for name, value in values.items():
        if name not in known:
            return (
                f"{game.title} has no option {name!r}.{did_you_mean(name, known)}"
                f" Its options are: {', '.join(known)}."
            )
        try:
            msgspec.convert({name: value}, game.options_type)
        except msgspec.ValidationError as error:
            if known[name].kind == "data":
                return f"Option {name!r} is malformed: {error}."
            return f"Option {name!r} must be {known[name].allowed()}, not {value!r}."
    return None
