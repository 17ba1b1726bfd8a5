"""What every window over the game has: a body, a row of buttons, its keys and its place."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from ...words import window
from ...words.languages import plain
from ..events import guard_clicks, last_focus
from ..keys import Key
from ..look.fonts import Font
from ..look.scale import Box, Size
from ..look.styles import RING
from ..timers import Action, nothing
from .placed_button import PlacedButton
from .slot import DialogSlot

MARGIN = 24
# These two are guesses, as a window's frame is unknown until it is on screen.
TITLE_BAR = 26
BORDERS = 16
LEAST_LEGIBLE = 0.7  # of the screen's own scale
_GAP_COLUMN = 9  # between the buttons on the left and those on the right


class Dialog(tk.Toplevel):
    """A window over the game. It is built hidden: fill `body`, add buttons, then `show`."""

    closable = True
    is_resizable = False

    def __init__(self, slot: DialogSlot, title: str, rough_size: Size) -> None:
        self.slot = slot
        self.theme = slot.theme
        self.scale = self.theme.size_dialog(_factor_for(rough_size, slot))
        super().__init__(slot.root, class_=slot.root.winfo_class())
        self.withdraw()
        edge = self.theme.colours.rule  # or a dark frame would melt into a dark main window
        self.configure(background=self.theme.colours.page, highlightthickness=1)
        self.configure(highlightbackground=edge, highlightcolor=edge)
        self.title(title)
        if not self.is_resizable:  # a transient window cannot be maximised
            self.transient(slot.root)
            self.resizable(False, False)
            if self.theme.system == "x11":
                self.attributes("-type", "dialog")
        self.first_focus: tk.Misc = self
        # What a chord does, or a letter in whatever script.
        self.shortcuts: dict[str, Action] = {"Escape": self.cancel, "Ctrl+W": self.cancel}

        px = self.scale.px
        self.body = ttk.Frame(self)  # words in it are set in by a control's ring, to line up
        self.body.pack(fill="both", padx=px(MARGIN - RING), pady=(px(MARGIN), 0))
        self._button_row = ttk.Frame(self)
        self._button_row.columnconfigure(_GAP_COLUMN, weight=1, minsize=px(12))

        self.protocol("WM_DELETE_WINDOW", self.cancel)
        self.bind("<Map>", self._on_map)
        slot.events.listen(self, self.on_key)

    def use_whole_window(self, size: Size) -> None:
        """Make `body` a stage of so many units with no margin, on which widgets are placed."""
        self.body.configure(width=self.scale.px(size.width), height=self.scale.px(size.height))
        self.body.pack(padx=0, pady=0)

    def place_button(
        self, label: str, action: Action, box: Box, *, is_primary: bool = False
    ) -> PlacedButton:
        """Put a button on the stage that `use_whole_window` has made."""
        button = PlacedButton(self.body, self.theme, self.scale, box, is_primary)
        button.configure(command=action)
        button.show(label)
        return button

    def move_focus_off_disabled(self) -> None:
        """Keep the keyboard from staying on a button that has just been disabled."""
        focus = last_focus(self)
        if isinstance(focus, ttk.Button) and focus.instate(["disabled"]):
            self.first_focus.focus_set()

    def add_label(self, text: str, font: Font, width: int, above: int = 0, below: int = 0) -> None:
        px = self.scale.px
        label = ttk.Label(self.body, **self.scale.wrapped(text, width, font))
        label.pack(anchor="w", padx=px(RING), pady=(px(above), px(below)))

    def add_button(
        self, label: str, command: Action, *, default: bool = False, at_left: bool = False
    ) -> ttk.Button:
        """Add one to the bottom row. The default button is the one that Enter presses."""
        row = self._button_row
        margin = self.scale.px(MARGIN - RING)
        row.pack(fill="x", padx=margin, pady=margin)
        style = "Primary.TButton" if default else "TButton"
        button = ttk.Button(row, text=label, command=command, style=style)
        button.grid(row=0, column=len(row.children) + (0 if at_left else _GAP_COLUMN))
        if default:
            self.first_focus = button
            self.shortcuts["Enter"] = button.invoke
        return button

    def show(self, keep_clear: Sequence[Box] = ()) -> None:
        """Open over the main window, and if it can, off those parts of the screen."""
        if self.slot.events.second_click_in is self.slot.root:
            self.destroy()
            return
        self.slot.occupy(self)
        guard_clicks(self)
        self.update_idletasks()
        self._place_over(self.slot.root, keep_clear)
        self.deiconify()

    def show_with_close(self, first_focus: tk.Misc | None = None) -> None:
        close = self.add_button(window.CLOSE(), self.close, default=True)
        self.first_focus = first_focus or close
        self.show()

    def take_focus(self) -> None:
        if self.state() == "iconic":
            self.deiconify()
        self.lift()
        last = last_focus(self)
        focus = self.first_focus if last is self else last
        focus.focus_force()

    def cancel(self) -> None:
        if self.closable:
            self.close()

    def close(self, then: Action = nothing) -> None:
        self.destroy()
        self.slot.vacate(then)

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        """Act on a key, and return whether it was used."""
        if key.chord == "Enter" and isinstance(focus, ttk.Button):
            return False  # so that it presses that one
        letter = plain(key.character).upper() if key.place else ""
        if action := self.shortcuts.get(letter) or self.shortcuts.get(key.chord):
            action()
        elif key.chord in ("Left", "Right") and isinstance(focus, ttk.Button | ttk.Radiobutton):
            _focus_neighbour(focus, step=1 if key.chord == "Right" else -1)
        else:
            return False
        return True

    def _place_over(self, main: tk.Tk, keep_clear: Sequence[Box]) -> None:
        """Stay within the game's window, since Tk cannot tell where a monitor ends."""
        width = self.winfo_reqwidth()
        height = self.winfo_reqheight() + round(TITLE_BAR * self.theme.density)
        spare_across = main.winfo_width() - width
        spare_down = main.winfo_height() - height
        places = []
        for down in (0.5, 0.02, 0.98):  # the middle comes first, and so wins a tie
            for across in (0.5, 0.02, 0.98):
                x = main.winfo_rootx() + spare_across * across
                # One that is too tall rises, as a task bar may be just below.
                y = main.winfo_rooty() + min(spare_down * down, spare_down)
                places.append(Box(x, y, width, height))
        place = min(places, key=lambda place: sum(map(place.overlap, keep_clear)))

        x, y = round(place.x), round(place.y)
        screen = Size(self.winfo_screenwidth(), self.winfo_screenheight())
        # Window managers do not keep a window on the screen. Windows measures only the first one.
        if 0 <= x + width // 2 < screen.width and 0 <= y + height // 2 < screen.height:
            x = max(0, min(x, screen.width - width))
            y = max(0, min(y, screen.height - height))
        self.geometry(f"+{x}+{y}")

    def _on_map(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self:  # a grab any sooner fails while a mouse button is down
            self.update_idletasks()  # Tab passes over whatever is not yet mapped
            if self.slot.root.children:  # or else a logout has ended the game meanwhile
                self.grab_set()
                self.take_focus()


def _factor_for(size: Size, slot: DialogSlot) -> float:
    """A dialog's scale. It grows with the main window, and shrinks to fit within that."""
    theme = slot.theme
    main = slot.frame.size
    room = Size(main.width - round(BORDERS * theme.density), main.height)
    factor = min(max(slot.frame.factor, theme.density), size.factor_within(room))
    return theme.factor_for(size, wanted=max(factor, LEAST_LEGIBLE * theme.density))


def _focus_neighbour(button: ttk.Button | ttk.Radiobutton, step: int) -> None:
    row = [other for other in button.master.children.values() if type(other) is type(button)]
    neighbour = row[(row.index(button) + step) % len(row)]
    neighbour.focus_set()
    if isinstance(neighbour, ttk.Radiobutton):
        neighbour.invoke()
