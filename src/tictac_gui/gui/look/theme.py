"""What every window draws with: the fonts, the colours, and the scales that suit the screen."""

import tkinter as tk

from ...words import languages
from ...words.game import TITLE
from ...words.languages import Language
from ...words.lessons import BADGE
from .fonts import Font, Fonts, Scale
from .palettes import Palette
from .styles import Styles

# What the frame, the menu bar and a desktop's panels take from the screen, in pixels at 96 dpi.
SCREEN_MARGINS = 16, 100
LARGEST_DIALOG = 940, 600  # units
LEAST_DRAWABLE = 0.25  # as a scale. A tiling window manager may give a window any size at all.


def windowing_system(root: tk.Tk) -> str:
    """One of "x11", "win32" and "aqua"."""
    return str(root.tk.call("tk", "windowingsystem"))


class Theme:
    def __init__(self, root: tk.Tk, colours: Palette, language: Language) -> None:
        self._root, self.system = root, windowing_system(root)
        self.fonts = Fonts(root, self.system)
        self.fonts.speak(language)
        self.fonts.calibrate()
        self.density = max(1.0, round(self.fonts.pixels_per_inch / 96 * 4) / 4)
        screen = root.winfo_screenwidth(), root.winfo_screenheight()
        self.room = (
            screen[0] - round(SCREEN_MARGINS[0] * self.density),
            screen[1] - round(SCREEN_MARGINS[1] * self.density),
        )
        self.styles = Styles(root)
        for kind in ("Text", "Entry", "Menu"):
            root.option_add(f"*{kind}.cursor", "")  # the arrow, as none of them is typed in
        root.option_add("*Canvas.insertOffTime", 0)  # or its unseen caret would blink for ever
        self._dialog_scale: Scale | None = None
        self._followed: tuple[Palette, Language] | None = None
        self.follow(colours, language)

    def follow(self, colours: Palette, language: Language) -> None:
        if (colours, language) == self._followed:
            return
        self.colours, self._followed = colours, (colours, language)
        self.styles.paint(colours)
        self.fonts.speak(language)
        languages.use(language if self.can_speak(language) else languages.ENGLISH)
        self._root.title(TITLE())
        # For what does not grow with the main window.
        self.desktop_scale = self.size_dialog(self.factor_for(*LARGEST_DIALOG))
        if self.system == "x11":  # the others draw their own menus
            self._root.option_add("*Menu.font", self.desktop_scale.body)

    def scale(self, factor: float) -> Scale:
        return Scale.of(max(factor, LEAST_DRAWABLE), self.fonts)

    def factor_for(self, width: float, height: float, wanted: float = 0) -> float:
        """`wanted`, or else the screen's own scale, as far as so many units fit on the screen."""
        return min(wanted or self.density, self.room[0] / width, self.room[1] / height)

    def size_dialog(self, factor: float) -> Scale:
        """Call this before a dialog is built. The dialogs share their styles."""
        scale = self.scale(factor)
        if scale != self._dialog_scale:
            self._dialog_scale = scale
            self.styles.size_dialogs(scale)
            for kind in ("Text", "Entry", "Listbox", "TEntry", "TCombobox"):
                # Or else each would first load a default font that is never seen.
                self._root.option_add(f"*{kind}.font", scale.body)
        return scale

    def draw_badge(self, canvas: tk.Canvas, x: int, y: int, font: Font) -> None:
        """Words on a ribbon, which nobody can take for a symbol."""
        down = round(0.6 * self.fonts.metric(font, "linespace"))
        across = self.fonts.width(BADGE(), font) // 2 + 2 * down
        right = (across, -down), (across - down, 0), (across, down)
        outline = [(x + sign * a, y + sign * b) for sign in (1, -1) for a, b in right]
        canvas.create_polygon(outline, fill=self.colours.good)
        canvas.create_text(x, y, text=BADGE(), font=font, fill=self.colours.on_strong)

    def can_speak(self, language: Language) -> bool:
        return self.fonts.family == language.font or self.fonts.can_draw(language.name)
