"""Exported packs to edit, held as a dict of file names and text."""

import csv
import io
import zipfile

import pytest

from breakroom import catalog
from breakroom.packs.export import exported
from breakroom.packs.faults import BadPack

ACTION, CAREERS, STRUGGLE = "action-the-project", "careers", "class-struggle"
OFFICE, RESOURCES = "office-job", "human-resources"


def standard(game):
    return catalog.standard_pack(catalog.find(game))


def files_of(game):
    files = exported(catalog.find(game))
    return {name: raw.decode("utf-8-sig").replace("\r\n", "\n") for name, raw in files.items()}


def edited(game, *edits):
    files = files_of(game)
    for name, old, new in edits:
        assert old in files[name]
        files[name] = files[name].replace(old, new, 1)
    return files


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def text_of(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, lineterminator="\n", **dialect).writerows(rows)
    return out.getvalue()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def saved(folder, files):
    for name, data in files.items():
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def read(game, files):
    return catalog.read_pack_zip(catalog.find(game), zipped(files))


def faults(game, files):
    with pytest.raises(BadPack) as refusal:
        read(game, files)
    return [str(fault) for fault in refusal.value.faults]
