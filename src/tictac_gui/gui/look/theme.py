"""What every window draws with: the fonts, the colours, and the scale of the dialogs."""

from __future__ import annotations

import tkinter as tk

from ...words.languages import Language
from .fonts import Fonts
from .layout import Scale
from .palettes import Palette
from .ttk_styles import Styles

# What the frame, the menu bar and a desktop's panels take from the screen, in pixels at 96 dpi.
SCREEN_MARGINS = 16, 100
LARGEST_DIALOG = 1000, 600  # units


def windowing_system(root: tk.Tk) -> str:
    """One of "x11", "win32" and "aqua"."""
    return str(root.tk.call("tk", "windowingsystem"))


class Theme:
    def __init__(self, root: tk.Tk, colours: Palette, language: Language) -> None:
        self.system = windowing_system(root)
        self.fonts = Fonts(root, self.system)
        self.fonts.speak(language)
        self.fonts.calibrate()
        self.density = max(1.0, round(self.fonts.pixels_per_inch / 96 * 4) / 4)
        screen = root.winfo_screenwidth(), root.winfo_screenheight()
        self.room = (
            screen[0] - round(SCREEN_MARGINS[0] * self.density),
            screen[1] - round(SCREEN_MARGINS[1] * self.density),
        )
        self._root, self.styles, self.colours = root, Styles(root), colours
        for kind in (
            "Text",
            "Entry",
            "Menu",
        ):  # the arrow, as none of them is typed in
            root.option_add(f"*{kind}.cursor", "")
        root.option_add("*Canvas.insertOffTime", 0)  # or its unseen caret would blink for ever
        self.styles.paint(colours)
        self._size_dialogs()

    def scale(self, factor: float) -> Scale:
        return Scale.of(factor, self.fonts)

    def natural_factor(self, width: float, height: float) -> float:
        """The screen's own scale, or less if a window of so many units would not fit."""
        return min(self.density, self.room[0] / width, self.room[1] / height)

    def set_colours(self, colours: Palette) -> None:
        if colours is not self.colours:
            self.colours = colours
            self.styles.paint(colours)

    def speak(self, language: Language) -> None:
        self.fonts.speak(language)
        self._size_dialogs()

    def can_speak(self, language: Language) -> bool:
        return self.fonts.family == language.font or self.fonts.can_draw(language.name)

    def _size_dialogs(self) -> None:
        self.dialog_scale = self.scale(self.natural_factor(*LARGEST_DIALOG))
        self.styles.size_dialogs(self.dialog_scale)
        # Or else each would first load a default font that is never seen.
        menus = ["Menu"] if self.system == "x11" else []  # the others draw their own
        for kind in ("Text", "Entry", "Listbox", "TEntry", "TCombobox", *menus):
            self._root.option_add(f"*{kind}.font", self.dialog_scale.body)
