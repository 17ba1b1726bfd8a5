"""A dialog with fields, which shows its error inline and stays open."""

from __future__ import annotations

from collections.abc import Callable
from tkinter import ttk

from ...words import window
from ..look.ttk_styles import RING
from .dialog import Dialog
from .slot import DialogSlot


class Form(Dialog):
    def __init__(
        self,
        slot: DialogSlot,
        title: str,
        width: float,
        on_close: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(slot, title, width=width, on_close=on_close)
        self._width = self.scale.px(width)
        self.body.configure(padding=0)

    def add_ending(self, submit: Callable[[], object]) -> None:
        """`submit` closes the form, or refuses with a ValueError."""

        def try_to_submit() -> None:
            try:
                submit()
            except ValueError as error:
                complaint.configure(text=str(error))

        small = self.scale.small
        room = ttk.Frame(self.body, width=self._width)  # so that an error moves nothing
        room.configure(height=2 * self.theme.fonts.metric(small, "linespace"))
        room.pack(fill="x", padx=self.scale.px(RING))
        complaint = ttk.Label(room, style="Error.TLabel", font=small, wraplength=room["width"])
        complaint.place(x=0, y=0)
        self.add_button(window.CANCEL(), self.close)
        self.add_button(window.OK(), try_to_submit, default=True)
