"""The classic lessons: their rules, their puzzles, and how an answer is marked."""

from enum import Enum, auto
from functools import cache
from typing import cast

from ..analysis import DRAW, Finding
from ..course import Grade, Marking, Puzzle
from ..history import Move
from ..rules import Line, Square
from . import opponents, symmetry
from .coach import advise, explain, judge
from .rules import CORNERS, Position, forks, threats
from .solver import sound_moves, worths


class Topic(Enum):
    """What Learn offers. Each is also the goal of its own puzzles. The values are stored."""

    WIN = "win"
    BLOCK = "block"
    FORK = "fork"
    STOP_FORK = "stop"
    FIRST_MOVE = "reply"
    TEST = "test"
    OWN_GAMES = "own"


class Miss(Enum):
    """What is amiss with an answer, or what the other side makes of it."""

    NOT_A_LINE = auto()
    NOT_A_FORK = auto()
    NOT_THE_CENTRE = auto()
    THEY_WIN = auto()
    THEY_FORK = auto()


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
_NOT_DONE = {Topic.WIN: Miss.NOT_A_LINE, Topic.FORK: Miss.NOT_A_FORK}


@cache
def puzzles_of(lesson: Topic) -> list[Puzzle]:
    return [Puzzle(Position.parse(text), lesson) for text in _LADDERS[lesson].split()]


def forms_of(puzzle: Puzzle) -> list[Puzzle]:
    return [puzzle._replace(position=form) for form in symmetry.forms_of(_position_of(puzzle))]


def name_of(position: Position) -> str:
    return f"{symmetry.canonical(position).text} {position.turn.name}"


def _stop_fork(position: Position) -> list[Square]:
    """The moves that stop a fork: two in a row, whose block does not make the fork."""
    me = position.turn
    if not forks(position, me.other):
        return []
    found = []
    for square in position.legal_moves:
        after = position.play(square)
        if any(block not in forks(after, me.other) for block in threats(after, me)):
            found.append(square)
    return found


def _take_corner(position: Position) -> list[Square]:
    return [square for square in position.legal_moves if square in CORNERS]


_RULES: list[opponents.Rule] = [
    opponents.win,
    opponents.block,
    opponents.fork,
    _stop_fork,
    opponents.take_centre,
    _take_corner,
    opponents.anywhere,
]


@cache
def by_the_rules(position: Position) -> list[Square]:
    """The moves of the first of the lessons' rules that applies. These never lose."""
    return opponents.first_that_applies(_RULES, position)


def answers(topic: Enum, position: Position) -> list[Square]:
    """Every move that does what is asked."""
    if topic is Topic.TEST:
        return [square for square, worth in worths(position).items() if worth.chance >= DRAW]
    if topic in (Topic.WIN, Topic.FORK) or not position.marks:
        return by_the_rules(position)
    return sound_moves(position)


def solve(puzzle: Puzzle) -> Marking:
    """An answer, and the moves that it forces. It is the lessons', if that is as good as any."""
    position = _position_of(puzzle)
    taught = [square for square in by_the_rules(position) if square in sound_moves(position)]
    finding = explain(position, taught[0]) if taught else advise(position)
    after = position.play(finding.square)
    replies = _best_play(after)
    if replies and replies[-1].after.winner is not position.turn:
        replies = replies[:1] if threats(after, position.turn) else []
    return Marking(Grade.RIGHT, finding, tuple(replies))


def mark(puzzle: Puzzle, square: Square) -> Marking:
    position = _position_of(puzzle)
    if square in answers(puzzle.goal, position):
        return Marking(Grade.RIGHT, explain(position, square))
    if not position.marks:
        return Marking(Grade.NEARLY, Finding(square, Miss.NOT_THE_CENTRE))
    move = Move(position, square)
    replies = refutation(move.after)
    return Marking(Grade.WRONG, _fault(puzzle.goal, move, replies), tuple(replies))


def refutation(position: Position) -> list[Move[Position]]:
    """The opponent's answer to a wrong move: up to their win, or else one reply."""
    moves = _best_play(position)
    return moves if moves and moves[-1].after.winner is position.turn else moves[:1]


def _best_play(position: Position) -> list[Move[Position]]:
    moves = []
    while not position.outcome:
        moves.append(Move(position, advise(position).square))
        position = moves[-1].after
    return moves


def _fault(topic: Enum, move: Move[Position], replies: list[Move[Position]]) -> Finding:
    """What a wrong move fails to do, and what the opponent makes of it."""
    them = move.side.other
    reasons = [miss for lesson, miss in _NOT_DONE.items() if lesson is topic]
    lines: tuple[Line, ...] = ()
    if replies and replies[-1].after.winner is them:
        made = [threats(reply.after, them) for reply in replies[:-1] if reply.side is them]
        fork = next((gaps for gaps in made if len(gaps) > 1), {})
        reasons.append(Miss.THEY_FORK if fork else Miss.THEY_WIN)
        lines = tuple(line for lines in fork.values() for line in lines)
    if not reasons:
        return judge(move).finding
    return Finding(move.square, reasons[0], lines, them, asides=tuple(reasons[1:]))


def _position_of(puzzle: Puzzle) -> Position:
    return cast(Position, puzzle.position)
