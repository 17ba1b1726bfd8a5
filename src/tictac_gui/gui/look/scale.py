"""Sizes. Layouts are written in units, and a unit is a pixel at scale 1."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable
from typing import Any, NamedTuple

from .fonts import BODY_PIXELS, Font, Fonts

LEAST_DRAWABLE = 0.25  # as a scale. A tiling window manager may give a window any size at all.

_CHINESE_OR_JAPANESE = "\u3001-\u30ff\u4e00-\u9fff\uff01-\uff60"
_NEVER_STARTS_A_LINE = "、。，：；！？）」』ー・ゃゅょっャュョッ"
# What a line of Chinese or Japanese may break after: one character, or a word of other letters.
_PIECE = re.compile(f"[（「『]?(?:[^{_CHINESE_OR_JAPANESE}\\s]+|.)[{_NEVER_STARTS_A_LINE}]* *")


class Size(NamedTuple):
    width: int
    height: int

    def times(self, factor: float) -> Size:
        return Size(round(self.width * factor), round(self.height * factor))

    def factor_within(self, room: Size) -> float:
        """The most by which this size can be scaled and still fit."""
        return min(room.width / self.width, room.height / self.height)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def size(self) -> Size:
        return Size(round(self.width), round(self.height))

    def columns(self, count: int) -> list[Box]:
        """This box, cut into so many that lie side by side."""
        width = self.width / count
        return [self._replace(x=self.x + index * width, width=width) for index in range(count)]

    def rows(self, count: int) -> list[Box]:
        height = self.height / count
        return [self._replace(y=self.y + index * height, height=height) for index in range(count)]

    def overlap(self, other: Box) -> float:
        """The area that the two share."""
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(0, across) * max(0, down)


class Fitted(NamedTuple):
    text: str
    font: Font


class Scale(NamedTuple):
    factor: float
    fonts: Fonts
    small: Font
    body: Font
    heading: Font
    title: Font

    @classmethod
    def of(cls, factor: float, fonts: Fonts) -> Scale:
        factor = max(factor, LEAST_DRAWABLE)

        def font(units: int, weight: str = "normal") -> Font:
            # Mostly rounded down, so that text never outgrows its box.
            return fonts.font(int(units * factor + 0.2), weight)

        return cls(
            factor,
            fonts,
            small=font(13),
            body=font(BODY_PIXELS),
            heading=font(18, "bold"),
            title=font(27, "bold"),
        )

    def px(self, units: float) -> int:
        """So many units in pixels. Anything but zero is at least one."""
        return max(1, round(units * self.factor)) if units else 0

    def fits(self, text: str, units: float, font: Font) -> bool:
        return self.fonts.width(text, font) <= self.px(units)

    def fit(
        self, name: str, units: float, *fonts: Font, sentence: Callable[[str], str] = str
    ) -> Fitted:
        """The sentence about `name`, in the first font that fits. If none does, `name` is cut."""
        for font in fonts:
            if self.fits(sentence(name), units, font):
                return Fitted(sentence(name), font)
        smallest = fonts[-1]
        while name and not self.fits(sentence(f"{name}..."), units, smallest):
            name = name[:-1].rstrip()
        return Fitted(sentence(f"{name}..."), smallest)

    def wrapped(self, text: str, units: float, font: Font | None = None) -> dict[str, Any]:
        """A label's options for `text`, in lines of at most so many units."""
        font = font or self.body
        if re.search(f"[{_CHINESE_OR_JAPANESE}]", text):
            text = "\n".join(self.broken(line, units, font) for line in text.split("\n"))
        return {"text": text, "font": font, "wraplength": self.px(units)}

    def boxed(self, text: str, box: Box, *, evenly: bool = False) -> dict[str, Any]:
        """A label's options for `text` in that box: in the usual font if it fits, or else small."""
        if not self.has_room_for(text, box):
            return self.wrapped(text, box.width, self.small)
        return self.wrapped(text, self._even_width(text, box.width) if evenly else box.width)

    def cut_to(self, text: str, box: Box, font: Font) -> str:
        """As much of a text as fits in the box, for words that are not ours and have no limit."""
        if self.has_room_for(text, box, font):
            return text
        room = self.px(box.height) // self.fonts.metric(font, "linespace")
        broken = [self.broken(line, box.width, font) for line in text.split("\n")]
        lines = "\n".join(broken).split("\n")[:room]
        lines[-1] += "..."
        return "\n".join(self.fit(line, box.width, font).text for line in lines)

    def has_room_for(self, text: str, box: Box, font: Font | None = None) -> bool:
        font = font or self.body
        height = self._count_lines(text, box.width, font) * self.fonts.metric(font, "linespace")
        return height <= self.px(box.height)

    def _even_width(self, text: str, units: float) -> float:
        """A width that gives no more lines than that one, and those about equally long."""
        lines = self._count_lines(text, units, self.body)
        if lines == 1:
            return units
        longest = max(self.fonts.width(piece, self.body) for piece in _PIECE.findall(text))
        even = (self.fonts.width(text, self.body) / lines + longest) / self.factor
        is_no_taller = even < units and self._count_lines(text, even, self.body) == lines
        return even if is_no_taller else units

    def _count_lines(self, text: str, units: float, font: Font) -> int:
        broken = [self.broken(line, units, font) for line in text.split("\n")]
        return len("\n".join(broken).split("\n"))

    def broken(self, text: str, units: float, font: Font) -> str:
        """Put in line ends. Tk breaks only at spaces, or else anywhere, even before a comma."""
        if self.fits(text, units, font):
            return text
        lines = [""]
        for piece in _PIECE.findall(text):
            if lines[-1] and not self.fits(lines[-1] + piece.rstrip(), units, font):
                lines.append("")
            lines[-1] += piece
        return "\n".join(line.rstrip() for line in lines)

    def pixels(self, box: Box) -> Box:
        """`box` in pixels. Edges are rounded, not lengths, so that boxes which line up still do."""
        left = round(box.x * self.factor)
        top = round(box.y * self.factor)
        right = round((box.x + box.width) * self.factor)
        bottom = round((box.y + box.height) * self.factor)
        return Box(left, top, right - left, bottom - top)

    def put(self, widget: tk.Widget, box: Box) -> None:
        x, y, width, height = self.pixels(box)
        widget.place(x=x, y=y, width=width, height=height)
