"""Draws panels, logs and menus, and reads replies. Nothing shown here is read as markup."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext

from rich import box
from rich.columns import Columns
from rich.console import Console, Group
from rich.markdown import Markdown
from rich.panel import Panel as Frame
from rich.table import Table
from rich.text import Text

from breakroom.engine import Panel
from breakroom.engine.prompts import Line

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_FIGURE = re.compile(r"[~+−$-]*[0-9][0-9,]*%?|")
_ERASE_SCROLLBACK = "\x1b[3J"


def plain(text: str, style: str = "") -> Text:
    """Text that can neither style itself nor steer the terminal."""
    return Text(_CONTROL.sub(" ", text), style)


class Screen:
    def __init__(self, console: Console | None = None, read: Callable[[], str] = input) -> None:
        self.console = console or Console()
        self._read = read

    def say(self, text: str = "", style: str = "") -> None:
        self.console.print(plain(text, style))

    def say_unbroken(self, text: str) -> None:
        """A line that may be copied whole."""
        self.console.print(plain(text), soft_wrap=True)

    def warn(self, text: str) -> None:
        self.say(text, "bold red")

    def ask(self, prompt: str) -> str:
        self.console.print(plain(f"{prompt} ", "bold"), end="", soft_wrap=True)
        reply = self._read()
        if not self.console.is_terminal:
            self.say()
        return reply.strip().lstrip("\ufeff")

    def rule(self, title: str) -> None:
        self.say()
        self.console.rule(plain(title, "bold"), align="left", style="dim")

    def clear(self) -> None:
        """Leave nothing for the next player to scroll back to."""
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.clear()
            self.console.file.write(_ERASE_SCROLLBACK)
        else:
            self.say("\n" * self.console.height)

    def busy(self, text: str) -> AbstractContextManager[object]:
        return self.console.status(plain(text)) if self.console.is_terminal else nullcontext()

    def panels(self, panels: Iterable[Panel]) -> None:
        """Side by side where they fit, to keep the position on one screen."""
        rows: list[list[Frame]] = []
        for panel in panels:
            frame = self._frame(panel)
            for row in rows:
                if sum(each.width or 0 for each in (*row, frame)) <= self.console.width:
                    row.append(frame)
                    break
            else:
                rows.append([frame])
        for row in rows:
            grid = Table.grid()
            grid.add_row(*row)
            self.console.print(grid)

    def _frame(self, panel: Panel) -> Frame:
        table = Table(box=None, show_header=bool(panel.columns), pad_edge=False, header_style="dim")
        for at in range(max(map(len, (panel.columns, *panel.rows)))):
            cells = [row[at] for row in panel.rows if at < len(row)]
            figures = panel.columns and any(cells) and all(map(_FIGURE.fullmatch, cells))
            heading = panel.columns[at] if at < len(panel.columns) else ""
            table.add_column(
                plain(heading), justify="right" if figures else "left", overflow="fold"
            )
        for row in panel.rows:
            table.add_row(*map(plain, row))
        title, note = plain(panel.title, "bold not dim"), plain(panel.note, "dim")
        # A note wraps to its table's width, though not to a sliver.
        inner = max(self.console.measure(table).maximum, len(title) + 2, min(len(note), 36))
        return Frame(
            Group(*([table] if panel.rows else []), *([note] if panel.note else [])),
            box.ROUNDED,
            title=title,
            title_align="left",
            border_style="dim",
            width=min(inner + 4, self.console.width),
        )

    def log(self, lines: Iterable[Line], seat: int | None) -> None:
        """The lines, with a mark beside those about the seat."""
        grid = Table.grid(padding=(0, 1))
        grid.add_column(width=1)
        grid.add_column(overflow="fold")
        for line in lines:
            mine = seat in line.about
            style = "bold" if line.heading else "cyan" if mine else ""
            grid.add_row(plain("•" if mine else "", "cyan"), plain(line.text, style))
        if grid.row_count:
            self.console.print(grid)

    def menu(self, labels: Sequence[str], first: int = 1) -> None:
        entries = [
            plain(f"{number:>3} ", "bold yellow") + plain(label, "not bold default")
            for number, label in enumerate(labels, first)
        ]
        if entries:
            self.console.print(Columns(entries, padding=(0, 2), column_first=True))

    def page(self, markdown: str) -> None:
        """A long text, a screenful at a time."""
        lines = self.console.render_lines(Markdown(markdown, hyperlinks=False), pad=False)
        height = max(self.console.height - 2, 5) if self.console.is_terminal else len(lines) + 1
        for at, line in enumerate(lines):
            if at and at % height == 0 and self.ask("Enter for more, b to go back:"):
                return
            self.console.print(Text.assemble(*((part.text, part.style or "") for part in line)))
