import pytest

from breakroom.games.careers import GAME
from breakroom.games.careers.career.character import Tally
from breakroom.packs.export import exported
from breakroom.server.characters import MOST_CHARACTERS
from tests.live import BOT, FRIEND, here
from tests.packs.kit import zipped
from tests.personnel import (
    QUALIFIED,
    QUICK,
    ask_for,
    career_of,
    groom,
    hire,
    play_one,
    play_out,
    playing,
)


def refusal(response):
    return response.status_code, response.json()["error"]


def ask_table(person, seats, game="careers", **more):
    return person.rest("POST", "/tables", json={"game": game, "seats": seats, **more})


def join_as(person, table, name, character):
    return person.rest("POST", f"/tables/{table}/join", json={"name": name, "character": character})


def badges(person):
    return [each["badge"] for each in person.position["view"]["staff"]]


def rematch(person):
    assert person.send("rematch") is None
    person.until(lambda me: me.table["rematch"])
    person.open(person.table["rematch"], 0)


def test_a_new_character_is_listed_with_what_it_needs(person):
    ann = person()
    made = ask_for(ann, "  Gristle   McThorn ", title=" <b>Clerk</b> ").json()
    assert (made["character"]["name"], made["character"]["title"]) == (
        "Gristle McThorn",
        "<b>Clerk</b>",
    )
    assert (made["rank"], made["goal"]) == ("Entry Level", "Senior")
    assert [(need["subject"], need["need"]) for need in made["needs"]] == [
        ("", 500),
        ("Law", 1),
        ("Business Admin", 1),
        ("Lister & Bacon", 2),
        ("Facebook", 2),
    ]
    assert ann.rest("GET", "/characters").json() == [made]
    assert person().rest("GET", "/characters").json() == []


def test_a_name_is_unique_on_the_server_however_it_is_written(person):
    hire(person(), "Zoë Straße")
    for name in ("zoë strasse", "Zoe\u0308  Straße", "Ｚoë Stra\u200bße"):
        status, error = refusal(ask_for(person(), name))
        assert (status, "already called" in error) == (409, True)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"name": " \u200b"}, "cannot be blank"),
        ({"name": "x" * 21}, "at most 20"),
        ({"title": "x" * 41}, "at most 40"),
        ({"specialty": "lwa"}, "Did you mean 'law'"),
        ({"side_interest": "law"}, "must be different"),
        ({"level": "c-level"}, "unknown field `level`"),
        ({"points": 500}, "unknown field `points`"),
    ],
)
def test_a_bad_character_is_refused(person, given, cause):
    status, error = refusal(ask_for(person(), **given))
    assert (status, cause in error) == (400, True), error


def test_a_profile_has_a_limit_and_can_discard_a_character_that_never_played(person):
    ann = person()
    spare = hire(ann, "Tpyo")
    for _ in range(MOST_CHARACTERS - 1):
        hire(ann)
    assert "at most 20 characters at work" in ask_for(ann).text
    assert person().rest("POST", f"/characters/{spare}/discard").status_code == 403
    assert len(ann.rest("POST", f"/characters/{spare}/discard").json()) == MOST_CHARACTERS - 1
    assert ann.rest("GET", f"/characters/{spare}").status_code == 404
    hire(ann, "Tpyo")


def test_a_match_is_reviewed_and_the_promotion_holds_in_the_rematch(server, person):
    ann = person()
    sue = hire(ann, "Sue Yu")
    groom(server, sue, points=500, **QUALIFIED)
    table = play_one(ann, sue)
    assert [badge["level"] for badge in badges(ann)] == ["entry", "entry"]
    (held,) = ann.rest("GET", f"/tables/{table}/reviews").json()
    assert (held["seat"], held["entry"]["verdict"], held["sheet"]["rank"]) == (
        0,
        "promoted",
        "Senior",
    )
    assert career_of(ann, sue) == {"sheet": held["sheet"], "history": [held["entry"]]}
    assert held["sheet"]["character"]["lifetime"]["points"] == held["entry"]["outcome"]["points"]
    assert "has a career" in ann.rest("POST", f"/characters/{sue}/discard").text
    rematch(ann)
    assert [badge["level"] for badge in badges(ann)] == ["senior", "manager"]


