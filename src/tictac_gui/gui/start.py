"""The window's process: opening the display, the main loop, and signals."""

import os
import signal
import sys
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial

from ..engine.games import Game
from ..engine.rules import Level, Side
from ..flags import Options
from ..storage.file import SavedFile
from ..storage.saved import SavedWindow
from ..system.desktop import fail
from ..words.console import NO_DISPLAY
from ..words.languages import Language
from .app import App
from .timers import POLL_MS

if sys.platform == "win32":
    from ..system.windows import introduce_process


def create_root() -> tk.Tk:
    if sys.platform == "win32":
        introduce_process()
    return tk.Tk(className="TicTacToe")


def run(options: Options, language: Language | None) -> int:
    """Play until the window closes, and return the exit status."""
    try:
        root = create_root()
    except tk.TclError as error:
        return fail(NO_DISPLAY(error=str(error).strip().rstrip(".")), may_go_unread=True)
    with closing(SavedWindow(None if options.no_save else SavedFile())) as saved:
        game, seating = Game(options.game) if options.game else None, saved.sitting.seating
        if options.computer:
            saved.sitting.change_players(seating.with_computer(Level(options.computer), Side.O))
        app = App(root, saved, language)
        commands, act = app.commands, app.dialogs.act
        if game and not saved.sitting.history.moves:
            act(partial(commands.start_game, game))
        if options.learn or game:  # once there is a window to place Learn, or a question, over
            action = commands.learn.action if options.learn else partial(commands.start_game, game)
            app.frame.timers.start("shown", POLL_MS, partial(act, action), root.winfo_viewable)
        with _quit_on_signals(root, app.quit):
            root.mainloop()
    return app.exit_status or 0


@contextmanager
def _quit_on_signals(root: tk.Tk, quit_with: Callable[[int], None]) -> Iterator[None]:
    """Python sees a signal only between Tk's events, so there has to be one after each."""

    def tick() -> None:
        root.after(200, tick)

    with ExitStack() as undo:
        for number in (signal.SIGINT, signal.SIGTERM):
            usual = signal.signal(number, lambda it, _: root.after_idle(quit_with, 128 + it))
            undo.callback(signal.signal, number, usual)
        if sys.platform != "win32":
            reader, writer = os.pipe()
            os.set_blocking(writer, False)
            root.tk.createfilehandler(reader, tk.READABLE, lambda *_: os.read(reader, 1))
            for end in (reader, writer):
                undo.callback(os.close, end)
            undo.callback(root.tk.deletefilehandler, reader)
            undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(writer))
        elif sys.stdin and sys.stdin.isatty():  # Tk cannot watch a pipe on Windows
            tick()
        yield
