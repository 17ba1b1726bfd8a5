"""A list with columns, for Review and Scores."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Literal, NamedTuple

from ..look.theme import Theme
from ..look.ttk_styles import BODY

CELL_MARGIN = 14


class Column(NamedTuple):
    title: str
    width: int
    anchor: Literal["w", "center", "e"] = "w"


class Table(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        columns: Sequence[Column],
        height: int,
        on_select: Callable[[int], object] = lambda index: None,
    ) -> None:
        super().__init__(parent)
        self._theme, self._columns = theme, columns
        titles = [column.title for column in columns]
        self.view = view = ttk.Treeview(
            self, columns=titles, show="headings", height=height, selectmode="browse"
        )
        for title, width, anchor in columns:
            view.heading(title, text=title, anchor=anchor)
            view.column(title, width=theme.px(width), minwidth=theme.px(width), anchor=anchor)
        view.pack(side="left", fill="both", expand=True)
        view.bind("<<TreeviewSelect>>", lambda _: on_select(self.selected))

    @property
    def selected(self) -> int:
        return self.view.index(self.view.selection()[0])

    def select(self, index: int) -> None:
        row = self.view.get_children()[index]
        self.view.selection_set(row)
        self.view.focus(row)
        self.view.see(row)

    def fill(self, rows: Sequence[Sequence[str]]) -> None:
        for cells in rows:
            row = self.view.insert("", "end")
            for column, cell in zip(self._columns, cells, strict=True):
                room = self._theme.px(column.width - CELL_MARGIN)
                self.view.set(row, column.title, self._theme.fit(cell, room, BODY)[0])
        self.view.focus(self.view.get_children()[0])  # the arrows need somewhere to start
        if len(rows) > self.view.cget("height"):
            bar = ttk.Scrollbar(self, command=self.view.yview, takefocus=False)
            self.view.configure(yscrollcommand=bar.set)
            bar.pack(side="right", fill="y")
