"""Reads and works the game's window as a person would: by what its widgets show."""

import ctypes
import os
import re
import subprocess
import sys
import time
import tkinter as tk
from pathlib import Path

from tictac_gui.words.window import ABOUT, CHOOSE_SYMBOL, LANGUAGE

PROJECT = Path(__file__).resolve().parents[2]
IS_X11 = sys.platform not in ("win32", "darwin")
PLAY = [sys.executable, str(PROJECT / "play.pyw")]
PLAY_WITHOUT_TK = [
    sys.executable,
    "-c",
    "import runpy, sys; sys.modules['_tkinter'] = None; "
    f"runpy.run_path({PLAY[1]!r}, run_name='__main__')",
]
TIMEOUT = 15
# In Tcl, so that the real program is asked once, and cannot change while it is being read.
FIND_WIDGETS = """{kind within shown} {
    set found {}
    set waiting [winfo children $within]
    while {[llength $waiting]} {
        set waiting [lassign $waiting widget]
        if {[winfo class $widget] in {Menu Tictactoe Toplevel ComboboxPopdown}} continue
        if {$shown && [winfo manager $widget] eq ""} continue
        if {$kind in [list "" [winfo class $widget]]} {lappend found $widget}
        set waiting [concat [winfo children $widget] $waiting]
    }
    return $found
}"""


MEASURE = "w {list [winfo rootx $w] [winfo rooty $w] [winfo width $w] [winfo height $w]}"


def wait_until(condition, meanwhile=lambda: None):
    deadline = time.monotonic() + TIMEOUT
    while True:
        meanwhile()
        if result := condition():
            return result
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.005)


def run(*command):
    words = [str(word) for word in command]
    options = {"capture_output": True, "encoding": "utf-8", "stdin": subprocess.DEVNULL}
    return subprocess.run(words, check=True, timeout=60, **options).stdout


def xdotool(*words):
    return run("xdotool", *words)


def plain(label):
    """Without the dots, or the bracketed letter that a menu entry has in some scripts."""
    return re.sub(r"(\([A-Z]\))?(\.\.\.)?$", "", label)


def park_pointer():
    """In a corner, where it previews no square."""
    if IS_X11:
        xdotool("mousemove", 9999, 9999)
    elif sys.platform == "win32":
        ctypes.windll.user32.SetCursorPos(9999, 9999)


