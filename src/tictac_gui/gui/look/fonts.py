"""Fonts by their true size in pixels, and the scale: a unit is a pixel at scale 1."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from ...words.languages import Language

Font = tuple[str, int, str]

BODY_PIXELS = 15
LEAST_DRAWABLE = 0.25  # as a scale. A tiling window manager may give a window any size at all.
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
        self.width, self._looks = lru_cache(512)(self._measure_width), cache(self._measure_looks)
        self.pixels_per_inch = root.winfo_fpixels("1i")
        self.speak(language)
        if system == "x11":
            self._calibrate()

    def speak(self, language: Language) -> None:
        own = language.font and self._drawn_in(self.font(BODY_PIXELS, family=language.font), " ")
        self.family: str = own if own and own == language.font else self._usual_family

    def can_speak(self, language: Language) -> bool:
        return self.family == language.font or self.can_draw(language.name)

    def _calibrate(self) -> None:
        """Xft.dpi enlarges fonts behind Tk's back, but an em space shows their true size."""
        body = self.font(BODY_PIXELS)
        em, line = self.width("\N{EM SPACE}", body), self.metric(body, "linespace")
        if em != BODY_PIXELS and em <= line <= 1.6 * em:  # a Tk without Xft has no em space
            true_inch = round(self.pixels_per_inch * em / BODY_PIXELS / 12) * 12
            self._zoom, self.pixels_per_inch = true_inch / self.pixels_per_inch, true_inch

    def font(self, pixels: float, weight: str = "normal", family: str = "") -> Font:
        return family or self.family, -max(1, round(pixels / self._zoom)), weight

    def mark(self, pixels: float) -> Font:
        return self.font(pixels, "bold", self._mark_family)

    def keep(self, font: Font) -> Font:
        """Loading a font takes milliseconds, and Tk drops one as soon as no widget is using it."""
        self._kept[font] = self._kept.pop(font, 0) or self._keeper.create_text(0, 0, font=font)
        if len(self._kept) > _MOST_KEPT:
            self._keeper.delete(self._kept.pop(next(iter(self._kept))))
        return font

    def _measure_width(self, text: str, font: Font) -> int:
        return self._tk.getint(self._tk.call("font", "measure", self.keep(font), text))

    def metric(self, font: Font, name: str) -> int:
        return self._tk.getint(self._tk.call("font", "metrics", self.keep(font), f"-{name}"))

    def can_draw(self, text: str) -> bool:
        """Tk will not say, but a missing character takes the font and the width of any other."""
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


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Scale(NamedTuple):
    factor: float
    fonts: Fonts
    small: Font
    body: Font
    heading: Font
    title: Font

    @classmethod
    def of(cls, factor: float, fonts: Fonts) -> Scale:
        """Sizes are rounded down, so that text never outgrows its box."""
        factor = max(factor, LEAST_DRAWABLE)
        sizes = (13, "normal"), (BODY_PIXELS, "normal"), (18, "bold"), (27, "bold")
        return cls(factor, fonts, *(fonts.font(int(it * factor + 0.2), kind) for it, kind in sizes))

    def px(self, units: float) -> int:
        return max(1, round(units * self.factor))

    def fit(
        self, name: str, units: float, *fonts: Font, sentence: Callable[[str], str] = str
    ) -> tuple[str, Font]:
        """The sentence about `name` and the first font that fits; else the name is cut short."""
        for font in fonts:
            if self.fonts.width(sentence(name), font) <= self.px(units):
                return sentence(name), font
        while name and self.fonts.width(sentence(f"{name}..."), fonts[-1]) > self.px(units):
            name = name[:-1].rstrip()
        return sentence(f"{name}..."), fonts[-1]

    def wrapped(self, text: str, units: float) -> dict[str, object]:
        """A label's options for as few lines as will fit, and those about equally long."""
        length, whole = self.px(units), self.fonts.width(text, self.body)
        if whole > length:
            longest = max(self.fonts.width(f"{word} ", self.body) for word in text.split(" "))
            length = min(length, whole // (whole // length + 1) + longest)
        return {"text": text, "font": self.body, "wraplength": length}

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        """Edges are rounded, and not lengths, so that boxes which line up still do."""
        x, y = round(box.x * self.factor), round(box.y * self.factor)
        right, bottom = (round(it * self.factor) for it in (box.x + box.width, box.y + box.height))
        return x, y, right - x, bottom - y

    def put(self, widget: tk.Widget, box: Box) -> None:
        x, y, width, height = self.pixels(box)
        widget.place(x=x, y=y, width=width, height=height)
