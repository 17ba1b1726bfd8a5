"""Fixed places on a frame that scales, so that nothing moves when a text changes."""

from __future__ import annotations

import tkinter as tk
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle, in units."""

    x: float
    y: float
    width: float
    height: float

    def scale_to_fit(self, width: int, height: int) -> float:
        return min(width / self.width, height / self.height)

    def put(self, widget: tk.Widget, x: float, y: float, width: float, height: float) -> None:
        """Place `widget` within the frame that fills this box."""
        widget.place(
            relx=x / self.width,
            rely=y / self.height,
            relwidth=width / self.width,
            relheight=height / self.height,
        )
