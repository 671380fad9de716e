"""Puts squares and cards into plain words, from their effects, so that the two cannot drift."""

from breakroom.engine.text import counted, listing

from . import effects as fx
from .board import Board, ExperienceCard, Kind, Path, Square

_THROWS = {0: "", 1: " × one die", 2: " × two dice"}
_WILD_THROWS = {1: "one die (1 to 6)", 2: "two dice (2 to 12)"}
_ASSETS = {"cash": "cash", "happiness": "Happiness", "fame": "Fame", "salary": "salary"}
_KINDS: dict[type, Kind] = {
    fx.Payday: "payday",
    fx.Station: "station",
    fx.Hold: "hold",
    fx.Resort: "resort",
    fx.Shop: "shop",
    fx.Casino: "casino",
    fx.Backstab: "backstab",
    fx.Lose: "danger",
    fx.Bill: "danger",
    fx.Tax: "danger",
    fx.Send: "danger",
}


def kind_of(board: Board, square: Square) -> Kind:
    if square.id in board.entrances:
        return "entrance"
    if board.leads(square.id, "shortcut"):
        return "shortcut"
    for effect in square.effects:
        if type(effect) in _KINDS:
            return _KINDS[type(effect)]
    draw = square.effect(fx.Draw)
    knocks = draw and draw.deck == "opportunity" and square.id not in board.path_of
    return "opportunity" if knocks else "plain"


def square_words(board: Board, square: Square) -> tuple[str, str]:
    """A few words to print on the square, and the whole rule."""
    words = [_effect(board, square, effect) for effect in square.effects]
    if path := board.entrances.get(square.id):
        words.append((board.money(path.fee), _entrance(board, path)))
    if board.leads(square.id, "shortcut"):
        words.append(("Shortcut", "Next turn you may take the shortcut. It is still a full trip."))
    words += [("", _exit(board, path)) for path in board.paths if str(path.exit) == square.id]
    summary = ", ".join(short for short, _ in words if short)
    return summary, " ".join(long for _, long in words) or "Nothing happens here."


def freeing_throws(hold: fx.Hold) -> str:
    return listing([*map(str, hold.totals), *["a double"] * hold.doubles], "or")


def _portion(percent: int, what: str) -> str:
    return {50: f"half your {what}", 100: f"all your {what}"}.get(
        percent, f"{percent}% of your {what}"
    )


def _effect(board: Board, square: Square, effect: fx.Effect) -> tuple[str, str]:
    money = board.money
    match effect:
        case fx.Gain():
            gains = [board.amount(*part) + _THROWS[effect.dice] for part in effect.parts]
            short = " ".join(
                f"{'Salary +' + money(n) if what == 'salary' else board.amount(what, n)}"
                + " × die" * (effect.dice == 1)
                + " × dice" * (effect.dice == 2)
                for what, n in effect.parts
            )
            return short, f"Gain {listing(gains)}."
        case fx.Lose():
            lost = _portion(effect.percent, _ASSETS[effect.what])
            return f"Lose {lost.replace(' your', '')}", f"Lose {lost}."
        case fx.Bill():
            due = _portion(effect.percent, effect.of) if effect.percent else money(effect.amount)
            due += _THROWS[effect.dice]
            due += f" or go to {board.place_name('unemployment')}" * effect.or_unemployment
            return f"Pay {due.replace(' your', '')}", f"Pay {due}."
        case fx.Tax():
            return "Pay tax", f"Pay {_rates(board, effect)}. Insurance does not cover it."
        case fx.Draw():
            cards = board.amount(effect.deck, effect.count)
            return f"{effect.count} {effect.deck.capitalize()}", f"Draw {cards}."
        case fx.Favors():
            return "Favors", _favors(effect)
        case fx.Backstab():
            return "Backstab", (
                f"You may give up {effect.cost}♥ to backstab a current or former"
                f" {board.words.employee}: they lose {effect.harm}♥"
                f" and go to {board.place_name('unemployment')}."
            )
        case fx.Send():
            place = board.place_name(effect.to)
            return f"To {place}", f"Go straight to {place}, with no salary and no completed trip."
        case fx.LoseTurn():
            return "Lose a turn", "Lose your next turn."
        case fx.ThrowAgain():
            return "Throw again", "Throw again."
        case fx.Advance():
            return f"Ahead {effect.steps}", f"Move on {counted(effect.steps, 'square')}."
        case fx.Payday():
            landing = f"{effect.salaries} × salary"
            return landing, f"Collect your salary when you pass, or {landing} when you land here."
        case fx.Station():
            return "Ride on", f"Ride to the next {board.words.station} and throw again."
        case fx.Hold():
            return f"Throw {freeing_throws(effect)}", _hold(board, effect)
        case fx.Resort():
            return f"Stay for {effect.happiness}♥", (
                f"On each later turn, a throw of {effect.most} or less lets you stay for"
                f" {effect.happiness}♥. Retirees may come here instead of throwing."
            )
        case fx.Casino():
            return f"{effect.lucky} wins {money(effect.jackpot)}", (
                f"You may gamble on two dice. A total of {effect.lucky} wins"
                f" {money(effect.jackpot)}, a higher one wins {money(effect.stake)} × one die,"
                f" and a lower one loses {money(effect.stake)} × one die."
            )
        case fx.Shop():
            return _shop(board, effect)


