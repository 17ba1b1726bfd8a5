"""For `getComputerMove(board, letter)`, as in Sweigart's Invent Your Own Computer Games.

The board is ten strings, of which the first is unused. Square 1 is at the bottom left.
"""

FUNCTION = "getComputerMove"


def call(function, position):
    top, middle, bottom = position.rows
    square = function([" ", *bottom, *middle, *top], position.turn.name)
    rows_up, col = divmod(square - 1, 3)
    return 2 - rows_up, col
