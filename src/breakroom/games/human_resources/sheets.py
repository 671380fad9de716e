"""How the decks are laid out in a spreadsheet. packs/layout.py says what each name is for."""

_NAME = {"name": "The title on the card."}
_POINTS = {"points": "What the card scores."}
_POWER = {"power": "What it does; the game's manual explains each."}
NOTES = {
    "projects": _NAME | _POINTS | {"pattern": "Its cubicles, row by row, like XXX/XoX."},
    "managers": _NAME | _POWER,
    "quotas": _NAME
    | _POINTS
    | {
        "back": "The colour of its back.",
        "condition": "When it is met; the game's manual explains each.",
        "cards": "The number in a condition on the hand, counting the quota itself.",
    },
    "promos": _NAME | _POWER | _POINTS,
}
