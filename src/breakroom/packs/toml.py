"""Reads a TOML file, and finds the line of each value in it, which tomllib does not tell."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from . import limits
from .faults import Place, Where
from .shapes import fold

# Closing marks are optional, so that broken text is scanned once too.
_TOKEN = re.compile(
    r"""#[^\n]*|"{3}(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|'{3}.*?(?:'{3,5}|\Z)"""
    r"""|"(?:\\[^\n]|[^"\\\n])*"?|'[^'\n]*'?|[\[\]{}=,.\n]|[^\s\[\]{}=,.#"']+""",
    re.DOTALL,
)
_FIXES = (
    (r"^```", "Remove the line of backticks."),
    (r"=\s*[“”‘’]", 'Use straight quotation marks: "text".'),
    (r"=\s*(True|TRUE|False|FALSE|[Yy]es|[Nn]o)\b", "Write true or false, in small letters."),
    (r"=\s*([$€£]\d|\d+,\d{3}\b)", "Write the number plainly, like 1000."),
    (r"=\s*(?!true|false)[A-Za-z]", "Put text in quotation marks."),
    (r"\u00a0", "Replace the no-break space with a plain one."),
)


class BadToml(ValueError):
    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


class Statement(NamedTuple):
    """A `[header]` or a `key = value`, and the field of the pack that it belongs to."""

    field: str
    first_line: int
    last_line: int


class Toml:
    def __init__(self, file: str, text: str) -> None:
        self.file, self.text = file, text
        _check_dots(text)
        try:
            self.data: dict[str, Any] = tomllib.loads(text)
        except RecursionError:
            raise BadToml("nests its brackets too deeply. Remove some") from None
        except tomllib.TOMLDecodeError as error:
            raise _explained(str(error), text) from None
        except ValueError:
            raise BadToml(f"has a number far over the limit of {limits.NUMBER:,}") from None

    @cached_property
    def outline(self) -> "Outline":
        return Outline(self.text)

    def place(self, where: Where) -> Place:
        path, lines = _folded(where), self.outline.lines
        line = next((lines[path[:n]] for n in range(len(path), 0, -1) if path[:n] in lines), 0)
        field = "".join(f"[{at}]" if isinstance(at, int) else f".{at[:40]}" for at in where)
        return Place(self.file, "line", line, field.removeprefix("."))


def _folded(where: Where) -> Where:
    return tuple(step if isinstance(step, int) else fold(step) for step in where)


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for found in _TOKEN.finditer(text):
        if not found[0].startswith("#"):
            yield found[0], line
        line += found[0].count("\n")
    yield "\n", line


def _check_dots(text: str) -> None:
    """tomllib takes minutes and gigabytes over a key of many thousand parts."""
    dots = 0
    for token, line in _tokens(text):
        dots = 0 if token in ("=", ",", "\n") else dots + (token == ".")
        if dots > limits.NESTING:
            raise BadToml(f"has a name of over {limits.NESTING} parts. Shorten it", line)


def _explained(message: str, text: str) -> BadToml:
    lines = text.split("\n")
    found = re.search(r" \(at (?:line (\d+), column (\d+)|end of document)\)$", message)
    number = int(found[1]) if found and found[1] else len(lines)
    problem = message[: found.start()] if found else message
    column = int(found[2]) if found and found[2] else 0
    near = lines[number - 1][max(column - 8, 0) : column + 8] if column else lines[-1][-40:]
    if problem.startswith("Cannot"):
        fix = "It is set twice: remove one."
    elif problem == "Unclosed array":
        fix = "Look for a missing comma or ], here or at the end of the line above."
    else:
        usual = "Look for a missing quotation mark, comma or bracket."
        fix = next((fix for sign, fix in _FIXES if re.search(sign, near)), usual)
    return BadToml(f"{problem}{f' at column {column}' if column else ''}. {fix}", number)


class Outline:
    """The lines of valid TOML."""

    def __init__(self, text: str) -> None:
        self.lines: dict[Where, int] = {}
        self.statements: list[Statement] = []
        self._tokens = list(_tokens(text))[::-1]
        self._arrays: Counter[Where] = Counter()
        table: Where = ()
        while self._tokens:
            token, line = self._tokens[-1]
            if token != "\n":
                if token == "[":
                    where = table = self._header()
                else:
                    where = self._pair(table, 0)
                self._skip_to("\n")
                self.statements.append(Statement(str(where[0]), line, self._tokens[-1][1]))
            self._tokens.pop()

    def _skip_to(self, *ends: str) -> list[str]:
        skipped = []
        while self._tokens[-1][0] not in ends:
            skipped.append(self._tokens.pop()[0])
        return skipped

    def _note(self, where: Where) -> Where:
        self.lines.setdefault(where, self._tokens[-1][1])
        return where

    def _header(self) -> Where:
        words = self._skip_to("]")
        keys = [fold(word.strip("\"'")) for word in words if word not in ("[", ".")]
        where: Where = ()
        for at, key in enumerate(keys, 1):
            where = self._note((*where, key))
            if at == len(keys) and words[1] == "[":
                self._arrays[where] += 1
            if self._arrays[where]:
                where = self._note((*where, self._arrays[where] - 1))
        return where

    def _pair(self, where: Where, depth: int) -> Where:
        for word in self._skip_to("="):
            if word != ".":
                where = self._note((*where, fold(word.strip("\"'"))))
        self._tokens.pop()
        self._value(where, depth)
        return where

    def _value(self, where: Where, depth: int) -> None:
        opener = self._tokens[-1][0]
        if opener not in ("[", "{"):
            self._skip_to(",", "]", "}", "\n")
            return
        self._tokens.pop()
        if depth > limits.NESTING:
            open_brackets = 1
            while open_brackets:
                token = self._tokens.pop()[0]
                open_brackets += (token in ("[", "{")) - (token in ("]", "}"))
            return
        count = 0
        while (token := self._tokens[-1][0]) not in ("]", "}"):
            if token in (",", "\n"):
                self._tokens.pop()
            elif opener == "{":
                self._pair(where, depth + 1)
            else:
                self._value(self._note((*where, count)), depth + 1)
                count += 1
        self._tokens.pop()
