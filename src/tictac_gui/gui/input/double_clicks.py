"""Keeps the second half of a double-click from landing in another window."""

from __future__ import annotations

import tkinter as tk

DOUBLE_CLICK_MS = 500
DOUBLE_CLICK_PIXELS = 6
_GUARDED = "DoubleClickGuarded"


class DoubleClickGuard:
    """A dialog that opens or closes under the pointer must not let one gesture act twice.

    Only a click at the same spot is dropped, so a deliberate answer counts however quick it is.
    """

    def __init__(self, root: tk.Tk) -> None:
        self._last: tuple[str, int, int, int] | None = None
        self._pressed: tk.Misc | None = None
        root.bind_class(_GUARDED, "<ButtonPress-1>", self._on_press)
        root.bind_class(_GUARDED, "<Button1-Enter>", self._on_enter_while_down)

    def _on_press(self, event: tk.Event[tk.Misc]) -> str | None:
        window, self._pressed = str(event.widget.winfo_toplevel()), None
        if self._last:
            last_window, time, x, y = self._last
            soon = 0 < event.time - time < DOUBLE_CLICK_MS
            near = max(abs(event.x_root - x), abs(event.y_root - y)) <= DOUBLE_CLICK_PIXELS
            if soon and near and window != last_window:
                return "break"
        self._last = window, event.time, event.x_root, event.y_root
        self._pressed = event.widget
        return None

    def _on_enter_while_down(self, event: tk.Event[tk.Misc]) -> str | None:
        """Tk takes this for a press, even on a button that has only just appeared there."""
        return None if event.widget is self._pressed else "break"


def guard_clicks(widget: tk.Misc) -> None:
    """Put `widget` and all inside it under the guard."""
    if not isinstance(widget, tk.Wm):
        widget.bindtags((_GUARDED, *widget.bindtags()))
    for child in widget.children.values():
        guard_clicks(child)
