"""Lays an edition, and then a custom board, over a pack."""

from functools import lru_cache

import msgspec

from .. import checks
from ..board import Board
from ..changes import CustomBoard
from ..edition import Pack
from ..options import EditionId, Options
from . import custom, themes


def layer(pack: Pack, options: Options) -> Pack:
    if options.edition == "hi-tech" and options.board is None:
        return pack
    return _layered(pack, options.edition, options.board)[0]


def house_rules(pack: Pack, options: Options) -> list[str]:
    board, changes = _layered(pack, options.edition, options.board)
    payday, unemployment = board.name(board.payday), board.place_name("unemployment")
    switches = {
        f"A double gives another turn, and a third in a row means {unemployment}.": options.doubles,
        f"Every tenth visit to {payday} raises your salary by 10%.": options.annual_raise,
        "Some Experience cards move you backward.": options.backward_cards,
        "Checkpoints honour whoever is first to each stage of the points.": options.checkpoints,
    }
    return [*changes, *(rule for rule, agreed in switches.items() if agreed)]


# Many matches in a row share one board, and with it the routes that it has worked out.
@lru_cache(maxsize=16)
def _layered(
    pack: Pack, edition: EditionId, changes: CustomBoard | None
) -> tuple[Pack, tuple[str, ...]]:
    if edition == "hi-tech" and changes is None:
        return pack, ()
    # Work on a plain copy: reading a Pack writes into its squares.
    board = msgspec.convert(msgspec.to_builtins(pack), Board)
    sentences: list[str] = []
    if edition != "hi-tech":
        theme = themes.read(edition)
        board = themes.apply(board, theme)
        sentences += themes.sentences(theme)
    if changes:
        board, told = custom.apply(board, changes)
        sentences += told
    try:
        layered = msgspec.convert(msgspec.to_builtins(board), Pack)
        if fault := next(checks.faults(layered), None):
            raise fault
    except ValueError as error:
        option = "board" if changes else "edition"
        raise ValueError(f"Option {option!r} does not fit this pack: {error}.") from None
    return layered, tuple(sentences)
