"""Back Up, Merge and Export in the window: what is asked first, and what is told after."""

import os
import sys
import time
import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from tkinter import filedialog, ttk
from typing import Any

from ...storage.file import SavedFile
from ...storage.saved_window import SavedWindow
from ...storage.transfer import Report, back_up, export, merge
from ...system.desktop import spreadsheet_separator
from ...words import languages, window
from ...words.languages import Language
from ..look.scale import Size
from ..look.styles import RING
from ..timers import POLL_MS, nothing
from .dialog import MARGIN, Dialog
from .form import new_choice
from .messages import TEXT_WIDTH, Message, MessageWindow, ask, attempt, tell
from .slot import DIALOGS_TIMER, DialogSlot

# Seconds. With the usual 5 ms, each of a repaint's many calls into Tk would wait that long.
_SWITCH_INTERVAL = 0.0002
_CHOOSERS_LABELS = {
    "&Directory:": window.FOLDER,
    "File &name:": window.FILE_NAME,
    "Files of &type:": window.FILE_TYPE,
    "&Open": window.OPEN,
    "&Save": window.SAVE,
    "&Cancel": window.CANCEL,
}

Transfer = Callable[[SavedFile, str], Report]  # to or from a path


def ask_to_back_up(slot: DialogSlot, saved: SavedWindow) -> None:
    _ask_where_to_write(slot, saved, window.BACK_UP(), ".sqlite3", back_up)


def ask_to_merge(slot: DialogSlot, saved: SavedWindow) -> None:
    title = window.MERGE()
    if path := _choose(slot, filedialog.askopenfilename, title=title, filetypes=[]):
        attempt(slot, title, partial(_work, slot, saved, title, merge, path))


class ExportForm(Dialog):
    """It offers both separators, starting from the region's."""

    def __init__(self, slot: DialogSlot, saved: SavedWindow, language: Language) -> None:
        super().__init__(slot, window.EXPORT(), Size(TEXT_WIDTH + 3 * MARGIN, 260))
        self._saved = saved
        self._language = language
        self.add_label(window.ASK_SEPARATOR(), self.scale.body, TEXT_WIDTH, below=10)
        row = ttk.Frame(self.body)
        row.pack(fill="x")
        for separator, name in window.SEPARATORS.items():
            choice = new_choice(row, "separator", separator, f"{name()}   {separator}", nothing)
            choice.pack(side="left", fill="x", expand=True)
        self.setvar("separator", spreadsheet_separator())
        ttk.Frame(self.body, width=self.scale.px(TEXT_WIDTH + 2 * RING)).pack()
        self.add_button(window.CANCEL(), self.close)
        self.add_button(window.OK(), self._go_on, default=True)
        self.show()

    def _go_on(self) -> None:
        write = partial(export, language=self._language, separator=str(self.getvar("separator")))
        self.close(
            partial(_ask_where_to_write, self.slot, self._saved, window.EXPORT(), ".csv", write)
        )


def _ask_where_to_write(
    slot: DialogSlot, saved: SavedWindow, title: str, ending: str, write: Transfer
) -> None:
    path = _choose(
        slot,
        filedialog.asksaveasfilename,
        title=title,
        filetypes=[(ending[1:].upper(), ending)],
        initialfile=time.strftime(f"tictac-%Y-%m-%d{ending}"),
        defaultextension=ending,
        confirmoverwrite=False,  # Tk's own question is not in all of our languages
    )
    start = partial(_work, slot, saved, title, write, path)
    if path and os.path.exists(path) and slot.theme.system != "aqua":  # macOS has asked anyway
        ask(slot, Message(title, window.ASK_REPLACE(), path), start)
    elif path:
        attempt(slot, title, start)


def _choose(slot: DialogSlot, chooser: Callable[..., object], **options: Any) -> str:
    """Ask with the system's own chooser, which on Linux is Tk's. Blank if the player cancels."""
    home = os.path.expanduser("~")
    documents = os.path.join(home, "Documents")
    folder = documents if os.path.isdir(documents) else home
    if slot.theme.system == "x11":
        slot.theme.size_dialog(slot.theme.desktop_scale.factor)
        _translate_tks_chooser(slot.root)
    options["filetypes"] += [(window.ALL_FILES(), "*")]
    try:
        slot.is_lent = True
        return str(chooser(parent=slot.root, initialdir=folder, **options) or "")
    except tk.TclError:  # it runs its own loop, in which the program may be told to quit
        return ""
    finally:
        slot.is_lent = False


def _translate_tks_chooser(root: tk.Tk) -> None:
    locale = languages.current().code
    root.tk.call("msgcat::mclocale", locale)
    for english, text in _CHOOSERS_LABELS.items():
        root.tk.call("namespace", "eval", "::tk", ("::msgcat::mcset", locale, english, text()))


def _work(slot: DialogSlot, saved: SavedWindow, title: str, transfer: Transfer, path: str) -> None:
    """Do it on a thread, behind a bar that keeps moving. Raises Unavailable."""

    def move_bar() -> None:
        bar.step(3)
        slot.frame.timers.start(DIALOGS_TIMER, POLL_MS, move_bar)

    def report(work: Future[Report]) -> None:
        tell(slot, Message(title, title, work.result().text))

    def finish(work: Future[Report]) -> None:
        sys.setswitchinterval(usual_interval)
        slot.is_working = False
        saved.catch_up()
        waiting.close(partial(attempt, slot, title, partial(report, work)))

    job = partial(transfer, saved.saver.saved_file(), path)
    waiting = MessageWindow(slot, Message(title, title, window.WORKING()), closable=False)
    bar = ttk.Progressbar(waiting.body, mode="indeterminate")
    bar.pack(fill="x", padx=waiting.scale.px(RING), pady=waiting.scale.px(MARGIN))
    waiting.show()
    if slot.current is waiting:
        usual_interval = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        slot.is_working = True
        move_bar()
        slot.frame.timers.in_background(job, finish)
