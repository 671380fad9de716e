"""What users stored with each released format must keep opening whole."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import breakroom
from tests.live import Person, Server
from tests.staging import state_of

FORMATS = sorted(Path(__file__).parent.glob("format-*"))


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


def expected(folder):
    return json.loads((folder / "expected.json").read_text())


def test_saves_open_where_they_stood_and_play_on(folder):
    for game, stood in expected(folder)["saves"].items():
        match = breakroom.load(gzip.decompress((folder / f"{game}.json.gz").read_bytes()))
        assert list(match.waiting) == stood["waiting"]
        assert (len(match.log(0)), state_of(match).round) == (stood["events"], stood["round"])
        bot = breakroom.bot("normal", 1)
        while match.result is None:
            match.play(match.waiting[0], bot.choose(match.seat(match.waiting[0])))
        assert match.result.winners


@pytest.mark.usefixtures("client_built")
def test_a_database_opens_with_its_seats_history_and_chat(folder, tmp_path):
    with closing(sqlite3.connect(tmp_path / "breakroom.db")) as database:
        database.executescript(gzip.decompress((folder / "database.sql.gz").read_bytes()).decode())
    with Server(tmp_path) as server:
        ann, tables = Person(server, expected(folder)["secret"]), expected(folder)["tables"]
        assert {table["id"] for table in ann.rest("GET", "/tables").json()} == tables.keys()
        for table, stood in tables.items():
            ann.open(table, 0)
            assert (ann.table["game"], ann.prompt["id"]) == (stood["game"], stood["question"])
            assert len(ann.lines) == stood["events"]
            assert [said["text"] for said in ann.chat] == ["Good luck"]
            ann.answer()
        ann.close()
