"""Plays anywhere. It can play both games."""

import random


def my_move(position):
    return random.choice(position.legal_moves)
