"""What the windows over the game share: the one slot, the frame, messages and tables."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Sequence
from functools import partial
from tkinter import ttk
from types import TracebackType
from typing import Literal, NamedTuple

from ...storage.database import Unavailable
from ...words import window
from ...words.game import NO, TITLE, YES
from ...words.languages import Wording, plain
from ..events import ARROWS, Events, Key, guard_clicks, last_focus
from ..look.fonts import Font
from ..look.theme import RING
from ..timers import Action, nothing
from ..window.frame import WindowFrame

MARGIN, TEXT_WIDTH, CELL_MARGIN = 24, 330, 14
TITLE_BAR, BORDERS = 26, 16  # guesses, as a window's frame is unknown until it is on screen
LEAST_LEGIBLE = 0.7  # of the screen's own scale
DIALOGS_TIMER = "dialog"  # which stops when it closes
_GAP_COLUMN = 9  # between the buttons on the left and those on the right


class DialogSlot:
    """Every other window goes through it, so that there is never more than one."""

    def __init__(self, frame: WindowFrame, events: Events, refresh: Action) -> None:
        self.root, self.theme, self.frame = frame.root, frame.theme, frame
        self.events, self.refresh = events, refresh
        self.current: Dialog | None = None
        self.is_lent = False  # to the system's file chooser
        self._last_error = ""
        self._waiting: dict[object, Action] = {}
        self.root.report_callback_exception = self.report
        # A click on the main window during a grab would take the keyboard from the dialog.
        self.root.protocol("WM_TAKE_FOCUS", self.raise_current)

    @property
    def is_busy(self) -> bool:
        return self.is_lent or self.current is not None

    def act(self, action: Action) -> None:
        """A grab does not stop every event, so each action checks for a dialog here."""
        self._last_error = ""
        if self.is_busy:
            self.raise_current()
        else:
            action()
        self.refresh()

    def report(self, kind: type, error: BaseException, trace: TracebackType | None) -> None:
        """Once for each action, or the report of a fault in drawing could never be dismissed."""
        if repr(error) != self._last_error:
            self._last_error, detail = repr(error), f"{kind.__name__}: {error}"[:400]
            if sys.stderr:  # a double-click on Windows leaves none
                sys.__excepthook__(kind, error, trace)
            tell(self, TITLE(), window.ERROR(), detail, closable=False)

    def when_free(self, name: object, open_it: Action) -> None:
        """The last to wait opens first, and takes the place of any other of its name."""
        self._waiting[name] = open_it
        self._open_next()

    def raise_current(self) -> None:
        if self.current:
            self._restore_main_window()
            self.current.take_focus()

    def close_what_may_be_closed(self) -> None:
        while self.current and self.current.closable:
            self.current.close()

    def occupy(self, dialog: Dialog) -> None:
        if self.current:
            raise RuntimeError("A dialog is already open.")
        self.current, tcl = dialog, self.root.tk
        # Over a posted menu it would never get the keyboard. "#" marks Tk's copy of the menu bar.
        if any("#" in str(holder) for holder in tcl.splitlist(tcl.call("grab", "current"))):
            tcl.call("tk::MenuUnpost", "")
        self._restore_main_window()

    def vacate(self, title: str, then: Action) -> None:
        """Whatever a dialog goes on to do may find that the saved games cannot be used."""
        self.current = None
        self.frame.timers.cancel(DIALOGS_TIMER)
        last_focus(self.root).focus_force()
        try:
            then()
        except Unavailable as error:
            tell(self, title, window.NOT_DONE(), str(error))
        self.refresh()
        self._open_next()

    def _open_next(self) -> None:
        if self._waiting and not self.is_busy and self.root.children:  # none, after a quit
            self._waiting.popitem()[1]()

    def _restore_main_window(self) -> None:
        if self.root.state() == "iconic":  # its dialog would be invisible
            self.root.deiconify()


class Dialog(tk.Toplevel):
    """Built hidden: fill `body`, add buttons, then `show`."""

    closable = True

    def __init__(self, slot: DialogSlot, title: str, size: tuple[float, float]) -> None:
        """It grows with the main window, and shrinks for its rough `size` to fit within that."""
        self.slot = slot
        self.theme = theme = slot.theme
        (width, height), (across, down) = size, slot.frame.size
        across -= round(BORDERS * theme.density)
        factor = min(max(slot.frame.factor, theme.density), across / width, down / height)
        factor = theme.factor_for(width, height, max(factor, LEAST_LEGIBLE * theme.density))
        self.scale = scale = theme.size_dialog(factor)
        super().__init__(slot.root, class_=slot.root.winfo_class())
        self.withdraw()
        edge = theme.colours.rule  # or a dark frame would melt into a dark main window
        self.configure(background=theme.colours.page, highlightthickness=1)
        self.configure(highlightbackground=edge, highlightcolor=edge)
        self.title(title)
        self.transient(slot.root)
        self.resizable(False, False)
        if theme.system == "x11":
            self.attributes("-type", "dialog")
        self.first_focus: tk.Misc = self
        # What a chord does, or a letter in whatever script.
        self.shortcuts: dict[str, Action] = {"Escape": self.cancel, "Ctrl+W": self.cancel}

        self.body = ttk.Frame(self)  # words in it are set in by a control's ring, to line up
        self.body.pack(fill="both", padx=scale.px(MARGIN - RING), pady=(scale.px(MARGIN), 0))
        self._button_row = ttk.Frame(self)
        self._button_row.columnconfigure(_GAP_COLUMN, weight=1, minsize=scale.px(12))

        self.protocol("WM_DELETE_WINDOW", self.cancel)
        self.bind("<Map>", self._on_map)
        slot.events.listen(self, self.on_key)

    def add_label(self, text: str, font: Font, gaps: tuple[int, int], units: int = 0) -> None:
        """With those gaps above and below it, and wrapped to so many units."""
        wrap, above, below = (it and self.scale.px(it) for it in (units, *gaps))
        label = ttk.Label(self.body, text=text, font=font, wraplength=wrap)
        label.pack(anchor="w", padx=self.scale.px(RING), pady=(above, below))

    def add_button(
        self, label: str, command: Action, *, default: bool = False, at_left: bool = False
    ) -> ttk.Button:
        """The default button is the one that Enter presses."""
        row, margin = self._button_row, self.scale.px(MARGIN - RING)
        row.pack(fill="x", padx=margin, pady=margin)
        style = "Primary.TButton" if default else "TButton"
        button = ttk.Button(row, text=label, command=command, style=style)
        button.grid(row=0, column=len(row.children) + (0 if at_left else _GAP_COLUMN))
        if default:
            self.first_focus, self.shortcuts["Enter"] = button, button.invoke
        return button

    def show(self) -> None:
        if self.slot.events.second_click_in is self.slot.root:
            self.destroy()
            return
        self.slot.occupy(self)
        guard_clicks(self)
        self.update_idletasks()
        self._centre_over(self.slot.root)
        self.deiconify()

    def show_with_close(self, first_focus: tk.Misc | None = None) -> None:
        close = self.add_button(window.CLOSE(), self.close, default=True)
        self.first_focus = first_focus or close
        self.show()

    def take_focus(self) -> None:
        self.lift()
        last = last_focus(self)
        (self.first_focus if last is self else last).focus_force()

    def cancel(self) -> None:
        if self.closable:
            self.close()

    def close(self, then: Action = nothing) -> None:
        title = self.title()
        self.destroy()
        self.slot.vacate(title, then)

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        """Return whether the key was used."""
        letter = plain(key.character).upper() if key.place else ""
        if key.chord == "Enter" and isinstance(focus, ttk.Button):
            return False  # so that it presses that one
        if action := self.shortcuts.get(letter) or self.shortcuts.get(key.chord):
            action()
        elif key.chord in ("Left", "Right") and isinstance(focus, ttk.Button | ttk.Radiobutton):
            row = [it for it in focus.master.children.values() if type(it) is type(focus)]
            neighbour = row[(row.index(focus) + ARROWS[key.chord][1]) % len(row)]
            neighbour.focus_set()
            if isinstance(neighbour, ttk.Radiobutton):
                neighbour.invoke()
        else:
            return False
        return True

    def _centre_over(self, main: tk.Tk) -> None:
        """Tk cannot tell where a monitor ends, but the game itself is surely on one."""
        width = self.winfo_reqwidth()
        height = self.winfo_reqheight() + round(TITLE_BAR * self.theme.density)
        x = main.winfo_rootx() + (main.winfo_width() - width) // 2
        spare = main.winfo_height() - height  # if none, it rises: a task bar may be just below
        y = main.winfo_rooty() + min(spare // 2, spare)
        screen = self.winfo_screenwidth(), self.winfo_screenheight()
        # Window managers do not keep a window on the screen. Windows measures only the first one.
        if 0 <= x + width // 2 < screen[0] and 0 <= y + height // 2 < screen[1]:
            x, y = max(0, min(x, screen[0] - width)), max(0, min(y, screen[1] - height))
        self.geometry(f"+{x}+{y}")

    def _on_map(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self:  # a grab any sooner fails while a mouse button is down
            self.update_idletasks()  # Tab passes over whatever is not yet mapped
            self.grab_set()
            self.take_focus()


class Message(Dialog):
    def __init__(self, slot: DialogSlot, texts: Sequence[str], closable: bool) -> None:
        title, headline, detail = texts
        super().__init__(slot, title, (TEXT_WIDTH + 2 * MARGIN + 4, 260))
        self.closable = closable
        self.add_label(headline, self.scale.heading, (0, 8), TEXT_WIDTH)
        self.add_label(detail, self.scale.body, (0, 0), TEXT_WIDTH)
        ttk.Frame(self.body, width=self.scale.px(TEXT_WIDTH + 2 * RING)).pack()


def tell(slot: DialogSlot, *texts: str, closable: bool = True) -> None:
    """A title, a headline and a detail, with OK, as soon as the slot is free."""

    def show() -> None:
        message = Message(slot, texts, closable)
        message.add_button(window.OK(), message.close, default=True)
        message.show()

    slot.when_free(texts, show)


def ask(slot: DialogSlot, *texts: str, on_yes: Action, closable: bool = True) -> None:
    """A title, a headline and a question, with Yes and No."""
    message = Message(slot, texts, closable)
    yes = message.add_button(YES(), partial(message.close, on_yes))
    no = message.add_button(NO(), message.close, default=True)
    for word, button in ((YES(), yes), (NO(), no), (YES.english, yes), (NO.english, no)):
        message.shortcuts[plain(word[0]).upper()] = button.invoke
    message.show()


class Column(NamedTuple):
    title: Wording
    width: int  # it grows if its title needs more
    anchor: Literal["w", "center"] = "w"


class Table(ttk.Frame):
    def __init__(self, dialog: Dialog, columns: Sequence[Column], on_select: Action) -> None:
        super().__init__(dialog.body)
        self._scale, self._columns = dialog.scale, columns
        places = list(range(len(columns)))
        self.view = ttk.Treeview(self, columns=places, show="headings", selectmode="browse")
        self.view.bind("<<TreeviewSelect>>", lambda _: on_select())

    def fill(self, rows: Sequence[Sequence[str]], height: int, *, is_large: bool = False) -> None:
        scale, view = self._scale, self.view
        view.configure(height=height, style="Large.Treeview" if is_large else "Treeview")
        font = scale.heading if is_large else scale.body
        items = [view.insert("", "end") for _ in rows]
        for place, (title, least, anchor) in enumerate(self._columns):
            units = max(least, scale.fonts.width(title(), scale.small) / scale.factor + CELL_MARGIN)
            view.heading(place, text=title(), anchor=anchor)
            view.column(place, width=scale.px(units), minwidth=scale.px(units), anchor=anchor)
            for item, cells in zip(items, rows, strict=True):  # as tkinter misquotes a whole row
                view.set(item, place, scale.fit(cells[place], units - CELL_MARGIN, font)[0])
        view.pack(side="left", fill="both", expand=True)
        if len(rows) > height:
            bar = ttk.Scrollbar(self, command=view.yview, takefocus=False)
            view.configure(yscrollcommand=bar.set)
            bar.pack(side="right", fill="y")

    @property
    def selected(self) -> int:
        return self.view.index(self.view.selection()[0])

    def select(self, index: int) -> None:
        """The nearest row to that, if there are any."""
        if rows := self.view.get_children():
            row = rows[max(0, min(index, len(rows) - 1))]
            self.view.selection_set(row)
            self.view.focus(row)
            self.view.see(row)
