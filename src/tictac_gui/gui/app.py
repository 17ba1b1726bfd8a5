"""Joins the parts: an event runs an action, and then everything is drawn again and saved."""

import sys
import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from types import TracebackType

from ..engine.rules import IllegalMove, Side, Square
from ..storage.saved_window import SavedWindow
from ..storage.settings import ANIMATES
from ..words import languages, window
from ..words.game import TITLE
from ..words.languages import Language, read_package_file
from .clicks import Clicks
from .commands import Command, Commands
from .desktop import EchoFilter, Preferences, join_application_menu
from .dialogs.dialog import DialogSlot, tell
from .keys import ARROWS, Key, KeyPresses, keep_input_methods_to_fields, move_for, shortcuts_on
from .look.theme import Theme
from .menus import MenuBar
from .timers import POLL_MS, Timers
from .window import captions
from .window.frame import WindowFrame
from .window.window import MainWindow, View

COMPUTER_PAUSE_MS = 550
RESIZE_SETTLES_MS = 300
SETTLE_MS = 100  # for work that can wait until the window has been painted
THINKING_STARTS_MS = 20  # once the move before has been painted
THINKING_SLICE = 0.005  # seconds, between which Tk has its turn
RESULT_PAUSE = 0.8  # seconds for which a result is safe from a hasty Enter or Space


