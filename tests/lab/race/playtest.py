from breakroom.engine.measures import Kind, Measures, Use

from . import Played

CARDS = Kind("Cards", "played")


class RaceMeasures(Measures):
    def parts(self, world):
        return {CARDS: {card: card for card in (*world.pack.steps, "Crown", "Junk")}}

    def uses(self, world, event):
        if isinstance(event, Played):
            yield Use(event.seat, CARDS, event.card)

    def holdings(self, world, seat):
        return [(CARDS, card) for card in world.state.hand]


MEASURES = RaceMeasures()
