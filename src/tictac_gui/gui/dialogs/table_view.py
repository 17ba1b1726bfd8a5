"""A table in a dialog, of which one row is selected."""

from collections.abc import Sequence
from tkinter import ttk
from typing import Literal, NamedTuple

from ..timers import Action
from .dialog import Dialog

CELL_MARGIN = 14


class Column(NamedTuple):
    title: str
    width: int  # it grows if its title needs more
    anchor: Literal["w", "center"] = "w"


class TableView(ttk.Frame):
    def __init__(self, dialog: Dialog, columns: Sequence[Column], on_select: Action) -> None:
        super().__init__(dialog.body)
        self._scale = dialog.scale
        self._columns = columns
        places = list(range(len(columns)))
        self.view = ttk.Treeview(self, columns=places, show="headings", selectmode="browse")
        self.view.bind("<<TreeviewSelect>>", lambda _: on_select())

    def fill(self, rows: Sequence[Sequence[str]], height: int, *, is_large: bool = False) -> None:
        """Put the rows in, with room for `height` of them. A cell that is too long is cut."""
        scale = self._scale
        view = self.view
        view.configure(height=height, style="Large.Treeview" if is_large else "Treeview")
        font = scale.heading if is_large else scale.body
        items = [view.insert("", "end") for _ in rows]
        for place, column in enumerate(self._columns):
            title_width = scale.fonts.width(column.title, scale.small) / scale.factor
            units = max(column.width, title_width + CELL_MARGIN)
            width = scale.px(units)
            view.heading(place, text=column.title, anchor=column.anchor)
            view.column(place, width=width, minwidth=width, anchor=column.anchor)
            for item, cells in zip(items, rows, strict=True):  # as tkinter misquotes a whole row
                view.set(item, place, scale.fit(cells[place], units - CELL_MARGIN, font).text)
        view.pack(side="left", fill="both", expand=True)
        if len(rows) > height:
            bar = ttk.Scrollbar(self, command=view.yview, takefocus=False)
            view.configure(yscrollcommand=bar.set)
            bar.pack(side="right", fill="y")

    @property
    def selected(self) -> int:
        selection = self.view.selection()
        return self.view.index(selection[0]) if selection else 0

    def select(self, index: int) -> None:
        """Select the row that is nearest to that number, if there are any."""
        rows = self.view.get_children()
        if rows:
            row = rows[max(0, min(index, len(rows) - 1))]
            self.view.selection_set(row)
            self.view.focus(row)
            self.view.see(row)
