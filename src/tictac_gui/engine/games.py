"""The games. Each is a position class, an opponent and a coach, behind one table."""

from collections.abc import Callable
from enum import Enum
from random import Random
from typing import Any, NamedTuple

from .classic import coach as classic_coach
from .classic import opponents
from .classic.rules import Position
from .rules import Advice, AnyPosition, GameOver, Level, Side, Square, Thinking, finish
from .ultimate import coach as ultimate_coach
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
    advise: Callable[[Any], Thinking[Advice]]


def _advise_at_once(position: Position) -> Thinking[Advice]:
    yield from ()
    return classic_coach.advise(position)


_BACK_ENDS = {
    Game.CLASSIC: _BackEnd(Position, opponents.think, _advise_at_once),
    Game.ULTIMATE: _BackEnd(UltimatePosition, search.think, ultimate_coach.advise),
}


def game_of(position: object) -> Game:
    for game, back_end in _BACK_ENDS.items():
        if isinstance(position, back_end.position):
            return game
    raise ValueError(f'Pass a Position, such as Position.parse("xx..o...."), not {position!r}.')


def find_move(position: AnyPosition, level: Level, rng: Random) -> Thinking[Square]:
    return _back_end_for_a_move(position).think(position, Level(level), rng)


def find_advice(position: AnyPosition) -> Thinking[Advice]:
    return _back_end_for_a_move(position).advise(position)


def choose_move(position: AnyPosition, level: Level, rng: Random) -> Square:
    """The computer's move, as (row, col) from 0. Raises ValueError on a finished game."""
    return finish(find_move(position, level, rng))


def _back_end_for_a_move(position: AnyPosition) -> _BackEnd:
    back_end = _BACK_ENDS[game_of(position)]
    if position.outcome:
        raise GameOver
    return back_end
