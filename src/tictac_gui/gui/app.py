"""The running window. An event runs a command, and then everything is saved and drawn again."""

import tkinter as tk
from functools import partial

from ..engine.opponents import Forfeit
from ..storage.saved_window import SavedWindow
from ..words.languages import Language, read_package_file
from .commands import Commands
from .desktop import Preferences
from .dialogs.messages import ErrorReporter, tell_of_forfeit
from .dialogs.slot import DialogSlot
from .events import Events
from .look.theme import Theme
from .menus import MenuBar
from .window.frame import WindowFrame
from .window.keyboard import Keyboard
from .window.window import MainWindow

COMPUTER_PAUSE_MS = 550
SETTLE_MS = 100  # for work that can wait until the window has been painted
RETRY_MS = 500  # while another program holds the saved games
_KEPT_ALIVE: list["App"] = []  # Tk aborts if another thread is the one to collect a closed window


class App:
    def __init__(self, root: tk.Tk, saved: SavedWindow, language: Language | None = None) -> None:
        _KEPT_ALIVE.append(self)
        self.root = root
        self.saved = saved
        self.sitting = saved.sitting
        self.exit_status: int | None = None
        self.preferences = Preferences(saved.settings, language)
        self.theme = Theme(root, self.preferences.colours, self.preferences.language)
        self.frame = WindowFrame(root, self.theme, saved.settings)
        self._timers = self.frame.timers
        self._events = Events(self.theme)
        self.dialogs = DialogSlot(self.frame, self._events, self.refresh)
        self.commands = Commands(saved, self.dialogs, self.preferences, self.quit)
        self._menus = MenuBar(self.theme, self.commands)
        self.window = MainWindow(self.frame, saved, self.commands, self.preferences, self._menus)
        self._keyboard = Keyboard(self.window, self._menus, self.dialogs)
        self._has_tried_saving = False
        self._forfeit_told: Forfeit | None = None
        self._set_up_desktop()
        self.frame.watch(on_resize=self._draw, on_settle=self.refresh, on_focus=self._on_focus)
        self.refresh()
        self._timers.start("focus", SETTLE_MS, self._on_focus)

    def refresh(self) -> None:
        """Save and draw the state, and let the computer think if nothing is in its way."""
        if self.exit_status is not None:
            return
        had_unsaved_results = self.saved.saver.has_unsaved_results
        if not self.dialogs.is_working:
            self.saved.save()
        if self.saved.saver.is_locked:
            self._timers.start("catch up", RETRY_MS, self._catch_up)
        elif had_unsaved_results and not self.saved.saver.has_unsaved_results:
            self._timers.start("catch up", SETTLE_MS, self._catch_up)  # on other copies' games
        self._timers.think("think", self.sitting.think, self._show_any_new_thought)
        has_no_move = self.sitting.thoughts.forfeit or not self.sitting.table.is_computers_turn
        if self.dialogs.is_busy or has_no_move:
            self._timers.cancel("computer")
        elif not self._timers.is_running("computer"):
            move = partial(self.commands.act_on_board, self.sitting.move_for_computer)
            self._timers.start(
                "computer", COMPUTER_PAUSE_MS, move, when=lambda: self.sitting.thoughts.reply
            )
        self._draw()

    def quit(self, exit_status: int = 0) -> None:
        """The one way out."""
        if self.exit_status is not None:
            return
        self.exit_status = exit_status
        self._timers.cancel_all()
        try:
            self.commands.open.stop_programs()
            if self.sitting.table.program:
                self.sitting.seats.end_practice()
            self.frame.remember()
        finally:
            self.root.destroy()

    def _set_up_desktop(self) -> None:
        root = self.root
        is_mac = self.theme.system == "aqua"
        icon = read_package_file(f"icons/icon-{512 if is_mac else 64}.png")
        self._icon = tk.PhotoImage(master=root, data=icon)
        root.iconphoto(True, self._icon)
        root.report_callback_exception = ErrorReporter(self.dialogs).report
        root.protocol("WM_DELETE_WINDOW", self._request_close)
        if is_mac:
            # Quit asks nothing and keeps the game: Tk cannot tell Command-Q from a logout.
            root.createcommand("::tk::mac::Quit", self.quit)
            root.createcommand("::tk::mac::ReopenApplication", root.deiconify)
            root.createcommand("tkAboutDialog", partial(self.commands.run, self.commands.about))

    def _request_close(self) -> None:
        self.dialogs.close_what_may_be_closed()
        self.commands.run(self.commands.quit)

    def _show_any_new_thought(self) -> None:
        thoughts = self.sitting.thoughts
        if thoughts.forfeit and thoughts.forfeit is not self._forfeit_told:
            self._forfeit_told = thoughts.forfeit
            tell_of_forfeit(
                self.dialogs, self.sitting.table.seating.opponent.name, thoughts.forfeit
            )
            self.refresh()
        elif thoughts.hint is not self._hint_drawn:
            self._draw()

    def _on_focus(self) -> None:
        """See what has changed while the window did not have the focus."""
        if self._events.is_button_down:  # that click is aimed at the board as it was drawn
            self._timers.start("focus", SETTLE_MS, self._on_focus)
            return
        if not self._has_tried_saving:  # so that a fault is told before any game depends on it
            self._has_tried_saving = True
            self.saved.saver.save(to_both=True)
        self._catch_up()
        self.preferences.ask_desktop(self._timers, self._events, self.refresh)

    def _catch_up(self) -> None:
        if not self.dialogs.is_working:
            self.saved.catch_up()
        self.refresh()

    def _draw(self) -> None:
        self._hint_drawn = self.sitting.thoughts.hint
        if not self.dialogs.is_busy:  # a dialog is laid out once, for the theme that it opened in
            self.theme.follow(self.preferences.colours, self.preferences.language)
        self._menus.render(self.sitting.table.game)
        self.window.render()
        if not self.dialogs.is_busy:  # or it would take the keyboard from the dialog
            self._keyboard.follow_turn()
