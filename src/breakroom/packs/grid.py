"""Finds the header and the rows of a CSV file, however it was saved."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from . import limits
from .shapes import fold

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 30
_TOTAL = re.compile(r"(totals?|sum):?", re.IGNORECASE)
# What comes along unseen with text pasted from a web page.
_INVISIBLE = str.maketrans("\u00a0", " ", "\u200b\u200e\u200f\u2060")


class Row(NamedTuple):
    # As a spreadsheet counts: a cell of several lines is one row, and a `sep=` line is none.
    number: int
    cells: list[str]


class Grid(NamedTuple):
    separator: str
    header: Row
    rows: list[Row]


class BadGrid(ValueError):
    def __init__(self, message: str, row: int = 0) -> None:
        super().__init__(message)
        self.row = row


def read_grid(text: str, columns: Collection[str]) -> Grid:
    """The header is the early row that names the most columns, under any separator."""
    text, separators = unicodedata.normalize("NFC", text.translate(_INVISIBLE)), _SEPARATORS
    if found := re.match(r'"?sep=([^\w\n"])"?[,;\t ]*\n', text, re.IGNORECASE):
        separators, text = found[1], text[found.end() :]
    known, best, separator, header = set(map(fold, columns)), 0, "", None
    for candidate in separators:
        for row in islice(_rows(text, candidate, strict=False), _TITLE_ROWS):
            if (score := len(known.intersection(map(fold, row.cells)))) > best:
                best, separator, header = score, candidate, row
    if header is None:
        raise BadGrid(f"has no header. Its first row must name the columns: {', '.join(columns)}")
    rows: list[Row] = []
    for row in _rows(text, separator, strict=True):
        if len(row.cells) > limits.COLUMNS:
            raise BadGrid(f"is over the limit of {limits.COLUMNS} columns", row.number)
        # Pasting two sheets together repeats the header.
        if row.number > header.number and row.cells != header.cells:
            rows.append(row)
        if len(rows) > limits.ROWS:
            raise BadGrid(f"is over the limit of {limits.ROWS:,} rows", row.number)
    if rows and rows[-1].cells == ["```"]:
        rows.pop()
    return Grid(separator, header, rows[:-1] if rows and _is_total(rows) else rows)


def _is_total(rows: list[Row]) -> bool:
    """Whether the last row only adds up those above, as designers do to count a deck."""
    *cards, last = (row.cells for row in rows)
    sums = [at for at, cell in enumerate(last) if cell and not _TOTAL.fullmatch(cell)]
    return any(map(_TOTAL.fullmatch, last)) and all(
        last[at] == str(sum(_whole(card[at]) for card in cards if at < len(card))) for at in sums
    )


def _whole(cell: str) -> int:
    return int(cell) if re.fullmatch(r"-?[0-9]{1,12}", cell) else 0


def _rows(text: str, separator: str, strict: bool) -> Iterator[Row]:
    """The rows that have anything in them, less the blank cells at their ends."""
    lines, start, number = io.StringIO(text).readlines(), 0, 0
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for number, record in enumerate(reader, 1):
            if strict and any("\n" in cell for cell in record):
                # An open quotation mark would otherwise swallow the next rows unnoticed.
                _check_quotes("".join(lines[start : reader.line_num]), separator, number)
            start = reader.line_num
            cells = [cell.strip() for cell in record]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(number, cells)
    except csv.Error:
        if strict:
            fault = "has a cell that is far too long. Look for a quotation mark that is left open"
            raise BadGrid(fault, number + 1) from None


def _check_quotes(record: str, separator: str, number: int) -> None:
    snug = re.sub(r'" +', '"', record)
    try:
        list(csv.reader(io.StringIO(snug), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise BadGrid("has a quotation mark that is never closed. Close it", number) from None
