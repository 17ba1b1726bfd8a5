"""The form that gives a player a new name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from tkinter import ttk

from ...play.people import valid_name
from ...play.results import Who
from ...words import dialogs as words
from ...words import people
from ..input.text_field import editable, select_all
from ..look.ttk_styles import RING
from .form import Form
from .slot import DialogSlot

WIDTH = 360


class RenameForm(Form):
    def __init__(
        self,
        slot: DialogSlot,
        who: Who,
        on_rename: Callable[[Who], object],
        on_cancel: Callable[[], object],
    ) -> None:
        super().__init__(slot, words.RENAME(), WIDTH, on_close=on_cancel)
        px, self._on_rename = self.scale.px, on_rename
        label = ttk.Label(self.body, text=words.NEW_NAME(name=who), wraplength=px(WIDTH))
        label.pack(anchor="w", padx=px(RING))
        self._field = editable(ttk.Entry(self.body), self.theme.system)
        self._field.insert(0, str(who))
        self._field.pack(fill="x", pady=px(8))
        self.add_ending(self._submit)
        self.first_focus = self._field
        select_all(self._field)

    def _submit(self) -> None:
        if not (name := valid_name(self._field.get())):
            raise ValueError(people.NAME_IS_BLANK())
        self.close(partial(self._on_rename, Who(people.stored_name(name))))
