"""What every modal window has in common."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ..input.double_clicks import guard_clicks
from ..input.focus import last_focus
from ..input.key_names import ARROWS, Key
from ..look.palettes import Palette
from ..look.ttk_styles import RING
from .placement import place, room_beside
from .slot import DialogSlot

MARGIN = 24
EDGE = 1  # pixel
_GAP_COLUMN = 9  # between the buttons on the left and those on the right


def paint_with_edge(window: tk.Toplevel, colours: Palette) -> None:
    """A dark frame would melt into a dark main window."""
    window.configure(background=colours.page, highlightthickness=EDGE)
    window.configure(highlightbackground=colours.rule, highlightcolor=colours.rule)


class Dialog(tk.Toplevel):
    """Built hidden: fill `body`, add buttons, then `show`."""

    def __init__(
        self,
        slot: DialogSlot,
        title: str,
        *,
        width: float | None = None,
        closable: bool = True,
        on_close: Callable[[], object] | None = None,
    ) -> None:
        """It grows with the main window. With a `width`, it stops short of covering the board."""
        theme, factor = slot.theme, slot.board.scale.factor
        if width:
            factor = min(factor, room_beside(slot.board, theme.density) / (width + 2 * MARGIN))
        self.theme = theme
        self.scale = scale = theme.size_dialog(factor)
        super().__init__(slot.root, class_=slot.root.winfo_class())
        self.withdraw()
        paint_with_edge(self, theme.colours)
        self.title(title)
        self.transient(slot.root)
        self.resizable(False, False)
        if theme.system == "x11":
            self.attributes("-type", "dialog")
        self.closable = closable
        self.first_focus: tk.Misc = self
        self.slot, self._on_close = slot, on_close
        self._default: ttk.Button | None = None

        margin, less_ring = scale.px(MARGIN), scale.px(MARGIN - RING)
        # The padding lines words up with the buttons. Controls have a ring, and need none.
        self.body = ttk.Frame(self, padding=(scale.px(RING), 0))
        self.body.pack(fill="both", padx=less_ring, pady=(margin, 0))
        self._button_row = ttk.Frame(self)
        self._button_row.pack(fill="x", padx=less_ring, pady=less_ring)
        self._button_row.columnconfigure(_GAP_COLUMN, weight=1, minsize=scale.px(12))

        self.protocol("WM_DELETE_WINDOW", self.cancel)
        self.bind("<Map>", self._on_map)
        slot.keys.listen(self, self.on_key)

    def add_button(
        self,
        label: str,
        command: Callable[[], object],
        *,
        default: bool = False,
        at_left: bool = False,
    ) -> ttk.Button:
        """The default button is the one that Enter presses."""
        style = "Primary.TButton" if default else "TButton"
        button = ttk.Button(self._button_row, text=label, command=command, style=style)
        button.grid(row=0, column=len(self._button_row.children) + (0 if at_left else _GAP_COLUMN))
        if default:
            self._default = self.first_focus = button
        return button

    def show(self) -> None:
        if self.slot.clicks.is_second_in(self.slot.root):
            self.destroy()
            return
        self.slot.occupy(self)
        guard_clicks(self)
        self.update_idletasks()
        size = self.winfo_reqwidth(), self.winfo_reqheight()
        place(self, size, self.slot.board, self.theme.density)
        self.deiconify()

    def take_focus(self) -> None:
        last = last_focus(self)
        (self.first_focus if last is self else last).focus_force()

    def cancel(self) -> None:
        if self.closable and not self.slot.is_lent:
            self.close()

    def close(self, then: Callable[[], object] | None = None) -> None:
        """Close, and do `then`, or failing that `on_close`."""
        self.destroy()
        self.slot.vacate(then or self._on_close)

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        """Return whether the key was used."""
        if key.chord in ("Escape", "Ctrl+W"):
            self.cancel()
        elif key.chord == "Enter" and self._default and not isinstance(focus, ttk.Button):
            self._default.invoke()
        elif key.chord in ("Left", "Right") and isinstance(focus, ttk.Button | ttk.Radiobutton):
            row = [it for it in focus.master.children.values() if type(it) is type(focus)]
            neighbour = row[(row.index(focus) + ARROWS[key.chord][1]) % len(row)]
            neighbour.focus_set()
            if isinstance(neighbour, ttk.Radiobutton):
                neighbour.invoke()
        else:
            return False
        return True

    def _on_map(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self:  # a grab any sooner fails while a mouse button is down
            self.grab_set()
            self.take_focus()
