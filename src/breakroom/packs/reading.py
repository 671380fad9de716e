"""Puts a pack together from its files, and traces each fault back to its file and row."""

from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import Any

import msgspec
from msgspec import inspect as kinds

from breakroom.engine import AnyGame, Pack, PackFault
from breakroom.games import companion, installed

from . import limits
from .faults import BadPack, Fault, Place, Where, advice, shown
from .files import SHEET_SUFFIXES, Source, decode, is_legacy, suffix
from .grid import BadGrid
from .layout import hints_of, layouts
from .shapes import fields_of, fold
from .sheet import Sheet
from .shorthand import Shorthand
from .toml import BadToml, Toml
from .values import Tidier

# The key that says which game a pack is for. Folders from before `pack export` lack it.
GAME_KEY = "game"
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


def read(game: AnyGame, source: Source) -> Pack:
    return Draft(source).pack(game)


def _stem(file: str) -> str:
    """Windows hides suffixes, so people end up with cards.csv.csv."""
    return fold(PurePosixPath(file).stem).removesuffix(".csv")


class Draft:
    """A pack's files on their way to being a pack."""

    def __init__(self, source: Source) -> None:
        self.source = source
        # What is worth a look but does not stop the pack from being played.
        self.warnings: list[Fault] = []
        self._faults: list[Fault] = []
        self._data: dict[str, Any] = {}
        self._homes: dict[str, Toml | Sheet | Shorthand] = {}
        self._spellings: dict[str, str] = {}
        # Fields whose sheet cannot be read, which are therefore not to be called missing.
        self._lost: set[str] = set()
        self._tomls = [file for file in source.files if suffix(file) == ".toml"]
        for file, raw in source.read(self._tomls).items():
            self._add_toml(file, raw)
        self._broken = bool(self._faults)
        if not (self._data or self._faults):
            source.refuse("it has no .toml file with anything in it. Start with `pack export`")
        self._named = self._data.pop(GAME_KEY, None)

    def game_id(self, known: Iterable[AnyGame]) -> str:
        """The game that the pack names, or else the one that it has the most fields of."""
        if self._named is not None:
            return self._named_id()
        have = {*self._data, *map(_stem, self.source.files)}
        fits = {g.id: len(have.intersection(map(fold, fields_of(g)))) for g in known}
        best = [game for game, fit in fits.items() if fit == max(fits.values())]
        if len(best) > 1 or not fits[best[0]]:
            fault = f'it does not say which game it is for. Add pack.toml with game = "{best[0]}"'
            raise BadPack(
                self.source.name, self._faults or [Fault(Place(), f"{fault} or the like")]
            )
        return best[0]

    def _named_id(self) -> str:
        ids = {fold(game): game for game in installed()}
        typed = self._named if isinstance(self._named, str) else ""
        if (game := ids.get(fold(typed).removesuffix("!"))) is None:
            hint = advice(typed, sorted(ids.values()), "games")
            fault = Fault(self._place((GAME_KEY,)), f"{shown(self._named)} is not a game. {hint}")
            raise BadPack(self.source.name, [fault, *self._faults])
        return game

    def pack(self, game: AnyGame) -> Pack:
        """Raises BadPack. The game's own checks run once every value is of the right kind."""
        if self._named is not None and (named := self._named_id()) != game.id:
            fault = f"this pack is for {named}, not {game.id}. Pick the other game or another pack"
            raise BadPack(self.source.name, [Fault(self._place((GAME_KEY,)), fault)])
        self._spell_out(game)
        self._add_sheets(game)
        data = self._tidied(game)
        if not self._faults:
            try:
                pack: Pack = msgspec.convert(data, game.pack_type)
                game.check_pack(pack)
                return pack
            except (ValueError, ExceptionGroup) as error:
                self._faults += [Fault(self._place(at), text) for at, text in _complaints(error)]
        raise BadPack(self.source.name, self._faults)

    def doubt(self, game: AnyGame, pack: Pack) -> None:
        """Add the game's own warnings about a pack that can be played."""
        if module := companion(game.id, "doubts"):
            self.warnings += [Fault(self._place(d.where), str(d)) for d in module.doubts(pack)]

    def _place(self, where: Where) -> Place:
        home = self._homes.get(fold(where[0])) if where else None
        return home.place(where) if home else Place(field=".".join(map(str, where)))

    def _text(self, file: str, raw: bytes) -> str:
        text = decode(raw)
        if is_legacy(raw):
            warning = "is read as Windows-1252. If its accents come out wrong, save it as UTF-8"
            self.warnings.append(Fault(Place(file), warning))
        return text

    def _add_toml(self, file: str, raw: bytes) -> None:
        try:
            toml = Toml(file, self._text(file, raw))
        except ValueError as error:
            line = error.line if isinstance(error, BadToml) else 0
            self._faults.append(Fault(Place(file, "line", line), str(error)))
            return
        for key, value in toml.data.items():
            if twin := self._homes.get(fold(key)):
                fault = f"is also set in {twin.file}. Remove one, or move a spare copy elsewhere"
                self._faults.append(Fault(toml.place((key,)), fault))
            else:
                self._homes[fold(key)], self._data[fold(key)] = toml, value
                self._spellings[fold(key)] = key

    def _spell_out(self, game: AnyGame) -> None:
        for key, (field, names) in hints_of(game).get("SHORTHANDS", {}).items():
            if not isinstance(toml := self._homes.get(key), Toml):
                continue
            lists = self._data.pop(key)
            self._lost.add(field)
            try:
                if twin := self._homes.get(field):
                    raise ValueError(f"says the same as {field} in {twin.file}. Remove one")
                shorthand = Shorthand(toml, key, lists, names)
                self._homes[field], self._data[field] = shorthand, shorthand.entries
            except ValueError as error:
                self._faults.append(Fault(toml.place((key,)), str(error)))

    def _add_sheets(self, game: AnyGame) -> None:
        decks = {fold(field): layout for field, layout in layouts(game).items()}
        chosen: dict[str, str] = {}
        for file in sorted(f for f in self.source.files if suffix(f) in SHEET_SUFFIXES):
            key, place = _stem(file), Place(file)
            if key not in decks:
                if suffix(file) != ".txt":
                    hint = advice(file, (layout.file for layout in decks.values()), "sheets")
                    self.warnings.append(Fault(place, f"is not read. {hint}"))
            elif key in self._homes and self._named is None:
                # Such a folder was played from its TOML before sheets were read.
                warning = f"is not read, since {self._homes[key].file} sets the same"
                self.warnings.append(Fault(place, warning))
            elif twin := (self._homes[key].file if key in self._homes else chosen.get(key)):
                fault = f"holds the same part of the pack as {twin}. Remove the one out of date"
                self._faults.append(Fault(place, fault))
            else:
                chosen[key] = file
        contents = self.source.read([*self._tomls, *chosen.values()]) if chosen else {}
        for key, file in chosen.items():
            self._lost.add(key)
            try:
                sheet = Sheet(file, self._text(file, contents[file]), decks[key])
            except ValueError as error:
                row = error.row if isinstance(error, BadGrid) else 0
                self._faults.append(Fault(Place(file, "row", row), str(error)))
                continue
            self._faults += sheet.faults
            self.warnings += sheet.warnings
            if sheet.readable:
                self._homes[key], self._data[key] = sheet, sheet.deck

    def _tidied(self, game: AnyGame) -> dict[str, Any]:
        fields = {fold(name): field for name, field in fields_of(game).items()}
        tidier, data = Tidier(), {}
        for key, value in self._data.items():
            if field := fields.get(key):
                name = field.encode_name
                data[name] = tidier.tidy(value, field.type, (name,))
                if name in layouts(game):
                    tidier.faults += _too_many_copies(name, data[name])
            elif len(tidier.faults) <= limits.FAULTS:
                hint = advice(self._spellings[key], fields_of(game), "fields")
                tidier.faults.append(((self._spellings[key],), f"is not a known field. {hint}"))
        self._faults += [Fault(self._place(where), text) for where, text in tidier.faults]
        for key, field in fields.items():
            if not (key in self._data or key in self._lost or self._broken):
                self._note_absence(game, field)
        return data

    def _note_absence(self, game: AnyGame, field: kinds.Field) -> None:
        name, fresh = field.encode_name, "Copy it from a fresh `pack export`"
        layout = layouts(game).get(name)
        if layout and layout.exported:
            fix = self._lookalike(name)
            if fix or field.required:
                self._faults.append(Fault(Place(layout.file), f"is missing. {fix or fresh}"))
            else:
                self.warnings.append(Fault(Place(layout.file), "is missing, so there are none"))
        elif field.required:
            keys = {meant: key for key, (meant, _) in hints_of(game).get("SHORTHANDS", {}).items()}
            fault = f"is missing from the .toml files. {fresh}"
            self._faults.append(Fault(Place(field=keys.get(name, name)), fault))

    def _lookalike(self, deck: str) -> str | None:
        """The fix, if a file seems meant as this deck."""
        for file in sorted(file for file in self.source.files if fold(deck) in _stem(file)):
            if suffix(file) in _WORKBOOKS:
                return f"Save {file} as CSV"
            if suffix(file) in SHEET_SUFFIXES:
                return f"Rename {file}"
        return None


def _too_many_copies(field: str, deck: Any) -> Iterator[tuple[Where, str]]:
    cards = deck.items() if isinstance(deck, dict) else ()
    for key, card in enumerate(deck) if isinstance(deck, list) else cards:
        for name in ("copies", "count") if isinstance(card, dict) else ():
            if type(card.get(name)) is int and card[name] > limits.COPIES:
                yield (field, key, name), f"is over the limit of {limits.COPIES} copies of a card"


def _complaints(error: BaseException) -> Iterator[tuple[Where, str]]:
    if isinstance(error, ExceptionGroup):
        for each in error.exceptions:
            yield from _complaints(each)
    elif isinstance(error, msgspec.ValidationError) and isinstance(error.__cause__, PackFault):
        yield from _complaints(error.__cause__)
    elif isinstance(error, ValueError):
        yield (error.where if isinstance(error, PackFault) else ()), str(error)
    else:
        raise error
