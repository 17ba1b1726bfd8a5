"""Runs another program through Tk's own loop, so that the window never waits for it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence


def read_output_of(root: tk.Tk, command: Sequence[str], then: Callable[[str], object]) -> None:
    """`then` gets the program's first line, which is blank if it is missing or says nothing."""

    def on_readable() -> None:
        line = str(root.tk.call("gets", pipe))
        if line or root.tk.getboolean(root.tk.call("eof", pipe)):
            root.tk.call("close", pipe)
            root.deletecommand(callback)
            then(line)

    words = root.tk.call("format", "|%s", (*command, "<", "/dev/null", "2>", "/dev/null"))
    try:
        pipe = root.tk.call("open", words)
    except tk.TclError:
        then("")
        return
    callback = root.register(on_readable)
    root.tk.call("fconfigure", pipe, "-blocking", False)
    root.tk.call("fileevent", pipe, "readable", callback)
