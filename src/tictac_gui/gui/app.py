"""Joins the parts: an event runs an action, and then everything is drawn again and saved."""

from __future__ import annotations

import sys
import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from types import TracebackType
from typing import TYPE_CHECKING

from ..engine.rules import IllegalMove, Side, Square
from ..storage.saved_window import SavedWindow
from ..storage.settings import SHOWS_VALUES
from ..system import icon
from ..words import game, languages
from ..words import window as words
from . import macos
from .commands import Command, Commands
from .dialogs.slot import DialogSlot
from .input.double_clicks import Clicks
from .input.key_presses import KeyPresses
from .key_router import KeyRouter
from .look.theme import Theme
from .menus import MenuBar
from .preferences import Preferences
from .timers import Timers
from .window import captions
from .window.frame import WindowFrame
from .window.window import MainWindow, View

if TYPE_CHECKING:
    from .dialogs.learn import LearnWindow

COMPUTER_PAUSE_MS = 550
RESIZE_SETTLES_MS = 300
POLL_MS = 100
RESULT_PAUSE = 0.8  # seconds for which a result is safe from a hasty Enter or Space


class App:
    def __init__(
        self, root: tk.Tk, saved: SavedWindow, language: languages.Language | None = None
    ) -> None:
        self.root, self.saved, self.sitting = root, saved, saved.sitting
        self.exit_status = 0
        self.learn: LearnWindow | None = None
        self._has_quit = False
        self._last_error = self._complaint = ""
        self._playing_at = 0.0  # when the game was last seen unfinished
        self._timers, self._echoes = Timers(root), macos.EchoFilter()
        # X11 would give each of 50 widgets an input context before the first paint.
        root.tk.call("tk", "useinputmethods", False)
        root.report_callback_exception = self._report_error
        root.protocol("WM_DELETE_WINDOW", self.request_close)

        self.preferences = Preferences(saved.settings, language)
        self.theme = theme = Theme(root, self.preferences.colours, self.preferences.language)
        self._language: languages.Language | None = None
        self._icon = tk.PhotoImage(
            master=root, data=icon.png(512 if theme.system == "aqua" else 64)
        )
        root.iconphoto(True, self._icon)
        self.frame = WindowFrame(root, theme, saved.settings)
        self.keys, self.clicks = KeyPresses(root, theme.system), Clicks(root, theme.density)
        self.commands = commands = Commands(self)
        self.keys.listen(root, KeyRouter(self).on_key)
        self.menus = MenuBar(root, theme, commands.menus, partial(self.run, route="menu"))
        self.window = MainWindow(
            root, theme, self.sitting, commands.buttons, self.run, self.press, self._claim
        )
        self.dialogs = DialogSlot(
            root, theme, self.keys, self.clicks, self.window.board, self.refresh
        )
        if theme.system == "aqua":
            macos.join_application_menu(root, self.quit, partial(self.run, commands.about))
        self.frame.when_resized(self._on_resize)
        self.refresh()
        self._timers.start("started", POLL_MS, self._finish_starting)

    @property
    def has_shown_result(self) -> bool:
        return self.sitting.is_over and time.monotonic() - self._playing_at >= RESULT_PAUSE

    def refresh(self) -> None:
        """Draw and save the state, and let the computer move if nothing is in its way."""
        if self._has_quit:
            return
        if self.saved.settings[SHOWS_VALUES] and self.sitting.game.position.marks:
            self.sitting.note_help()
        try:
            self._draw()
        finally:  # last, so that its thread runs while Tk paints, and not while Python draws
            self.saved.save()
        self._timers.start("notice", POLL_MS, self._draw)  # to show how that save went
        if self.dialogs.current or not self.sitting.is_computers_turn:
            self._timers.cancel("computer")
        elif not self._timers.is_running("computer"):
            self._timers.start("computer", COMPUTER_PAUSE_MS, self._move_for_computer)

    def press(self, square: Square, side: Side | None = None) -> None:
        def move() -> None:
            try:
                self.sitting.press(square, side)
            except IllegalMove as error:
                self.dialogs.tell(words.ILLEGAL_MOVE(), *captions.refusal(self.sitting, error))

        if not self.sitting.is_computers_turn:
            self._act(move)

    def run(self, command: Command, route: str = "button") -> None:
        if self.theme.system == "aqua" and self._echoes.is_echo(command, route):
            return
        if self.clicks.is_clicking:  # or Space would press that button again
            self.window.focus.return_to_game()
        if command.is_enabled():
            self._act(command.action)

    def open_learn(self) -> None:
        from .dialogs.learn import LearnWindow

        if not (self.learn and self.learn.winfo_exists()):
            self.learn = LearnWindow(self.dialogs, self.sitting, self.refresh)
        self.learn.show()

    def learn_when_shown(self) -> None:
        """Once the main window is up, so that Learn opens in front of it."""
        if self.root.winfo_viewable():
            self.open_learn()
        else:
            self._timers.start("learn", POLL_MS, self.learn_when_shown)

    def request_close(self) -> None:
        while self.dialogs.current and self.dialogs.current.closable and not self.dialogs.is_lent:
            self.dialogs.current.close()
        self._act(self.commands.quit.action)

    def quit(self, exit_status: int = 0) -> None:
        """The one way out."""
        if self._has_quit:
            return
        self.exit_status, self._has_quit = exit_status, True
        self._timers.cancel_all()
        try:
            self.frame.remember()
            self.saved.save()
        finally:
            self.root.destroy()

    def _finish_starting(self) -> None:
        """What the first paint can do without."""
        self.root.tk.call("tk", "useinputmethods", True)
        self.saved.save(even_if_same=True)  # which finds out whether saving works
        self._ask_desktop()
        # Whoever changes the desktop's look or layout leaves this window, and comes back.
        self.frame.when_focused(partial(self._timers.start, "desktop", POLL_MS, self._ask_desktop))

    def _act(self, action: Callable[[], object]) -> None:
        """A grab does not stop every event, so each action checks for a dialog here."""
        self._complaint = self._last_error = ""
        if not self.sitting.is_over:
            self._playing_at = time.monotonic()
        if self.dialogs.current:
            self.dialogs.raise_current()
        else:
            action()
        self.refresh()

    def _move_for_computer(self) -> None:
        if not self.dialogs.current:
            self._act(self.sitting.move_for_computer)

    def _claim(self, symbol: str) -> bool:
        def claim() -> None:
            try:
                self.sitting.claim_prize(symbol)
                self.window.focus.return_to_game()
            except ValueError as error:
                self._complaint = str(error)

        self._act(claim)
        return not self._complaint

    def _on_resize(self) -> None:
        def settle() -> None:
            self.frame.remember()
            self.refresh()

        self._timers.start("draw", 0, self._draw)  # once for a whole burst of sizes
        self._timers.start("settle", RESIZE_SETTLES_MS, settle)

    def _ask_desktop(self) -> None:
        self.preferences.ask_desktop(self.root, self.keys, self.refresh)

    def _draw(self) -> None:
        if not self.dialogs.current:  # a dialog is laid out once, for the theme that it opened in
            self.theme.set_colours(self.preferences.colours)
            self._speak(self.preferences.language)
        # The saving thread must not touch Tk, so it is looked in on, but only while it works.
        if not self.saved.ledger.wait(0):
            self._timers.start("notice", POLL_MS, self._draw)
        self.menus.render()
        self.window.render(
            View(
                self.frame.size,
                self.saved.settings[SHOWS_VALUES],
                self.preferences.key_captions,
                self._complaint,
                self.saved.notice,
            )
        )
        if self.learn and self.learn.winfo_exists():
            self.learn.render()

    def _speak(self, language: languages.Language) -> None:
        if language != self._language:
            self._language = language
            self.theme.speak(language)
            languages.use(language if self.theme.can_speak(language) else languages.ENGLISH)
            self.root.title(game.TITLE())

    def _report_error(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        # Once for each action, or the report of a fault in drawing could never be dismissed.
        if repr(error) == self._last_error:
            return
        self._last_error = repr(error)
        if sys.stderr:  # a double-click on Windows leaves none
            sys.__excepthook__(kind, error, trace)
        if not self._has_quit:
            self.dialogs.tell(game.TITLE(), words.ERROR(), f"{kind.__name__}: {error}"[:400])
