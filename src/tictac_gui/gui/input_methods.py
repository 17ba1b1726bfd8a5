"""Input methods on X11, by which Korean, Japanese and Chinese are typed."""

from __future__ import annotations

import os
import tkinter as tk
from tkinter import ttk
from typing import Any

from ..system.x11 import press_end_key
from .timers import Timers

COMMIT_MS = 60
_GUARDED = "CompositionGuarded"


def keep_input_methods_to_fields(root: tk.Tk) -> None:
    """Turn them on only while a field has the focus.

    A Korean one keeps the letter keys of any widget that had an event while they were on.
    """

    def on_focus(event: tk.Event[tk.Misc]) -> None:
        if not are_input_methods_on(root):
            _turn(root, on=True)
            if are_input_methods_on(root):  # they stay off if there is none
                root.tk.call("event", "generate", event.widget, "<FocusIn>")  # which now tells it

    _turn(root, on=False)
    for kind in ("TEntry", "TCombobox"):
        root.bind_class(kind, "<FocusIn>", on_focus, add=True)
        for leaving in ("<FocusOut>", "<Destroy>"):
            root.bind_class(kind, leaving, lambda _: _turn(root, on=False), add=True)


def are_input_methods_on(widget: tk.Misc) -> bool:
    return bool(widget.tk.getboolean(widget.tk.call("tk", "useinputmethods")))


def has_an_input_method() -> bool:
    """Whether the desktop names one. Without any, Tk still says that they are on."""
    _, _, name = os.environ.get("XMODIFIERS", "").partition("@im=")
    return name not in ("", "none")


def _turn(root: tk.Tk, *, on: bool) -> None:
    root.tk.call("tk", "useinputmethods", on)


class CompositionGuard:
    """Saves a syllable that is still being composed from a click elsewhere in its form.

    Tk would drop it. Only a real key commits it, and the input method takes a moment to answer. So
    the click is held back for that long, and then made again.
    """

    def __init__(self, form: tk.Misc, timers: Timers, timer_name: str) -> None:
        self._form = form
        self._timers = timers
        self._timer_name = timer_name
        self._held: list[tuple[str, tk.Event[tk.Misc]]] = []
        self._is_replaying = False
        form.bind_class(_GUARDED, "<ButtonPress-1>", self._on_press)
        form.bind_class(_GUARDED, "<ButtonRelease-1>", self._on_release)
        self._guard(form)

    def _guard(self, parent: tk.Misc) -> None:
        for widget in parent.children.values():
            widget.bindtags((_GUARDED, *widget.bindtags()))
            self._guard(widget)

    def _on_press(self, event: tk.Event[tk.Misc]) -> str | None:
        if self._is_replaying or not are_input_methods_on(self._form):
            return None
        if not self._held:
            field = self._form.focus_lastfor() or self._form
            if event.widget is field:  # the syllable stays where it is
                return None
            press_end_key(field.winfo_screen(), field.winfo_id())
            self._timers.start(self._timer_name, COMMIT_MS, self._replay)
        self._held.append(("<ButtonPress-1>", event))
        return "break"

    def _on_release(self, event: tk.Event[tk.Misc]) -> str | None:
        if not self._held:
            return None
        self._held.append(("<ButtonRelease-1>", event))
        return "break"

    def _replay(self) -> None:
        held = self._held
        self._held = []
        self._is_replaying = True
        for kind, event in held:
            if event.widget.winfo_exists():
                _make_again(kind, event)
        self._is_replaying = False


def _make_again(kind: str, event: tk.Event[tk.Misc]) -> None:
    """Give a widget its click, at its own time, so that a second one makes a double-click."""
    widget = event.widget
    if is_on_typed_text(event) and isinstance(widget, ttk.Entry):
        # The real press has been counted, and a copy of it would pass for a second click.
        widget.focus_set()
        widget.selection_clear()
        widget.icursor(f"@{event.x}")
        return
    widget.event_generate(
        kind, x=event.x, y=event.y, rootx=event.x_root, rooty=event.y_root, time=event.time
    )


def is_on_typed_text(event: tk.Event[Any]) -> bool:
    """Whether a click is on a field that can be typed in, and not on the arrow of its list."""
    field = event.widget
    if not (isinstance(field, ttk.Entry) and field.instate(["!disabled", "!readonly"])):
        return False
    return "arrow" not in str(field.identify(event.x, event.y))
