"""The computer's levels. Each is a list of rules, and plays by the first that applies."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING

from .rules import CENTRE, Position, Square, check_unfinished, forks, threats

if TYPE_CHECKING:
    from random import Random


class Level(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"

    @classmethod
    def _missing_(cls, value: object) -> Level:
        for level in cls:
            if isinstance(value, str) and value.strip().lower() == level.value:
                return level
        raise ValueError(f"There is no level {value!r}. Pass one of {', '.join(map(str, cls))}.")


def choose_move(position: Position, level: Level, rng: Random) -> Square:
    """The computer's move, as (row, col) from 0. Raises ValueError on a finished game."""
    check_unfinished(position)
    offers = (rule(position) for rule in _RULES[Level(level)])
    return rng.choice(next(filter(None, offers), position.legal_moves))


def _win(position: Position) -> list[Square]:
    return list(threats(position, position.turn))


def _block(position: Position) -> list[Square]:
    return list(threats(position, position.turn.other))


def _fork(position: Position) -> list[Square]:
    return forks(position, position.turn)


def _take_their_fork(position: Position) -> list[Square]:
    return forks(position, position.turn.other)


def _take_the_centre(position: Position) -> list[Square]:
    return [] if position.at(CENTRE) else [CENTRE]


def _best(position: Position) -> list[Square]:
    from .solver import best_moves

    return best_moves(position)


_RULES: dict[Level, list[Callable[[Position], list[Square]]]] = {
    Level.EASY: [],
    Level.MEDIUM: [_win, _block],
    Level.HARD: [_win, _block, _fork, _take_their_fork, _take_the_centre],
    Level.PERFECT: [_best],
}
