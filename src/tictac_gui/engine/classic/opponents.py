"""The classic game's four levels. Each is a list of rules, and follows the first that applies."""

from collections.abc import Callable
from functools import partial
from random import Random

from ..history import History
from ..opponents import Level, Opponent
from ..rules import Square
from ..thinking import Thinking, at_once
from .rules import CENTRE, Position, forks, threats
from .solver import best_moves

Rule = Callable[[Position], list[Square]]  # the squares that it would play


def win(position: Position) -> list[Square]:
    return list(threats(position, position.turn))


def block(position: Position) -> list[Square]:
    return list(threats(position, position.turn.other))


def fork(position: Position) -> list[Square]:
    return forks(position, position.turn)


def take_their_fork(position: Position) -> list[Square]:
    return forks(position, position.turn.other)


def take_centre(position: Position) -> list[Square]:
    return [] if position.at(CENTRE) else [CENTRE]


def anywhere(position: Position) -> list[Square]:
    return position.legal_moves


RULES: dict[Level, list[Rule]] = {
    Level.EASY: [anywhere],
    Level.MEDIUM: [win, block, anywhere],
    Level.HARD: [win, block, fork, take_their_fork, take_centre, anywhere],
    Level.PERFECT: [best_moves],
}


def first_that_applies(rules: list[Rule], position: Position) -> list[Square]:
    for rule in rules:
        if squares := rule(position):
            return squares
    return []


def _think(level: Level, history: History[Position], rng: Random) -> Thinking[Square]:
    return at_once(rng.choice(first_that_applies(RULES[level], history.position)))


OPPONENTS = (
    Opponent("easy", "Easy", partial(_think, Level.EASY)),
    Opponent("medium", "Medium", partial(_think, Level.MEDIUM)),
    Opponent("hard", "Hard", partial(_think, Level.HARD)),
    Opponent("perfect", "Perfect", partial(_think, Level.PERFECT), is_flawless=True),
)
