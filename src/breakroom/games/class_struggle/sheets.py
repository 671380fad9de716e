"""How the board and decks are laid out in files. packs/layout.py says what each name is for."""

DECKS = ("cards",)
IDS = ("id",)
SHORTHANDS = {"rings": ("squares", ("ring", "index", "kind"))}

NOTES = {
    "cards": {
        "id": "A short name of its own.",
        "name": "The title on the card.",
        "deck": "A ring's Mystery deck, State Events or World Events.",
        "copies": "Its copies in the deck.",
        "text": "What players read. Keep it in step with the effects.",
        "effect": "What it does, from the list above.",
        "basics": "Basic cards in the amount.",
        "intermediates": "Intermediate cards in the amount.",
        "advanced": "Advanced cards in the amount.",
        "strict": "Lower cards stand in only for those that are lacking.",
        "who": "Who takes or pays.",
        "basic_per": "One more Basic for each square owned of these kinds.",
        "intermediate_per": "One more Intermediate for each square owned of these kinds.",
        "cards": "What everyone gets, like: 1 oil, 1 steel",
        "squares": "The kinds of square that pay.",
        "count": "The cards that each square pays.",
        "rates": "What each card becomes, like: weapons: 2 oil, 1 steel; munitions: 2 oil",
        "victims": "The classes that may be robbed.",
        "most": "The largest stake.",
        "doubles": "The rolls that double the stake, like 6 | 8.",
        "triples": "The rolls that triple it.",
        "to": "The kind of square to go on to.",
        "adjacent": "Whether the square next to it may be used too.",
        "use": "What the kept card is for.",
        "against": "The class that is attacked, or whose next win is void.",
    }
}
