"""Every position of the game, and short ways to write one down."""

from functools import cache

from tictac_gui.engine.classic.rules import SQUARES, Position
from tictac_gui.engine.rules import Side

# Squares are numbered 1-9 by rows, and X moves first.
X_WINS = "14253"
O_WINS = "152397"
DRAW = "512846379"


def square(number):
    return SQUARES[int(number) - 1]


def after(numbers):
    position = Position()
    for number in numbers:
        position = position.play(square(number))
    return position


@cache
def every_position(opener=Side.X):
    found, layer = [], [Position(turn=opener)]
    while layer:
        found += layer
        layer = list(dict.fromkeys(p.play(move) for p in layer for move in p.legal_moves))
    return found


def unfinished_positions(opener=Side.X):
    return [position for position in every_position(opener) if not position.outcome]
