"""What every window over the game shares: the one slot, the frame, and plain messages."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from tkinter import ttk
from typing import Any

from ...words import window
from ...words.game import NO, YES, yes_or_no_for
from ...words.text import Text
from ..clicks import Clicks, guard_clicks
from ..keys import ARROWS, Key, KeyPresses, last_focus
from ..look.styles import RING
from ..look.theme import Theme
from ..timers import Action, Timers
from ..window.frame import WindowFrame

MARGIN, TEXT_WIDTH = 24, 330
TITLE_BAR, BORDERS = 26, 16  # guesses, as a window's frame is unknown until it is on screen
LEAST_LEGIBLE = 0.7  # of the screen's own scale
_GAP_COLUMN = 9  # between the buttons on the left and those on the right


class DialogSlot:
    """Every other window goes through it, so that there is never more than one."""

    def __init__(
        self,
        root: tk.Tk,
        theme: Theme,
        keys: KeyPresses,
        clicks: Clicks,
        frame: WindowFrame,
        refresh: Callable[[], None],
    ) -> None:
        self.root, self.theme, self.keys, self.clicks = root, theme, keys, clicks
        self.frame, self.refresh = frame, refresh
        self.current: Dialog | None = None
        self._is_lent = False
        self._waiting: dict[object, Callable[[], object]] = {}
        # A click on the main window during a grab would take the keyboard from the dialog.
        root.protocol("WM_TAKE_FOCUS", self.raise_current)

    @property
    def is_busy(self) -> bool:
        return self._is_lent or self.current is not None

    def when_free(self, name: object, open_it: Callable[[], object]) -> None:
        """What waits under one name opens once."""
        if self.is_busy:
            self._waiting[name] = open_it
        else:
            open_it()

    def raise_current(self) -> None:
        if self.current:
            self._restore_main_window()
            self.current.take_focus()

    def close_what_may_be_closed(self) -> None:
        while self.current and self.current.closable:
            self.current.close()

    @contextmanager
    def lent(self) -> Iterator[None]:
        """To the system's file chooser."""
        self._is_lent = True

        try:
            yield
        finally:
            self._is_lent = False

    def occupy(self, dialog: Dialog) -> None:
        if self.current:
            raise RuntimeError("A dialog is already open.")
        self.current = dialog
        self._unpost_menu()
        self._restore_main_window()

    def vacate(self, then: Callable[[], object] | None) -> None:
        self.current = None

        last_focus(self.root).focus_force()
        if then:
            then()
        self.refresh()
        if self._waiting and not self.current and self.root.children:  # none, after a quit
            self._waiting.pop(next(iter(self._waiting)))()

    def _restore_main_window(self) -> None:
        if self.root.state() == "iconic":  # its dialog would be invisible
            self.root.deiconify()

    def _unpost_menu(self) -> None:
        """A dialog that opens over a posted menu would never get the keyboard."""
        tcl = self.root.tk
        if any("#" in str(holder) for holder in tcl.splitlist(tcl.call("grab", "current"))):
            tcl.call("tk::MenuUnpost", "")  # "#" marks Tk's working copy of the menu bar


class Dialog(tk.Toplevel):
    """Built hidden: fill `body`, add buttons, then `show`."""

    def __init__(
        self,
        slot: DialogSlot,
        title: str,
        size: tuple[float, float],
        *,
        closable: bool = True,
        on_close: Action | None = None,
    ) -> None:
        """It grows with the main window, and shrinks for its rough `size` to fit within that."""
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
        self.closable, self.timers = closable, Timers(self)
        self.first_focus: tk.Misc = self
        self.slot, self._on_close = slot, on_close
        self._default: ttk.Button | None = None

        # The padding lines words up with the buttons. Controls have a ring, and need none.
        self.body = ttk.Frame(self, padding=(scale.px(RING), 0))
        self.body.pack(fill="both", padx=scale.px(MARGIN - RING), pady=(scale.px(MARGIN), 0))
        self._button_row = ttk.Frame(self)
        self._button_row.columnconfigure(_GAP_COLUMN, weight=1, minsize=scale.px(12))

        self.protocol("WM_DELETE_WINDOW", self.cancel)
        self.bind("<Map>", self._on_map)
        slot.keys.listen(self, self.on_key)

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
            self._default = self.first_focus = button
        return button

    def show(self) -> None:
        if self.slot.clicks.is_second_in(self.slot.root):
            self.destroy()
            return
        self.slot.occupy(self)
        guard_clicks(self)
        self.update_idletasks()
        self._centre_over(self.slot.root)
        self.deiconify()

    def take_focus(self) -> None:
        self.lift()
        last = last_focus(self)
        (self.first_focus if last is self else last).focus_force()

    def cancel(self) -> None:
        if self.closable:
            self.close()

    def close(self, then: Action | None = None) -> None:
        """Close, and do `then`, or failing that `on_close`."""
        self.destroy()
        self.slot.vacate(then or self._on_close)

    def destroy(self) -> None:
        self.timers.cancel_all()
        super().destroy()

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        """Return whether the key was used."""
        if key.chord in ("Escape", "Ctrl+W"):
            self.cancel()
        elif key.chord == "Enter" and self._default and not isinstance(focus, ttk.Button):
            self._default.invoke()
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
    def __init__(
        self, slot: DialogSlot, title: str, headline: str, detail: str, **options: Any
    ) -> None:
        super().__init__(slot, title, (TEXT_WIDTH + 2 * MARGIN + 4, 260), **options)
        scale, width = self.scale, self.scale.px(TEXT_WIDTH)
        self.body.columnconfigure(0, minsize=width)
        for text, font, gap in ((headline, scale.heading, 0), (detail, scale.body, scale.px(8))):
            label = ttk.Label(self.body, text=text, font=font, wraplength=width)
            label.grid(sticky="w", pady=(gap, 0))
        self.answers: dict[Text | None, ttk.Button] = {}  # those that a letter presses

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        typed = yes_or_no_for(key.character) if key.place else None
        if (answer := typed or yes_or_no_for(key.chord)) in self.answers:
            self.answers[answer].invoke()
            return True
        return super().on_key(key, focus)


def tell(slot: DialogSlot, *texts: str, then: Action | None = None, closable: bool = False) -> None:
    """A title, a headline and a detail, with OK, as soon as the slot is free."""

    def show() -> None:
        message = Message(slot, *texts, closable=closable, on_close=then)
        message.add_button(window.OK(), message.close, default=True)
        message.show()

    slot.when_free(texts, show)


def ask(
    slot: DialogSlot,
    title: str,
    headline: str,
    question: str,
    on_yes: Action,
    *,
    on_no: Action | None = None,
    closable: bool = False,
) -> None:
    message = Message(slot, title, headline, question, closable=closable, on_close=on_no)
    message.answers[YES] = message.add_button(YES(), partial(message.close, on_yes))
    message.answers[NO] = message.add_button(NO(), message.close, default=True)
    message.show()
