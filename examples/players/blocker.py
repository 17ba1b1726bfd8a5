"""Wins if it can, and else does not let the other side win at once. It can play both games."""


def wins(position, move):
    return position.play(move).winner is not None


def is_safe(position, move):
    after = position.play(move)
    return not any(wins(after, reply) for reply in after.legal_moves)


def my_move(position):
    moves = position.legal_moves
    winning = [move for move in moves if wins(position, move)]
    safe = [move for move in moves if is_safe(position, move)]
    return (winning or safe or moves)[0]
