"""Fills in a form, a question for each field."""

from collections.abc import Sequence
from typing import Any

from breakroom.engine import Choice, Form, Goods, Item, Number
from breakroom.engine.text import listing
from breakroom.engine.typed import whole_number
from breakroom.terminal.screen import Screen


class Back(Exception):
    """The player thought better of it."""


def fill(screen: Screen, form: Form, values: dict[str, Any]) -> None:
    """Ask for each field. `values` is the move as data, and supplies the defaults."""
    for field in form.fields:
        held = values.get(field.name)
        if isinstance(field, Number):
            values[field.name] = _number(screen, field, held)
        elif isinstance(field, Choice):
            values[field.name] = _choice(screen, field, held)
        else:
            values[field.name] = _goods(screen, field, held or [])


def asks_anything(form: Form) -> bool:
    """False for a trade between two players who own nothing."""
    return any(not isinstance(field, Goods) or _on_offer(field) for field in form.fields)


def _on_offer(field: Goods) -> list[Item]:
    return [item for item in field.items if item.most > 0]


def pick(screen: Screen, title: str, labels: Sequence[str], default: int | None = None) -> int:
    """The index of the label that the player picks."""
    screen.say(title)
    screen.menu(labels)
    return _amount(screen, "Which", 1, len(labels), None if default is None else default + 1) - 1


def _reply(screen: Screen, prompt: str) -> str:
    reply = screen.ask(prompt)
    if reply.lower() in ("b", "back", "cancel", "q", "quit"):
        raise Back
    return reply


def _amount(
    screen: Screen, label: str, low: int, high: int, default: int | None, step: int = 1
) -> int:
    span = f"{low:,} to {high:,}" + (f", in steps of {step:,}" if step > 1 else "")
    while True:
        reply = _reply(screen, f"{label} ({span}){'' if default is None else f' [{default:,}]'}:")
        amount = whole_number(reply) if reply else default
        if amount is not None and low <= amount <= high:
            return amount
        screen.warn(f"Type a whole number from {low:,} to {high:,}, or b to go back.")


def _number(screen: Screen, field: Number, held: int | None) -> int:
    default = min(max(field.low if held is None else held, field.low), field.high)
    return _amount(screen, field.label, field.low, field.high, default, field.step)


def _choice(screen: Screen, field: Choice, held: object) -> int | str:
    values = [value for value, _ in field.choices]
    default = next((at for at, value in enumerate(values) if value == held), 0)
    return values[pick(screen, field.label, [label for _, label in field.choices], default)]


def _goods(screen: Screen, field: Goods, held: list[dict[str, Any]]) -> list[dict[str, Any]]:
    items = _on_offer(field)
    counts: dict[str, int] = {lot["item"]: lot["count"] for lot in held}
    _shelves(screen, field.label, items)
    while items:
        chosen = listing(_lot(item, counts[item.id]) for item in items if counts.get(item.id))
        screen.say(f"{field.label}: {chosen}", "cyan")
        reply = _reply(screen, f"Add or change (1 to {len(items)}), or Enter when done:")
        if not reply:
            break
        number = whole_number(reply)
        if number is None or not 1 <= number <= len(items):
            screen.warn(f"Type a number from 1 to {len(items)}, Enter when done, or b to go back.")
            continue
        item = items[number - 1]
        if item.most == 1:
            counts[item.id] = 0 if counts.get(item.id) else 1
        else:
            default = min(counts.get(item.id) or item.step, item.most)
            counts[item.id] = _amount(screen, item.label, 0, item.most, default, item.step)
    return [{"item": item.id, "count": counts[item.id]} for item in items if counts.get(item.id)]


def _shelves(screen: Screen, title: str, items: list[Item]) -> None:
    """List the items by group, and sort them to match."""
    groups = list(dict.fromkeys(item.group for item in items))
    items.sort(key=lambda item: groups.index(item.group))
    screen.say(title if items else f"{title}: nothing", "bold")
    for group in groups:
        shelf = [item for item in items if item.group == group]
        if group:
            screen.say(f" {group}", "dim")
        labels = [i.label if i.most == 1 else f"{i.label} (up to {i.most:,})" for i in shelf]
        screen.menu(labels, first=items.index(shelf[0]) + 1)


def _lot(item: Item, count: int) -> str:
    return item.label if item.most == 1 else f"{item.label} × {count:,}"
