"""A list of rows in words and colours, of which one is selected. It draws only those in view."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from ..events import bind_wheel, last_focus
from ..look.fonts import Font
from ..look.scale import Box, Scale
from ..look.theme import Theme

BAR_WIDTH = 8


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
        rows_in_view: int,
        on_choose: Callable[[int], object],
    ) -> None:
        colours = theme.colours
        super().__init__(parent, background=colours.card, borderwidth=0, takefocus=False)
        self.configure(highlightthickness=1, highlightbackground=colours.edge)
        self.configure(highlightcolor=colours.ink)
        self._colours = colours
        self._scale = scale
        self._width, self._height = scale.pixels(box).size
        self._row_height = self._height / rows_in_view
        self._room = rows_in_view
        self._on_choose = on_choose
        self._heading: Row = ()
        self._rows: Sequence[Row] = ()
        self._selected: int | None = None
        self._first = 0  # the topmost row in view
        self._is_dragging = False
        scale.put(self, box)
        self.bind("<ButtonPress-1>", self._on_press)
        self.bind("<B1-Motion>", self._on_drag)
        bind_wheel(self, lambda step: self._scroll_to(self._first + step))

    def set_heading(self, heading: Row) -> None:
        """Give the top row to the columns' titles."""
        self._heading = heading
        self._room -= 1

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
    def has_focus(self) -> bool:
        return last_focus(self) is self

    @property
    def _top(self) -> float:
        return self._row_height if self._heading else 0

    def _scroll_to(self, first: int) -> None:
        self._first = max(0, min(first, len(self._rows) - self._room))
        self.delete("all")
        self._draw_cells(self._heading, 0)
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
            smaller = scale.small._replace(weight=cell.font.weight)
            text, font = scale.fit(cell.text, cell.width, cell.font, smaller)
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
