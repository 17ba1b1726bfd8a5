"""Players that are programs: the computer's levels, and strategies that pupils write."""

import sys
from collections.abc import Callable, Iterator
from random import Random

from ..rules import IllegalMove, Level, Side, Square, Thinking
from .rules import CENTRE, Position, forks, threats
from .solver import best_moves

Strategy = Callable[[Position], Square]


def think(position: Position, level: Level, rng: Random) -> Thinking[Square]:
    yield from ()  # the whole game is solved in a few milliseconds, so there is no need to pause
    return rng.choice(next(squares for squares in _rules(position, level) if squares))


def _rules(position: Position, level: Level) -> Iterator[list[Square]]:
    """What each rule of that level would play. The first that applies is followed."""
    me, them = position.turn, position.turn.other
    if level is Level.PERFECT:
        yield best_moves(position)
    if level is not Level.EASY:
        yield list(threats(position, me))  # win
        yield list(threats(position, them))  # block
    if level is Level.HARD:
        yield forks(position, me)
        yield forks(position, them)
        yield [] if position.at(CENTRE) else [CENTRE]
    yield position.legal_moves


def find_loss(strategy: Strategy, side: Side) -> list[Square] | None:
    """The moves of a game, opened by X, that `strategy` loses as `side`; None if it loses none."""
    check_strategy(strategy)
    if not isinstance(side, Side):
        raise ValueError(f"Pass Side.X or Side.O as the side, not {side!r}.")
    return _loss_from(Position(), strategy, side)


def _loss_from(position: Position, strategy: Strategy, side: Side) -> list[Square] | None:
    """The other side tries everything."""
    if position.outcome:
        return [] if position.winner is side.other else None
    for move in [move_of(strategy, position)] if position.turn is side else position.legal_moves:
        if (rest := _loss_from(position.play(move), strategy, side)) is not None:
            return [move, *rest]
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