def test_a_career_is_public_but_its_tables_are_not(server, person):
    ann = person()
    sue = hire(ann)
    table = play_one(ann, sue)
    for seen in (career_of(person(), sue), server.http.get(f"/api/characters/{sue}").json()):
        assert (seen["sheet"]["mine"], len(seen["history"])) == (False, 1)
        assert table not in str(seen)


def test_bots_and_guests_get_characters_around_the_host(server, person):
    ann, bo = person(), person()
    # Named like the first bot and unlike her seat, which must not make two of one name.
    sue = hire(ann, "Stapler")
    groom(server, sue, level="director")
    table = ann.create([playing(sue), FRIEND, BOT, BOT, BOT], "careers")
    assert bo.join(table, "Bo").status_code == 200
    ann.open(table, 0)
    assert [(badge["level"], badge["specialty"]) for badge in badges(ann)] == [
        (level, "law") for level in ("director", "entry", "director", "vp", "manager")
    ]
    assert [seat["character"] for seat in ann.table["seats"]] == [sue, None, None, None, None]


def test_a_friend_joins_with_a_character_of_their_own(server, person):
    ann, bo = person(), person()
    sue, max_ = hire(ann), hire(bo, specialty="pharmacy")
    table = ann.create([playing(sue), FRIEND], "careers")
    assert refusal(join_as(bo, table, "Bo", sue)) == (403, "You have no such character.")
    assert "only one seat" in join_as(ann, table, "Al", sue).text
    groom(server, sue, level="vp")
    assert join_as(bo, table, "Bo", max_).status_code == 200
    bo.open(table, 1)
    assert [(b["level"], b["specialty"]) for b in badges(bo)] == [
        ("vp", "law"),
        ("entry", "pharmacy"),
    ]
    casual = ann.create([here("Ann"), FRIEND], "careers")
    assert "not a tournament table" in join_as(bo, casual, "Bo", max_).text


def test_a_table_that_would_bend_a_career_is_refused(person):
    ann = person()
    sue, other = hire(ann), hire(person())
    mine, chiefs = playing(sue), {"characters": [{"level": "c-level"}, {}]}
    for response, cause in [
        (ask_table(ann, [mine, BOT], options=chiefs), "The server fills in"),
        (ask_table(ann, [here("Ann"), BOT], options=chiefs), "The server fills in"),
        (ask_table(ann, [mine, BOT], seed=7), "chosen seed"),
        (ask_table(ann, [mine, BOT], seed=0), "chosen seed"),
        (ask_table(ann, [playing(other), BOT]), "no such character"),
        (ask_table(ann, [playing("nobody"), BOT]), "no such character"),
        (ask_table(ann, [mine, playing(sue, "Al")]), "only one seat"),
        (ask_table(ann, [here("Ann"), BOT | {"character": sue}]), "a seat of your own"),
        (ask_table(ann, [mine, BOT, BOT], "class-struggle"), "only Careers"),
    ]:
        assert cause in response.text
    assert ann.rest("GET", "/tables").json() == []


def test_an_uploaded_pack_earns_no_career(person):
    ann = person()
    pack = ann.rest("POST", "/games/careers/packs", content=zipped(exported(GAME))).json()["id"]
    assert "uploaded pack" in ask_table(ann, [playing(hire(ann)), BOT], pack=pack).text


def test_a_finished_match_counts_no_second_time_as_an_imported_save(person):
    ann = person()
    sue = hire(ann)
    table = play_one(ann, sue)
    career = career_of(ann, sue)
    save = ann.rest("GET", f"/tables/{table}/save").content
    copy = ann.rest("POST", "/imports", content=save).json()["id"]
    ann.open(copy, 0)
    rematch(ann)
    play_out(ann, ann.table["id"])
    assert career_of(ann, sue) == career


