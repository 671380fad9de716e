"""`breakroom playtest`, as a designer uses it."""

import csv
import json
import re
import socket
import sys
from pathlib import Path

import pytest

import breakroom
from breakroom import lab
from breakroom.engine.match import runner_of
from breakroom.lab import cluster
from breakroom.lab.playtest import general
from breakroom.lab.playtest.watch import watch
from tests.lab.running import invoke, rows_of

GAME = "action-the-project"
CARD = "Land the Big Client"
QUICK = f"playtest {GAME} --players 2 --seed 1 --jobs 1"


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new, 1), encoding="utf-8")


def test_a_changed_card_is_found():
    invoke("pack export office-job mine")
    cards = rows_of("mine/cards.csv")
    next(card for card in cards if card["name"] == CARD)["effects"] = "you gain 15"
    with open("mine/cards.csv", "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(cards[0]))
        writer.writeheader()
        writer.writerows(cards)
    done = invoke(
        "playtest office-job --compare mine --games 300 --seed 1 --jobs 1 --parts-csv p.csv"
    )
    assert re.findall(r"“(.*)” is stronger in B", done.stdout) == [CARD]
    verdicts = {(row["variant"], row["name"]): row["verdict"] for row in rows_of("p.csv")}
    assert verdicts["mine", CARD] == "dominant" != verdicts["Standard pack", CARD]


def test_identical_packs_show_no_difference():
    invoke(f"pack export {GAME} mine")
    done = invoke(f"{QUICK} --games 60 --compare mine --out report.html")
    assert "No difference: A and B play out alike" in done.stdout
    assert 'class="badge change"' not in Path("report.html").read_text(encoding="utf-8")


def test_options_can_be_compared_and_each_row_replays():
    done = invoke(f"{QUICK} --games 40 --compare round_limit=2 --csv rows.csv")
    assert "Average length: “Rounds” is down in B" in done.stdout
    assert Path(f"{GAME}-playtest.html").exists()
    rows = rows_of("rows.csv")
    assert [(row["variant"], row["match"], row["rounds"]) for row in rows[2:4]] == [
        ("Standard pack", "1", "4"),
        ("Standard pack, round_limit=2", "1", "2"),
    ]
    assert rows[2]["seed"] == rows[3]["seed"] == str(2**32 + 1)
    assert {float(row["win_1"]) + float(row["win_2"]) for row in rows[::2]} == {1}
    assert len(rows) == 80


def test_a_designers_text_stays_text():
    name = "=1+1 <script>alert(1)</script> {{7*7}} [red]"
    invoke(f"pack export {GAME} mine")
    edit("mine/projects.csv", "New Coffee Machine", name)
    Path("mine").rename("@<i>mine")
    done = invoke(
        f"{QUICK} --games 60 --pack '@<i>mine' --out r.html --csv m.csv --parts-csv p.csv"
    )
    page = Path("r.html").read_text(encoding="utf-8")
    assert done.exit_code == 0
    assert "=1+1 &lt;script&gt;alert(1)&lt;/script&gt; {{7*7}} [red]" in page
    assert not re.search(r"<script|<i>|\bsrc=|href=\"[^#]|url\(", page)
    assert f"'{name}" in [row["name"] for row in rows_of("p.csv")]
    assert rows_of("m.csv")[0]["variant"] == "'@<i>mine"


def test_simulate_takes_a_pack():
    invoke(f"pack export {GAME} mine")
    line = f"simulate {GAME} --games 8 --seed 1 --jobs 1 --json"
    standard = json.loads(invoke(line).stdout)
    assert json.loads(invoke(f"{line} --pack mine").stdout) == standard
    edit("mine/projects.csv", "4,Rename", "73,Rename")
    assert json.loads(invoke(f"{line} --pack mine").stdout) != standard


@pytest.mark.parametrize("game", breakroom.games())
def test_a_games_measures_name_only_what_it_declares(game):
    rules, measures = breakroom.catalog.find(game), general.measures_of(game)
    plan = lab.plan(game, ["normal"] * rules.usual_players, 3, 0, rules.usual_options)
    keys = {key for number in range(3) for key in watch(plan, number).notes}
    parts = measures.parts(runner_of(plan.start(0)).world)
    assert parts
    for kind, names in parts.items():
        assert any(topic == ("uses", kind.title) for topic, _ in keys)
        assert {part for topic, part in keys if topic[1] == kind.title} <= set(names)
    assert measures.own
    for measure in measures.own:
        labels = {label for topic, label in keys if topic == measure.title}
        assert labels
        assert labels <= set(measure.labels or labels)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--games 0", "number of games"),
        ("--jobs 0", "number of jobs"),
        ("--players 9", "takes 2 to 6 players"),
        ("--players 3 --seats easy,easy", "--seats lists 2"),
        ("--expert -1", "--expert must be from 0"),
        ("--pack nowhere", "nowhere"),
        ("--compare nowhere", "nowhere"),
        ("--compare ''", "--compare takes a pack's folder"),
        ("--compare one --compare two", "takes one pack"),
        ("--compare fat=yes", "Did you mean 'fate'?"),
        ("--csv old.html", "a file of their own"),
        ("--csv .", "it is a folder"),
        ("--csv nowhere/rows.csv", "Cannot write nowhere"),
        ("--cluster ''", "takes a scheduler's address"),
        ("--cluster unused --jobs 2", "not both"),
    ],
)
def test_bad_input_gets_one_message_and_harms_no_file(flags, message):
    Path("old.html").write_text("my report")
    done = invoke(f"playtest {GAME} --out old.html {flags}")
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.html": "my report"}


def test_an_absent_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        done = invoke(f"simulate {GAME} --cluster tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert done.exit_code == 2
    assert "Cannot reach a Dask scheduler" in done.stderr


@pytest.mark.parametrize(
    ("module", "line", "extra"),
    [
        ("vl_convert", f"playtest {GAME}", "lab"),
        ("distributed", f"simulate {GAME} --cluster unused", "cluster"),
    ],
)
def test_a_missing_extra_is_named_before_any_match(module, line, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    done = invoke(line)
    assert done.exit_code == 2
    assert f"needs Breakroom's `{extra}` extra" in done.stderr