def _rates(board: Board, tax: fx.Tax) -> str:
    lowest, *higher = sorted(tax.brackets, key=lambda bracket: bracket.above)
    rule = f"{lowest.percent}% of your whole salary"
    rule += f" if it is over {board.money(lowest.above)}" * bool(lowest.above)
    rates = listing(f"{b.percent}% if it is over {board.money(b.above)}" for b in higher)
    return f"{rule}; {rates}" if higher else rule


def _favors(favors: fx.Favors) -> str:
    return f"Take a random {favors.deck.capitalize()} card from each other player."


def _hold(board: Board, hold: fx.Hold) -> str:
    fee = "one salary" if hold.fee_percent == 100 else _portion(hold.fee_percent, "salary")
    rule = (
        f"You are held until you throw {freeing_throws(hold)} on two dice, play a {hold.card}"
        f" or a two-dice wild card, or pay {fee}."
    )
    free = f" A {board.pharmacist} leaves freely and collects the others’ fees."
    return rule + free * (hold.place == "hospital")


def _shop(board: Board, shop: fx.Shop) -> tuple[str, str]:
    one, money = board.amount(shop.ware, 1), board.money
    if shop.tiers:
        tiers = [f"{board.amount(shop.ware, t.count)} for {money(t.price)}" for t in shop.tiers]
        short, rule = f"Buy {one[1:].strip()}", f"You may buy {listing(tiers, 'or')}."
    else:
        limit = f", up to {shop.most}" if shop.most else ""
        limit += ", spending at most one salary" * shop.up_to_salary
        short = f"{one} for {money(shop.price)}"
        rule = f"You may buy {one} or more at {money(shop.price)} each{limit}."
    if shop.penalty:
        rule += f" Buying none costs you {one}."
    if shop.ware == "policy":
        rule += " A policy cancels one loss of cash, Happiness, Fame or salary."
    return short, rule


def _entrance(board: Board, path: Path) -> str:
    rule = f"From here you may enter {path.name} on your next turn, with one die."
    if path.university:
        return f"{rule} Tuition is {board.money(path.fee)} each time."
    waivers = ["a completed trip"]
    if path.programme:
        waivers.append(counted(path.degrees, f"{board.programme_name(path.programme)} degree"))
    rule += f" It costs {board.money(path.fee)}, or nothing with {listing(waivers, 'or')}."
    return rule + f" The fee or the degrees make you a {board.pharmacist}." * path.licenses


def _exit(board: Board, path: Path) -> str:
    if path.university:
        return f"{path.name} comes out here, with a degree and a raise."
    most = board.most_completion_cards
    return (
        f"{path.name} comes out here, with an Experience card for each trip so far, up to {most}."
    )


def opportunity_words(board: Board, action: fx.Action) -> str:
    match action:
        case fx.Join():
            name = f"the {board.words.company} of your choice"
            name = board.path_named[action.path].name if action.path else name
            terms = "free of charge" if action.expenses_paid else "on the usual terms"
            double = " Happiness gained on this trip counts double." * action.double_happiness
            return f"Go to {name} and enter at once, {terms}.{double}"
        case fx.GoTo(square=None):
            return (
                "Go to any border square. An entrance, a gamble, or a sale of cards or policies"
                " is then compulsory."
            )
        case fx.GoTo(square=int(number)):
            square = board.border[number]
            shop = square.effect(fx.Shop)
            duty = " You must buy." if shop and shop.compels else ""
            duty += " You must gamble." * (square.kind == "casino")
            duty += " You must enter." * (square.kind == "entrance")
            return f"Go to {square.label}.{duty}"
        case fx.Nearest(kind="station"):
            return (
                f"Go to the next {board.words.station}, ride to the one after it and throw again."
            )
        case fx.Nearest():
            return "Go to the next Opportunity square, draw a card and throw again."
        case fx.Favors():
            return f"{_favors(action)} This takes your turn."
        case fx.GetOut():
            return f"Leave {board.place_name(action.place)} free, and move in the same turn."
    return "Play at the start of your turn, and take two turns."


def experience_words(card: ExperienceCard) -> str:
    either = " forward or backward" * card.two_way
    if card.wild:
        throws = listing((_WILD_THROWS[dice] for dice in card.wild), "or")
        return f"Call any throw of {throws}, to move{either} or to set an amount."
    if card.steps < 0:
        return f"Move back {counted(-card.steps, 'square')} instead of throwing."
    return f"Move {counted(card.steps, 'square')}{either} instead of throwing."
