"""Strategies that pupils write: how one is asked for a move, and how it is put to the test."""

import sys
from collections.abc import Callable

from ..opponents import Opponent
from ..rules import IllegalMove, Side, Square
from ..thinking import at_once
from ..walk import every_rival
from .rules import Position

Strategy = Callable[[Position], Square]


def opponent_of(strategy: Strategy) -> Opponent:
    return Opponent("", "", lambda history, _rng: at_once(move_of(strategy, history.position)))


def find_loss(strategy: Strategy, side: Side) -> list[Square] | None:
    """The moves of a game, opened by X, that `strategy` loses as `side`; None if it loses none.

    >>> find_loss(lambda position: position.legal_moves[0], Side.O)
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 0)]
    """
    check_strategy(strategy)
    if not isinstance(side, Side):
        raise ValueError(f"Pass Side.X or Side.O as the side, not {side!r}.")
    for rival in every_rival():
        position = Position()
        moves = []
        while not position.outcome:
            move = move_of(strategy, position) if position.turn is side else rival.move(position)
            moves.append(move)
            position = position.play(move)
        if position.winner is side.other:
            return moves
    return None


def check_strategy(strategy: object) -> None:
    if not callable(strategy):
        raise ValueError(
            f"Pass a function from a Position to a (row, col) as the strategy, not {strategy!r}."
        )


def move_of(strategy: Strategy, position: Position) -> Square:
    """The strategy's answer. Raises ValueError, showing the position, if it is no legal move."""
    try:
        answer = strategy(position)
    except Exception as error:
        note = f"The strategy was given this, with {position.turn.name} to move:\n{position}"
        # The error stays of its own kind, for whoever catches it, and its traceback shows the note.
        if sys.version_info >= (3, 11):
            error.add_note(note)
        else:
            error.__cause__ = error.__cause__ or ValueError(note)
        raise
    try:
        position.play(answer)
    except IllegalMove as error:
        raise ValueError(
            f"The strategy answered {answer!r} for {position.turn.name}. {error}\n{position}"
        ) from None
    return answer[0], answer[1]
