"""What the dialogs with fields share."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from ...storage.database import Unavailable
from ...words import window
from ..input_methods import CompositionGuard, has_an_input_method, is_on_typed_text
from ..keys import key_of
from ..look.scale import Size
from ..look.styles import RING
from ..timers import Action
from .dialog import MARGIN, Dialog
from .slot import DIALOGS_TIMER, DialogSlot

WIDTH = 380

# Tk binds these by letter, so they are dead on a Russian layout. On X11 it has no Ctrl+A at all.
_EDITS = {"Ctrl+A": "SelectAll", "Ctrl+C": "Copy", "Ctrl+V": "Paste", "Ctrl+X": "Cut"}


class Form(Dialog):
    """A dialog with fields. If they are refused, it shows why and stays open."""

    def __init__(self, slot: DialogSlot, title: str, height: int, width: int = WIDTH) -> None:
        super().__init__(slot, title, Size(width + 3 * MARGIN, height))
        self._width = width

    def add_tick_box(self, label: str) -> Callable[[], bool]:
        """Add a box that is off until it is ticked, and return a way to ask whether it is."""
        box = ttk.Checkbutton(self.body, variable="ticked")  # type: ignore[arg-type]
        self.setvar("ticked", "0")
        box.configure(text=self.scale.wrapped(label, self._width - 30)["text"])
        self.theme.styles.wrap_tick_boxes(self.scale.px(self._width - 30))
        box.pack(anchor="w", padx=self.scale.px(RING), pady=(0, self.scale.px(6)))
        return partial(box.instate, ["selected"])

    def add_changing_label(self, style: str) -> ttk.Label:
        """Add one that has room for two small lines, so that its words move nothing."""
        scale = self.scale
        line = self.theme.fonts.metric(scale.small, "linespace")
        room = ttk.Frame(self.body, width=scale.px(self._width), height=2 * line)
        room.pack(fill="x", padx=scale.px(RING))
        label = ttk.Label(room, style=style, font=scale.small)
        label.place(x=0, y=0)
        return label

    def show_with(self, submit: Action, *fields: ttk.Entry) -> None:
        """Add the buttons, and show it. `submit` closes the form, or refuses with an error."""

        def try_to_submit() -> None:
            try:
                submit()
            except (ValueError, Unavailable) as error:
                complaint.configure(**scale.wrapped(str(error), self._width, scale.small))

        scale = self.scale
        complaint = self.add_changing_label("Error.TLabel")
        self.add_button(window.CANCEL(), self.close)
        self.add_button(window.OK(), try_to_submit, default=True)
        for field in fields:
            field.bind("<KeyPress>", self._edit)
            field.bind("<ButtonPress-1>", self._on_click, add=True)
        first_field = next(field for field in fields if field.instate(["!disabled"]))
        select_all(first_field)
        self.first_focus = first_field
        if self.theme.system == "x11" and has_an_input_method():
            CompositionGuard(self, self.slot.frame.timers, DIALOGS_TIMER)
        self.show()

    def _on_click(self, event: tk.Event[ttk.Entry]) -> str | None:
        """Select the whole name at a double-click, which Tk often takes for two single ones."""
        if self.slot.events.second_click_in is self and is_on_typed_text(event):
            event.widget.focus_set()
            select_all(event.widget)
            return "break"
        return None

    def _edit(self, event: tk.Event[ttk.Entry]) -> str | None:
        chord = key_of(event, self.theme.system).chord
        if chord == "BackSpace":
            _select_whole_emoji(event.widget)
        if chord not in _EDITS:
            return None
        event.widget.event_generate(f"<<{_EDITS[chord]}>>")
        return "break"


def new_choice(
    parent: tk.Misc, group: str, value: str, label: str, choose: Action
) -> ttk.Radiobutton:
    """One of a row of buttons, of which one is down. `parent.setvar(group, value)` presses it.

    The group is a Tcl variable: another thread might collect a Python one, and crash.
    """
    button = ttk.Radiobutton(parent, text=label, style="Choice.TButton", command=choose)
    button.configure({"variable": group, "value": value})
    return button


def select_all(field: ttk.Entry) -> None:
    field.selection_range(0, "end")
    field.icursor("end")


def _select_whole_emoji(field: ttk.Entry) -> None:
    """Select an emoji before the caret. Tk 8 counts it as two, and would delete only one."""
    text = field.get()
    caret = field.index("insert")
    before = text.encode("utf-16-le", "surrogatepass")[: 2 * caret].decode("utf-16-le", "ignore")
    counts_halves = field.index("end") > len(text)
    if counts_halves and before[-1:] > "\uffff" and not field.selection_present():
        field.selection_range(caret - 2, caret)
