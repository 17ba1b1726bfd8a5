"""A reason for a move in Ultimate. It says only what anyone can check on the board."""

from enum import Enum, auto
from random import Random

from ..classic.rules import threats
from ..rules import Advice, Level, Line, Side, Square, Thinking
from . import search
from .rules import UltimatePosition, joined, split


class Point(Enum):
    WINS_GAME = auto()
    WINS_BOARD = auto()
    BLOCKS_BOARD = auto()
    MAKES_TWO = auto()
    SENDS_SAFELY = auto()
    LOOKS_BEST = auto()


def advise(position: UltimatePosition) -> Thinking[Advice]:
    """Hard's move, and always the same one."""
    return explain(position, (yield from search.think(position, Level.HARD, Random(0))))


def explain(position: UltimatePosition, square: Square) -> Advice:
    me, them, after = position.turn, position.turn.other, position.play(square)
    board, within = split(square)

    def about(point: Point, line: Line, owner: Side) -> Advice:
        return Advice(square, point, (tuple(joined(board, it) for it in line),), owner)

    if won := after.board(board).winning_lines:
        return about(Point.WINS_GAME if after.winner else Point.WINS_BOARD, won[0], me)
    if blocked := threats(position.board(board), them).get(within):
        return about(Point.BLOCKS_BOARD, blocked[0], them)
    for lines in threats(after.board(board), me).values():
        if made := [line for line in lines if within in line]:
            return about(Point.MAKES_TWO, made[0], me)
    is_safe = after.sent_to and not threats(after.board(after.sent_to), them)
    return Advice(square, Point.SENDS_SAFELY if is_safe else Point.LOOKS_BEST)
