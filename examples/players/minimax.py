"""Looks at every way that the classic game can go on, and so never loses."""

from functools import cache


@cache
def value(position):
    """1 if the side on turn wins with best play, 0 for a draw, and -1 for a loss."""
    if position.winner:
        return -1
    return max((-value(position.play(move)) for move in position.legal_moves), default=0)


def my_move(position):
    return min(position.legal_moves, key=lambda move: value(position.play(move)))
