"""A list of rows in words and colours, of which one is selected. It draws only those in view."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from ..events import bind_wheel
from ..look.fonts import Font
from ..look.scale import Box, Scale
from ..look.theme import Theme

BAR_WIDTH = 8
LONGEST_TEXT = 150  # characters, which is more than any row has room for


class Cell(NamedTuple):
    """Words in a row. They start at `x`, or with the anchor "e" they end there."""

    text: str
    x: float
    width: float
    ink: str
    font: Font
    anchor: Literal["w", "e"] = "w"


Row = Sequence[Cell]


class RowList(tk.Canvas):
    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        scale: Scale,
        box: Box,
        row_height: float,
        on_choose: Callable[[int], object],
    ) -> None:
        colours = theme.colours
        super().__init__(parent, background=colours.card, borderwidth=0, takefocus=False)
        self.configure(highlightthickness=1, highlightbackground=colours.edge)
        self.configure(highlightcolor=colours.ink)
        self._colours = colours
        self._scale = scale
        self._row_units = row_height
        self._on_choose = on_choose
        self.heading: Row = ()  # the columns' titles, which take the top row
        self._rows: Sequence[Row] = ()
        self._selected: int | None = None
        self._first = 0  # the topmost row in view
        self._is_dragging = False
        self.move_to(box)
        self.bind("<ButtonPress-1>", self._on_press)
        self.bind("<B1-Motion>", self._on_drag)
        bind_wheel(self, lambda step: self._scroll_to(self._first + step))

    def move_to(self, box: Box) -> None:
        self._width, self._height = self._scale.pixels(box).size
        self._rows_in_all = round(box.height / self._row_units)
        self._row_height = self._height / self._rows_in_all
        self._scale.put(self, box)

    def show(self, rows: Sequence[Row], selected: int | None) -> None:
        """Draw the rows. A row that is newly selected is brought into view."""
        first = self._first
        if selected is not None and selected != self._selected:
            first = min(max(first, selected - self._room + 1), selected)
        self._rows = rows
        self._selected = selected
        self._scroll_to(first)

    def step(self, distance: int) -> None:
        """Choose a later row, or an earlier one, as an arrow key does."""
        if self._rows:
            wanted = 0 if self._selected is None else self._selected + distance
            self._on_choose(min(max(wanted, 0), len(self._rows) - 1))

    @property
    def _room(self) -> int:
        """How many rows are in view."""
        return self._rows_in_all - (1 if self.heading else 0)

    @property
    def _top(self) -> float:
        return self._row_height if self.heading else 0

    def _scroll_to(self, first: int) -> None:
        self._first = max(0, min(first, len(self._rows) - self._room))
        self.delete("all")
        self._draw_cells(self.heading, 0)
        for index in range(self._first, min(self._first + self._room, len(self._rows))):
            top = self._top + (index - self._first) * self._row_height
            if index == self._selected:
                self._draw_selection(top)
            self._draw_cells(self._rows[index], top)
        if len(self._rows) > self._room:
            self._draw_bar()

    def _draw_selection(self, top: float) -> None:
        own = self._colours.x
        bottom = top + self._row_height
        self.create_rectangle(0, top, self._width, bottom, fill=own.tint, width=0)
        self.create_rectangle(0, top, self._scale.px(5), bottom, fill=own.strong, width=0)

    def _draw_cells(self, row: Row, top: float) -> None:
        scale = self._scale
        for cell in row:
            smaller = cell.font._replace(size=round(cell.font.size * 0.87))
            text, font = scale.fit(cell.text[:LONGEST_TEXT], cell.width, cell.font, smaller)
            middle = top + self._row_height / 2
            self.create_text(
                scale.px(cell.x), middle, text=text, font=font, fill=cell.ink, anchor=cell.anchor
            )

    def _draw_bar(self) -> None:
        px = self._scale.px
        length = self._height - self._top - px(6)
        thumb = max(px(20), length * self._room / len(self._rows))
        top = self._top + px(3) + (length - thumb) * self._first / (len(self._rows) - self._room)
        right = self._width - px(3)
        corners = right - px(BAR_WIDTH - 2), top, right, top + thumb
        self.create_rectangle(corners, fill=self._colours.rule, width=0)

    def _on_press(self, event: tk.Event[Any]) -> None:
        is_on_bar = event.x >= self._width - self._scale.px(BAR_WIDTH + 6)
        self._is_dragging = is_on_bar and len(self._rows) > self._room
        index = self._first + int((event.y - self._top) // self._row_height)
        if self._is_dragging:
            self._on_drag(event)
        elif self._first <= index < len(self._rows):
            self._on_choose(index)

    def _on_drag(self, event: tk.Event[Any]) -> None:
        if self._is_dragging:
            share = (event.y - self._top) / (self._height - self._top)
            self._scroll_to(round(share * len(self._rows) - self._room / 2))
