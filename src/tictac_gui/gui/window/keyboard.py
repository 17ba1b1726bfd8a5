"""What a key does in the main window, and where the focus goes."""

import time
import tkinter as tk

from ...engine.rules import Side, Square
from ..dialogs.slot import DialogSlot
from ..events import last_focus
from ..keys import ARROWS, Key, press_for, shortcuts_on, stepped
from ..look.updating import update
from ..menu_contents import commands_with_shortcuts
from ..menus import MenuBar
from .window import MainWindow

CENTRE = (1, 1)
RESULT_PAUSE = 0.8  # seconds for which a result is safe from a hasty Enter or Space


class Keyboard:
    """The focus rests out of sight until it is steered, so a player with a mouse never sees it."""

    def __init__(self, window: MainWindow, menus: MenuBar, slot: DialogSlot) -> None:
        self._window = window
        self._menus = menus
        self._slot = slot
        self._side = window.sitting.table.persons_side
        self._shortcuts = {
            chord: command
            for command in commands_with_shortcuts(window.commands)
            for chord in shortcuts_on(slot.theme.system, command.shortcuts)
        }
        slot.events.listen(slot.root, self._on_key)
        # Or else Space would press a button that was clicked again.
        slot.root.bind("<ButtonPress-1>", lambda _: self._rest())
        self._steer(CENTRE, self._side)
        self._rest()

    def follow_turn(self) -> None:
        """Pass the focus on with the turn, so that two people can share the arrows."""
        previous = self._side
        self._side = self._window.sitting.table.persons_side
        if not last_focus(self._slot.root).winfo_manager():  # its button has been taken away
            self._rest()
        elif self._side is not previous and self._window.key_in_focus:
            self._steer(self._cursor, self._side)

    def _on_key(self, key: Key, focus: tk.Misc) -> bool:
        """Act on a key, and return whether it was used."""
        window = self._window
        slot = self._slot
        sitting = window.sitting
        commands = window.commands
        is_on_game = focus in (slot.root, window.resting_place, *window.keys)
        side = window.key_in_focus.side if window.key_in_focus else self._side
        if key.chord in self._shortcuts:
            commands.run(self._shortcuts[key.chord], "key")
        elif key.chord == "Escape" and sitting.thoughts.picked:
            slot.act(sitting.take_pick_back)
        elif key.chord == "Escape":
            slot.frame.set_full_screen(False)
            self._rest()
        elif key.chord == "Ctrl+M" and slot.theme.system == "aqua":
            slot.root.iconify()
        elif key.chord.startswith("Alt+") and not key.character.isascii():
            self._menus.open_by_letter(key.chord.removeprefix("Alt+"))
        elif press := press_for(key):
            self._rest()
            window.preferences.note_typed_move()
            commands.press(press.key, press.side)
        elif key.chord in ARROWS:
            self._steer(stepped(self._cursor, key) if is_on_game else self._cursor, side)
        elif key.chord not in ("Space", "Enter") or not is_on_game:
            return False
        elif not sitting.table.result:
            self._steer(self._cursor, side)
            commands.press(self._cursor, side)
        elif abs(time.time() - sitting.table.result.finished_at) >= RESULT_PAUSE:
            commands.run(commands.new_game)
        return True

    def _rest(self) -> None:
        if not self._slot.is_busy:
            self._window.resting_place.focus_set()

    def _steer(self, square: Square, side: Side | None) -> None:
        """Focus that key. Tab stops once on each keypad, at the key that the arrows reached."""
        self._cursor: Square = square
        for button, press in self._window.keys.items():
            update(button, takefocus=press.key == square)
            if press.key == square and press.side is side:
                button.focus_set()
