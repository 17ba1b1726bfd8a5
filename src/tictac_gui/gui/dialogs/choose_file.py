"""Asks for a file, with the system's own chooser. On Linux that is Tk's."""

from __future__ import annotations

import os
import time
import tkinter as tk
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tkinter import filedialog, ttk

from ...words import dialogs as words
from ...words import languages, window
from .dialog import Dialog

_LABELS = {
    "&Directory:": words.FOLDER,
    "File &name:": words.FILE_NAME,
    "Files of &type:": words.FILE_TYPE,
    "&Open": words.OPEN,
    "&Save": words.SAVE,
    "&Cancel": window.CANCEL,
}


def file_to_read(parent: Dialog, title: str) -> str:
    """Blank if the player cancels."""
    with _chooser(parent):
        kinds = [(words.ALL_FILES(), "*")]
        path = filedialog.askopenfilename(
            parent=parent, title=title, initialdir=_start(), filetypes=kinds
        )
        return str(path or "")
    return ""


def file_to_write(parent: Dialog, title: str, extension: str) -> str:
    """It need not ask before replacing: a backup or an export replaces only one of its own kind."""
    with _chooser(parent):
        path = filedialog.asksaveasfilename(
            parent=parent,
            title=title,
            initialdir=_start(),
            initialfile=time.strftime(f"tictac-%Y-%m-%d{extension}"),
            defaultextension=extension,
            filetypes=[(extension[1:].upper(), extension), (words.ALL_FILES(), "*")],
            confirmoverwrite=False,
        )
        return str(path or "")
    return ""


def _start() -> str:
    home = os.path.expanduser("~")
    return documents if os.path.isdir(documents := os.path.join(home, "Documents")) else home


@contextmanager
def _chooser(parent: Dialog) -> Iterator[None]:
    """The chooser runs its own loop, in which the program may be told to quit."""
    with suppress(tk.TclError), parent.slot.lent():
        if parent.theme.system == "x11":
            _dress_tks_chooser(parent)
        yield


def _dress_tks_chooser(parent: Dialog) -> None:
    """Give it our colours, a usable size, and our words, since Tk lacks some of the languages."""
    tcl, colours, px = parent.tk, parent.theme.colours, parent.scale.px
    tcl.call("msgcat::mclocale", locale := languages.current.code)
    tcl.call("msgcat::mcload", f"{parent.getvar('tk_library')}/msgs")
    for english, text in _LABELS.items():
        tcl.call("namespace", "eval", "::tk", ("::msgcat::mcset", locale, english, text()))
    tcl.call("auto_load", "::tk::dialog::file::")
    parent.setvar("::tk::dialog::file::showHiddenVar", "0")
    faces = dict.fromkeys(("background", "lightcolor", "darkcolor"), colours.control)
    style = ttk.Style(parent)
    style.configure("TMenubutton", **faces, bordercolor=colours.edge, arrowcolor=colours.ink)
    style.configure(".", selectbackground=colours.ink, selectforeground=colours.on_strong)
    # Its list of files takes no options, and is black on white in some versions of Tk.
    files = "%W.contents.icons"
    parent.bind_class(
        "TkFDialog",
        "<Map>",
        f"""catch {{
            set [info object namespace {files}]::fill {colours.ink}
            {files}.cHull.canvas configure -bg {colours.card} -width {px(520)} -height {px(240)}
            {files}.cHull.canvas itemconfigure text -fill {colours.ink}
        }}""",
    )
