"""Joins the parts: an event runs an action, and then everything is saved and drawn again."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from types import TracebackType

from ..engine.rules import Side, Square
from ..system.icon import icon_png
from .actions import Actions
from .commands import Command
from .dialogs.dialog import Dialogs
from .input.double_clicks import DoubleClickGuard
from .input.focus import KeypadFocus
from .input.key_names import ARROWS, MOVES, shortcuts_on
from .input.key_presses import Keyboard
from .look.palettes import palette
from .look.theme import Theme
from .look.window_size import window_sizes
from .main_window import STAGE, MainWindow
from .menus import MenuBar
from .sitting import Session
from .timers import Timers

COMPUTER_PAUSE_MS = 550
RESIZE_SETTLES_MS = 300
SAVING_POLL_MS = 100


class App:
    def __init__(self, root: tk.Tk, session: Session) -> None:
        self.root, self.session = root, session
        self.exit_status = 0
        self._has_quit = False
        self._last_error = ""
        self._timers = Timers(root)
        root.title("Tic-Tac-Toe")
        root.report_callback_exception = self._report_error
        root.protocol("WM_DELETE_WINDOW", self.request_close)
        self._icon = tk.PhotoImage(master=root, data=icon_png(64))
        root.iconphoto(True, self._icon)

        self.theme = theme = Theme(root, palette(session.look))
        keyboard = Keyboard(root)
        keyboard.listen(root, self._on_chord)
        DoubleClickGuard(root)
        self.dialogs = Dialogs(root, theme, keyboard, self._hold_computer, self._after_dialog)
        self._actions = actions = Actions(session, self.dialogs, self.quit, self._focus_prize)
        self._shortcuts = {
            chord: command
            for command in actions.commands
            for chord in shortcuts_on(keyboard.system, command.shortcuts)
        }

        screen = root.winfo_screenwidth(), root.winfo_screenheight()
        self._size, smallest = window_sizes(session.size, STAGE, screen, theme.density)
        root.geometry("{}x{}".format(*self._size))
        root.minsize(*smallest)
        self._apply_theme()
        self._menus = MenuBar(root, theme, actions.menus, keyboard.system, self._run)
        root.update_idletasks()  # the desktop can open the window while it is being filled

        self.window = MainWindow(root, theme, actions.buttons, self._run, self.press, self._claim)
        keypads = {side: card.keypad for side, card in self.window.cards.items()}
        self._focus = KeypadFocus(root, keypads, session.persons_side)
        root.bind("<Configure>", self._on_configure)
        if keyboard.system == "aqua":
            root.createcommand("::tk::mac::Quit", self.request_close)
            root.createcommand("tkAboutDialog", partial(self._run, actions.about))

        self.refresh()
        self._timers.start("check", SAVING_POLL_MS, self._check_saving)  # after the first paint

    def refresh(self) -> None:
        """Save and draw the session, and let the computer move if nothing is in its way."""
        if self._has_quit:
            return
        self.session.save()
        self._draw()
        if self.session.is_computers_turn and not self.dialogs.current:
            move = partial(self._act, self.session.move_for_computer)
            self._timers.start("computer", COMPUTER_PAUSE_MS, move)
        else:
            self._hold_computer()

    def press(self, square: Square, side: Side | None = None) -> None:
        self._act(partial(self._actions.press, square, side))

    def request_close(self) -> None:
        while self.dialogs.current and self.dialogs.current.closable:
            self.dialogs.current.close()
        self._act(self._actions.end_game)

    def quit(self, exit_status: int = 0) -> None:
        """The one way out."""
        self.exit_status, self._has_quit = exit_status, True
        self._timers.cancel_all()
        try:
            self.session.save()
        finally:
            self.root.destroy()

    def _after_dialog(self) -> None:
        try:
            self.refresh()
        except Exception as error:
            if repr(error) != self._last_error:  # or its report could never be dismissed
                raise

    def _hold_computer(self) -> None:
        self._timers.cancel("computer")

    def _act(self, action: Callable[[], object]) -> None:
        """A grab does not stop every event, so each action checks for a dialog here."""
        if self.dialogs.current:
            self.dialogs.raise_current()
        else:
            action()
        self.refresh()

    def _run(self, command: Command) -> None:
        if command.is_enabled():
            self._act(command.action)

    def _claim(self, symbol: str) -> None:
        self._act(partial(self.session.claim_prize, symbol))

    def _focus_prize(self) -> None:
        for card in self.window.cards.values():
            if card.prize:
                card.prize.field.focus_set()

    def _on_chord(self, chord: str, focus: tk.Misc) -> None:
        is_typing = isinstance(focus, ttk.Entry)
        if chord in self._shortcuts:
            self._run(self._shortcuts[chord])
        elif chord in MOVES and not is_typing:
            self.press(*MOVES[chord])
        elif chord == "Escape" or (chord in (*ARROWS, "Space", "Enter") and not is_typing):
            self._focus.move(*ARROWS.get(chord, (0, 0)))

    def _on_configure(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self.root and (event.width, event.height) != self._size:
            self._size = self.session.size = event.width, event.height
            self._timers.start("draw", 0, self._draw)  # once for a whole burst of sizes
            self._timers.start("save", RESIZE_SETTLES_MS, self.refresh)

    def _apply_theme(self) -> None:
        self.theme.set_scale(STAGE.scale_to_fit(*self._size))
        self.theme.set_colours(palette(self.session.look))

    def _draw(self) -> None:
        if not self.dialogs.current:  # a dialog is laid out once, for the theme that it opened in
            self._apply_theme()
        self.window.render(self.session)
        self._menus.render()
        self._focus.follow(self.session.persons_side)
        self._show_saving_notice()

    def _check_saving(self) -> None:
        self.session.saver.start_writing()
        self._show_saving_notice()

    def _show_saving_notice(self) -> None:
        # The saving thread must not touch Tk, so it is looked in on, but only while it works.
        if not self.session.saver.wait(0):
            self._timers.start("notice", SAVING_POLL_MS, self._show_saving_notice)
        self.window.show_notice(self.session.saver.notice)

    def _report_error(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        self._last_error = repr(error)
        if sys.stderr:  # a double-click on Windows leaves none
            sys.__excepthook__(kind, error, trace)
        if not self._has_quit:
            self.dialogs.tell("Error", "Something went wrong.", f"{kind.__name__}: {error}"[:400])
