"""How the decks are laid out in a spreadsheet. packs/layout.py says what each name is for."""

DECKS = ("opportunity", "experience")
WORKED_OUT = ("explanation",)
IDS = ("path",)

_CARD = {
    "id": "A short name of its own, in small letters, digits and hyphens.",
    "label": "The title on the card.",
    "count": "Its copies in the deck.",
    "text": "A line of flavour.",
}
NOTES = {
    "opportunity": _CARD
    | {
        "action": "What it does: Join a path, GoTo a border square, go to the Nearest square of a"
        " kind, call in Favors (a card from each player), GetOut of a place, or an ExtraTurn.",
        "path": "The id of a path in paths.toml. Blank lets the player pick a company.",
        "expenses_paid": "Waives the fee.",
        "double_happiness": "Doubles the Happiness gained on that trip.",
        "square": "Its number in border.toml. Blank lets the player pick.",
        "kind": "The kind of square.",
        "deck": "The kind of card that each player gives up.",
        "place": "Where it frees the player from.",
    },
    "experience": _CARD
    | {
        "steps": "How far it moves. Blank for a wild card.",
        "wild": "The throws that it may set, by their number of dice: 1, 2, or 1 | 2.",
        "two_way": "Lets the player go that far either forward or backward.",
    },
}
