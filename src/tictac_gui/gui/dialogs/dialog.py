"""Modal windows, one at a time."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ..input.double_clicks import guard_clicks
from ..input.key_names import ARROWS
from ..input.key_presses import Keyboard, last_focus
from ..look.theme import Theme
from ..look.ttk_styles import BODY, HEADING, RING
from ..menus import unpost_menu

MARGIN = 24
MESSAGE_WIDTH = 440
TITLE_BAR_PIXELS = 36  # a guess, as its height is unknown until it is on screen
_GAP_COLUMN = 9  # between the buttons on the left and those on the right


class Dialogs:
    """The one slot that every dialog goes through."""

    def __init__(
        self,
        root: tk.Tk,
        theme: Theme,
        keyboard: Keyboard,
        on_open: Callable[[], None],
        on_close: Callable[[], None],
    ) -> None:
        self.root, self.theme, self.keyboard = root, theme, keyboard
        self.current: Dialog | None = None
        self._on_open, self._on_close = on_open, on_close
        self._waiting: list[tuple[str, str, str]] = []
        # A click on the main window during a grab would take the keyboard from the dialog.
        root.protocol("WM_TAKE_FOCUS", self.raise_current)

    def tell(self, title: str, headline: str, detail: str, *, closable: bool = False) -> None:
        """Show a message with OK, as soon as the slot is free."""
        if self.current:
            if (title, headline, detail) not in self._waiting:
                self._waiting.append((title, headline, detail))
            return
        dialog = Dialog(self, title, closable=closable)
        dialog.add_message(headline, detail)
        dialog.add_button("OK", dialog.close, default=True)
        dialog.show()

    def ask(
        self,
        title: str,
        headline: str,
        question: str,
        on_yes: Callable[[], object],
        *,
        on_no: Callable[[], object] | None = None,
        closable: bool = False,
    ) -> None:
        """Ask Yes or No. No is the default."""
        dialog = Dialog(self, title, closable=closable, on_close=on_no)
        dialog.add_message(headline, question)
        dialog.add_button("Yes", lambda: dialog.close(then=on_yes))
        dialog.add_button("No", dialog.close, default=True)
        dialog.show()

    def raise_current(self) -> None:
        if self.current:
            self._restore_main_window()
            self.current.lift()
            self.current.take_focus()

    def occupy(self, dialog: Dialog) -> None:
        if self.current:
            raise RuntimeError("A dialog is already open.")
        self.current = dialog
        unpost_menu(self.root)
        self._restore_main_window()
        self._on_open()

    def vacate(self, then: Callable[[], object] | None) -> None:
        self.current = None
        last_focus(self.root).focus_force()
        if then:
            then()
        self._on_close()
        if self._waiting and not self.current and self.root.children:  # none, after a quit
            self.tell(*self._waiting.pop(0))

    def _restore_main_window(self) -> None:
        if self.root.state() == "iconic":  # its dialog would be invisible
            self.root.deiconify()


class Dialog(tk.Toplevel):
    """Built hidden: fill `body`, add buttons, then `show`."""

    def __init__(
        self,
        slot: Dialogs,
        title: str,
        *,
        closable: bool = True,
        on_close: Callable[[], object] | None = None,
    ) -> None:
        self.theme = theme = slot.theme
        super().__init__(slot.root, class_=slot.root.winfo_class(), background=theme.colours.page)
        self.withdraw()
        edge = theme.colours.rule  # a dark frame would melt into a dark main window
        self.configure(highlightthickness=1, highlightbackground=edge, highlightcolor=edge)
        self.title(title)
        self.transient(slot.root)
        self.resizable(False, False)
        if slot.keyboard.system == "x11":
            self.attributes("-type", "dialog")
        self.closable = closable
        self.first_focus: tk.Misc = self
        self.slot, self._on_close = slot, on_close
        self._default: ttk.Button | None = None

        margin = theme.px(MARGIN)
        self.body = ttk.Frame(self)
        self.body.pack(fill="both", padx=margin, pady=(margin, 0))
        self._button_row = ttk.Frame(self)
        self._button_row.pack(fill="x", padx=margin - theme.px(RING), pady=theme.px(MARGIN - RING))
        self._button_row.columnconfigure(_GAP_COLUMN, weight=1)

        self.protocol("WM_DELETE_WINDOW", self.cancel)
        self.bind("<Map>", self._on_map)
        slot.keyboard.listen(self, self.on_chord)

    def add_message(self, headline: str, detail: str) -> None:
        px = self.theme.px
        self.body.columnconfigure(0, minsize=px(340))
        for text, font, gap in ((headline, HEADING, 0), (detail, BODY, px(8))):
            label = ttk.Label(self.body, text=text, font=font, wraplength=px(MESSAGE_WIDTH))
            label.grid(sticky="w", pady=(gap, 0))

    def add_button(
        self,
        label: str,
        command: Callable[[], object],
        *,
        default: bool = False,
        at_left: bool = False,
    ) -> ttk.Button:
        """The default button is the one that Enter presses."""
        style = "Primary.Dialog.TButton" if default else "Dialog.TButton"
        button = ttk.Button(self._button_row, text=label, command=command, style=style)
        button.grid(row=0, column=len(self._button_row.children) + (0 if at_left else _GAP_COLUMN))
        if default:
            self._default = self.first_focus = button
        return button

    def show(self) -> None:
        self.slot.occupy(self)
        guard_clicks(self)
        self.update_idletasks()
        root, width = self.slot.root, self.winfo_reqwidth()
        height = self.winfo_reqheight() + round(TITLE_BAR_PIXELS * self.theme.density)
        x = _centre(width, root.winfo_rootx(), root.winfo_width(), root.winfo_screenwidth())
        y = _centre(height, root.winfo_rooty(), root.winfo_height(), root.winfo_screenheight())
        self.geometry(f"+{x}+{y}")
        self.deiconify()

    def take_focus(self) -> None:
        last = last_focus(self)
        (self.first_focus if last is self else last).focus_force()

    def cancel(self) -> None:
        if self.closable:
            self.close()

    def close(self, then: Callable[[], object] | None = None) -> None:
        """Close, and do `then`, or failing that `on_close`."""
        self.destroy()
        self.slot.vacate(then or self._on_close)

    def on_chord(self, chord: str, focus: tk.Misc) -> None:
        if chord == "Escape":
            self.cancel()
        elif chord == "Enter" and self._default:
            self._default.invoke()
        elif chord in ("Left", "Right") and isinstance(focus, ttk.Button | ttk.Radiobutton):
            row = list(focus.master.children.values())
            neighbour = row[(row.index(focus) + ARROWS[chord][1]) % len(row)]
            neighbour.focus_set()
            if isinstance(neighbour, ttk.Radiobutton):
                neighbour.invoke()

    def _on_map(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self:  # a grab any sooner fails while a mouse button is down
            self.grab_set()
            self.take_focus()


def _centre(length: int, parent_start: int, parent_length: int, screen_length: int) -> int:
    """Centre on the parent, and stay on the screen, which window managers do not see to."""
    start = parent_start + (parent_length - length) // 2
    if parent_start + parent_length <= 0 or parent_start >= screen_length:
        return start  # the parent is on a monitor that Tk cannot measure
    return max(0, min(start, screen_length - length))
