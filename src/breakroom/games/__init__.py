"""The games, a package each. Calling `breakroom.games()` lists their ids."""

import sys
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from types import ModuleType


@cache
def installed() -> dict[str, EntryPoint]:
    """Each installed game's entry point, by id."""
    return {point.name: point for point in entry_points(group="breakroom.games")}


def companion(game: str, name: str) -> ModuleType | None:
    """A module that a game may keep beside its rules for another layer, such as `playtest`."""
    module = f"{installed()[game].module}.{name}"
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        return None


class _CallablePackage(ModuleType):
    # The contract names a function `breakroom.games`, and importing a game binds that same name
    # to this package, so one object has to be both.
    def __call__(self) -> list[str]:
        return sorted(installed())


sys.modules[__name__].__class__ = _CallablePackage
