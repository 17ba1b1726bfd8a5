"""Keys and clicks, so that one gesture counts once."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from tkinter import ttk
from typing import NamedTuple

from .input_methods import keep_input_methods_to_fields
from .keys import ARROWS, Key, key_of
from .look.theme import Theme

LONGEST_REPEAT_DELAY_MS = 1000
SECOND_CLICK_MS = 400
ACROSS_WINDOWS_MS = 500  # a little longer, as nobody means to answer a dialog that they cannot see
SAME_PLACE_PIXELS = 6
PIXELS_A_STEP = 30  # of a touchpad, for as much as one turn of a wheel
_GUARDED = "DoubleClickGuarded"


class _Stroke(NamedTuple):
    keycode: int
    time: int  # in milliseconds. A generated event has 0.


class _Click(NamedTuple):
    window: tk.Misc | None  # None for a menu, or a field's list
    time: int
    x: int
    y: int


class Events:
    """A held key is one press, and a double-click one gesture.

    A second click that lands in another window, which has just opened or closed, is dropped. One in
    the same window goes through, marked so that it opens no dialog. A click at another spot always
    counts, however quick it is.
    """

    def __init__(self, theme: Theme) -> None:
        self._root = root = theme.root
        self.system = theme.system
        self.second_click_in: tk.Misc | None = None  # a window, while that click is handled
        self.is_button_down = False
        self._near = SAME_PLACE_PIXELS * theme.density
        self._released_keysym = 0
        self._last_release: _Stroke | None = None
        self._last_press: _Stroke | None = None
        self._last_click: _Click | None = None
        self._pressed_widget: tk.Misc | None = None
        root.bind_all("<KeyRelease>", self._on_release, add=True)
        # Tk's own binding would press a button again for as long as Space is held.
        root.unbind_class("TButton", "<space>")
        root.bind_class(_GUARDED, "<ButtonPress-1>", self._on_click)
        root.bind_class(_GUARDED, "<Button1-Enter>", self._on_enter_while_down)
        root.bind_class(_GUARDED, "<KeyPress>", self._end_click)
        root.bind_class(_GUARDED, "<Leave>", self._on_leave)
        root.bind_all("<ButtonRelease-1>", self._end_click, add=True)  # after the button has acted
        for kind in ("Menu", "ComboboxListbox"):
            root.bind_class(kind, "<ButtonPress-1>", self._on_click_in_list, add=True)
        if self.system == "x11":
            keep_input_methods_to_fields(root)

    def listen(self, window: tk.Misc, on_key: Callable[[Key, tk.Misc], bool]) -> None:
        """Send the window's keys to `on_key`, which returns whether it has used one.

        If it has not, Space or Enter presses the button in focus.
        """

        def on_press(event: tk.Event[tk.Misc]) -> None:
            key = key_of(event, self.system)
            focus = event.widget
            if self._is_repeat(event) and key.chord not in ARROWS:
                return
            if not isinstance(focus, tk.Misc):  # Tk's copy of a menu is a mere name
                return
            was_used = on_key(key, focus)
            if not was_used and key.chord in ("Space", "Enter") and isinstance(focus, ttk.Button):
                focus.invoke()

        window.bind("<KeyPress>", on_press)

    def keysym_of(self, keycode: int) -> int:
        """What a key means on this layout; 0 if another program has the focus.

        Tk translates a key only in an event, so this makes one.
        """
        self._released_keysym = 0
        self._root.event_generate("<KeyRelease>", keycode=keycode)
        return self._released_keysym

    def _on_release(self, event: tk.Event[tk.Misc]) -> None:
        self._released_keysym = event.keysym_num
        self._last_release = _Stroke(event.keycode, event.time)
        self._last_press = None

    def _is_repeat(self, event: tk.Event[tk.Misc]) -> bool:
        # Windows repeats a key as presses alone; X11 and macOS as a release and a press at once.
        if self.system == "win32":
            earlier, within_ms = self._last_press, LONGEST_REPEAT_DELAY_MS
        else:
            earlier, within_ms = self._last_release, 1
        self._last_press = _Stroke(event.keycode, event.time)
        if not (earlier and earlier.time):
            return False
        return earlier.keycode == event.keycode and 0 <= event.time - earlier.time <= within_ms

    def _on_click(self, event: tk.Event[tk.Misc]) -> str | None:
        click = _Click(event.widget.winfo_toplevel(), event.time, event.x_root, event.y_root)
        last = self._last_click
        self._pressed_widget = None
        self.second_click_in = None
        if last and last.time and max(abs(click.x - last.x), abs(click.y - last.y)) <= self._near:
            delay = click.time - last.time
            if click.window is not last.window and 0 <= delay < ACROSS_WINDOWS_MS:
                return "break"
            if 0 <= delay <= SECOND_CLICK_MS:
                self.second_click_in = click.window
        self._last_click = click
        self._pressed_widget = event.widget
        self.is_button_down = True
        return None

    def _on_click_in_list(self, event: tk.Event[tk.Misc]) -> None:
        """A list closes at a click, so a second one would land on whatever was under it."""
        self._last_click = _Click(None, event.time, event.x_root, event.y_root)

    def _end_click(self, _event: object) -> None:
        self.is_button_down = False
        self.second_click_in = None

    def _on_leave(self, _event: object) -> None:
        """The release may go to a window that has just opened, and never be seen."""
        self.is_button_down = False

    def _on_enter_while_down(self, event: tk.Event[tk.Misc]) -> str | None:
        """Keep Tk from taking this for a press on a button that has only just appeared there."""
        return None if event.widget is self._pressed_widget else "break"


def last_focus(widget: tk.Misc) -> tk.Misc:
    """What has the focus in `widget`'s window, or would get it back; else that window."""
    with suppress(KeyError):  # tkinter has no object for the menu bar
        if focus := widget.focus_lastfor():
            return focus
    return widget.winfo_toplevel()


def guard_clicks(widget: tk.Misc) -> None:
    """Put `widget` and all inside it under the guard against double-clicks."""
    tags = widget.bindtags()
    if not isinstance(widget, tk.Wm) and _GUARDED not in tags:
        widget.bindtags((_GUARDED, *tags))
    for child in widget.children.values():
        guard_clicks(child)


def bind_wheel(widget: tk.Misc, on_step: Callable[[int], object]) -> None:
    """Call `on_step` with 1 for a turn of the wheel downwards, and with -1 for one upwards."""

    swiped = 0  # pixels

    def on_turn(event: tk.Event[tk.Misc]) -> str:
        is_up = event.num == 4 if event.type is tk.EventType.ButtonPress else event.delta > 0
        on_step(-1 if is_up else 1)
        return "break"

    def on_swipe(event: tk.Event[tk.Misc]) -> str:
        """A touchpad sends many small distances, which add up to steps."""
        nonlocal swiped
        _across, down = widget.tk.splitlist(widget.tk.call("tk::PreciseScrollDeltas", event.delta))
        swiped -= int(down)
        while abs(swiped) >= PIXELS_A_STEP:
            step = 1 if swiped > 0 else -1
            swiped -= step * PIXELS_A_STEP
            on_step(step)
        return "break"

    widget.bind("<MouseWheel>", on_turn)
    if tk.TkVersion >= 9:
        widget.bind("<TouchpadScroll>", on_swipe)
    else:  # where X11 sends the wheel as two buttons
        widget.bind("<ButtonPress-4>", on_turn)
        widget.bind("<ButtonPress-5>", on_turn)
