"""What takes the board's place when a lesson is done or the test is passed: a medal amid rays."""

import math
import tkinter as tk

from ...play.learn.tutor import Tutor
from ...words import lessons
from ..look.badge import draw_badge
from ..look.scale import Box, Scale
from ..look.theme import Theme

RAYS = 24
LONG_RAY = 186
SHORT_RAY = 166
RADIUS = 116
STAR = 42
STAR_BELOW_THE_MIDDLE = 44


class Medal(tk.Canvas):
    def __init__(self, parent: tk.Misc, theme: Theme, scale: Scale, box: Box) -> None:
        super().__init__(parent, highlightthickness=0, background=theme.colours.page)
        self._theme = theme
        self._scale = scale
        self._box = box
        self._middle = scale.px(box.width / 2)

    def show_star(self, tutor: Tutor) -> None:
        """One large star. A row with empty ones would read as a grade."""
        self._show(str(tutor.learner))
        self._draw_star()

    def show_badge(self, tutor: Tutor) -> None:
        self._show(str(tutor.learner))
        y = self._middle + self._scale.px(30)
        draw_badge(self, self._theme, self._middle, y, lessons.BADGE(), self._scale.heading)

    def _show(self, name: str) -> None:
        scale = self._scale
        colours = self._theme.colours
        scale.put(self, self._box)
        self.delete("all")
        fills = colours.x.ghost, colours.win, colours.o.ghost, colours.win
        for ray in range(RAYS):
            circle = self._circle(LONG_RAY if ray % 2 else SHORT_RAY)
            fill = fills[ray % len(fills)]
            self.create_arc(circle, start=360 / RAYS * ray - 4, extent=8, fill=fill, outline="")
        self.create_oval(
            self._circle(RADIUS), fill=colours.card, outline=colours.good, width=scale.px(8)
        )
        text, font = scale.fit(name, 196, scale.title, scale.heading)
        self.create_text(
            self._middle, self._middle - scale.px(26), text=text, font=font, fill=colours.ink
        )

    def _draw_star(self) -> None:
        corners = []
        for corner in range(10):
            reach = 0.45 * STAR if corner % 2 else STAR
            angle = corner * math.tau / 10
            x = reach * math.sin(angle)
            y = STAR_BELOW_THE_MIDDLE - reach * math.cos(angle)
            factor = self._scale.factor
            corners.append((self._middle + x * factor, self._middle + y * factor))
        self.create_polygon(corners, fill=self._theme.colours.good)

    def _circle(self, radius: float) -> tuple[int, int, int, int]:
        near = self._middle - self._scale.px(radius)
        far = self._middle + self._scale.px(radius)
        return near, near, far, far
