"""What the coach sees in a position or a move. The board draws it, and `words` says it."""

from enum import Enum, auto
from typing import NamedTuple

from ..history import Move
from ..rules import Side, Square
from .rules import CENTRE, Line, Position, forks, threats
from .solver import Value, best_moves, worths


class Reason(Enum):
    """Why a move is a best one."""

    WINS = auto()
    BLOCKS = auto()
    BLOCKS_AND_FORKS = auto()
    BLOCKS_ONE_OF_SEVERAL = auto()
    BLOCKS_BUT_LOSES = auto()
    HOLDS_OUT = auto()
    FORKS = auto()
    SETS_UP_WIN = auto()
    OPENS_IN_CORNER = auto()
    CENTRE_AFTER_CORNER = auto()
    CENTRE_AFTER_EDGE = auto()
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


class Effect(NamedTuple):
    """What a mark on `square` does."""

    side: Side
    square: Square
    made: tuple[Line, ...]  # completed, or else now one mark short
    blocked: tuple[Line, ...]
    threatened: tuple[Square, ...]  # where `side` could win next
    left_open: dict[Square, tuple[Line, ...]]  # where the other side still could


class Advice(NamedTuple):
    reason: Reason
    effect: Effect
    traps: tuple[Square, ...] = ()  # where the other side would have forked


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
    effect = effect_of(position, square)
    reason = _reason(position, effect)
    if reason not in (Reason.STOPS_FORK, Reason.STOPS_FORK_BY_THREAT):
        return Advice(reason, effect)
    them = effect.side.other
    spoilt = threats(position.place(square, them), them)
    if len(spoilt) > 1:  # the move takes the very square of their fork
        effect = effect._replace(blocked=tuple(it for lines in spoilt.values() for it in lines))
    return Advice(reason, effect, tuple(forks(position, them)))


def effect_of(position: Position, square: Square) -> Effect:
    me, after = position.turn, position.play(square)
    blocked = threats(position, me.other).get(square, ())
    if after.winner:
        return Effect(me, square, tuple(after.winning_lines), (), (), {})
    mine = threats(after, me)
    made = tuple(line for lines in mine.values() for line in lines)
    return Effect(me, square, made, blocked, tuple(mine), threats(after, me.other))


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


def _reason(position: Position, effect: Effect) -> Reason:
    value, after = worths(position)[effect.square].value, position.play(effect.square)
    is_fork, them = len(effect.threatened) > 1, effect.side.other
    if after.winner:
        return Reason.WINS
    if value is Value.LOSS:
        blocks = Reason.BLOCKS_ONE_OF_SEVERAL if effect.left_open else Reason.BLOCKS_BUT_LOSES
        return blocks if effect.blocked else Reason.HOLDS_OUT
    if effect.blocked:
        return Reason.BLOCKS_AND_FORKS if is_fork else Reason.BLOCKS
    if value is Value.WIN:
        return Reason.FORKS if is_fork else Reason.SETS_UP_WIN
    if forks(position, them):
        return Reason.STOPS_FORK_BY_THREAT if forks(after, them) else Reason.STOPS_FORK
    return _opening_reason(position, effect.square) or Reason.KEEPS_DRAW


def _opening_reason(position: Position, square: Square) -> Reason | None:
    if position.marks == 0:
        return Reason.OPENS_IN_CORNER if _is_corner(square) else None
    if position.marks > 1:
        return None
    (opening,) = position.squares_of(position.turn.other) or (None,)
    if opening == CENTRE:
        return Reason.CORNER_AFTER_CENTRE
    if opening and square == CENTRE:
        return Reason.CENTRE_AFTER_CORNER if _is_corner(opening) else Reason.CENTRE_AFTER_EDGE
    return None


def _is_corner(square: Square) -> bool:
    return 1 not in square


def _consequence(position: Position, movers_value: Value) -> Consequence:
    if movers_value is Value.DRAW:
        return Consequence.DRAW
    if threats(position, position.turn):
        return Consequence.WIN_AT_ONCE
    is_fork = best_moves(position)[0] in forks(position, position.turn)
    return Consequence.FORK if is_fork else Consequence.FORCED_WIN
