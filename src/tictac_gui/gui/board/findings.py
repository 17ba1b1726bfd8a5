"""Draws the coach's findings into a picture."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...engine.classic.coach import Advice, Effect, effect_of, explain
from ...engine.classic.rules import Line, threats
from ...engine.classic.solver import worths
from ...engine.history import Move
from ...engine.rules import Side, Square
from ...words import coaching
from .picture import Picture, Stroke, Tone


def with_values(picture: Picture) -> Picture:
    for square, worth in worths(picture.position).items():
        words = coaching.where_it_leads(picture.position, worth)
        picture = picture.noting(square, tone=Tone[worth.value.name], value=words)
    return picture


def with_advice(picture: Picture, advice: Advice, caption: str) -> Picture:
    effect = advice.effect
    picture = _with_effect(picture, effect)
    for square in advice.traps:
        picture = picture.noting(square, caption=coaching.TRAP_CAPTION())
        picture = picture.tinted(square, effect.side.other)
    return picture.noting(effect.square, tone=Tone.HINT, ghost=effect.side, caption=caption)


def picture_of(move: Move, symbols: Sequence[str] = "XO") -> Picture:
    """The board after a move, with what the move does."""
    picture = Picture(move.after, symbols, move.square)
    return _with_effect(picture, effect_of(move.before, move.square))


def picture_of_answer(move: Move, symbols: Sequence[str] = "XO") -> Picture:
    """A right move, with the reason for it."""
    return with_advice(Picture(move.after, symbols), explain(move.before, move.square), "")


def pictures_of_try(moves: Sequence[Move], symbols: Sequence[str] = "XO") -> list[Picture]:
    """A wrong move and the replies to it, each with the threats that it makes."""
    pictures = []
    for move in moves:
        picture = Picture(move.after, symbols, move.square)
        if not move.after.outcome:
            picture = _with_threats(picture, threats(move.after, move.side), move.side)
        pictures.append(picture.noting(moves[0].square, caption=coaching.YOURS_CAPTION()))
    return pictures


def _with_effect(picture: Picture, effect: Effect) -> Picture:
    for line in effect.blocked:
        picture = picture.with_stroke(Stroke(line, effect.side.other, is_blocked=True))
    for line in effect.made:
        picture = picture.with_stroke(Stroke(line, effect.side))
    for square in effect.threatened:
        picture = picture.noting(square, threat=effect.side)
    return _with_threats(picture, effect.left_open, effect.side.other)


def _with_threats(picture: Picture, lines: Mapping[Square, Sequence[Line]], side: Side) -> Picture:
    for square, through_it in lines.items():
        picture = picture.noting(square, threat=side)
        for line in through_it:
            picture = picture.with_stroke(Stroke(line, side))
    return picture
