"""What the coach sees in a position or a move. The board draws it, and `words` says it."""

from enum import Enum, auto
from typing import NamedTuple

from ..rules import Advice, Line, Move, Side, Square
from .rules import CENTRE, CORNERS, Position, forks, threats
from .solver import Value, best_moves, worths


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


class Judgement(NamedTuple):
    verdict: Verdict
    consequence: Consequence | None = None
    better: Advice | None = None

    @property
    def is_mistake(self) -> bool:
        return self.consequence is not None


def advise(position: Position) -> Advice:
    """A best move for the side on turn."""
    best, dangers = best_moves(position), threats(position, position.turn.other)
    # Against two threats every move loses as fast, but a person should still block one.
    return explain(position, next((square for square in best if square in dangers), best[0]))


def explain(position: Position, square: Square) -> Advice:
    """The reason for a move that keeps the result of best play."""
    me, them, after = position.turn, position.turn.other, position.play(square)
    value, blocked = worths(position)[square].value, threats(position, them).get(square)
    if after.winner:
        return Advice(square, Reason.WINS, (after.winning_lines[0],), me)
    if blocked and (left_open := _lines(after, them)):
        return Advice(square, Reason.BLOCKS_ONE_OF_SEVERAL, (blocked[0], *left_open), them)
    if blocked:
        reason = Reason.BLOCKS_BUT_LOSES if value is Value.LOSS else Reason.BLOCKS
        return Advice(square, reason, blocked[:1], them)
    if value is Value.LOSS:
        return Advice(square, Reason.HOLDS_OUT)
    if len(threats(after, me)) > 1:
        return Advice(square, Reason.FORKS, _lines(after, me), me)
    if value is Value.WIN:
        return Advice(square, Reason.SETS_UP_WIN)
    if not (dangers := forks(position, them)):
        return Advice(square, _opening_reason(position, square) or Reason.KEEPS_DRAW)
    if made := _lines(after, me):
        return Advice(square, Reason.STOPS_FORK_BY_THREAT, made[:1], me)
    spoilt = square if square in dangers else dangers[0]
    return Advice(square, Reason.STOPS_FORK, _lines(position.place(spoilt, them), them), them)


def judge(move: Move[Position]) -> Judgement:
    """A slower win is no mistake: only a worse result is."""
    before, worth = move.before, worths(move.before)
    had, has = max(worth.values()).value, worth[move.square].value
    if move.after.outcome:
        return Judgement(Verdict.WON if move.after.winner else Verdict.DREW)
    if has is not had:
        verdict = Verdict.THREW_WIN if had is Value.WIN else Verdict.THREW_DRAW
        return Judgement(verdict, _consequence(move.after, has), advise(before))
    if threats(before, move.side):
        return Judgement(Verdict.SLOWER_WIN, better=advise(before))
    dangers = threats(before, move.side.other)
    if dangers and move.square not in dangers:
        return Judgement(Verdict.MISSED_BLOCK, better=advise(before))
    kept = {Value.WIN: Verdict.KEPT_WIN, Value.DRAW: Verdict.KEPT_DRAW}
    return Judgement(kept.get(has, Verdict.ALREADY_LOST))


def _lines(position: Position, side: Side) -> tuple[Line, ...]:
    """Those that `side` could complete with its next move."""
    return tuple(line for lines in threats(position, side).values() for line in lines)


def _opening_reason(position: Position, square: Square) -> Reason | None:
    if position.marks == 0 and square == CENTRE:
        return Reason.TAKES_CENTRE
    if position.marks == 0:
        return Reason.OPENS_IN_CORNER if square in CORNERS else None
    if position.marks > 1:
        return None
    (opening,) = position.squares_of(position.turn.other) or (None,)
    if opening == CENTRE:
        return Reason.CORNER_AFTER_CENTRE
    if opening and square == CENTRE:
        return Reason.CENTRE_AFTER_CORNER if opening in CORNERS else Reason.TAKES_CENTRE
    return None


def _consequence(position: Position, movers_value: Value) -> Consequence:
    if movers_value is Value.DRAW:
        return Consequence.DRAW
    if threats(position, position.turn):
        return Consequence.WIN_AT_ONCE
    is_fork = best_moves(position)[0] in forks(position, position.turn)
    return Consequence.FORK if is_fork else Consequence.FORCED_WIN
