"""What every window draws with: the fonts, the colours, and the screen's scale."""

import tkinter as tk

from ...words import languages
from ...words.common import TITLE
from ...words.languages import Language
from .fonts import Fonts
from .palettes import Palette
from .scale import Scale, Size
from .styles import Styles

# What the frame, the menu bar and a desktop's panels take from the screen, in pixels at 96 dpi.
SCREEN_MARGINS = Size(16, 100)
LARGEST_DIALOG = Size(940, 600)  # in units


def windowing_system(root: tk.Tk) -> str:
    """One of "x11", "win32" and "aqua"."""
    return str(root.tk.call("tk", "windowingsystem"))


class Theme:
    def __init__(self, root: tk.Tk, colours: Palette, language: Language) -> None:
        self.root = root
        self.system = windowing_system(root)
        self.fonts = Fonts(root, self.system, language)
        self.styles = Styles(root)
        self.density = max(1.0, round(self.fonts.pixels_per_inch / 96 * 4) / 4)
        self.room = Size(
            root.winfo_screenwidth() - round(SCREEN_MARGINS.width * self.density),
            root.winfo_screenheight() - round(SCREEN_MARGINS.height * self.density),
        )
        self._apply(colours, language)

    def follow(self, colours: Palette, language: Language) -> None:
        """Switch to these colours and this language, if they are new."""
        if colours != self.colours or language != self._language:
            self._apply(colours, language)

    def factor_for(self, size: Size, wanted: float = 0) -> float:
        """`wanted`, or else the screen's own scale, as far as so many units fit on the screen."""
        return min(wanted or self.density, size.factor_within(self.room))

    def size_dialog(self, factor: float) -> Scale:
        """Size the styles that dialogs share. Call it before one is built."""
        scale = Scale.of(factor, self.fonts)
        self.styles.size_dialogs(scale)
        return scale

    def _apply(self, colours: Palette, language: Language) -> None:
        self.colours: Palette = colours
        self._language: Language = language
        self.styles.paint(colours)
        self.fonts.speak(language)
        languages.use(language if self.fonts.can_speak(language) else languages.ENGLISH)
        self.root.title(TITLE())
        # This scale is for what does not grow with the main window.
        self.desktop_scale = self.size_dialog(self.factor_for(LARGEST_DIALOG))
        if self.system == "x11":  # the others draw their own menus
            self.root.option_add("*Menu.font", self.desktop_scale.body)
