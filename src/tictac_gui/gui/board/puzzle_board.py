"""A board on which someone looks for a move, by mouse or keyboard, and is answered."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence

from ...engine.classic.rules import CENTRE, SQUARES
from ...engine.rules import Square
from ..input.key_names import ARROWS, Key, move_for
from ..look.theme import Theme
from ..timers import Timers
from .board import Board
from .picture import Picture

MOVE_PAUSE_MS = 700


class PuzzleBoard(Board):
    def __init__(
        self, parent: tk.Misc, theme: Theme, on_answer: Callable[[Square], object]
    ) -> None:
        super().__init__(parent, theme, self._answer, self._point)
        self._on_answer, self._timers = on_answer, Timers(self)
        self._pictures: list[Picture] = []
        self._is_asking = False
        self._cursor: Square | None = None

    def show(self, pictures: Sequence[Picture], *, is_asking: bool = False) -> None:
        """The first at once, and each of the others after a pause."""
        self._pictures, self._is_asking = list(pictures), is_asking
        self.configure(takefocus=is_asking)
        self.redraw()
        if len(pictures) > 1:
            self._timers.start("next", MOVE_PAUSE_MS, lambda: self.show(pictures[1:]))
        else:
            self._timers.cancel("next")

    def redraw(self) -> None:
        picture = self._pictures[0]
        if self._is_asking and self._cursor:
            picture = picture.with_preview(self._cursor, picture.position.turn)
        self.render(picture)

    def takes(self, key: Key, *, has_focus: bool) -> bool:
        """Act on a key, and return whether it was the board's."""
        if not self._is_asking:
            return False
        if move := move_for(key):
            self._answer(move[0])
        elif has_focus and key.chord in ARROWS:
            (row, col), (down, across) = self._cursor or CENTRE, ARROWS[key.chord]
            if (row + down, col + across) in SQUARES:
                self._point((row + down, col + across))
        elif has_focus and key.chord in ("Space", "Enter"):
            (self._answer if self._cursor else self._point)(self._cursor or CENTRE)
        else:
            return False
        return True

    def destroy(self) -> None:
        self._timers.cancel_all()
        super().destroy()

    def _answer(self, square: Square) -> None:
        if self._is_asking and square in self._pictures[0].position.legal_moves:
            self._cursor = None
            self._on_answer(square)

    def _point(self, square: Square | None) -> None:
        self._cursor = square
        if self._pictures:
            self.redraw()
