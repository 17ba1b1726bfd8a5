"""All that a board shows, as plain data."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from ...engine.classic.rules import Line, Position
from ...engine.rules import Side, Square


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

    def noting(self, square: Square, **changes: Any) -> "Picture":
        return self._replace(notes={**self.notes, square: self.note(square)._replace(**changes)})

    def with_preview(self, square: Square, side: Side | None) -> "Picture":
        """Where a press would go. With a side, and on a free square, it shows the mark too."""
        if self.note(square).ghost:
            return self
        # Beside a hint's mark, a second one would be taken for part of the hint.
        has_hint = any(note.ghost for note in self.notes.values())
        if side and not (has_hint or self.position.at(square)):
            return self.tinted(square, side).noting(square, ghost=side)
        return self.noting(square, tone=Tone.POINTED)

    def with_stroke(self, stroke: Stroke) -> "Picture":
        picture = self._replace(strokes=(*self.strokes, stroke))
        for square in stroke.line:
            picture = picture.tinted(square, stroke.side)
        return picture

    def tinted(self, square: Square, side: Side) -> "Picture":
        """A mark keeps its own side's tint, and a tone that means something is not covered."""
        if isinstance(self.note(square).tone, Tone):
            return self
        return self.noting(square, tone=self.position.at(square) or side)
