"""The README of an exported pack: its files, and what each column means."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import fill

from msgspec import NODEFAULT
from msgspec import inspect as kinds
from msgspec.inspect import Type

from breakroom.engine import AnyGame
from breakroom.engine.text import listing

from .cells import write_cell
from .layout import Column, Layout, layouts
from .shapes import bare, fields_of, inner, structs, wanted

_WIDTH = 100


def guide(game: AnyGame, files: Sequence[str], remarks: Mapping[str, Sequence[str]]) -> str:
    """`remarks` are the comments that stood above each deck in the standard pack."""
    opening = (
        f"The files are {listing(files)}. Edit TOML in a text editor, and CSV in a spreadsheet."
        " Columns may be in any order, and one whose name starts with # is yours to keep notes in."
    )
    lines = [
        f"A pack for {game.title} by {game.designer}",
        "",
        fill(opening, _WIDTH),
        "",
        "  breakroom pack check FOLDER",
        f"  breakroom play {game.id} --pack FOLDER",
        f"  breakroom playtest {game.id} --pack FOLDER --out report.html",
        "",
        "To play it in the browser, zip the folder and upload it when you set up a table.",
    ]
    for layout in layouts(game).values():
        if layout.file in files:
            lines += ["", "", layout.file, "-" * len(layout.file)]
            remark = remarks.get(layout.field)
            lines += [*remark, ""] if remark else []
            lines += _columns(layout)
    vocabularies: dict[str, list[kinds.StructType]] = {}
    for name, field in fields_of(game).items():
        if f"{name}.csv" not in files:
            for title, variants in _vocabularies(name, field.type):
                vocabularies.setdefault(title, variants)
    for title, variants in vocabularies.items():
        heading = f"The types of {title} in the TOML files"
        lines += ["", "", heading, "-" * len(heading), *_types(variants)]
    return "\n".join(lines) + "\n"


def _vocabularies(name: str, shape: Type) -> Iterator[tuple[str, list[kinds.StructType]]]:
    """Each choice of tables within a field, such as the effects of a square."""
    if (item := inner(shape)) is not None:
        yield from _vocabularies(name, item)
    elif len(variants := structs(shape)) > 1:
        yield name, variants
    elif variants:
        for field in variants[0].fields:
            yield from _vocabularies(field.encode_name, field.type)


def _types(variants: list[kinds.StructType]) -> Iterator[str]:
    for variant in variants:
        summary = " ".join((variant.cls.__doc__ or "").split())
        yield fill(f"  {variant.tag}  {summary}", _WIDTH, subsequent_indent=" " * 6)
        for field in variant.fields:
            takes = wanted(field.type)
            if (item := inner(field.type)) is not None and structs(item):
                takes += f" with {listing(each.encode_name for each in structs(item)[0].fields)}"
            yield f"      {field.encode_name}{'' if field.required else ' (optional)'}: {takes}"


def _columns(layout: Layout) -> Iterator[str]:
    if layout.repeated:
        entry = next(column.name for column in layout.columns if column.repeated)
        first = layout.columns[0].name
        yield f"Each further {entry} of a card takes a row with only the {first} and the {entry}."
        yield ""
    margin = max(len(column.name) for column in layout.columns) + 4
    for column in layout.columns:
        start = f"  {column.name}".ljust(margin)
        yield fill(_meaning(column), _WIDTH, initial_indent=start, subsequent_indent=" " * margin)


def _meaning(column: Column) -> str:
    shape = bare(column.shape)
    parts = [f"For {listing(column.users)}." if column.users else "", column.note]
    if not (column.note and isinstance(shape, kinds.StrType | kinds.DictType)):
        parts.append(f"Takes {wanted(shape)}.")
    if column.default is not NODEFAULT and column.default:
        parts.append(f"Blank means {write_cell(column.default)}.")
    return " ".join(filter(None, parts))
