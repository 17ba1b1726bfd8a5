"""Places and sizes in units. A unit is a pixel at scale 1, and a window scales as a whole."""

import tkinter as tk
from typing import NamedTuple

from .fonts import BODY_PIXELS, Font, Fonts


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Scale(NamedTuple):
    factor: float
    small: Font
    body: Font
    heading: Font
    title: Font

    @classmethod
    def of(cls, factor: float, fonts: Fonts) -> "Scale":
        """Sizes are rounded down, so that text never outgrows its box."""
        sizes = (13, "normal"), (BODY_PIXELS, "normal"), (18, "bold"), (27, "bold")
        return cls(factor, *(fonts.font(int(size * factor + 0.2), it) for size, it in sizes))

    def px(self, units: float) -> int:
        return max(1, round(units * self.factor))

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        """Edges are rounded, and not lengths, so that boxes which line up still do."""
        x, y = round(box.x * self.factor), round(box.y * self.factor)
        right, bottom = (round(it * self.factor) for it in (box.x + box.width, box.y + box.height))
        return x, y, right - x, bottom - y

    def put(self, widget: tk.Widget, box: Box) -> None:
        x, y, width, height = self.pixels(box)
        widget.place(x=x, y=y, width=width, height=height)
