"""The numbers of a board's rows and columns, along its top and its left."""

import tkinter as tk

from ..look.scale import Box, Scale
from .boards import AnyBoard

RULER = 22  # units


class Rulers(tk.Canvas):
    """It lies under its board, so make it first."""

    def __init__(self, parent: tk.Misc, paper: str, ink: str) -> None:
        super().__init__(parent, background=paper, highlightthickness=0)
        self._ink = ink

    def draw(self, board: AnyBoard, box: Box, scale: Scale, first: int) -> None:
        """Number the board that has been laid out in that box, from `first`."""
        scale.put(self, Box(box.x - RULER, box.y - RULER, box.width + RULER, box.height + RULER))
        edge = scale.px(RULER)
        self.delete("all")
        for number, middle in enumerate(board.middles(), first):
            for place in ((edge + middle, edge / 2), (edge / 2, edge + middle)):
                self.create_text(place, text=number, font=scale.small, fill=self._ink)
