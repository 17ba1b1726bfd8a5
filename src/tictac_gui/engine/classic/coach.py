"""What the coach sees in a position or a move. The board draws it, and `words` says it."""

from collections.abc import Sequence
from enum import Enum, auto

from ..analysis import DRAW, LOSS, WIN, Analysis, Finding, Judgement, Reviewing
from ..history import Move
from ..rules import Line, Side, Square
from .rules import CENTRE, CORNERS, Position, forks, threats
from .solver import best_moves, worths


class Reason(Enum):
    """Why a move is a best one."""

    WINS = auto()
    BLOCKS = auto()
    BLOCKS_ONE_OF_SEVERAL = auto()
    BLOCKS_BUT_LOSES = auto()
    HOLDS_OUT = auto()
    FORKS = auto()
    SETS_UP_WIN = auto()
    OPENS_IN_CORNER = auto()
    CENTRE_AFTER_CORNER = auto()
    TAKES_CENTRE = auto()
    CORNER_AFTER_CENTRE = auto()
    STOPS_FORK = auto()
    STOPS_FORK_BY_THREAT = auto()
    KEEPS_DRAW = auto()


class Verdict(Enum):
    """What a move that was played did. Only the first two are mistakes."""

    THREW_WIN = auto()
    THREW_DRAW = auto()
    WON = auto()
    DREW = auto()
    SLOWER_WIN = auto()
    MISSED_BLOCK = auto()
    KEPT_WIN = auto()
    KEPT_DRAW = auto()
    ALREADY_LOST = auto()


class Consequence(Enum):
    """What the other side can make of a mistake."""

    DRAW = auto()
    WIN_AT_ONCE = auto()
    FORK = auto()
    FORCED_WIN = auto()


def analyse(position: Position) -> Analysis:
    best = best_moves(position)
    # Against two threats every move loses as fast, but a person should still block one.
    blocks = [square for square in best if square in threats(position, position.turn.other)]
    square = (blocks or best)[0]
    return Analysis(square, worths(position)[square].chance, is_certain=True)


def advise(position: Position) -> Finding:
    """A best move for the side on turn, and the reason for it."""
    return explain(position, analyse(position).move)


def explain(position: Position, square: Square) -> Finding:
    """The reason for a move that keeps the result of best play."""
    me = position.turn
    them = me.other
    after = position.play(square)
    chance = worths(position)[square].chance
    if after.winner:
        return Finding(square, Reason.WINS, (after.winning_lines[0],), me)

    blocked = threats(position, them).get(square)
    if blocked:
        if left_open := _lines(after, them):
            return Finding(square, Reason.BLOCKS_ONE_OF_SEVERAL, (blocked[0], *left_open), them)
        reason = Reason.BLOCKS_BUT_LOSES if chance == LOSS else Reason.BLOCKS
        return Finding(square, reason, blocked[:1], them)

    if chance == LOSS:
        return Finding(square, Reason.HOLDS_OUT)
    if len(threats(after, me)) > 1:
        return Finding(square, Reason.FORKS, _lines(after, me), me)
    if chance == WIN:
        return Finding(square, Reason.SETS_UP_WIN)

    their_forks = forks(position, them)
    if not their_forks:
        return Finding(square, _opening_reason(position, square) or Reason.KEEPS_DRAW)
    if made := _lines(after, me):
        return Finding(square, Reason.STOPS_FORK_BY_THREAT, made[:1], me)
    spoilt = square if square in their_forks else their_forks[0]
    return Finding(square, Reason.STOPS_FORK, _lines(position.place(spoilt, them), them), them)


def review(moves: Sequence[Move[Position]]) -> Reviewing:
    for number in range(len(moves), 0, -1):
        yield judge(moves[number - 1], number)


def judge(move: Move[Position], number: int = 1) -> Judgement:
    """Say what a move did. Only a worse result is a mistake, and a slower win is none."""
    worth = worths(move.before)
    had = max(worth.values()).chance
    has = worth[move.square].chance
    verdict = _verdict(move, had, has)
    is_mistake = has < had
    loses_next = not move.after.outcome and threats(move.after, move.after.turn)
    asides = (_consequence(move.after, has),) if is_mistake or loses_next else ()
    could_be_better = is_mistake or verdict in (Verdict.SLOWER_WIN, Verdict.MISSED_BLOCK)
    return Judgement(
        number,
        move,
        chance_before=had,
        chance_after=has,
        is_mistake=is_mistake,
        finding=Finding(move.square, verdict, asides=asides),
        suggestion=advise(move.before) if could_be_better else None,
    )


def _verdict(move: Move[Position], had: float, has: float) -> Verdict:
    if move.after.outcome:
        return Verdict.WON if move.after.winner else Verdict.DREW
    if has < had:
        return Verdict.THREW_WIN if had == WIN else Verdict.THREW_DRAW
    if threats(move.before, move.side):
        return Verdict.SLOWER_WIN
    dangers = threats(move.before, move.side.other)
    if dangers and move.square not in dangers:
        return Verdict.MISSED_BLOCK
    if has == LOSS:
        return Verdict.ALREADY_LOST
    return Verdict.KEPT_WIN if has == WIN else Verdict.KEPT_DRAW


def _lines(position: Position, side: Side) -> tuple[Line, ...]:
    """The lines that `side` could complete with its next move."""
    return tuple(line for lines in threats(position, side).values() for line in lines)


def _opening_reason(position: Position, square: Square) -> Reason | None:
    """The reason for a first move, or for the first reply."""
    if position.marks == 0:
        if square == CENTRE:
            return Reason.TAKES_CENTRE
        return Reason.OPENS_IN_CORNER if square in CORNERS else None
    theirs = position.squares_of(position.turn.other)
    if position.marks > 1 or not theirs:
        return None
    if theirs == [CENTRE]:
        return Reason.CORNER_AFTER_CENTRE
    if square == CENTRE:
        return Reason.CENTRE_AFTER_CORNER if theirs[0] in CORNERS else Reason.TAKES_CENTRE
    return None


def _consequence(position: Position, movers_chance: float) -> Consequence:
    if movers_chance == DRAW:
        return Consequence.DRAW
    if threats(position, position.turn):
        return Consequence.WIN_AT_ONCE
    is_fork = best_moves(position)[0] in forks(position, position.turn)
    return Consequence.FORK if is_fork else Consequence.FORCED_WIN
