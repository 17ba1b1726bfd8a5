"""The graph of who was ahead. A click or a drag on it goes to that move."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from itertools import pairwise
from typing import Literal

from ...engine.analysis import DRAW
from ...engine.rules import Side
from ...play.review import Review
from ..look.scale import Box, Scale
from ..look.theme import Theme

MARGIN = 9  # so that a dot at the very edge is whole
DOT = 5.5


class Graph(tk.Canvas):
    def __init__(
        self, parent: tk.Misc, theme: Theme, review: Review, on_move: Callable[[int], object]
    ) -> None:
        colours = theme.colours
        super().__init__(parent, background=colours.card, borderwidth=0, takefocus=False)
        self.configure(highlightthickness=1, highlightbackground=colours.edge)
        self._colours = colours
        self._review = review
        self._on_move = on_move
        self.bind("<ButtonPress-1>", self._on_pointer)
        self.bind("<B1-Motion>", self._on_pointer)

    def lay_out(self, box: Box, scale: Scale) -> None:
        self._scale = scale
        self._width, self._height = scale.pixels(box).size
        self._margin = scale.px(MARGIN)
        scale.put(self, box)

    def render(self, selected: int) -> None:
        colours = self._colours
        px = self._scale.px
        self.delete("all")
        chances = sorted(self._review.chances_of_x().items())
        points = [(self._x_of(number), self._y_of(chance)) for number, chance in chances]
        level = self._y_of(DRAW)
        if len(points) > 1:
            self._shade(points, level)
        self.create_line(0, level, self._width, level, fill=colours.rule)
        x = self._x_of(selected)
        self.create_line(x, 0, x, self._height, fill=colours.muted, width=px(2))
        if len(points) > 1:
            self.create_line(points, fill=colours.ink, width=px(2), joinstyle="round")
        for judgement in self._review.moves_that_mattered():
            x = self._x_of(judgement.number)
            y = self._y_of(dict(chances)[judgement.number])
            dot = x - px(DOT), y - px(DOT), x + px(DOT), y + px(DOT)
            fill = colours.side(judgement.move.side).strong
            self.create_oval(dot, fill=fill, outline=colours.card, width=px(1.5))
        self._write_name(Side.X, y=px(5), anchor="nw")
        self._write_name(Side.O, y=self._height - px(5), anchor="sw")

    def _shade(self, points: list[tuple[float, float]], level: float) -> None:
        """Fill between the line and the level, in the colour of whoever is ahead."""
        outline = [points[0]]
        for (x, y), (next_x, next_y) in pairwise(points):
            if (y - level) * (next_y - level) < 0:  # it crosses the level in between
                outline.append((x + (next_x - x) * (level - y) / (next_y - y), level))
            outline.append((next_x, next_y))
        ends = [(points[-1][0], level), (points[0][0], level)]
        above = [(x, min(y, level)) for x, y in outline]
        below = [(x, max(y, level)) for x, y in outline]
        self.create_polygon(above + ends, fill=self._colours.x.tint)
        self.create_polygon(below + ends, fill=self._colours.o.tint)

    def _write_name(self, side: Side, y: int, anchor: Literal["nw", "sw"]) -> None:
        result = self._review.result
        scale = self._scale
        name = result.players[side.value].label(result.symbols[side.value])
        font = scale.small._replace(weight="bold")
        text = scale.fit(name, self._width / scale.factor / 2, font).text
        ink = self._colours.side(side).strong
        self.create_text(self._margin, y, text=text, font=font, fill=ink, anchor=anchor)

    def _x_of(self, number: int) -> float:
        return self._margin + (self._width - 2 * self._margin) * number / max(
            len(self._review.moves), 1
        )

    def _y_of(self, chance_of_x: float) -> float:
        return self._margin + (self._height - 2 * self._margin) * (1 - chance_of_x)

    def _on_pointer(self, event: tk.Event[tk.Canvas]) -> None:
        """A dot draws a click that is near it."""
        dots = [judgement.number for judgement in self._review.moves_that_mattered()]
        near = [dot for dot in dots if abs(self._x_of(dot) - event.x) <= self._scale.px(DOT)]
        numbers = near or range(len(self._review.moves) + 1)
        self._on_move(min(numbers, key=lambda number: abs(self._x_of(number) - event.x)))
