"""The system's own choosers of files and folders, which on Linux are Tk's."""

import os
import time
import tkinter as tk
from collections.abc import Callable
from tkinter import filedialog
from typing import Any

from ...words import languages, window
from .slot import DialogSlot

_CHOOSERS_LABELS = {
    "&Directory:": window.FOLDER,
    "File &name:": window.FILE_NAME,
    "Files of &type:": window.FILE_TYPE,
    "&Selection:": window.FOLDER,
    "File &names:": window.FILE_NAME,
    "&OK": window.OK,
    "&Open": window.OPEN,
    "&Save": window.SAVE,
    "&Cancel": window.CANCEL,
}


def choose_file(slot: DialogSlot, title: str, start: str = "", over: tk.Misc | None = None) -> str:
    """The path of a file to read, or "" if the player cancels. It opens in the folder `start`."""
    options = {"title": title, "filetypes": [_any_file()], "parent": over or slot.root}
    return str(_ask(slot, filedialog.askopenfilename, start, **options) or "")


def choose_files(slot: DialogSlot, title: str, start: str) -> list[str]:
    chosen = _ask(slot, filedialog.askopenfilenames, start, title=title, filetypes=[_any_file()])
    return [str(path) for path in chosen or ()]


def choose_folder(slot: DialogSlot, title: str, start: str, *, may_be_new: bool = False) -> str:
    chosen = _ask(slot, filedialog.askdirectory, start, title=title, mustexist=not may_be_new)
    return str(chosen or "")


def choose_new_file(
    slot: DialogSlot, title: str, ending: str, name: str = "", start: str = ""
) -> str:
    """The path of a file to write, or "" if the player cancels."""
    chosen = _ask(
        slot,
        filedialog.asksaveasfilename,
        start,
        title=title,
        filetypes=[(ending[1:].upper(), ending), _any_file()],
        initialfile=(name or time.strftime("tictac-%Y-%m-%d")) + ending,
        defaultextension=ending,
        confirmoverwrite=False,  # Tk's own question is not in all of our languages
    )
    return str(chosen or "")


def _any_file() -> tuple[str, str]:
    return window.ALL_FILES(), "*"


def _ask(slot: DialogSlot, chooser: Callable[..., Any], start: str, **options: Any) -> Any:
    home = os.path.expanduser("~")
    folder = next(filter(os.path.isdir, [start, os.path.join(home, "Documents")]), home)
    options.setdefault("parent", slot.root)
    if slot.theme.system == "x11":
        slot.theme.size_dialog(slot.theme.desktop_scale.factor)
        _translate_tks_chooser(slot.root)
        slot.root.tk.eval("auto_load ::tk::dialog::file::; set ::tk::dialog::file::showHiddenVar 0")
    try:
        slot.has_a_chooser = True
        return chooser(initialdir=folder, **options)
    except tk.TclError:  # it runs its own loop, in which the program may be told to quit
        return None
    finally:
        slot.has_a_chooser = False


def _translate_tks_chooser(root: tk.Tk) -> None:
    locale = languages.current().code
    root.tk.call("msgcat::mclocale", locale)
    for english, text in _CHOOSERS_LABELS.items():
        root.tk.call("namespace", "eval", "::tk", ("::msgcat::mcset", locale, english, text()))
