"""Matches for browser tests to sit down at."""

import breakroom

PROJECT = "Action the Project!"


def ann_to_bid(players=3):
    """Action the Project! at its first auction, with seat 0 asked."""
    matches = (breakroom.new("action-the-project", players, seed) for seed in range(99))
    return next(match for match in matches if match.waiting == (0,))


def play_on(match, until):
    """Has normal bots play every seat until `until(match)`, or the end."""
    bot = breakroom.bot("normal", 1)
    while not (match.result or until(match)):
        match.play(match.waiting[0], bot.choose(match.seat(match.waiting[0])))
    return match


def finished():
    return play_on(ann_to_bid(), lambda match: False)
