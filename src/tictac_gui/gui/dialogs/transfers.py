"""Back Up, Merge and Export in the window: what is asked first, and what is told after."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from tkinter import ttk

from ...storage.file import SavedFile
from ...storage.saved_window import SavedWindow
from ...storage.transfer import Report, back_up, export, merge
from ...system.desktop import spreadsheet_separator
from ...words import window
from ...words.languages import Language
from ..look.scale import Size
from ..look.styles import RING
from ..timers import POLL_MS, nothing, shorten_thread_switches
from .choosers import choose_file, choose_new_file
from .dialog import MARGIN, Dialog
from .form import new_choice
from .message_window import TEXT_WIDTH, MessageWindow
from .messages import Message, ask, attempt, tell
from .slot import DIALOGS_TIMER, DialogSlot

Transfer = Callable[[SavedFile, str], Report]  # to or from a path


def ask_to_back_up(slot: DialogSlot, saved: SavedWindow) -> None:
    title = window.BACK_UP()
    ask_where_to_write(slot, title, ".sqlite3", partial(_work, slot, saved, title, back_up))


def ask_to_export(slot: DialogSlot, saved: SavedWindow, language: Language) -> None:
    def write(separator: str, path: str) -> None:
        transfer = partial(export, language=language, separator=separator)
        _work(slot, saved, window.EXPORT(), transfer, path)

    ExportForm(slot, write)


def ask_to_merge(slot: DialogSlot, saved: SavedWindow) -> None:
    title = window.MERGE()
    if path := choose_file(slot, title):
        attempt(slot, title, partial(_work, slot, saved, title, merge, path))


class ExportForm(Dialog):
    """Asks which separator an export is to have, starting from the region's."""

    def __init__(
        self, slot: DialogSlot, write: Callable[[str, str], object], start: str = ""
    ) -> None:
        """`write` is given the separator and the path, which is looked for in `start`."""
        super().__init__(slot, window.EXPORT(), Size(TEXT_WIDTH + 3 * MARGIN, 260))
        self._write = write
        self._start = start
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
        write = partial(self._write, str(self.getvar("separator")))
        self.close(
            partial(ask_where_to_write, self.slot, window.EXPORT(), ".csv", write, self._start)
        )


def ask_where_to_write(
    slot: DialogSlot, title: str, ending: str, write: Callable[[str], object], start: str = ""
) -> None:
    path = choose_new_file(slot, title, ending, start=start)
    if path and os.path.exists(path) and slot.theme.system != "aqua":  # macOS has asked anyway
        ask(slot, Message(title, window.ASK_REPLACE(), path), partial(write, path))
    elif path:
        attempt(slot, title, partial(write, path))


def _work(slot: DialogSlot, saved: SavedWindow, title: str, transfer: Transfer, path: str) -> None:
    """Do it on a thread, behind a bar that keeps moving. Raises Unavailable."""

    def move_bar() -> None:
        bar.step(3)
        slot.frame.timers.start(DIALOGS_TIMER, POLL_MS, move_bar)

    def report(work: Future[Report]) -> None:
        tell(slot, Message(title, title, work.result().text))

    def finish(work: Future[Report]) -> None:
        slot.is_working = False
        saved.catch_up()
        waiting.close(partial(attempt, slot, title, partial(report, work)))

    job = partial(transfer, saved.saver.saved_file(), path)
    waiting = MessageWindow(slot, title, title, window.WORKING(), closable=False)
    bar = ttk.Progressbar(waiting.body, mode="indeterminate")
    bar.pack(fill="x", padx=waiting.scale.px(RING), pady=waiting.scale.px(MARGIN))
    waiting.show()
    if slot.current is waiting:
        shorten_thread_switches()
        slot.is_working = True
        move_bar()
        slot.frame.timers.in_background(job, finish)
