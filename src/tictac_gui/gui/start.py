"""Opens the window as the flags ask, and runs it until it closes."""

import sys
import tkinter as tk
from argparse import Namespace
from contextlib import closing
from functools import partial

from ..engine.rules import Side
from ..play.sitting import Sitting
from ..storage.file import SavedFile
from ..storage.saved_window import SavedWindow
from ..system.desktop import fail
from ..words.console import NO_DISPLAY
from ..words.languages import Language
from .app import App
from .signals import quitting_on_signals
from .timers import POLL_MS, Action

if sys.platform == "win32":
    from ..system.windows import introduce_process


def create_root() -> tk.Tk:
    if sys.platform == "win32":
        introduce_process()
    return tk.Tk(className="TicTacToe")


def run(options: Namespace, language: Language | None, when_built: Action) -> int:
    """Play until the window closes, and return the exit status."""
    try:
        root = create_root()
    except tk.TclError as error:
        return fail(NO_DISPLAY(error=str(error).strip().rstrip(".")), may_go_unread=True)
    with closing(SavedWindow(None if options.no_save else SavedFile())) as saved:
        _follow_flags(saved.sitting, options)
        app = App(root, saved, language)
        when_built()
        app.commands.open.move_time = options.move_time
        app.commands.open.adapters_file = options.adapter
        if options.program:
            app.dialogs.act(partial(app.commands.open.seat_program, options.program))
        if options.learn or (options.computer and saved.sitting.table.has_match_under_way):
            go_on = partial(_once_shown, app, options)
            app.frame.timers.start("shown", POLL_MS, go_on, when=root.winfo_viewable)
        with quitting_on_signals(root, app.quit):
            root.mainloop()
    return app.exit_status or 0


def _follow_flags(sitting: Sitting, options: Namespace) -> None:
    """Bring out the table that the flags ask for. Its level waits if that needs a question."""
    if not (options.game or options.computer):
        return
    game = options.game or sitting.table.game
    seating = sitting.table.seating
    opponent = game.find_opponent(options.computer)
    if opponent:
        seating = seating.with_computer(opponent, Side.O)
    sitting.seats.bring_out(game, seating)
    if opponent and not sitting.table.has_match_under_way:
        sitting.seats.change_level(opponent)


def _once_shown(app: App, options: Namespace) -> None:
    """Open whatever the flags ask for that needs a window to be placed over."""
    if options.learn:
        app.commands.run(app.commands.learn)
    elif opponent := app.sitting.table.game.find_opponent(options.computer):
        app.dialogs.act(partial(app.commands.face, opponent))
