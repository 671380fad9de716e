"""Values as a spreadsheet's cells hold them."""

import re

# Apostrophes count too, so that text which starts with one survives the round trip.
_FORMULA = re.compile(r"'*(?:\s*[-=+@－＝＋＠]|[\t\r\n])")


def safe_cell(text: str) -> str:
    """Text that a spreadsheet will show, and not run as a formula. Numbers need no guard."""
    return f"'{text}" if _FORMULA.match(text) else text


def plain_cell(cell: str) -> str:
    """Undoes `safe_cell`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
