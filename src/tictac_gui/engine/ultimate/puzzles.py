"""Ultimate's lessons and puzzles: what each asks, and where they come from."""

from functools import cache
from typing import cast

from ..classic import symmetry as classic
from ..classic.rules import SQUARES
from ..classic.symmetry import SYMMETRIES, Symmetry
from ..course import Puzzle
from ..rules import Square
from .reasons import Goal, Topic
from .rules import UltimatePosition, joined, split


@cache
def puzzles_of(topic: Topic) -> list[Puzzle]:
    from .puzzle_data import PUZZLES  # 100 KB, which only Learn needs

    return [read_puzzle(line) for line in PUZZLES[topic.value].splitlines()]


def read_puzzle(line: str) -> Puzzle:
    """Read a goal, a number, the last move's row and column, and the squares.

    The number is that of the board to send them to, or else that of the moves to a win.
    """
    goal, number, last, squares = line.split()
    last_move = int(last[0]), int(last[1])
    _, sent_to = split(last_move)
    position = UltimatePosition.parse(squares, sent_to)
    if Goal(goal) is Goal.SEND:
        return Puzzle(position, Goal.SEND, last_move=last_move, target=SQUARES[int(number)])
    return Puzzle(position, Goal(goal), moves=int(number), last_move=last_move)


def position_of(puzzle: Puzzle) -> UltimatePosition:
    return cast(UltimatePosition, puzzle.position)


def forms_of(puzzle: Puzzle) -> list[Puzzle]:
    forms = []
    for symmetry in SYMMETRIES:
        form = puzzle._replace(position=_transformed(position_of(puzzle), symmetry))
        if puzzle.last_move:
            form = form._replace(last_move=_moved(puzzle.last_move, symmetry))
        if puzzle.target:
            form = form._replace(target=symmetry[puzzle.target])
        forms.append(form)
    return forms


def name_of(position: UltimatePosition) -> str:
    """The squares and where to play, in the one form that stands for all eight."""
    names = []
    for symmetry in SYMMETRIES:
        form = _transformed(position, symmetry)
        board = SQUARES.index(form.sent_to) if form.sent_to else "any"
        names.append(f"{form.text} {form.turn.name} {board}")
    return max(names)


def _transformed(position: UltimatePosition, symmetry: Symmetry) -> UltimatePosition:
    """The boards change places, and each is turned in the same way."""
    boards = {symmetry[board]: position.board(board) for board in SQUARES}
    grids = [classic.transformed(boards[board], symmetry).grid for board in SQUARES]
    sent_to = symmetry[position.sent_to] if position.sent_to else None
    return UltimatePosition(grids, position.turn, sent_to)


def _moved(square: Square, symmetry: Symmetry) -> Square:
    board, within = split(square)
    return joined(symmetry[board], symmetry[within])
