"""Reads a deck from its CSV file, and remembers the row and column of every value."""

import re
from typing import Any

from msgspec import inspect as kinds

from . import cells
from .faults import Fault, Place, Where, advice, shown
from .grid import Row, read_grid
from .layout import KEY, Column, Layout
from .shapes import bare, choices, fold, inner, optional

_OWN_COLUMN = re.compile(r"#|(note|comment|remark)s?$", re.IGNORECASE)
_NAMING = ("id", "name", "label")

Filled = dict[str, str]


class Sheet:
    """`deck` holds the cells' text, arranged as the pack's type arranges its values."""

    def __init__(self, file: str, text: str, layout: Layout) -> None:
        self.file, self.layout = file, layout
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self._columns = {column.name: column for column in layout.columns}
        self._places: dict[Where, tuple[int, str]] = {}
        self._grid = read_grid(text, self._columns)
        self._names = self._read_header()
        # A header that is wrong would put a fault in every row.
        self.readable = all(c.name in self._names for c in layout.columns if c.required)
        self.deck: Any = {} if layout.keyed else []
        if self.readable:
            self._read_cards([(row.number, self._filled(row)) for row in self._grid.rows])

    def place(self, where: Where) -> Place:
        for length in range(len(where), 1, -1):
            if found := self._places.get(where[1:length]):
                return Place(self.file, "row", *found)
        return Place(self.file)

    def _fault(self, row: int, column: str, message: str) -> None:
        self.faults.append(Fault(Place(self.file, "row", row, column), message))

    def _read_header(self) -> list[str | None]:
        """Each cell's column: blank where the header is, and None for one to skip."""
        header, known = self._grid.header, {fold(name): name for name in self._columns}
        names: list[str | None] = []
        strays = []
        for cell in header.cells:
            name = known.get(fold(cell)) if cell else ""
            if name and name in names:
                self._fault(header.number, name, "is in the header twice. Remove one column")
                name = None
            elif name is None and not _OWN_COLUMN.match(cell):
                strays.append(cell)
            names.append(name)
        absent = [name for name in self._columns if name not in names]
        missing = [name for name in absent if self._columns[name].required]
        for name in missing:
            self._fault(header.number, "", f"has no column {name!r}. Add it to the header")
        for cell in strays:
            stray = f"{shown(cell)} is not a column"
            # Skipping what was meant as an absent column would change every card unnoticed.
            if absent and not missing:
                fix = "If it is your own, start its name with #"
                hint = advice(cell, absent, "absent columns")
                self._fault(header.number, "", f"{stray}. {hint} {fix}")
            else:
                warning = f"{stray}, so it is skipped"
                self.warnings.append(Fault(Place(self.file, "row", header.number), warning))
        return names

    def _filled(self, row: Row) -> Filled:
        filled = {}
        for at, cell in enumerate(row.cells):
            name = self._names[at] if at < len(self._names) else ""
            if cell and name == "":
                fault = (
                    f"{shown(cell)} is under no heading. If a cell holds"
                    f" {self._grid.separator!r}, put it in quotation marks"
                )
                self._fault(row.number, f"column {_letters(at)}", fault)
                return {}
            if cell and name:
                text = cells.plain_cell(cell)
                filled[name] = text.lower() if self._columns[name].lower_case else text
        return filled

    def _read_cards(self, rows: list[tuple[int, Filled]]) -> None:
        rows = [(number, filled) for number, filled in rows if filled]
        first = self.layout.columns[0].name
        own = {column.name for column in self.layout.columns if not column.repeated}
        cards: dict[int, tuple[str | int, dict[str, Any]]] = {}
        starts: dict[str, int] = {}
        for number, filled in rows:
            if not self.layout.repeated or (own & filled.keys()) - {first}:
                cards[number] = self._start_card(number, filled, starts.get(filled.get(first, "")))
                starts.setdefault(filled.get(first, ""), number)
        if not (repeated := self.layout.repeated):
            return
        # A further row names its card, so that the sheet can be sorted, or else follows it.
        start = None
        for number, filled in rows:
            if number in cards:
                start = number
            elif first in filled:
                start = starts.get(filled[first])
            if start is None:
                fault = f"belongs to no card. Fill in the row, or give the {first} of its card"
                self._fault(number, first, fault)
            elif filled.keys() - own:
                key, card = cards[start]
                entry: dict[str, Any] = {}
                self._fill(entry, key, number, filled, len(card[repeated]))
                card[repeated].append(entry)

    def _start_card(
        self, number: int, filled: Filled, namesake: int | None
    ) -> tuple[str | int, dict[str, Any]]:
        card: dict[str, Any] = {self.layout.repeated: []} if self.layout.repeated else {}
        key: str | int = filled.get(KEY, "") if self.layout.keyed else len(self.deck)
        if key == "":
            self._fault(number, KEY, "is blank. Give each card a short name of its own")
        elif self.layout.keyed and namesake:
            self._fault(number, KEY, f"{shown(key)} is also in row {namesake}. Change one")
        elif self.layout.keyed:
            self.deck[key] = card
        else:
            self.deck.append(card)
        self._places.setdefault((key,), (number, ""))
        self._fill(card, key, number, filled, None)
        return key, card

    def _fill(
        self, table: dict[str, Any], key: str | int, number: int, filled: Filled, entry: int | None
    ) -> None:
        """Puts the card's own cells in `table`, or those of one `entry` of its repeated list."""
        columns = [c for c in self.layout.columns if c.path and c.repeated == (entry is not None)]
        for column in columns:
            text = filled.get(column.name)
            if not self._applies(column, number, filled):
                continue
            where = (key, *column.where(entry or 0))
            for length in range(2, len(where) + 1):
                self._places.setdefault(where[:length], (number, column.name))
            if text is not None:
                self._check_commas(column, number, text)
            elif not (column.required and _may_be_empty(column)):
                continue
            *parents, leaf = column.path[column.repeated :]
            inside = table
            for parent in parents:
                inside = inside.setdefault(parent, {})
            inside[leaf] = text or (None if optional(column.shape) else "")

    def _applies(self, column: Column, number: int, filled: Filled) -> bool:
        if not column.users:
            return True
        chooser = next(each for each in self.layout.columns if each.path == column.chooser)
        chosen, text = fold(filled.get(chooser.name, "")), filled.get(column.name)
        if chosen in map(fold, column.users) or chosen not in map(fold, choices(chooser.shape)):
            return True
        # A column of tick boxes saves FALSE in every row.
        if text and cells.read_switch(text) is not False:
            self._fault(number, column.name, f"{filled[chooser.name]} does not use it. Clear it")
        return False

    def _check_commas(self, column: Column, number: int, text: str) -> None:
        """Semicolons part the cells where the comma is the decimal mark."""
        numeric = isinstance(bare(column.shape), kinds.IntType | kinds.FloatType)
        if numeric and self._grid.separator == ";" and re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
            small, large = f"{float(text.replace(',', '.')):g}", text.replace(",", "")
            fault = f"{text!r} could mean {small} or {large}. Write it with no separator"
            self._fault(number, column.name, fault)


def _may_be_empty(column: Column) -> bool:
    prose = isinstance(bare(column.shape), kinds.StrType) and column.name not in _NAMING
    return prose or optional(column.shape) or inner(column.shape) is not None


def _letters(at: int) -> str:
    return (_letters(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)
