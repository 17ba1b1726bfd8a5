"""The games. Each is one position class and one opponent, behind one table."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from random import Random
from typing import Any, NamedTuple

from .classic import opponents
from .classic.rules import Position
from .rules import AnyPosition, GameOver, Level, Side, Square, Thinking, finish
from .ultimate import search
from .ultimate.rules import UltimatePosition


class Game(Enum):
    """The values are stored, and typed after --game."""

    CLASSIC = "classic"
    ULTIMATE = "ultimate"

    def start(self, opener: Side = Side.X) -> AnyPosition:
        return _BACK_ENDS[self].position(turn=opener)


class _BackEnd(NamedTuple):
    position: type[Position] | type[UltimatePosition]
    think: Callable[[Any, Level, Random], Thinking[Square]]


_BACK_ENDS = {
    Game.CLASSIC: _BackEnd(Position, opponents.think),
    Game.ULTIMATE: _BackEnd(UltimatePosition, search.think),
}


def game_of(position: object) -> Game:
    for game, back_end in _BACK_ENDS.items():
        if isinstance(position, back_end.position):
            return game
    raise ValueError(f'Pass a Position, such as Position.parse("xx..o...."), not {position!r}.')


def think(position: AnyPosition, level: Level, rng: Random) -> Thinking[Square]:
    """Raises ValueError on a finished game."""
    back_end = _BACK_ENDS[game_of(position)]
    if position.outcome:
        raise GameOver
    return back_end.think(position, Level(level), rng)


def choose_move(position: AnyPosition, level: Level, rng: Random) -> Square:
    """The computer's move, as (row, col) from 0. Raises ValueError on a finished game."""
    return finish(think(position, level, rng))
