"""A list with columns, for Review and Scores."""

from collections.abc import Sequence
from tkinter import ttk
from typing import Literal, NamedTuple

from ...words.languages import Wording
from ..timers import Action
from .dialog import Dialog

CELL_MARGIN = 14


class Column(NamedTuple):
    title: Wording
    width: int  # it grows if its title needs more
    anchor: Literal["w", "center"] = "w"


class Table(ttk.Frame):
    def __init__(self, dialog: Dialog, columns: Sequence[Column], on_select: Action) -> None:
        super().__init__(dialog.body)
        self._scale, self._columns = dialog.scale, columns
        places = list(range(len(columns)))
        self.view = ttk.Treeview(self, columns=places, show="headings", selectmode="browse")
        self.view.bind("<<TreeviewSelect>>", lambda _: on_select())

    def fill(self, rows: Sequence[Sequence[str]], height: int, *, is_large: bool = False) -> None:
        scale, view = self._scale, self.view
        view.configure(height=height, style="Large.Treeview" if is_large else "Treeview")
        font = scale.heading if is_large else scale.body
        items = [view.insert("", "end") for _ in rows]
        for place, (title, least, anchor) in enumerate(self._columns):
            units = max(least, scale.fonts.width(title(), scale.small) / scale.factor + CELL_MARGIN)
            view.heading(place, text=title(), anchor=anchor)
            view.column(place, width=scale.px(units), minwidth=scale.px(units), anchor=anchor)
            for item, cells in zip(items, rows, strict=True):  # as tkinter misquotes a whole row
                view.set(item, place, scale.fit(cells[place], units - CELL_MARGIN, font)[0])
        view.pack(side="left", fill="both", expand=True)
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
