import pytest

from breakroom.engine import Choice, Form, Goods, Item, Move, Number
from breakroom.engine.typed import whole_number
from breakroom.terminal.forms import Back, fill
from tests.terminal.keyboard import Keyboard

CASH = Number("cash", "Cash", 100, 5000, step=100)
WHO = Choice("who", "Who", ((2, "Ann"), ("bank", "The bank")))
GIVE = Goods(
    "give",
    "You give",
    (
        Item("oil", "Oil", 4, group="Goods"),
        Item("card", "[red]Card", 1, group="Cards"),
        Item("steel", "Steel", 2000, group="Goods"),
        Item("gold", "Gold", 0, group="Goods"),
    ),
)


def filled(field, start, *replies):
    keyboard, values = Keyboard(replies), {field.name: start}
    fill(keyboard.screen, Form("Form", Move(), (field,)), values)
    return values[field.name], keyboard.text


def test_a_number_is_asked_again_until_it_is_in_range():
    value, text = filled(CASH, 100, "lots", "99", "5001", " $1,500 ")
    assert value == 1500
    assert text.count("Type a whole number from 100 to 5,000") == 3


def test_enter_takes_the_starting_value():
    assert filled(CASH, 300, "")[0] == 300
    assert filled(WHO, "bank", "")[0] == "bank"


def test_a_choice_gives_its_value_not_its_number():
    assert filled(WHO, "bank", "3", "1")[0] == 2


def test_goods_are_numbered_by_group_and_counted():
    value, text = filled(GIVE, [], "2", "1,200", "4", "3", "")
    assert value == [{"item": "steel", "count": 1200}, {"item": "card", "count": 1}]
    assert "You give: Steel × 1,200 and [red]Card" in text
    assert "Gold" not in text


def test_goods_can_be_put_back():
    start = [{"item": "oil", "count": 2}, {"item": "card", "count": 1}]
    assert filled(GIVE, start, "1", "0", "3", "")[0] == []


@pytest.mark.parametrize(("field", "start"), [(CASH, 100), (WHO, 2), (GIVE, [])])
def test_any_field_can_be_backed_out_of(field, start):
    with pytest.raises(Back):
        filled(field, start, "b")


@pytest.mark.parametrize("text", ["1000", "1,000", " 1 000 ", "1_000", "+1000", "1\u00a0000"])
def test_a_thousand_is_read_however_it_is_typed(text):
    assert whole_number(text) == 1000


@pytest.mark.parametrize("text", ["", "1,5", "1.000", "10,00", "1e3", "²", "9" * 5000])
def test_what_might_not_be_a_whole_number_is_not_guessed(text):
    assert whole_number(text) is None
