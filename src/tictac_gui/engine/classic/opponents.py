"""The computer's levels. Each is a list of rules, and plays by the first that applies."""

from collections.abc import Callable
from random import Random

from ..rules import Level, Square, Thinking
from .rules import CENTRE, Position, forks, threats
from .solver import best_moves


def think(position: Position, level: Level, rng: Random) -> Thinking[Square]:
    yield from ()  # the whole game is solved in a few milliseconds, so there is no need to pause
    offers = (rule(position) for rule in _RULES[level])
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


_RULES: dict[Level, list[Callable[[Position], list[Square]]]] = {
    Level.EASY: [],
    Level.MEDIUM: [_win, _block],
    Level.HARD: [_win, _block, _fork, _take_their_fork, _take_the_centre],
    Level.PERFECT: [best_moves],
}
