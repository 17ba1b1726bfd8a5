"""What each key does in the main window."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import TYPE_CHECKING

from .input.key_names import ARROWS, Key, move_for, shortcuts_on

if TYPE_CHECKING:
    from .app import App


class KeyRouter:
    def __init__(self, app: App) -> None:
        self._app, self._system = app, app.theme.system
        self._shortcuts = {
            chord: command
            for command in app.commands.all
            for chord in shortcuts_on(self._system, command.shortcuts)
        }

    def on_key(self, key: Key, widget: tk.Misc) -> bool:
        """Return whether the key was used."""
        if self._works_anywhere(key):
            return True
        return not isinstance(widget, ttk.Entry) and self._plays(key, widget)

    def _works_anywhere(self, key: Key) -> bool:
        app = self._app
        if key.chord in self._shortcuts:
            app.run(self._shortcuts[key.chord], route="key")
        elif key.chord == "Escape":
            app.frame.set_full_screen(False)
            app.window.focus.return_to_game()
        elif key.chord == "Ctrl+M" and self._system == "aqua":
            app.root.iconify()
        elif key.chord.startswith("Alt+") and not key.character.isascii():
            app.menus.open_by_letter(key.chord.removeprefix("Alt+"))
        else:
            return False
        return True

    def _plays(self, key: Key, widget: tk.Misc) -> bool:
        app, focus = self._app, self._app.window.focus
        if move := move_for(key):
            focus.show(False)
            app.press(*move)
        elif key.chord in ARROWS:
            focus.move(*ARROWS[key.chord])
        elif key.chord not in ("Space", "Enter") or not (focus.key or widget is app.root):
            return False
        elif not app.sitting.is_over:
            focus.move(0, 0)
            return False  # so that it goes on to press the button in focus
        elif app.has_shown_result:
            app.run(app.commands.new_game)
        return True
