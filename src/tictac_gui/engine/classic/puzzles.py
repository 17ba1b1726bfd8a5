"""The lessons: their rules, their puzzles in all eight forms, and the replies to a wrong move."""

from collections.abc import Mapping
from enum import Enum
from functools import cache

from ..rules import Advice, Move, Square
from .coach import advise, explain
from .rules import CENTRE, CORNERS, SIZE, SQUARES, Position, forks, threats
from .solver import Value, sound_moves, worths

Symmetry = Mapping[Square, Square]  # where each square goes


def _symmetry(quarter_turns: int, mirrored: bool) -> Symmetry:
    moved = [(row, SIZE - 1 - col if mirrored else col) for row, col in SQUARES]
    for _ in range(quarter_turns):
        moved = [(col, SIZE - 1 - row) for row, col in moved]
    return dict(zip(SQUARES, moved, strict=True))


# The eight ways to turn and mirror the board, none of which changes the game.
SYMMETRIES = [_symmetry(turns, mirrored) for mirrored in (False, True) for turns in range(4)]


def transformed(position: Position, symmetry: Symmetry) -> Position:
    owners = {symmetry[square]: it for square, it in zip(SQUARES, position.grid, strict=True)}
    return Position(tuple(owners[square] for square in SQUARES), position.turn)


@cache
def forms_of(position: Position) -> list[Position]:
    return [transformed(position, symmetry) for symmetry in SYMMETRIES]


@cache
def canonical(position: Position) -> Position:
    """The one form that stands for all eight."""
    return max(forms_of(position), key=lambda form: form.text)


@cache
def carried_over(square: Square, source: Position, target: Position) -> Square:
    """The square of `target` that matches `square` of `source`, another form of it."""
    return next(it[square] for it in SYMMETRIES if transformed(source, it) == target)


class Topic(Enum):
    """What Learn offers, in order. The values are stored with a learner's progress."""

    WIN = "win"
    BLOCK = "block"
    FORK = "fork"
    STOP_FORK = "stop"
    FIRST_MOVE = "reply"
    TEST = "test"
    OWN_GAMES = "own"


# Each lesson's example, and then its puzzles. They climb to the positions that the test asks about.
_LADDERS = {
    Topic.WIN: "xx.o...o. x.xo...o. xo.x....o xo..xo... ox..x.o.. xx.oo.x..",
    Topic.BLOCK: "xx..o.... x..xo.... x.x.o.... .x..x...o x.o.o...x x.o.xx..o",
    Topic.FORK: "xoxo..... xo..x...o xoo..x... xxoo..... xox...o.. x.o..x..o",
    Topic.STOP_FORK: "ox.x..... x...ox..o ox..x..o. xoxo...x. xo..ox.x. "
    "x...ox... x...o...x .x.xo.... x...x...o",
    Topic.FIRST_MOVE: "x........ ......... .x....... ....x.... x........",
}
LESSONS = tuple(_LADDERS)


def example(lesson: Topic) -> Position:
    return Position.parse(_LADDERS[lesson].split()[0])


@cache
def ladder(lesson: Topic) -> list[Position]:
    return list(map(Position.parse, _LADDERS[lesson].split()[1:]))


@cache
def by_the_rules(position: Position) -> list[Square]:
    """The moves of the first rule that applies. Whoever keeps to these never loses."""
    me, them, free = position.turn, position.turn.other, position.legal_moves

    def makes_two_safely(square: Square) -> bool:
        after = position.play(square)
        return any(block not in forks(after, them) for block in threats(after, me))

    return (
        list(threats(position, me) or threats(position, them))
        or forks(position, me)
        or (list(filter(makes_two_safely, free)) if forks(position, them) else [])
        or [square for square in free if square == CENTRE]
        or [square for square in free if square in CORNERS]
        or free
    )


def answers(topic: Topic, position: Position) -> list[Square]:
    """Every move that does what is asked."""
    if topic is Topic.TEST:
        return [square for square, worth in worths(position).items() if worth.value >= Value.DRAW]
    if topic in (Topic.WIN, Topic.FORK) or not position.marks:
        return by_the_rules(position)
    return sound_moves(position)


def solution(position: Position) -> Advice:
    """A move to show: one that the lessons would make, if that is as good as any."""
    taught = [square for square in by_the_rules(position) if square in sound_moves(position)]
    return explain(position, taught[0]) if taught else advise(position)


def lesson_for(question: Position) -> Topic:
    """The lesson that covers a question of the test, in which wins and blocks never come up."""
    if forks(question, question.turn):
        return Topic.FORK
    return Topic.FIRST_MOVE if question.marks < 2 else Topic.STOP_FORK


def refutation(position: Position) -> list[Move[Position]]:
    """The opponent's answer to a wrong move: up to their win or their fork, or else one reply."""
    moves, opponent = [], position.turn
    while not position.outcome:
        moves.append(Move(position, advise(position).square))
        position = moves[-1].after
    if position.winner is not opponent:
        return moves[:1]
    for count, move in enumerate(moves, 1):
        if move.side is opponent and len(threats(move.after, opponent)) > 1:
            return moves[:count]
    return moves
