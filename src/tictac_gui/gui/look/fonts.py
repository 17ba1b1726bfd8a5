"""Fonts by their true size in pixels, and what they can draw."""

from __future__ import annotations

import tkinter as tk
from functools import cache, lru_cache
from typing import NamedTuple

from ...words.languages import Language


class Font(NamedTuple):
    family: str
    size: int  # below zero, as Tk takes that for pixels
    weight: str


BODY_PIXELS = 15
_MOST_KEPT = 32
_UNASSIGNED = "\u0378"  # no font has it, so it shows what a missing character looks like
# The board's rows cannot overlap, so the tighter a font's lines, the larger its marks can be.
_MARK_FAMILIES = {"x11": "DejaVu Sans", "win32": "Verdana", "aqua": "Verdana"}


class Fonts:
    def __init__(self, root: tk.Tk, system: str, language: Language) -> None:
        self._tk = root.tk
        self._usual_family = str(root.tk.call("font", "configure", "TkDefaultFont", "-family"))
        self._mark_family = _MARK_FAMILIES[system]
        self._keeper = tk.Canvas(root, name="fonts")
        self._kept: dict[Font, int] = {}
        self._zoom = 1.0
        self.width = lru_cache(512)(self._measure_width)
        self._looks = cache(self._measure_looks)
        self.pixels_per_inch = root.winfo_fpixels("1i")
        self.speak(language)
        if system == "x11":
            self._calibrate()

    def speak(self, language: Language) -> None:
        """Use the language's own font, if it has one and that is installed."""
        self.family: str = self._usual_family
        if language.font:
            own = self.font(BODY_PIXELS, family=language.font)
            if self._drawn_in(own, " ") == language.font:
                self.family = language.font

    def can_speak(self, language: Language) -> bool:
        return self.family == language.font or self.can_draw(language.name)

    def _calibrate(self) -> None:
        """Find the fonts' true size by an em space, as Xft.dpi enlarges them behind Tk's back."""
        body = self.font(BODY_PIXELS)
        em = self.width("\N{EM SPACE}", body)
        line = self.metric(body, "linespace")
        if em != BODY_PIXELS and em <= line <= 1.6 * em:  # a Tk without Xft has no em space
            true_inch = round(self.pixels_per_inch * em / BODY_PIXELS / 12) * 12
            self._zoom = true_inch / self.pixels_per_inch
            self.pixels_per_inch = true_inch

    def font(self, pixels: float, weight: str = "normal", family: str = "") -> Font:
        return Font(family or self.family, -max(1, round(pixels / self._zoom)), weight)

    def mark(self, pixels: float) -> Font:
        return self.font(pixels, "bold", self._mark_family)

    def signs(self, pixels: float) -> Font:
        """The font for ticks and crosses."""
        return self.font(pixels, "normal", self._mark_family)

    def fixed(self, pixels: float) -> Font:
        """The font for code, whose letters are equally wide."""
        return self.font(
            pixels, family=str(self._tk.call("font", "actual", "TkFixedFont", "-family"))
        )

    def keep(self, font: Font) -> Font:
        """Keep a font loaded, which takes milliseconds. Tk drops one that no widget is using."""
        item = self._kept.pop(font, None) or self._keeper.create_text(0, 0, font=font)
        self._kept[font] = item  # at the end, as the latest
        if len(self._kept) > _MOST_KEPT:
            oldest = next(iter(self._kept))
            self._keeper.delete(self._kept.pop(oldest))
        return font

    def _measure_width(self, text: str, font: Font) -> int:
        return self._tk.getint(self._tk.call("font", "measure", self.keep(font), text))

    def metric(self, font: Font, name: str) -> int:
        return self._tk.getint(self._tk.call("font", "metrics", self.keep(font), f"-{name}"))

    def can_draw(self, text: str) -> bool:
        """Whether the fonts have every character.

        Tk will not say, but a missing one takes the same font and width as any other that is.
        """
        fonts = self.font(BODY_PIXELS), self.font(BODY_PIXELS, family="Times")
        return all(
            any(self._looks(character, font) != self._looks(_UNASSIGNED, font) for font in fonts)
            for character in text
            if character > "\u024f"  # every font has the Latin letters
        )

    def _measure_looks(self, character: str, font: Font) -> tuple[int, str]:
        return self.width(character, font), self._drawn_in(font, character)

    def _drawn_in(self, font: Font, character: str) -> str:
        return str(self._tk.call("font", "actual", self.keep(font), "-family", "--", character))
