"""A dialog that can be resized and maximised. It is built again at each size, with larger text."""

from __future__ import annotations

import tkinter as tk

from ..events import guard_clicks
from ..look.scale import Size
from ..timers import Action, nothing
from .dialog import LEAST_LEGIBLE, TITLE_BAR, Dialog
from .slot import DIALOGS_TIMER, DialogSlot

SETTLE_MS = 60
EDGES = 2  # pixels, of the line round a dialog


class Shape:
    """What such a window keeps for the next time that it opens."""

    def __init__(self) -> None:
        self.size: Size | None = None  # in pixels, once it has been resized
        self.is_maximised = False


class ResizableDialog(Dialog):
    is_resizable = True

    def __init__(self, slot: DialogSlot, title: str, least: Size, shape: Shape) -> None:
        """`least` is the stage in units. A window of another shape makes it wider or taller."""
        super().__init__(slot, title, Size(least.width + 4, least.height + TITLE_BAR))
        self._least = least
        self._shape = shape
        self._size = self._first_size = shape.size or least.times(self.scale.factor)
        self.minsize(*least.times(min(self.scale.factor, LEAST_LEGIBLE * self.theme.density)))
        self.body.pack_forget()
        self.body.place(relwidth=1, relheight=1)
        self.configure(width=self._size.width + EDGES, height=self._size.height + EDGES)
        if shape.is_maximised:
            self._maximise()
        self._build()
        self.body.bind("<Configure>", self._on_resize)

    def build(self, width: float, height: float) -> None:
        """Fill `body`, which is so many units large."""
        raise NotImplementedError

    def close(self, then: Action = nothing) -> None:
        if self.theme.system == "x11":
            self._shape.is_maximised = bool(self.tk.getboolean(self.attributes("-zoomed")))
        else:
            self._shape.is_maximised = self.state() == "zoomed"
        if self._size != self._first_size and not self._shape.is_maximised:
            self._shape.size = self._size
        super().close(then)

    def _maximise(self) -> None:
        if self.theme.system == "x11":
            self.attributes("-zoomed", True)
        else:  # where that would show it at once
            self.slot.frame.timers.start(f"{DIALOGS_TIMER} zoom", 0, lambda: self.state("zoomed"))

    def _build(self) -> None:
        self.scale = self.theme.size_dialog(self._least.factor_within(self._size))
        self.build(self._size.width / self.scale.factor, self._size.height / self.scale.factor)

    def _on_resize(self, event: tk.Event[tk.Misc]) -> None:
        size = Size(event.width, event.height)
        if size != self._size and min(size) > 1:
            self._size = size
            self.slot.frame.timers.start(f"{DIALOGS_TIMER} resize", SETTLE_MS, self._build_again)

    def _build_again(self) -> None:
        for child in list(self.body.children.values()):
            child.destroy()
        self._build()
        guard_clicks(self)
        self.first_focus.focus_set()
