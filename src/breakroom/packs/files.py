"""Takes a pack's files from a folder or a zip, within the limits, and decodes them."""

import codecs
import io
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from importlib.resources.abc import Traversable
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, NoReturn, TypeAlias
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from breakroom.engine.text import decode_text

from . import limits
from .faults import BadPack, Fault, Place

# Excel calls its tab-separated formats .txt.
SHEET_SUFFIXES = (".csv", ".tsv", ".txt")
_UNREADABLE = (OSError, BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)

Opener: TypeAlias = Callable[[], IO[bytes]]


class Source(NamedTuple):
    """A pack's files by name. None is opened until it is known to be part of the pack."""

    name: str
    files: dict[str, Opener]

    def refuse(self, message: str, file: str = "") -> NoReturn:
        raise BadPack(self.name, [Fault(Place(file), message)]) from None

    def read(self, names: Iterable[str]) -> dict[str, bytes]:
        if len(wanted := sorted(names)) > limits.FILES:
            self.refuse(f"it has {len(wanted):,} files, over the limit of {limits.FILES}")
        contents, total = {}, 0
        for name in wanted:
            try:
                with self.files[name]() as stream:
                    contents[name] = stream.read(limits.FILE_BYTES + 1)
            except _UNREADABLE as error:
                self.refuse(f"cannot be read: {getattr(error, 'strerror', None) or error}", name)
            if len(contents[name]) > limits.FILE_BYTES:
                self.refuse(f"is over the limit of {limits.FILE_BYTES:,} bytes for a file", name)
            if (total := total + len(contents[name])) > limits.PACK_BYTES:
                self.refuse(f"its files are over the limit of {limits.PACK_BYTES:,} bytes in all")
        return contents


def suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower().strip()


def _is_litter(name: str) -> bool:
    """What editors and file managers leave beside a file."""
    return name.startswith((".", "~$", "__MACOSX")) or name.endswith(("~", "#"))


def open_path(path: Path) -> Source:
    """A folder, or a zip of one."""
    try:
        if path.is_dir():
            return open_folder(path)
        if path.is_file():
            with path.open("rb") as stream:
                data = stream.read(limits.ZIP_BYTES + 1)
            if suffix(path.name) == ".zip" or data.startswith(b"PK\x03\x04"):
                return open_zip(data, f"The pack {path}")
            fix = "Give the folder that holds the pack's files."
        else:
            fix = "Check the path."
    except OSError as error:
        raise ValueError(f"Cannot read the pack {path}: {error.strerror}.") from None
    raise ValueError(f"The pack {path} is not a folder or a zip. {fix}")


def open_folder(folder: Traversable) -> Source:
    files = (file for file in folder.iterdir() if not _is_litter(file.name) and file.is_file())
    return Source(f"The pack {folder}", {file.name: partial(_open, file) for file in files})


def _open(file: Traversable) -> IO[bytes]:
    return file.open("rb")


def open_zip(data: bytes, name: str = "The pack") -> Source:
    """Nothing is unpacked to disk, so the names in the zip are only labels."""
    source = Source(name, {})
    if len(data) > limits.ZIP_BYTES:
        source.refuse(f"it is over the limit of {limits.ZIP_BYTES:,} bytes for a zip")
    try:
        archive = ZipFile(io.BytesIO(data))
    except _UNREADABLE:
        source.refuse("it is not a zip, or is damaged. Compress the pack's folder again")
    entries = archive.infolist()
    if len(entries) > limits.ZIP_ENTRIES:
        source.refuse(f"it holds {len(entries):,} files, over the limit of {limits.ZIP_ENTRIES}")
    if sum(entry.file_size for entry in entries) > limits.PACK_BYTES:
        source.refuse(f"it unpacks to over the limit of {limits.PACK_BYTES:,} bytes")
    for file, entry in _pack_entries(source, entries):
        if file in source.files:
            source.refuse("is in the zip twice. Compress the pack's folder again", file)
        if entry.flag_bits & 1:
            source.refuse("it has a password. Compress the folder again without one")
        # The other methods cannot be made to stop at a limit.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            source.refuse("it uses unusual compression. Compress it again as a standard zip")
        source.files[file] = partial(archive.open, entry)
    return source


def _pack_entries(source: Source, entries: Iterable[ZipInfo]) -> list[tuple[str, ZipInfo]]:
    """The files of the topmost folder that has a TOML file."""
    folders: dict[tuple[str, ...], list[tuple[str, ZipInfo]]] = {}
    for entry in entries:
        *folder, file = entry.filename.replace("\\", "/").split("/")
        parts = tuple(part for part in folder if part not in ("", ".", ".."))
        if file and not any(map(_is_litter, (*parts, file))):
            folders.setdefault(parts, []).append((file, entry))
    packs = [at for at, files in folders.items() if any(suffix(f) == ".toml" for f, _ in files)]
    top = sorted(at for at in packs if len(at) == min(map(len, packs)))
    if len(top) > 1:
        first, second = ("/".join(at) for at in top[:2])
        source.refuse(f"it holds more than one pack: {first} and {second}. Compress only one")
    return folders[top[0]] if top else []


def decode(raw: bytes) -> str:
    """Raises ValueError for what is not text."""
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError("is a workbook or a document under another name. Save it as CSV or text")
    if raw.startswith(b"{\\rtf"):
        raise ValueError("is rich text. Save it as plain text")
    with suppress(UnicodeError):
        text = decode_text(_marked(raw))
        if "\0" not in (text := text.rstrip("\0\x1a")):
            return text.replace("\ufeff", "")
    raise ValueError("is not text in a known encoding. Save it as UTF-8")


def _marked(raw: bytes) -> bytes:
    """UTF-16 that lacks its mark shows by the zero half of each Latin letter."""
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return raw.decode("utf-32").encode()
    even, odd = raw[:400:2].count(0), raw[1:400:2].count(0)
    if max(even, odd) * 8 <= len(raw[:400]) or raw[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return raw
    return (codecs.BOM_UTF16_BE if even > odd else codecs.BOM_UTF16_LE) + raw


def is_legacy(raw: bytes) -> bool:
    """Whether `decode` has to assume Windows-1252, which cannot be told from its relatives."""
    try:
        raw.decode()
    except UnicodeDecodeError:
        return b"\0" not in raw
    return False
