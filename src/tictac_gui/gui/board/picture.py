"""All that a board shows, as plain data, and the letters and fills that this comes to."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from ...engine.classic.rules import SQUARES
from ...engine.rules import Advice, AnyPosition, Line, Outcome, Side, Square
from ..look.palettes import Palette, blend

# In seconds after a move. Its square settles; or the winning squares light one by one, and after a
# match the others glow a few times.
FLASH, LIGHT_EACH, ENDING, MATCH_ENDING = 0.35, 0.16, 0.9, 2.7

Tone = Literal["hint", "win", "draw", "loss", "control"]  # a fill, by its name in the palette


class Note(NamedTuple):
    tone: Tone | Side | None = None  # a side stands for its tint
    ghost: Side | None = None  # a mark that is not there yet
    caption: str = ""


class Face(NamedTuple):
    """One square. The first four are in the board's text, and the rest are labels on it."""

    character: str
    ink: str
    fill: str
    is_large: bool = False
    ghost: str = ""
    caption: str = ""
    has_dot: bool = False


class Picture(NamedTuple):
    position: AnyPosition
    symbols: Sequence[str] = "XO"
    last_move: Square | None = None
    notes: Mapping[Square, Note] = {}
    age: float = math.inf  # seconds since the last move
    wins_match: bool = False
    picked: Square | None = None  # in Ultimate, the board that a first key has chosen
    aimed_at: Square | None = None  # and the board that the pointer leads to

    @property
    def is_moving(self) -> bool:
        ending = MATCH_ENDING if self.wins_match else ENDING
        return self.age < (ending if self.position.outcome else FLASH)

    def note(self, square: Square) -> Note:
        return self.notes.get(square, Note())

    def noting(self, square: Square, **changes: Any) -> Picture:
        return self._replace(notes={**self.notes, square: self.note(square)._replace(**changes)})

    def with_advice(self, advice: Advice, side: Side, tone: Tone = "hint") -> Picture:
        """The square, a pale mark if it is free, and only the lines that the reason speaks of."""
        picture = self.with_lines(advice.lines, advice.owner)
        return picture.noting(advice.square, tone=tone, ghost=side)

    def with_lines(self, lines: Iterable[Line], owner: Side | None) -> Picture:
        tints = {square: Note(owner) for line in lines for square in line}
        return self._replace(notes={**self.notes, **tints})

    def with_preview(self, square: Square, side: Side | None) -> Picture:
        """Where a press would go. With a side, and on a free square, it shows the mark too."""
        if self.note(square).ghost:
            return self
        # Beside a hint's mark, a second one would be taken for part of the hint.
        has_hint = any(note.ghost for note in self.notes.values())
        if side and not (has_hint or self.position.at(square)):
            return self.noting(square, tone=self.note(square).tone or side, ghost=side)
        return self.noting(square, tone="control")

    def faces(self, colours: Palette, paper: str, outcome: Outcome | None) -> dict[Square, Face]:
        """Of a 3x3 position, in a game that has that outcome."""
        return {square: self._face(square, colours, paper, outcome) for square in SQUARES}

    def _face(self, square: Square, colours: Palette, fill: str, outcome: Outcome | None) -> Face:
        note, owner = self.note(square), self.position.at(square)
        if isinstance(note.tone, Side):
            fill = colours.side(note.tone).tint
        elif note.tone:
            fill = getattr(colours, note.tone)
        if outcome is Outcome.DRAW and not note.tone:
            fill = blend(fill, colours.draw, self._since(0, ENDING))
        elif outcome and outcome.winner and self.wins_match and self.is_moving:
            glow = math.sin(math.pi * self.age / ENDING) ** 2
            fill = blend(fill, colours.side(outcome.winner).ghost, glow / 2)
        if not owner:
            ghost = cased(self.symbols[note.ghost.value], upper=False) if note.ghost else ""
            ink = colours.side(note.ghost).ghost if note.ghost else colours.ink
            return Face(" ", ink, fill, ghost=ghost, caption=note.caption)

        winning = sorted(self.position.winning_squares)
        character = cased(self.symbols[owner.value], upper=square in winning)
        ink, tint, pale = colours.side(owner)
        if square in winning:
            lit = self._since(LIGHT_EACH * winning.index(square), LIGHT_EACH)
            fill, ink = blend(tint, ink, lit), colours.on_strong if lit > 0.4 else ink
            return Face(character, ink, fill, is_large=True)
        is_last = square == self.last_move and not outcome
        if outcome:
            ink = blend(ink, pale, self._since(0, ENDING / 2))
        elif is_last:
            fill = blend(blend(tint, pale, 0.5), fill, self._since(0, FLASH))
        return Face(character, ink, fill, caption=note.caption, has_dot=is_last)

    def _since(self, start: float, length: float) -> float:
        """How far along a change is, from 0 to 1."""
        return min(max((self.age - start) / length, 0), 1)


def cased(symbol: str, *, upper: bool) -> str:
    changed = symbol.upper() if upper else symbol.lower()
    return changed if len(changed) == 1 else symbol  # "ß" would become "SS"
