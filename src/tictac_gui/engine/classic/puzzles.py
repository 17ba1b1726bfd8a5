"""The puzzles of each lesson, found by the solver, and the replies that answer a wrong move."""

from __future__ import annotations

from enum import Enum
from functools import cache

from ..history import Move
from ..rules import Side, Square
from .coach import Reason, advise
from .rules import Position, forks, threats
from .solver import Value, sound_moves, worths
from .symmetry import canonical


class Lesson(Enum):
    """The values are stored with a learner's progress."""

    WIN = "win"
    BLOCK = "block"
    FORK = "fork"
    STOP_FORK = "stop"
    FIRST_REPLY = "reply"


_PLAIN = Reason.WINS, Reason.BLOCKS, Reason.FORKS, Reason.STOPS_FORK, Reason.CENTRE_AFTER_CORNER


@cache
def puzzles(lesson: Lesson) -> tuple[Position, ...]:
    """One form of each puzzle, the easy ones first."""
    found = [it for it in _unfinished_positions() if lesson_of(it) is lesson]
    return tuple(sorted(found, key=lambda position: difficulty(lesson, position)))


@cache
def example(lesson: Lesson) -> Position:
    """The puzzle whose answer is plainest to draw: one idea, and X to move if that can be."""

    def muddle(position: Position) -> tuple[bool, ...]:
        reason, effect, traps = advise(position)
        has_other_ideas = bool(effect.made and effect.blocked) or set(traps) > {effect.square}
        is_unseen = bool(traps) and effect.square not in traps
        return reason not in _PLAIN, is_unseen, has_other_ideas, position.turn is Side.O

    return min(puzzles(lesson), key=muddle)


@cache
def lesson_of(position: Position) -> Lesson | None:
    """What a position teaches. Where no move is worse than another, it teaches nothing."""
    me, values = position.turn, [worth.value for worth in worths(position).values()]
    if min(values) is max(values):
        return None
    if threats(position, me):
        return Lesson.WIN
    if threats(position, me.other):
        return Lesson.BLOCK
    if max(values) is Value.WIN:
        return Lesson.FORK if forks(position, me) else None
    if position.marks == 1:
        return Lesson.FIRST_REPLY
    return Lesson.STOP_FORK if forks(position, me.other) else None


def answers(lesson: Lesson, position: Position) -> list[Square]:
    """Every move that does what the lesson asks."""
    if lesson is Lesson.WIN:
        return list(threats(position, position.turn))
    if lesson is Lesson.FORK:
        return forks(position, position.turn)
    return sound_moves(position)


def difficulty(lesson: Lesson, position: Position) -> float:
    """A line is easier to see on an emptier board, and a plan where more moves are right."""
    if lesson in (Lesson.WIN, Lesson.BLOCK):
        return position.marks
    return 1 - len(answers(lesson, position)) / len(position.legal_moves)


def played_out(position: Position) -> list[Move[Position]]:
    """Best play by both sides, to the end."""
    moves = []
    while not position.outcome:
        moves.append(Move(position, advise(position).effect.square))
        position = moves[-1].after
    return moves


def refutation(position: Position) -> list[Move[Position]]:
    """The opponent's answer to a wrong move: up to their win or their fork, or else one reply."""
    moves, opponent = played_out(position), position.turn
    if moves and moves[-1].after.winner is opponent:
        for count, move in enumerate(moves, 1):
            if move.side is opponent and len(threats(move.after, opponent)) > 1:
                return moves[:count]
        return moves
    return moves[:1]


@cache
def _unfinished_positions() -> list[Position]:
    found, layer = [], [Position()]
    while layer:
        found += layer
        following = {canonical(it.play(square)): 0 for it in layer for square in it.legal_moves}
        layer = [position for position in following if not position.outcome]
    return found
