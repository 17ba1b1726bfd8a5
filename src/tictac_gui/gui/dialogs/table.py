"""A list with columns, for Review and Scores."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Literal, NamedTuple

from ...words.text import Wording
from ..look.fonts import Fonts, Scale

CELL_MARGIN = 14


class Column(NamedTuple):
    title: Wording
    width: int  # it grows if its title needs more
    anchor: Literal["w", "center"] = "w"


class Table(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        fonts: Fonts,
        scale: Scale,
        columns: Sequence[Column],
        rows: Sequence[Sequence[str]],
        height: int,
        on_select: Callable[[], object],
        *,
        is_large: bool = False,
    ) -> None:
        super().__init__(parent)
        margin, places = scale.px(CELL_MARGIN), list(range(len(columns)))
        self.view = view = ttk.Treeview(
            self, columns=places, show="headings", height=height, selectmode="browse"
        )
        view.configure(style="Large.Treeview" if is_large else "Treeview")
        widths, font = [], scale.heading if is_large else scale.body
        for place, (title, least, anchor) in enumerate(columns):
            widths.append(max(scale.px(least), fonts.width(title(), scale.small) + margin))
            view.heading(place, text=title(), anchor=anchor)
            view.column(place, width=widths[-1], minwidth=widths[-1], anchor=anchor)
        for cells in rows:
            row = view.insert("", "end")
            for place, cell in enumerate(cells):  # one by one, as tkinter misquotes a whole row
                view.set(row, place, fonts.fit(cell, widths[place] - margin, [font])[0])
        view.pack(side="left", fill="both", expand=True)
        view.bind("<<TreeviewSelect>>", lambda _: on_select())
        if len(rows) > height:
            bar = ttk.Scrollbar(self, command=view.yview, takefocus=False)
            view.configure(yscrollcommand=bar.set)
            bar.pack(side="right", fill="y")

    @property
    def selected(self) -> int:
        return self.view.index(self.view.selection()[0])

    def select(self, index: int) -> None:
        """The nearest row to that, if there are any."""
        if rows := self.view.get_children():
            row = rows[max(0, min(index, len(rows) - 1))]
            self.view.selection_set(row)
            self.view.focus(row)
            self.view.see(row)
