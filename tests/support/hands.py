"""Real clicks and keys for the game in this process, with a watch for moves that nobody made."""

import subprocess
from contextlib import contextmanager

from screen import xdotool
from tictac_gui.play.table import Table

CONTROLS = {"TButton", "TRadiobutton", "TCheckbutton", "TCombobox", "TEntry", "Treeview"}
CONTROLS |= {"TScrollbar", "Text"}
DOUBLE_CLICK_MS = 70


class Hands:
    def __init__(self, window, patch):
        """`patch` is a MonkeyPatch. The game is kept from quitting, so that Quit can be used."""
        self.window = window
        self.moves = []  # those of people, in the main window
        self._desktops = int(xdotool("get_num_desktops"))
        real = Table.after_move

        def after_move(table, square):
            history = real(table, square)
            if not table.seating.who(history.moves[-1].side).opponent:
                self.moves.append(square)
            return history

        patch.setattr(Table, "after_move", after_move)
        patch.setattr(window.app.commands, "_on_quit", lambda: None)

    def controls(self):
        """All that can be clicked in the front window."""
        window = self.window
        found = []
        for widget in window.widgets(None, self.front()):
            kind = window.ask("winfo", "class", widget)
            is_bound = kind == "Canvas" and window.ask("bind", widget, "<Button-1>")
            if (kind in CONTROLS or is_bound) and window.ask("winfo", "viewable", widget) == "1":
                found.append(widget)
        return found

    def front(self):
        return (self.window.dialogs() or ["."])[0]

    def open_list(self):
        """The menu, or the field's list, that is open."""
        grabs = self.window.each("grab", "current")
        return next((grab for grab in grabs if grab not in self.window.dialogs()), None)

    def click(self, point, times=1, button=1):
        """Only the first click counts, and only one on the board or a keypad may be a move."""
        with self._allowing(1 if button == 1 and self._plays_at(point) else 0):
            pause = DOUBLE_CLICK_MS if times > 1 else 0
            self._send("mousemove", *point, "click", "--repeat", times, "--delay", pause, button)

    def key(self, name):
        with self._allowing(1 if self.front() == "." and not self.open_list() else 0):
            self._send("key", "--delay", 2, name)

    def close_lists(self):
        for _ in range(4):
            if self.open_list():
                self.key("Escape")

    def _plays_at(self, point):
        if self.front() != "." or self.open_list():
            return False
        main = self.window.app.window
        under = self.window.ask("winfo", "containing", *point)
        return under in map(str, main.keys) or f"{under}.".startswith(f"{main.board}.")

    @contextmanager
    def _allowing(self, most):
        self.moves.clear()
        yield
        assert self.window.errors == []
        assert len(self.moves) <= most, f"nobody made the move {self.moves}"

    def _send(self, *words):
        """The game answers while the events arrive, as it would for a person."""
        # The window manager works in order: once it has done this, it has passed on the rest.
        self._desktops = 2 if self._desktops == 1 else 1
        command = ["xdotool", *words, "sleep", 0.004, "set_num_desktops", self._desktops]
        with subprocess.Popen(list(map(str, command))) as sender:
            self.window.wait(lambda: sender.poll() is not None)
        self.window.wait(lambda: int(xdotool("get_num_desktops")) == self._desktops)
        self.window.root.update()
        if self.window.dialogs() and not self.open_list():
            self.window.wait(
                lambda: not self.window.dialogs() or self.window.ask("grab", "current")
            )
