"""All that a board shows, as plain data, and how the coach's findings are drawn."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from ...engine.coach import Advice, Effect
from ...engine.rules import Line, Position, Side, Square, threats
from ...engine.solver import worths
from ...words import coaching


class Tone(Enum):
    """A square's colour, by its name in the palette."""

    HINT = "hint"
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    POINTED = "control"


class Note(NamedTuple):
    tone: Tone | Side | None = None  # a side stands for its tint
    ghost: Side | None = None  # a mark that is not there yet
    threat: Side | None = None  # who could win here
    caption: str = ""
    value: str = ""


class Stroke(NamedTuple):
    line: Line
    side: Side
    is_blocked: bool = False


class Picture(NamedTuple):
    position: Position
    symbols: Sequence[str] = "XO"
    last_move: Square | None = None
    notes: Mapping[Square, Note] = {}
    strokes: tuple[Stroke, ...] = ()

    def note(self, square: Square) -> Note:
        return self.notes.get(square, Note())

    def noting(self, square: Square, **changes: Any) -> Picture:
        return self._replace(notes={**self.notes, square: self.note(square)._replace(**changes)})

    def with_values(self) -> Picture:
        picture = self
        for square, worth in worths(self.position).items():
            words = coaching.where_it_leads(self.position, worth)
            picture = picture.noting(square, tone=Tone[worth.value.name], value=words)
        return picture

    def with_threats(self, side: Side) -> Picture:
        """Every line that `side` could complete next."""
        open_lines = {} if self.position.outcome else threats(self.position, side)
        return self._with_open_lines(open_lines, side)

    def with_effect(self, effect: Effect) -> Picture:
        picture = self
        for line in effect.blocked:
            picture = picture._with_stroke(Stroke(line, effect.side.other, is_blocked=True))
        for line in effect.made:
            picture = picture._with_stroke(Stroke(line, effect.side))
        for square in effect.threatened:
            picture = picture.noting(square, threat=effect.side)
        return picture._with_open_lines(effect.left_open, effect.side.other)

    def with_advice(self, advice: Advice, caption: str) -> Picture:
        effect = advice.effect
        picture = self.with_effect(effect)
        for square in advice.traps:
            picture = picture.noting(square, caption=coaching.TRAP_CAPTION())
            picture = picture._tinted(square, effect.side.other)
        return picture.noting(effect.square, tone=Tone.HINT, ghost=effect.side, caption=caption)

    def with_preview(self, square: Square, side: Side | None) -> Picture:
        """Where a press would go. With a side, and on a free square, it shows the mark too."""
        if side and not self.position.at(square):
            return self._tinted(square, side).noting(square, ghost=side)
        return self.noting(square, tone=Tone.POINTED)

    def _with_open_lines(self, lines: Mapping[Square, tuple[Line, ...]], side: Side) -> Picture:
        picture = self
        for square, through_it in lines.items():
            picture = picture.noting(square, threat=side)
            for line in through_it:
                picture = picture._with_stroke(Stroke(line, side))
        return picture

    def _with_stroke(self, stroke: Stroke) -> Picture:
        picture = self._replace(strokes=(*self.strokes, stroke))
        for square in stroke.line:
            picture = picture._tinted(square, stroke.side)
        return picture

    def _tinted(self, square: Square, side: Side) -> Picture:
        """A mark keeps its own side's tint, and a tone that means something is not covered."""
        if isinstance(self.note(square).tone, Tone):
            return self
        return self.noting(square, tone=self.position.at(square) or side)
