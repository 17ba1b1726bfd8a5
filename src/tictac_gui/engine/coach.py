"""Hints and reviews, with reasons that a child can follow."""

from __future__ import annotations

from typing import NamedTuple

from ..words.layout import LINE_NAMES
from .history import Move
from .rules import GameOver, Position, Side, Square, completing_squares
from .solver import Value, best_moves, worths


class Hint(NamedTuple):
    square: Square
    reason: str


class Mistake(NamedTuple):
    """What a move threw away ("a win" or "a draw"), what it allows, and what was better."""

    thrown_away: str
    consequence: str
    better: Hint


def hint(position: Position) -> Hint:
    """A best square for the side on turn, and why. Raises ValueError on a finished game."""
    if position.outcome:
        raise GameOver
    square = best_moves(position)[0]
    return Hint(square, _reason(position, square))


def mistake_in(move: Move) -> Mistake | None:
    """A slower win is no mistake: only a worse result is."""
    worth = worths(move.before)
    had, has = max(worth.values()).value, worth[move.square].value
    if has is had:
        return None
    thrown_away = "a win" if had is Value.WIN else "a draw"
    return Mistake(thrown_away, _consequence(move.after, has), hint(move.before))


def outlook(move: Move) -> str:
    """Where a move that is no mistake leaves its maker."""
    if lines := move.after.winning_lines:
        return f"It completes {' and '.join(LINE_NAMES[line] for line in lines)}."
    if move.after.outcome:
        return "The board is full, and the game is a draw."
    return {
        Value.WIN: "A good move: it keeps the win in hand.",
        Value.DRAW: "A good move: it keeps the draw.",
        Value.LOSS: "No move could save the game against best play.",
    }[worths(move.before)[move.square].value]


def _reason(position: Position, square: Square) -> str:
    me, them = position.turn, position.turn.other
    value, after = worths(position)[square].value, position.play(square)
    blocked = completing_squares(position, them).get(square)
    threats = len(completing_squares(after, me))

    if line := completing_squares(position, me).get(square):
        return f"It wins, by completing {LINE_NAMES[line]}."
    if value is Value.LOSS:
        return "The game is lost against best play, but no move holds out longer."
    if blocked and threats > 1:
        return f"It blocks {LINE_NAMES[blocked]}, and makes two threats at once."
    if blocked:
        return f"It blocks {LINE_NAMES[blocked]}."
    if threats > 1:
        return "It makes two threats at once, and the other side can stop only one."
    if value is Value.WIN:
        return "It sets up a win that the other side cannot escape."
    if _can_fork(position, them):
        if _can_fork(after, them):
            return "It stops the other side's fork: they must answer your threat instead."
        return "It stops the other side's fork, a move that would threaten two lines."
    return "It keeps the draw, which is the most you can be sure of."


def _consequence(position: Position, movers_value: Value) -> str:
    """What the side now on turn can make of a mistake."""
    if movers_value is Value.DRAW:
        return "Now the other side can hold a draw."
    square = best_moves(position)[0]
    if line := completing_squares(position, position.turn).get(square):
        return f"Now the other side can complete {LINE_NAMES[line]}."
    if _is_fork(position, square, position.turn):
        return "Now the other side can make two threats at once."
    return "Now the other side can force a win."


def _is_fork(position: Position, square: Square, side: Side) -> bool:
    return len(completing_squares(position.place(square, side), side)) > 1


def _can_fork(position: Position, side: Side) -> bool:
    return any(_is_fork(position, square, side) for square in position.legal_moves)
