"""Keeps one double-click from counting as two gestures."""

from __future__ import annotations

import tkinter as tk

SECOND_CLICK_MS = 400
ACROSS_WINDOWS_MS = 500  # a little longer, as nobody means to answer a dialog that they cannot see
SAME_PLACE_PIXELS = 6
_GUARDED = "DoubleClickGuarded"


class Clicks:
    """A second click that lands in another window, which has just opened or closed, is dropped.

    One in the same window goes through, marked so that it opens no dialog. A click at another
    spot always counts, however quick it is.
    """

    def __init__(self, root: tk.Tk, density: float) -> None:
        self._second_click_in: tk.Misc | None = None
        self._near = SAME_PLACE_PIXELS * density
        self._last: tuple[tk.Misc, int, int, int] | None = None
        self._pressed: tk.Misc | None = None
        root.bind_class(_GUARDED, "<ButtonPress-1>", self._on_press)
        root.bind_class(_GUARDED, "<Button1-Enter>", self._on_enter_while_down)
        root.bind_class(_GUARDED, "<KeyPress>", self._end_click)
        root.bind_all("<ButtonRelease-1>", self._end_click, add=True)  # after the button has acted

    def is_second_in(self, window: tk.Misc) -> bool:
        return self._second_click_in is window

    def _on_press(self, event: tk.Event[tk.Misc]) -> str | None:
        window, self._pressed = event.widget.winfo_toplevel(), None
        self._end_click(event)
        if self._last:
            last_window, time, x, y = self._last
            if max(abs(event.x_root - x), abs(event.y_root - y)) <= self._near and time:
                if window is not last_window and 0 <= event.time - time < ACROSS_WINDOWS_MS:
                    return "break"
                if 0 <= event.time - time <= SECOND_CLICK_MS:
                    self._second_click_in = window
        self._last = window, event.time, event.x_root, event.y_root
        self._pressed = event.widget
        return None

    def _end_click(self, _event: object) -> None:
        self._second_click_in = None

    def _on_enter_while_down(self, event: tk.Event[tk.Misc]) -> str | None:
        """Tk takes this for a press, even on a button that has only just appeared there."""
        return None if event.widget is self._pressed else "break"


def guard_clicks(widget: tk.Misc) -> None:
    """Put `widget` and all inside it under the guard."""
    if not isinstance(widget, tk.Wm) and _GUARDED not in (tags := widget.bindtags()):
        widget.bindtags((_GUARDED, *tags))
    for child in widget.children.values():
        guard_clicks(child)
