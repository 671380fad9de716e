"""Every byte that seats and a spectator are sent through whole matches, against what they know.

The test plays a twin of the table's match. Each message has to equal one made from `imagine`, in
which every hand, deck and die that its reader cannot know has been dealt again.
"""

import base64
import importlib
import json
from random import Random

import pytest

import breakroom
from breakroom import catalog, to_data
from breakroom.engine import prompts
from breakroom.engine.match import runner_of
from breakroom.engine.undo import Journal
from tests.live import Person, plant

NAMES = ["Ann", "Bo", "Cy"]
# All else in an update is checked by value. These are checked to hold nothing but themselves.
PLAIN = {"type": str, "seat": int | None, "spectators": int, "fresh": bool, "earlier": bool}
PLAIN |= {"now": float, "missed": int}
MOVING = ("stage", "waiting", "winners", "updated_at", "presiding", "seats")


class Reader(Person):
    """Checks all that it has been sent since it last looked."""

    def __init__(self, server, secret, table, seat, match):
        super().__init__(server, secret)
        self.table_id, self.match, self.views = table, match, []
        self.listed = self.rest("GET", f"/tables/{table}").json()
        self.open(table, seat)

    def check_bytes(self, text):
        key = runner_of(self.match).setup.key
        assert base64.b64encode(key).decode()[:20] not in text
        assert key.hex() not in text

    def known(self, rng):
        """The match with all that this reader cannot know replaced."""
        seat = rng.randrange(self.match.players) if self.seat is None else self.seat
        return self.match.imagine(seat, rng.getrandbits(32))

    def check(self, rng):
        self.catch_up()
        known, seat = self.known(rng), self.seat
        names = NAMES[: known.players]
        prompt = None if seat is None else prompts.prompt(known, seat, names)
        forms = [] if seat is None else prompts.side_forms(known, seat, names)
        position = (
            {
                "view": to_data(known.view(seat)),
                "status": prompts.status(known, names),
                "prompt": to_data(prompt),
                "side_forms": to_data(forms),
            }
            | dict.fromkeys(("order", "clock", "deadline", "result", "scorecard"))
            | {"ordered": False}
        )
        self.views.append(position["view"])
        self.check_bytes(json.dumps(self.heard))
        for news in self.heard:
            if news["type"] == "update":
                self.check_update(dict(news), position, known)
            elif news["type"] != "welcome":
                assert news.keys() == {"type", "key"}
        assert self.position["view"] == position["view"]
        self.heard.clear()

    def check_update(self, update, position, known):
        assert update.pop("position") in [position | {"can_undo": can} for can in (False, True)]
        lines, log = update.pop("lines"), known.log(self.seat)
        voice = prompts.voice_of(known, NAMES[: known.players])
        assert lines == to_data(prompts.worded(log[len(log) - len(lines) :], voice))
        assert update.pop("pack") == (to_data(voice.pack) if update["fresh"] else None)
        table = update.pop("table")
        assert table == self.listed | {name: table[name] for name in MOVING}
        assert table["waiting"] == list(known.waiting)
        assert update.pop("chat") == []
        assert update.keys() == PLAIN.keys()
        assert all(isinstance(update[name], kind) for name, kind in PLAIN.items())

    def check_replay(self, rng):
        path, seat = f"/tables/{self.table_id}/replay", self.seat
        query, known = {} if seat is None else {"seat": seat}, self.known(rng)
        response = self.rest("GET", path, params=query)
        self.check_bytes(response.text)
        replay, game = response.json(), runner_of(known).game
        assert [line["event"] for line in replay["lines"]] == to_data(known.log(seat))
        counts = [step["lines"] for step in replay["steps"]]
        # A step with no line of its own would show that something secret had happened.
        assert counts == sorted(set(counts))
        assert replay["steps"][-1]["race"] == list(game.race(known.view(seat)))
        for step in rng.choices(range(len(counts)), k=3):
            response = self.rest("GET", f"{path}/{step}", params=query)
            self.check_bytes(response.text)
            assert response.json()["view"] in self.views
        for other in set(range(known.players)) - {seat}:
            assert self.rest("GET", path, params={"seat": other}).status_code == 403
        assert self.rest("GET", f"/tables/{self.table_id}/save").status_code == 409


def take_a_step(journal, readers, bot, rng):
    """The same answer, side move or undo at the table and in its twin. Returns which it was."""
    match, anyone = journal.match, rng.randrange(journal.match.players)
    if journal.can_undo(anyone) and rng.random() < 0.3:
        journal.undo(anyone)
        assert readers[anyone].send("undo", seat=anyone) is None
        return "undo"
    if match.side_moves(anyone) and rng.random() < 0.05:
        seat, move = anyone, rng.choice(match.side_moves(anyone))
    else:
        seat = rng.choice(match.waiting)
        move = bot.choose(match.seat(seat))
    journal.play(seat, move)
    assert readers[seat].play(to_data(move)) is None
    return "move"


@pytest.mark.parametrize("game", breakroom.games())
def test_nobody_is_sent_what_they_cannot_know(server, game):
    kit = importlib.import_module(f"tests.games.{game.replace('-', '_')}.kit")
    players, rng, bot = (
        min(3, catalog.find(game).max_players),
        Random(1),
        breakroom.bot("normal", 1),
    )
    match = breakroom.new(game, players, 1, kit.QUICK | {"round_limit": 300})
    table, secrets = plant(server, match, NAMES[:players])
    seats = [*enumerate(secrets), (None, None)]
    readers = [Reader(server, secret, table, seat, match) for seat, secret in seats]
    journal, steps = Journal(match), []
    while not match.result:
        if len(steps) % 40 == 7:
            returning = rng.choice(readers)
            returning.open(table, returning.seat)
        for reader in readers:
            reader.check(rng)
        if len(steps) % 100 == 15:
            for reader in readers:
                reader.check_replay(rng)
        steps.append(take_a_step(journal, readers, bot, rng))
    assert "undo" in steps
    assert len(steps) > 15
    for reader in readers:
        reader.catch_up()
        assert reader.position["view"] == to_data(match.view(reader.seat))
        reader.check_bytes(json.dumps(reader.heard))
        reader.close()