class Screen:
    """Subclasses give `call`, which runs a Tcl command in the game."""

    def ask(self, *words):
        return str(self.call(*words))

    def each(self, *words):
        return [str(item) for item in self.root.tk.splitlist(self.call(*words))]

    def widgets(self, kind, within=".", shown=True):
        """The widgets of one class (or all, for None), leaving out other windows."""
        return self.each("apply", FIND_WIDGETS, kind or "", str(within), int(shown))

    def text(self, widget):
        return self.ask(widget, "cget", "-text")

    def labels(self, within="."):
        """The words on labels and on cards, but not those on a board."""
        found = []
        for widget in [str(within), *self.widgets(None, within)]:
            kind = self.ask("winfo", "class", widget)
            if kind == "TLabel":
                found.append(self.text(widget))
            elif kind == "Canvas":
                names = filter(self._is_a_name, self.widgets("TButton", widget))
                found += [self.text(name).removesuffix(" ▾") for name in names]
                found += [text for text, _ in self.drawn_words(widget)]
        return list(filter(None, found))

    def _is_a_name(self, button):
        return ".Name." in self.ask(button, "cget", "-style")

    def name_button(self, side):
        names = filter(self._is_a_name, self.widgets("TButton"))
        return sorted(names, key=lambda name: self.box(name)[0])["xo".index(side)]

    def items(self, canvas, kind):
        return [
            item
            for item in self.each(canvas, "find", "all")
            if self.ask(canvas, "type", item) == kind
        ]

    def drawn_words(self, canvas):
        items = self.items(canvas, "text")
        return [(self.ask(canvas, "itemcget", item, "-text"), item) for item in items]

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
        return next(button for button in buttons if plain(self.text(button)) == label)

    def is_enabled(self, label):
        return self.ask(self.button(label), "instate", "!disabled") == "1"

    def menu(self, menu):
        """Each entry's index by its label, as the menu is when it is opened."""
        self.call("uplevel", "#0", self.ask(menu, "cget", "-postcommand"))
        last = self.ask(menu, "index", "end")
        indices = range(int(last) + 1 if last.isdigit() else 0)
        return {
            plain(self.ask(menu, "entrycget", index, "-label")): index
            for index in indices
            if self.ask(menu, "type", index) != "separator"
        }

    def menu_entries(self, menu=None):
        """Each entry's menu and index, by its label. The first of a name wins."""
        menu, entries = menu or self.ask(".", "cget", "-menu"), {}
        for label, index in self.menu(menu).items():
            entries.setdefault(label, (menu, index))
            if self.ask(menu, "type", index) == "cascade" and label != LANGUAGE():
                entries = self.menu_entries(self.ask(menu, "entrycget", index, "-menu")) | entries
        return entries

    def languages(self):
        parent, index = self.menu_entries()[LANGUAGE()]
        return self.menu_entries(self.ask(parent, "entrycget", index, "-menu"))

    def choose(self, label, entries=None):
        if label == ABOUT() and self.ask("info", "commands", "tkAboutDialog"):
            self.call("tkAboutDialog")  # as the application menu of macOS does
        else:
            menu, index = (entries or self.menu_entries())[label]
            self.call(menu, "invoke", index)
        self.call("update")

    def is_ticked(self, label, entries=None):
        menu, index = (entries or self.menu_entries())[label]
        return self.ask("set", "::" + self.ask(menu, "entrycget", index, "-variable")) == "1"

    def fields(self):
        """Those that are typed in, and not the lists to choose from."""
        found = self.widgets("TCombobox", self.front()) + self.widgets("TEntry", self.front())
        return [field for field in found if self.ask(field, "instate", "!readonly") == "1"]

    def fill(self, *texts):
        for field, text in zip(self.fields(), texts, strict=True):
            self.call(field, "delete", 0, "end")
            self.call(field, "insert", 0, text)

    def name_players(self, *names):
        self.choose("Players")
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

    def keys_of(self, side):
        """By rows, as they lie on the screen."""
        self.call("update", "idletasks")
        keys = self.each("winfo", "children", self.keypads()["xo".index(side)])
        return sorted(keys, key=lambda key: self.box(key)[1::-1])

    def key(self, side, number):
        return self.keys_of(side)[int(number) - 1]

    def prizes(self):
        """Whether each card offers a new symbol."""
        return [CHOOSE_SYMBOL() in self.card_buttons(side) for side in "xo"]

    def card_buttons(self, side):
        """The captions of those under the keypad."""
        card = self.ask("winfo", "parent", self.keypads()["xo".index(side)])
        buttons = set(self.widgets("TButton", card)) - {*self.keys_of(side), self.name_button(side)}
        return sorted(map(self.text, buttons))

    def keypad(self, side):
        """What its nine keys show, with "." for a blank one."""
        return "".join(self.text(key).strip() or "." for key in self.keys_of(side))

    def board_text(self, within=".", index=0):
        board = self.widgets("Text", within)[index]
        return self.ask(board, "get", "1.0", "end-1c").replace("\t", "")

    def board(self, within=".", index=0):
        """Nine characters, with "." for an empty square."""
        rows = self.board_text(within, index).split("\n")[::2]
        return "".join(rows).replace("|", "").replace(" ", ".")

    def small_boards(self, within="."):
        return [
            text
            for text in self.widgets("Text", within)
            if "|" in self.ask(text, "get", "1.0", "end")
        ]

    def ultimate(self, within="."):
        """Nine rows of nine characters."""
        boards = [
            self.board(self.ask("winfo", "parent", small), 0) for small in self.small_boards(within)
        ]
        return [
            "".join(board[row % 3 * 3 :][:3] for board in boards[row // 3 * 3 :][:3])
            for row in range(9)
        ]

    def cells(self, within="."):
        """The frames of Ultimate's nine boards."""
        return [self.ask("winfo", "parent", board) for board in self.small_boards(within)]

    def framed(self, colour):
        """The numbers of Ultimate's boards that have a frame of that colour."""
        frames = [self.ask(cell, "cget", "-highlightbackground") for cell in self.cells()]
        return [number for number, frame in enumerate(frames, 1) if frame == colour]

    def notes(self, within="."):
        """The words and signs on the squares' labels, by square number."""
        (board,) = self.widgets("Text", within)
        return self.notes_on(board)

    def notes_on(self, board):
        self.call("update", "idletasks")
        (left, top, side, _), found = self.box(board), {}
        for label in self.widgets("Label", board):
            x, y = self.middle(label)
            found.setdefault(3 * (y - top) // side * 3 + 3 * (x - left) // side + 1, []).append(
                self.text(label)
            )
        return {number: " ".join(sorted(words, key=len)) for number, words in found.items()}

    def fills(self, within="."):
        """Those of the squares that are not plain, by square number."""
        plain = self.ask(self.widgets("Text", within)[0], "cget", "-background")
        found = {number: self.fill_of(number, within) for number in range(1, 10)}
        return {number: fill for number, fill in found.items() if fill != plain}

    def fill_of(self, number, within="."):
        (board,) = self.widgets("Text", within)
        tag = "fill{}{}".format(*divmod(number - 1, 3))
        return self.behind(board, tag)

    def behind(self, board, tag):
        """A tag with no colour of its own shows the board's."""
        own = self.ask(board, "tag", "cget", tag, "-background")
        return own or self.ask(board, "cget", "-background")

    def rows(self, table=0):
        view = self.widgets("Treeview", self.dialog())[table]
        return [self.each(view, "item", row, "-values") for row in self.each(view, "children", "")]

    def status(self):
        (status,) = self.widgets("Entry")
        return self.ask(status, "get")

    def box(self, widget):
        return list(map(int, self.each("apply", MEASURE, str(widget))))

    def middle(self, widget):
        x, y, width, height = self.box(widget)
        return x + width // 2, y + height // 2

    def middle_of_square(self, number, within="."):
        x, y, width, height = self.box(self.widgets("Text", within)[0])
        row, col = divmod(int(number) - 1, 3)
        return x + width * (2 * col + 1) // 6, y + height * (2 * row + 1) // 6

    def wait(self, condition):
        return wait_until(condition, self.root.update)


class Local(Screen):
    """The game in this process: quick, but its presses pass through grabs."""

    def __init__(self, app):
        self.app, self.root = app, app.root
        self.call, self.has_closed = self.root.tk.call, False
        self.wait(self.app.window.board.winfo_viewable)

    def invoke(self, widget):
        self.call(widget, "invoke")
        if self.is_open():
            self.root.update()

    def press(self, label):
        self.invoke(self.button(label))

    def play(self, numbers):
        for number in numbers:
            self.invoke(self.key(self.app.sitting.table.position.turn.name.lower(), number))

    def still(self):
        """Wait for the colours to stop moving."""
        self.wait(lambda: not self.app.frame.timers.is_running("frame"))

    def point_at(self, number, event="<Motion>", within="."):
        x, y = self.middle_of_square(number, within)
        self.call(
            "event", "generate", self.widgets("Text", within)[0], event, "-rootx", x, "-rooty", y
        )
        self.root.update()

    def click_square(self, number, within="."):
        for event in ("<Button-1>", "<ButtonRelease-1>"):
            self.point_at(number, event, within)

    def type(self, *keys):
        """Such as "q" or "Return". They go to whatever has the focus."""
        for key in keys:
            if not self.focus():
                self.call("focus", "-force", self.ask("focus", "-lastfor", self.front()))
            # Without this flag, Windows means the key of that name on the number pad.
            state = 0x40000 if sys.platform == "win32" else 0
            self.call("event", "generate", self.wait(self.focus), f"<Key-{key}>", "-state", state)
            if self.is_open():
                self.root.update()

    def quit(self):
        if not self.has_closed:
            self.has_closed = True
            if self.is_open():  # or what is left to do would fail in the next test's event loop
                self.root.update_idletasks()
            self.app.quit()
            self.app.saved.close()

    def close(self, window="."):
        self.call(self.ask("wm", "protocol", window, "WM_DELETE_WINDOW"))

    def is_open(self):
        try:
            return bool(self.root.winfo_exists())
        except tk.TclError:
            return False


class Example(Local):
    """examples/window_game.py, in this process."""

    def __init__(self, root):
        self.root, self.call = root, root.tk.call
        self.wait(root.board.winfo_viewable)

    def dialogs(self):
        return [
            str(child) for child in self.root.children.values() if isinstance(child, tk.Toplevel)
        ]

    def play(self, numbers):
        for number in numbers:
            self.invoke(self.key(self.root.position.turn.name.lower(), number))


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
        _, errors = self.process.communicate(timeout=TIMEOUT)
        return self.process.returncode, errors

    def stop(self):
        if self.process.returncode is None:
            self.process.kill()
            errors = self.ending()[1]
            assert errors == "", errors


def without_display():
    return {name: value for name, value in os.environ.items() if name != "DISPLAY"}
