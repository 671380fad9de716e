"""A board typed as plain lists, so that adding a square renumbers nothing.

`rings.lower = ["market", "oil"]` stands for two squares, each with its ring, index and kind.
"""

from typing import Any

from .faults import Place, Where
from .toml import Toml


class Shorthand:
    def __init__(self, toml: Toml, key: str, lists: Any, names: tuple[str, str, str]) -> None:
        """`names` are the fields that take a list's name, a position in it and the word there."""
        if not isinstance(lists, dict) or not all(isinstance(v, list) for v in lists.values()):
            raise ValueError(f'takes a list for each {names[0]}, like name = ["first", "second"]')
        self.file, self._toml, self._key, self._group = toml.file, toml, key, names[0]
        self._origins = [(name, at) for name, words in lists.items() for at in range(len(words))]
        self.entries = [
            dict(zip(names, (name, at, lists[name][at]), strict=True)) for name, at in self._origins
        ]

    def place(self, where: Where) -> Place:
        if len(where) < 2 or not isinstance(where[1], int):
            return self._toml.place((self._key,))
        name, at = self._origins[where[1]]
        whole_list = where[2:] == (self._group,)
        return self._toml.place((self._key, name) if whole_list else (self._key, name, at))
