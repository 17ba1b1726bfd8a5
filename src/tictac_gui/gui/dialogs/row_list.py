"""A list of rows in words and colours, of which one is selected. It draws only those in view."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Any, Literal, NamedTuple

from ..events import bind_wheel
from ..look.fonts import Font
from ..look.scale import Box, Scale
from ..look.theme import Theme

BAR_WIDTH = 12
LONGEST_TEXT = 150  # characters, which is more than any row has room for


class Cell(NamedTuple):
    """Words in a row, which are anchored at `x`."""

    text: str
    x: float
    width: float
    ink: str
    font: Font
    anchor: Literal["w", "center", "e"] = "w"
    angle: float = 0  # of a column's title, which then ends at the foot of the heading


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
        self._on_choose = on_choose
        self.heading: Row = ()  # the columns' titles
        self._rows: Sequence[Row] = ()
        self._selected: int | None = None
        self._first = 0  # the topmost row in view
        self._bar = ttk.Scrollbar(self, style="Card.Vertical.TScrollbar", takefocus=False)
        self._bar.configure(command=self._follow_the_bar)
        self.move_to(box, row_height)
        self.bind("<ButtonPress-1>", self._on_press)
        bind_wheel(self, lambda step: self._scroll_to(self._first + step))

    def move_to(self, box: Box, row_height: float, heading_height: float = 0) -> None:
        """Rows are made a little taller or lower, so that a whole number of them is in view."""
        self._width, self._height = self._scale.pixels(box).size
        self._top = self._scale.px(heading_height)
        self._room = max(1, round((box.height - heading_height) / row_height))
        self._row_height = (self._height - self._top) / self._room
        self._scale.put(self, box)

    def show(self, rows: Sequence[Row], selected: int | None) -> None:
        """Draw the rows. A row that is newly selected is brought into view."""
        first = self._first
        if selected is not None and selected != self._selected:
            first = min(max(first, selected - self._room + 1), selected)
        self._rows = rows
        self._selected = selected
        self._scroll_to(first)

    def _scroll_to(self, first: int) -> None:
        self._first = max(0, min(first, len(self._rows) - self._room))
        self.delete("all")
        self._draw_cells(self.heading, self._top / 2)
        for index in range(self._first, min(self._first + self._room, len(self._rows))):
            top = self._top + (index - self._first) * self._row_height
            if index == self._selected:
                self._draw_selection(top)
            self._draw_cells(self._rows[index], top + self._row_height / 2)
        self._place_bar()

    def _draw_selection(self, top: float) -> None:
        own = self._colours.x
        bottom = top + self._row_height
        self.create_rectangle(0, top, self._width, bottom, fill=own.tint, width=0)
        self.create_rectangle(0, top, self._scale.px(5), bottom, fill=own.strong, width=0)

    def _draw_cells(self, row: Row, middle: float) -> None:
        scale = self._scale
        for cell in row:
            text, font = cell.text, cell.font
            if "\n" not in text:  # or else it has been broken to fit
                smaller = font._replace(size=round(font.size * 0.87))
                text, font = scale.fit(text[:LONGEST_TEXT], cell.width, font, smaller)
            y = self._top - scale.px(7) if cell.angle else middle
            item = self.create_text(scale.px(cell.x), y, text=text, font=font, fill=cell.ink)
            self.itemconfigure(item, anchor=cell.anchor, justify="center", angle=cell.angle)

    def _place_bar(self) -> None:
        count = len(self._rows)
        if count > self._room:
            self._bar.set(self._first / count, (self._first + self._room) / count)
            width = self._scale.px(BAR_WIDTH)
            height = self._height - self._top - 4
            self._bar.place(x=self._width - width - 2, y=self._top + 2, width=width, height=height)
        else:
            self._bar.place_forget()

    def _follow_the_bar(self, action: str, amount: str, unit: str = "") -> None:
        if action == "moveto":
            self._scroll_to(round(float(amount) * len(self._rows)))
        else:
            self._scroll_to(
                self._first + round(float(amount) * (self._room if unit == "pages" else 1))
            )

    def _on_press(self, event: tk.Event[Any]) -> None:
        index = self._first + int((event.y - self._top) // self._row_height)
        if self._first <= index < len(self._rows):
            self._on_choose(index)