class App:
    def __init__(self, root: tk.Tk, saved: SavedWindow, language: Language | None = None) -> None:
        self.root, self.saved, self.sitting = root, saved, saved.sitting
        self.exit_status = 0
        self._has_quit = self._points_to_new_game = False
        self._last_error = ""
        self._playing_at = 0.0  # when the game was last seen unfinished
        self._timers, self._echoes = Timers(root), EchoFilter()
        root.report_callback_exception = self._report_error
        root.protocol("WM_DELETE_WINDOW", self.request_close)

        self.preferences = Preferences(saved.settings, language)
        self.theme = theme = Theme(root, self.preferences.colours, self.preferences.language)
        self._language: Language | None = None
        icon = read_package_file(f"icons/icon-{512 if theme.system == 'aqua' else 64}.png")
        self._icon = tk.PhotoImage(master=root, data=icon)
        root.iconphoto(True, self._icon)
        self.frame = WindowFrame(root, theme, saved.settings)
        self.keys, self.clicks = KeyPresses(root, theme.system), Clicks(root, theme.density)
        self.dialogs = DialogSlot(self.frame, self.keys, self.clicks, self.refresh)
        self.commands = commands = Commands(saved, self.dialogs, self.preferences, self.quit)
        self.menus = MenuBar(root, theme, commands.menus, partial(self.run, route="menu"))
        self.window = MainWindow(
            root, theme, self.sitting, commands, self.run, self.press, self.click
        )
        self._shortcuts = {
            chord: command
            for command in commands.all
            for chord in shortcuts_on(theme.system, command.shortcuts)
        }
        self.keys.listen(root, self._on_key)
        if theme.system == "x11":
            keep_input_methods_to_fields(root)
        if theme.system == "aqua":
            join_application_menu(root, self.quit, partial(self.run, commands.about))
        self.frame.when_resized(self._on_resize)
        self.refresh()
        self._timers.start("started", SETTLE_MS, self._finish_starting)

    def press(self, key: Square, side: Side | None = None) -> None:
        """A key of a keypad, or of the keyboard."""
        self._move(partial(self.sitting.press, key, side))

    def click(self, square: Square) -> None:
        if not self.sitting.is_over:
            self._move(partial(self.sitting.play, square))
        elif not self.clicks.is_second_in(self.root):
            self._points_to_new_game = True
            self._draw()

    def run(self, command: Command, route: str = "button") -> None:
        if self.theme.system == "aqua" and self._echoes.is_echo(command, route):
            return
        if self.clicks.is_clicking:  # or Space would press that button again
            self.window.focus.return_to_game()
        if command.is_enabled():
            self.act(command.action)

    def act(self, action: Callable[[], object]) -> None:
        """A grab does not stop every event, so each action checks for a dialog here."""
        self._last_error, self._points_to_new_game = "", False
        if not self.sitting.is_over:
            self._playing_at = time.monotonic()
        if self.dialogs.is_busy:
            self.dialogs.raise_current()
        else:
            action()
        self.refresh()

    def act_when_shown(self, action: Callable[[], object]) -> None:
        """So that what it opens can be placed over the main window."""
        self._timers.start("shown", POLL_MS, partial(self.act, action), self.root.winfo_viewable)

    def refresh(self) -> None:
        """Draw and save the state, and let the computer think if nothing is in its way."""
        if self._has_quit:
            return
        try:
            self._draw()
        finally:  # last, so that its thread runs while Tk paints, and not while Python draws
            self.saved.save()
        self._timers.start("saved", SETTLE_MS, self._catch_up, partial(self.saved.ledger.wait, 0))
        self._timers.start("think", THINKING_STARTS_MS, self._think)
        if self.dialogs.is_busy or not self.sitting.is_computers_turn:
            self._timers.cancel("computer")
        elif not self._timers.is_running("computer"):
            self._timers.start("computer", COMPUTER_PAUSE_MS, self._move_for_computer)

    def request_close(self) -> None:
        self.dialogs.close_what_may_be_closed()
        self.act(self.commands.quit.action)

    def quit(self, exit_status: int = 0) -> None:
        """The one way out."""
        if self._has_quit:
            return
        self.exit_status, self._has_quit = exit_status, True
        self._timers.cancel_all()
        self.window.timers.cancel_all()
        if self.dialogs.current:
            self.dialogs.current.timers.cancel_all()
        try:
            self.frame.remember()
            self.saved.save()
        finally:
            self.root.destroy()

    def _move(self, move: Callable[[], None]) -> None:
        def try_it() -> None:
            try:
                move()
            except IllegalMove as error:
                why = captions.refusal(self.sitting, error)
                tell(self.dialogs, window.ILLEGAL_MOVE(), *why, closable=False)

        if not self.sitting.is_computers_turn:
            self.act(try_it)

    def _think(self) -> None:
        """In slices, since beside a computing thread every call into Tk waits for its turn."""
        until, hint = time.monotonic() + THINKING_SLICE, self.sitting.hint
        while self.sitting.think():
            if time.monotonic() > until:
                self._timers.start("think", 1, self._think)
                return
        if self.sitting.hint is not hint:
            self._draw()

    def _move_for_computer(self) -> None:
        if self._timers.is_running("think"):
            self._timers.start("computer", THINKING_STARTS_MS, self._move_for_computer)
        elif not self.dialogs.is_busy:
            self.act(self.sitting.move_for_computer)

    def _on_key(self, key: Key, widget: tk.Misc) -> bool:
        """Return whether the key was used."""
        focus = self.window.focus
        if key.chord in self._shortcuts:
            self.run(self._shortcuts[key.chord], route="key")
        elif key.chord == "Escape" and self.sitting.picked:
            self.act(self.sitting.take_pick_back)
        elif key.chord == "Escape":
            self.frame.set_full_screen(False)
            focus.return_to_game()
        elif key.chord == "Ctrl+M" and self.theme.system == "aqua":
            self.root.iconify()
        elif key.chord.startswith("Alt+") and not key.character.isascii():
            self.menus.open_by_letter(key.chord.removeprefix("Alt+"))
        elif move := move_for(key):
            focus.show(False)
            self.preferences.note_typed_move()
            self.press(*move)
        elif key.chord in ARROWS:
            focus.move(*ARROWS[key.chord])
        elif key.chord not in ("Space", "Enter") or not (focus.key or widget is self.root):
            return False
        elif not self.sitting.is_over:
            focus.move(0, 0)
            return False  # so that it goes on to press the button in focus
        elif time.monotonic() - self._playing_at >= RESULT_PAUSE:
            self.run(self.commands.new_game)
        return True

    def _finish_starting(self) -> None:
        """What the first paint can do without."""
        self._look_around()
        # Whoever changes the desktop, or plays in a console, leaves this window and comes back.
        self.frame.when_focused(partial(self._timers.start, "around", SETTLE_MS, self._look_around))

    def _look_around(self) -> None:
        self.saved.save(even_if_same=True)  # which finds out whether saving works
        self.preferences.ask_desktop(self._timers, self.keys, self.refresh)

    def _catch_up(self) -> None:
        """Once all is written, show what others have saved, and any notice about saving."""
        if not self.dialogs.is_busy:
            self.saved.catch_up()
        self._draw()

    def _on_resize(self) -> None:
        def settle() -> None:
            self.frame.remember()
            self.refresh()

        self._timers.start("draw", 0, self._draw)  # once for a whole burst of sizes
        self._timers.start("settle", RESIZE_SETTLES_MS, settle)

    def _draw(self) -> None:
        preferences = self.preferences
        if not self.dialogs.is_busy:  # a dialog is laid out once, for the theme that it opened in
            self.theme.set_colours(preferences.colours)
            self._speak(preferences.language)
        self.menus.render(self.sitting.game)
        letters = preferences.key_letters
        self.window.render(
            View(
                self.frame.size,
                letters if preferences.shows_key_letters() else dict.fromkeys(Side, " " * 9),
                self.saved.settings[ANIMATES],
                self._points_to_new_game,
                self.saved.notice,
            )
        )

    def _speak(self, language: Language) -> None:
        if language != self._language:
            self._language = language
            self.theme.speak(language)
            languages.use(language if self.theme.can_speak(language) else languages.ENGLISH)
            self.root.title(TITLE())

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
            tell(
                self.dialogs,
                TITLE(),
                window.ERROR(),
                f"{kind.__name__}: {error}"[:400],
                closable=False,
            )
