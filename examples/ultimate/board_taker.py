"""For Ultimate: wins small boards, and tries not to send the other side where it can win one."""

import random


def wins_a_small_board(position, move):
    row, col = move
    return position.play(move).winner_of((row // 3, col // 3)) is not None


def worth(position, move):
    after = position.play(move)
    if after.winner:
        return 100
    gives_one = any(wins_a_small_board(after, reply) for reply in after.legal_moves)
    return 2 * wins_a_small_board(position, move) - gives_one + random.random() / 2


def my_move(position):
    return max(position.legal_moves, key=lambda move: worth(position, move))
