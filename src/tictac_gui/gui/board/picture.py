"""All that a board shows, as plain data."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from ...engine.analysis import Finding
from ...engine.history import Move
from ...engine.rules import AnyPosition, Line, Side, Square

# In seconds after a move. Its square settles; or the winning squares light one by one, and after a
# match the others glow a few times.
FLASH = 0.35
LIGHT_EACH = 0.16
ENDING = 0.9
MATCH_ENDING = 2.7


class Tone(Enum):
    HINT = auto()
    WIN = auto()
    DRAW = auto()
    LOSS = auto()
    POINTED_AT = auto()


class Note(NamedTuple):
    tone: Tone | Side | None = None  # a side stands for its tint
    ghost: Side | None = None  # a mark that is not there yet
    caption: str = ""
    number: int = 0  # of its move, among some that are shown in turn


class Picture(NamedTuple):
    position: AnyPosition
    symbols: Sequence[str] = "XO"
    last_move: Square | None = None
    notes: Mapping[Square, Note] = {}
    age: float = math.inf  # seconds since the last move
    wins_match: bool = False
    previewed: Square | None = None  # a legal move that is pointed at
    picked: Square | None = None  # a part of the board that a first key has chosen
    aimed_at: Square | None = None  # a part that a key would choose, or that a puzzle speaks of

    @property
    def is_moving(self) -> bool:
        if not self.position.outcome:
            return self.age < FLASH
        return self.age < (MATCH_ENDING if self.wins_match else ENDING)

    def note(self, square: Square) -> Note:
        return self.notes.get(square, Note())

    def noting(self, square: Square, **changes: Any) -> Picture:
        return self._replace(notes={**self.notes, square: self.note(square)._replace(**changes)})

    def with_finding(self, finding: Finding, side: Side, tone: Tone = Tone.HINT) -> Picture:
        """Show its square, a pale mark if that is free, and the lines that its reason speaks of."""
        picture = self.with_lines(finding.lines, finding.owner)
        return picture.noting(finding.square, tone=tone, ghost=side)

    def with_lines(self, lines: Iterable[Line], owner: Side | None) -> Picture:
        tints = {square: Note(owner) for line in lines for square in line}
        return self._replace(notes={**self.notes, **tints})

    def with_numbers(self, moves: Sequence[Move[Any]]) -> Picture:
        """Number those moves on their squares, from 1."""
        picture = self
        for number, move in enumerate(moves, 1):
            tone = picture.note(move.square).tone or move.side
            picture = picture.noting(move.square, tone=tone, number=number)
        return picture

    def with_preview(self, square: Square, side: Side | None) -> Picture:
        """Show where a press would go. With a side, a legal move shows its mark too."""
        is_legal = side is not None and square in self.position.legal_moves
        picture = self._replace(previewed=square) if is_legal else self
        if self.note(square).ghost:
            return picture
        # Beside a hint's mark, a second one would be taken for part of the hint.
        has_hint = any(note.ghost and note.tone is Tone.HINT for note in self.notes.values())
        if is_legal and not has_hint:
            return picture.noting(square, tone=self.note(square).tone or side, ghost=side)
        return picture.noting(square, tone=Tone.POINTED_AT)
