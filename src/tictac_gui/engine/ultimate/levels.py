"""Ultimate's ten levels. The low ones err as people do: they do not look far, and they misjudge."""

from functools import partial
from random import Random

from ..history import History
from ..opponents import Opponent
from ..rules import Square
from ..thinking import Thinking, at_once
from .rules import UltimatePosition, split

HARD_EFFORT = 23_000


def _take_what_there_is(history: History[UltimatePosition], rng: Random) -> Thinking[Square]:
    """Win the game or a board, or else play anywhere, with no thought for where that sends them."""
    position = history.position
    afters = {square: position.play(square) for square in position.legal_moves}
    wins = []
    boards = []
    for square, after in afters.items():
        board, _ = split(square)
        if after.winner:
            wins.append(square)
        if after.winner_of(board):
            boards.append(square)
    return at_once(rng.choice(wins or boards or list(afters)))


def _look_ahead(
    effort: int, luck: int, history: History[UltimatePosition], rng: Random
) -> Thinking[Square]:
    from .nodes import node_of, square_of
    from .search import Search

    position = history.position
    if len(position.legal_moves) == 1:
        return position.legal_moves[0]
    choice = yield from Search(node_of(position), effort, luck, rng).choose()
    return square_of(choice.move)


def _level(number: int, effort: int, luck: int, key: str = "") -> Opponent:
    return Opponent(key or str(number), "", partial(_look_ahead, effort, luck), number)


# With no effort, a level sees only its own move. `docs/measurements.md` has the matches.
OPPONENTS = (
    Opponent("easy", "", _take_what_there_is, number=1),
    _level(2, effort=0, luck=620),
    _level(3, effort=0, luck=350),
    _level(4, effort=0, luck=170),
    _level(5, effort=0, luck=40),
    _level(6, effort=40, luck=80, key="medium"),
    _level(7, effort=300, luck=40),
    _level(8, effort=2500, luck=20),
    _level(9, effort=HARD_EFFORT, luck=6, key="hard"),
    _level(10, effort=220_000, luck=2, key="perfect"),
)