def test_a_character_plays_in_another_edition(person):
    ann = person()
    sue = hire(ann)
    play_out(ann, ann.create([playing(sue), BOT], "careers", QUICK | {"edition": "medieval"}))
    assert career_of(ann, sue)["sheet"]["character"]["matches"] == 1


def test_a_match_that_the_round_limit_ends_does_not_count(server, person):
    ann = person()
    sue = hire(ann)
    groom(server, sue, level="vp")
    options = {"points": 5000, "formula": "common", "round_limit": 1}
    play_out(ann, ann.create([playing(sue), BOT], "careers", options))
    career = career_of(ann, sue)
    assert [entry["verdict"] for entry in career["history"]] == ["void"]
    assert (career["sheet"]["rank"], career["sheet"]["character"]["matches"]) == ("Partner", 0)


def test_only_the_owner_of_a_chief_picks_the_title(server, person):
    ann = person()
    sue = hire(ann)

    def ask(who, **titles):
        return who.rest("POST", f"/characters/{sue}/titles", json=titles)

    assert "has not reached" in ask(ann, title="Boss", chief_title="Chief Legal Officer").text
    assert career_of(ann, sue)["sheet"]["character"]["title"] == ""
    groom(server, sue, level="c-level")
    assert ask(person(), chief_title="Chief Mischief Officer").status_code == 403
    assert ask(ann, chief_title="Chief Legal Officer").json()["rank"] == "Chief Legal Officer"
    assert ask(ann, title="Counsel").json()["rank"] == "Chief Legal Officer"


def test_after_the_parachute_a_character_starts_again_under_its_name(server, person):
    ann = person()
    old = hire(ann, "Goldie Chute")
    restart = f"/characters/{old}/restart"
    assert "only after the Golden Parachute" in ann.rest("POST", restart).text
    groom(server, old, level="c-level", points=10_000)
    play_one(ann, old)
    assert [entry["verdict"] for entry in career_of(ann, old)["history"]] == ["parachute"]
    assert "has retired" in ask_table(ann, [playing(old), BOT]).text

    discarded = ann.rest("POST", restart).json()["id"]
    ann.rest("POST", f"/characters/{discarded}/discard")
    assert ask_for(person(), "Goldie Chute").status_code == 409

    new = ann.rest("POST", restart).json()
    assert (new["character"]["name"], new["rank"]) == ("Goldie Chute", "Entry Level")
    assert "started again already" in ann.rest("POST", restart).text
    assert ask_for(person(), "Goldie Chute").status_code == 409
    assert career_of(ann, old)["sheet"]["successor"] == new["id"]
    assert len(career_of(ann, old)["history"]) == 1
    rematch(ann)
    assert (ann.table["seats"][0]["character"], badges(ann)[0]["level"]) == (new["id"], "entry")


def test_a_rematch_with_only_a_retired_character_is_an_ordinary_match(server, person):
    ann = person()
    old = hire(ann)
    groom(server, old, level="c-level", points=10_000)
    play_one(ann, old)
    rematch(ann)
    assert (ann.table["seats"][0]["character"], badges(ann)) == (None, [])


def test_standings_go_by_level_and_then_points(server, person):
    ann = person()
    rich, high, poor, _unplayed, gone = ids = [hire(ann) for _ in range(5)]
    groom(server, rich, matches=9, lifetime=Tally(900))
    groom(server, high, matches=5, lifetime=Tally(500), level="senior")
    groom(server, poor, matches=1, lifetime=Tally(100))
    groom(server, gone, matches=99, level="c-level", retired=True)
    listed = {
        part: [sheet["id"] for sheet in sheets if sheet["id"] in ids]
        for part, sheets in server.http.get("/api/standings").json().items()
    }
    assert listed == {"working": [high, rich, poor], "retired": [gone]}
