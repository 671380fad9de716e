"""Writes a game's standard pack out for a designer: settings and boards as TOML, decks as CSV."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

from breakroom.engine import AnyGame
from breakroom.games import installed

from .cells import write_cell
from .files import Source, decode, open_folder, suffix
from .guide import guide
from .layout import Column, Layout, layouts
from .reading import GAME_KEY
from .shapes import fold
from .toml import Toml


def standard_source(game: AnyGame) -> Source:
    return open_folder(files(installed()[game.id].module) / "pack")


def export(game: AnyGame, folder: Path) -> list[str]:
    """Fills a new or empty folder, and returns the files' names."""
    contents, written = exported(game), []
    try:
        if folder.exists() and not folder.is_dir():
            raise ValueError(f"{folder} is a file. Name a new or empty folder.")
        folder.mkdir(parents=True, exist_ok=True)
        if any(not file.name.startswith(".") for file in folder.iterdir()):
            raise ValueError(f"{folder} already has files in it. Name a new or empty folder.")
        for name, data in contents.items():
            with (folder / name).open("xb") as stream:
                written.append(name)
                stream.write(data)
    except OSError as error:
        for name in written:
            with suppress(OSError):
                (folder / name).unlink()
        raise ValueError(f"Cannot write to {folder}: {error.strerror}.") from None
    return written


def exported(game: AnyGame) -> dict[str, bytes]:
    """The files of the export, by name."""
    source = standard_source(game)
    decks = {fold(name): layout for name, layout in layouts(game).items() if layout.exported}
    about = f'# The game that this pack is for.\n{GAME_KEY} = "{game.id}"\n'
    contents = {"pack.toml": about.encode()}
    remarks: dict[str, list[str]] = {}
    for file, raw in source.read(f for f in source.files if suffix(f) == ".toml").items():
        toml = Toml(file, decode(raw))
        text, comments = _without(toml, set(decks))
        remarks |= {decks[key].field: lines for key, lines in comments.items()}
        if text:
            contents[file] = (about + "\n" + text if file == "pack.toml" else text).encode()
        for key, deck in toml.data.items():
            if layout := decks.get(fold(key)):
                contents[layout.file] = _csv(layout, deck)
    contents["README.txt"] = guide(game, sorted(contents), remarks).encode()
    return dict(sorted(contents.items(), key=lambda item: item[0].lower()))


def _without(toml: Toml, decks: set[str]) -> tuple[str, dict[str, list[str]]]:
    """The file less its decks, if anything is left; and the comments that go with each deck."""
    lines: list[str | None] = [*toml.text.split("\n")]
    comments: dict[str, list[str]] = {}
    only_decks = all(statement.field in decks for statement in toml.outline.statements)
    for field, first, last in toml.outline.statements:
        if field not in decks:
            continue
        top = first - 1
        while top and (above := lines[top - 1]) is not None and (above[:1] == "#" or only_decks):
            top -= 1
        remark = [line[2:] for line in lines[top : first - 1] if line]
        comments.setdefault(field, remark)
        lines[top:last] = [None] * (last - top)
    text = "\n".join(line for line in lines if line is not None).strip()
    while "\n\n\n" in text:
        text = text.replace("\n\n\n", "\n\n")
    return ("" if only_decks else f"{text}\n"), comments


def _csv(layout: Layout, deck: Any) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(column.name for column in layout.columns)
    for key, card in deck.items() if layout.keyed else enumerate(deck):
        writer.writerows(_rows(layout, key, card))
    # Without the mark, Excel reads UTF-8 as a Windows encoding.
    return out.getvalue().encode("utf-8-sig")


def _rows(layout: Layout, key: str | int, card: dict[str, Any]) -> Iterator[list[str]]:
    def cell(column: Column, entry: int) -> str:
        if entry and not column.repeated and column is not layout.columns[0]:
            return ""
        value: Any = card if column.path else key
        try:
            for step in column.where(entry):
                value = value[step]
        except LookupError:
            return ""
        return write_cell(value)

    for entry in range(len(card.get(layout.repeated or "", ())) or 1):
        yield [cell(column, entry) for column in layout.columns]
