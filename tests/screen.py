"""Reads and works the game's window as a person would: by what its widgets show."""

import os
import subprocess
import sys
import time
import tkinter as tk
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
PLAY = [sys.executable, str(PROJECT / "play.pyw")]
PLAY_WITHOUT_TK = [
    sys.executable,
    "-c",
    "import runpy, sys; sys.modules['_tkinter'] = None; "
    f"runpy.run_path({PLAY[1]!r}, run_name='__main__')",
]
PATIENCE = 15


def wait_until(condition, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while True:
        meanwhile()
        if result := condition():
            return result
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.005)


def run(*command):
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, capture_output=True, text=True, timeout=60).stdout


def xdotool(*words):
    return run("xdotool", *words)


class Screen:
    """Subclasses give `call`, which runs a Tcl command in the game."""

    def ask(self, *words):
        return str(self.call(*words))

    def each(self, *words):
        return [str(item) for item in self.root.tk.splitlist(self.call(*words))]

    def widgets(self, kind, within=".", shown=True):
        """The widgets of one class (or all, for None), leaving out other windows."""
        found = []
        for child in self.each("winfo", "children", within):
            child_kind = self.ask("winfo", "class", child)
            if child_kind in ("Menu", "Tictactoe"):
                continue
            if shown and not self.ask("winfo", "manager", child):
                continue
            found += [child] * (kind in (child_kind, None)) + self.widgets(kind, child, shown)
        return found

    def text(self, widget):
        return self.ask(widget, "cget", "-text")

    def labels(self, within="."):
        labels = self.widgets("TLabel", within)
        return [text for label in labels if (text := self.text(label))]

    def dialogs(self):
        children = self.each("winfo", "children", ".")
        return [child for child in children if self.ask("winfo", "class", child) == "Tictactoe"]

    def dialog(self):
        """The one dialog, once it has the grab and the keyboard."""

        def ready():
            dialogs = self.dialogs()
            assert len(dialogs) <= 1
            grabbed = dialogs and self.each("grab", "current") == dialogs
            return grabbed and self.focus().startswith(dialogs[0]) and dialogs[0]

        return self.wait(ready)

    def message(self):
        return self.labels(self.dialog())

    def front(self):
        return self.dialog() if self.dialogs() else "."

    def focus(self):
        return self.ask("focus")

    def button(self, label):
        window = self.front()
        buttons = self.widgets("TButton", window) + self.widgets("TRadiobutton", window)
        return next(button for button in buttons if self.text(button) == label)

    def is_enabled(self, label):
        return self.ask(self.button(label), "instate", "!disabled") == "1"

    def menu_entries(self):
        """Each entry's menu and index, by its label."""
        bar, entries = self.ask(".", "cget", "-menu"), {}
        for place in range(int(self.ask(bar, "index", "end")) + 1):
            menu = self.ask(bar, "entrycget", place, "-menu")
            for index in range(int(self.ask(menu, "index", "end")) + 1):
                if self.ask(menu, "type", index) != "separator":
                    entries[self.ask(menu, "entrycget", index, "-label")] = menu, index
        return entries

    def choose(self, label):
        menu, index = self.menu_entries()[label]
        self.call(menu, "invoke", index)
        self.call("update")

    def is_ticked(self, label):
        menu, index = self.menu_entries()[label]
        return self.ask("set", "::" + self.ask(menu, "entrycget", index, "-variable")) == "1"

    def fill(self, *texts):
        for field, text in zip(self.widgets("TEntry", self.front()), texts, strict=True):
            self.call(field, "delete", 0, "end")
            self.call(field, "insert", 0, text)

    def name_players(self, *names):
        self.choose("Players...")
        self.fill(*names)
        self.press("OK")

    def keypads(self):
        """The frames of nine buttons, left to right."""
        frames = [
            frame
            for frame in self.widgets("TFrame")
            if [self.ask("winfo", "class", w) for w in self.each("winfo", "children", frame)]
            == ["TButton"] * 9
        ]
        return sorted(frames, key=lambda frame: self.box(frame)[0])

    def key(self, side, number):
        row, col = divmod(int(number) - 1, 3)
        return self.each(
            "grid", "slaves", self.keypads()["xo".index(side)], "-row", row, "-column", col
        )[0]

    def board_text(self, within="."):
        (board,) = self.widgets("Text", within)
        return self.ask(board, "get", "1.0", "end-1c").replace("\t", "")

    def board(self, within="."):
        """Nine characters, with "." for an empty square."""
        return "".join(self.board_text(within).split("\n")[::2]).replace("|", "").replace(" ", ".")

    def notes(self, within="."):
        """The words on the board's squares, by square number."""
        (board,) = self.widgets("Text", within)
        left, top, size, _ = self.box(board)
        found = {}
        for label in self.widgets("TLabel", board):
            x, y = self.middle(label)
            found[(y - top) * 3 // size * 3 + (x - left) * 3 // size + 1] = self.text(label)
        return found

    def rows(self, table=0):
        view = self.widgets("Treeview", self.dialog())[table]
        return [self.each(view, "item", row, "-values") for row in self.each(view, "children", "")]

    def status(self):
        (status,) = self.widgets("Entry")
        return self.ask(status, "get")

    def box(self, widget):
        return [int(self.ask("winfo", it, widget)) for it in ("rootx", "rooty", "width", "height")]

    def middle(self, widget):
        x, y, width, height = self.box(widget)
        return x + width // 2, y + height // 2

    def middle_of_square(self, number):
        x, y, width, height = self.box(self.widgets("Text")[0])
        row, col = divmod(int(number) - 1, 3)
        return x + width * (2 * col + 1) // 6, y + height * (2 * row + 1) // 6

    def wait(self, condition):
        return wait_until(condition, self.root.update)


class Local(Screen):
    """The game in this process: quick, but its presses pass through grabs."""

    def __init__(self, app):
        self.app, self.root = app, app.root
        self.call = self.root.tk.call
        self.wait(self.app.window.board.winfo_viewable)

    def invoke(self, widget):
        self.call(widget, "invoke")
        if self.is_open():
            self.root.update()

    def press(self, label):
        self.invoke(self.button(label))

    def play(self, numbers):
        for number in numbers:
            self.invoke(self.key(self.app.session.game.position.turn.name.lower(), number))

    def click_square(self, number):
        x, y = self.middle_of_square(number)
        board = self.app.window.board
        board.event_generate("<Button-1>", x=x - board.winfo_rootx(), y=y - board.winfo_rooty())
        self.root.update()

    def close(self, window="."):
        self.call(self.ask("wm", "protocol", window, "WM_DELETE_WINDOW"))

    def is_open(self):
        try:
            return bool(self.root.winfo_exists())
        except tk.TclError:
            return False


class Remote(Screen):
    """The real program, worked through the X server and read with Tk's `send`."""

    def __init__(self, observer, command, **options):
        self.root = observer
        others = set(observer.winfo_interps())
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options)
        self._others = others

    def attach(self):
        def new_name():
            assert self.process.poll() is None, self.process.stderr.read()
            return next(iter(set(self.root.winfo_interps()) - self._others), None)

        self._name = self.wait(new_name)
        self.wait(lambda: self.focus() not in ("", "."))
        return self

    def call(self, *words):
        return self.root.tk.call("send", self._name, words)

    def window_id(self, window="."):
        tree = run("xwininfo", "-tree", "-id", self.ask("winfo", "id", window))
        return tree.split("Parent window id: ")[1].split()[0]

    def click(self, widget):
        self.click_at(self.middle(widget))

    def click_at(self, point, times=1, pause_ms=0):
        xdotool("mousemove", *point, "click", "--repeat", times, "--delay", pause_ms, 1)
        # The window manager holds each click for a moment, and a move meanwhile would misplace it.
        self._wait_for_window_manager()

    def press(self, label):
        self.click(self.button(label))

    def play(self, numbers):
        for number in numbers:
            self.click_at(self.middle_of_square(number))
            self.wait(lambda number=number: self.board()[int(number) - 1] != ".")

    def close(self, window="."):
        run("wmctrl", "-i", "-c", self.window_id(window))

    def _wait_for_window_manager(self):
        """It works in order: once it has done this, it has passed on all that came before."""

        def desktops():
            return int(xdotool("get_num_desktops"))

        wanted = 2 if desktops() == 1 else 1
        xdotool("set_num_desktops", wanted)
        self.wait(lambda: desktops() == wanted)

    def settle(self):
        """Wait until the game has had everything sent so far, to see that it did nothing."""
        self._wait_for_window_manager()
        self.call("update")

    def ending(self):
        """The exit status and whatever went to stderr."""
        _, errors = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, errors

    def stop(self):
        if self.process.returncode is None:
            self.process.kill()
            errors = self.ending()[1]
            assert errors == "", errors


def without_display():
    return {name: value for name, value in os.environ.items() if name != "DISPLAY"}
