import json

import pytest

import breakroom
from breakroom import catalog
from breakroom.cli.arguments import read_option_flags, read_seats
from breakroom.engine.options import describe_options, read_options

GAME = catalog.find("action-the-project")


@pytest.mark.parametrize(
    ("flag", "name", "value"),
    [
        *[(f"fate={word}", "fate", True) for word in ("true", "True", "YES", "on", "1", "'true'")],
        *[(f"fate={word}", "fate", False) for word in ("false", "No", "off", "0")],
        (" Round-Limit = 1,000 ", "round_limit", 1000),
        ("round limit=none", "round_limit", None),
    ],
)
def test_options_are_read_as_people_type_them(flag, name, value):
    read = getattr(read_options(GAME, read_option_flags(GAME, [flag])), name)
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["fate=maybe"], "must be true or false, not 'maybe'"),
        (["round_limit=1,5"], "must be a whole number from 1 to 1,000,000, not '1,5'"),
        (["round_limit=0"], "must be a whole number"),
        (["fate="], "NAME=VALUE"),
        (["=3"], "NAME=VALUE"),
        (["fate=yes", "FATE=no"], "given twice"),
    ],
)
def test_a_doubtful_option_is_refused(flags, message):
    with pytest.raises(ValueError, match=message):
        read_options(GAME, read_option_flags(GAME, flags))


@pytest.mark.parametrize("game", breakroom.games())
def test_every_default_and_choice_of_every_game_can_be_typed(game):
    rules = catalog.find(game)
    for info in describe_options(rules):
        for value in (info.default, *dict(info.choices)):
            flag = f"{info.name}={value}".upper().replace("_", "-")
            assert read_option_flags(rules, [flag]) == {info.name: value}


def test_seats_forgive_case_and_spaces_but_keep_names():
    assert read_seats(" Me: Ann Lee , NORMAL,expert: 50,") == ["me:Ann Lee", "normal", "expert:50"]


CAST = [{"name": "Zoë", "level": "senior"}, {"name": "Bo"}]


@pytest.mark.parametrize(
    ("file", "text", "encoding"),
    [
        (None, json.dumps(CAST), None),
        (None, '[{"Name": "Zoë", "level": " Senior"}, {"name": "Bo"}]', None),
        ("cast.json", json.dumps(CAST, ensure_ascii=False), "utf-8-sig"),
        ("cast.json", json.dumps({"characters": CAST}, ensure_ascii=False), "utf-16"),
        (
            "Cast.TOML",
            '[[characters]]\r\nname = "Zoë"\r\nlevel = "senior"\r\n[[characters]]\r\nname = "Bo"',
            "cp1252",
        ),
    ],
)
def test_a_list_option_is_typed_as_json_or_read_from_a_file(tmp_path, file, text, encoding):
    if file:
        (tmp_path / file).write_bytes(text.encode(encoding))
    flag = f"characters={tmp_path / file if file else text}"
    assert read_option_flags(catalog.find("careers"), [flag]) == {"characters": CAST}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("missing.json", "Cannot read missing.json: No such file"),
        ('[{"name": }]', "Expecting value: line 1 column 11"),
        ('[{"name": "Ann", "level": "boss"}]', r"\[0\].level has no 'boss'. .*director"),
        ('[{"name": "Ann", "rank": "senior"}]', "no 'rank'. Its fields are: .*level"),
        ('[{"name": 7}]', r"Expected `str`, got `int` - at `\$.characters\[0\].name`"),
    ],
)
def test_a_bad_list_option_is_refused_with_the_cause(text, cause):
    careers = catalog.find("careers")
    with pytest.raises(ValueError, match=cause):
        read_options(careers, read_option_flags(careers, [f"characters={text}"]))
