"""How the deck is laid out in a spreadsheet. packs/layout.py says what each name is for."""

NOTES = {
    "projects": {
        "value": "The money that the project pays out. No two may be the same.",
        "name": "The title on the card.",
    }
}
