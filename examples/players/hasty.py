"""Has a beginner's mistake, to show how one is reported."""


def my_move(position):
    free = position.legal_moves
    return free[3]
