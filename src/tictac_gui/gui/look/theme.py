"""The current scale and colours, and the fonts that go with them.

Lengths throughout the window are in units: a unit is a pixel at scale 1.
"""

from __future__ import annotations

import tkinter as tk

from .palettes import Palette
from .ttk_styles import BODY, HEADING, SMALL, TITLE, Styles

FontSpec = tuple[str, int, str]

_FONTS = {
    SMALL: (13, "normal"),
    BODY: (15, "normal"),
    HEADING: (19, "bold"),
    TITLE: (26, "bold"),
}
_POINTS_PER_INCH = 72


class Theme:
    def __init__(self, root: tk.Tk, colours: Palette) -> None:
        self._tk = root.tk
        self._styles = Styles(root)
        self._styles.paint(colours)
        self.colours = colours
        self.scale = 0.0

        self._family = str(self._tk.call("font", "configure", "TkDefaultFont", "-family"))
        as_tk_believes = root.winfo_fpixels("1i")
        pixels_per_inch = self._measure_inch() or as_tk_believes
        self._font_zoom = pixels_per_inch / as_tk_believes
        self.density = max(1.0, round(pixels_per_inch / 96 * 4) / 4)
        for name, (_, weight) in _FONTS.items():
            self._tk.call("font", "create", name, "-family", self._family, "-weight", weight)
        for kind in ("Text", "Entry"):  # or each would load a default font that is never seen
            root.option_add(f"*{kind}.font", BODY)

    def _measure_inch(self) -> int | None:
        """Xft.dpi enlarges fonts behind Tk's back, but an em space shows their true size."""
        font = self._family, _POINTS_PER_INCH, "normal"
        em, line = self.width("\N{EM SPACE}", font), self.metric(font, "linespace")
        return em if em <= line <= 1.6 * em else None  # a Tk without Xft has no em space

    def set_scale(self, scale: float) -> None:
        if scale != self.scale:
            self.scale = scale
            for name, (units, _) in _FONTS.items():
                self._tk.call("font", "configure", name, "-size", self.font(units * scale)[1])
            self._styles.resize(self.px)

    def set_colours(self, colours: Palette) -> None:
        if colours is not self.colours:
            self.colours = colours
            self._styles.paint(colours)

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def font(self, pixels: float, weight: str = "normal") -> FontSpec:
        return self._family, -max(1, round(pixels / self._font_zoom)), weight

    def width(self, text: str, font: str | FontSpec) -> int:
        return self._tk.getint(self._tk.call("font", "measure", font, text))

    def metric(self, font: str | FontSpec, name: str) -> int:
        return self._tk.getint(self._tk.call("font", "metrics", font, f"-{name}"))

    def fit(self, text: str, width: int, *fonts: str, tail: str = "") -> tuple[str, str]:
        """`text + tail` and the first font in which it fits; failing that, `text` is cut short."""
        for candidate in fonts:
            if self.width(text + tail, candidate) <= width:
                return text + tail, candidate
        while text and self.width(f"{text}...{tail}", fonts[-1]) > width:
            text = text[:-1].rstrip()
        return f"{text}...{tail}", fonts[-1]
