"""A game with faults. The tests install it beside a server, whose folder sets its bot's mood."""

import os
import time
from pathlib import Path

from breakroom.games.action_the_project import GAME as SOUND
from breakroom.games.action_the_project import Bid
from breakroom.games.action_the_project.events import Gave


class Trouble(type(SOUND)):
    id = "trouble"

    def play_side(self, world, seat, move):
        super().play_side(world, seat, move)
        if move.money == 13:
            raise RuntimeError("an unlucky gift")

    def view(self, world, seat):
        if any(player.purse.money == 207 for player in world.state.players):
            raise RuntimeError("a purse that cannot be shown")
        return super().view(world, seat)

    def advise(self, seat, rng):
        mood = Path("mood").read_text()
        # One fault, and then a sound bot.
        Path("mood").write_text("")
        if mood == "raise":
            raise RuntimeError("a bad day")
        if mood == "die":
            os._exit(1)
        if mood == "hang":
            time.sleep(600)
        return Bid(999) if mood == "cheat" else super().advise(seat, rng)


def _tell(gave, voice, soundly=Gave.tell):
    if gave.money == 17:
        raise RuntimeError("a gift that cannot be told")
    return soundly(gave, voice)


Gave.tell = _tell
GAME = Trouble()
