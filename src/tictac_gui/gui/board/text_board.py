"""A 3x3 board, which is a read-only Text widget."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from ...engine.rules import Square
from ..events import guard_clicks
from ..look.fonts import Font
from ..look.scale import Box, Scale
from ..look.theme import Theme
from ..look.updating import update
from .faces import Face, Surround, faces_of
from .glyphs import Glyph, glyph_for
from .picture import Picture

RULE = 4  # units
DOT = "•"
STRIP = 0.2  # of a square's side: the height of a caption
SMALLEST_CAPTION = 9  # pixels

OnSquare = Callable[[Square], object]
OnPoint = Callable[[Square | None], object]


class _Label(NamedTuple):
    text: str
    font: Font
    ink: str
    area: Box  # within its square


class TextBoard(tk.Text):
    """A 3x3 board, as a text area.

    Its `x|o|x` rows draw as a grid: tabs centre the marks, and `|` and `-` hide in colour.
    """

    def __init__(
        self, parent: tk.Misc, theme: Theme, on_click: OnSquare, on_point: OnPoint, size: int = 3
    ) -> None:
        self._tiny = theme.fonts.font(2)  # a Tk without Xft takes size 1 for the default
        super().__init__(parent, font=self._tiny, width=1, height=1, wrap="none", takefocus=False)
        self.configure(borderwidth=0, highlightthickness=0, padx=0, pady=0)
        self._theme = theme
        self._on_click = on_click
        self._on_point = on_point
        self._size = size
        self._side = 1  # of a square, in pixels
        self._rule = 1
        self._tag_colours: dict[str, str] = {}
        self._pointed: Square | None = None
        self._faces: dict[Square, Face] = {}
        self._labels: dict[tuple[Square, str], tk.Label] = {}
        self._glyph = cache(self._measure_glyph)
        self._write_empty_grid()
        self.bindtags((str(self), str(self.winfo_toplevel()), "all"))  # no selecting or scrolling
        guard_clicks(self)
        self.bind("<ButtonPress-1>", self._on_press)
        # Not <Enter>: a preview under a resting pointer would look like a move already made.
        self.bind("<Motion>", self._on_motion)
        self.bind("<Leave>", self._on_motion)

    def lay_out(self, box: Box, scale: Scale, rule_units: float = RULE) -> None:
        """Fill `box` as nearly as squares that are equal to the pixel can."""
        self._scale = scale
        self._faces.clear()
        self._glyph.cache_clear()
        room = scale.pixels(box)
        ascent = self._theme.fonts.metric(self._tiny, "ascent")
        descent = self._theme.fonts.metric(self._tiny, "descent")
        self._rule = rule = max(scale.px(rule_units), ascent + descent)
        self._side = side = max(2, (room.size.width - (self._size - 1) * rule) // self._size)
        stops: list[int | str] = []
        for left in range(0, self._size * (side + rule), side + rule):
            stops += [left + side // 2, "center", left + side, "left", left + side + rule, "left"]
        self.configure(tabs=tuple(stops))
        # One tab is raised and one is lowered, so that a row is a square tall whatever it holds.
        self.tag_configure("raised", offset=side // 2 - ascent)
        self.tag_configure("lowered", offset=side // 2 + descent - side)
        self.tag_configure("between_rows", spacing1=rule - ascent - descent)
        length = self._size * (side + rule) - rule
        self.place(x=room.x + (room.width - length) // 2, y=room.y, width=length, height=length)

    def render(self, picture: Picture) -> None:
        colours = self._theme.colours
        surround = Surround(colours, colours.card, picture.position.outcome)
        self.show_faces(faces_of(picture, surround), colours.card, colours.rule)

    def parts_in_play(self) -> list[Box]:
        """What a message should not cover. This board is all one, so nothing can be spared."""
        return []

    def middles(self) -> list[float]:
        """The middle of each column in pixels from the left, and so of each row from the top."""
        return [index * (self._side + self._rule) + self._side / 2 for index in range(self._size)]

    def show_faces(self, faces: Mapping[Square, Face], paper: str, rule: str) -> None:
        update(self, background=paper)
        self._colour_tag("rule", rule, "background", "foreground")
        for square, face in faces.items():
            # A plain square lets the paper show through, so new paper needs no work on it.
            fill, mark = _tags_of(square)
            self._colour_tag(fill, "" if face.fill == paper else face.fill, "background")
            self._colour_tag(mark, face.ink, "foreground")
            old_face = self._faces.get(square)
            if face != old_face:
                self._faces[square] = face
                self._draw(square, face, old_face)

    def _colour_tag(self, tag: str, colour: str, *options: str) -> None:
        """Give a tag a colour, if that is new: each change has Tk lay the text out again."""
        if self._tag_colours.get(tag) != colour:
            self._tag_colours[tag] = colour
            self.tag_configure(tag, dict.fromkeys(options, colour))

    def _write_empty_grid(self) -> None:
        for row, col in product(range(self._size), repeat=2):
            if col:
                self.insert("end", "|\t", "rule")
            elif row:
                self.insert("end", "\n", "rule", "-----\n", ("rule", "between_rows"))
            fill, mark = _tags_of((row, col))
            self.insert("end", "\t", (fill, "raised"), " ", (fill, mark), "\t", (fill, "lowered"))
        self.configure(state="disabled")

    def _draw(self, square: Square, face: Face, old: Face | None) -> None:
        fill, mark = _tags_of(square)
        if not old or old.character != face.character or old.is_large != face.is_large:
            glyph = Glyph(self._tiny, baseline=self._side // 2)
            if face.character != " ":
                glyph = self._glyph(face.character, face.is_large)
            self.tag_configure(mark, font=glyph.font, offset=self._side // 2 - glyph.baseline)
            self.configure(state="normal")
            self.replace(f"{mark}.first", f"{mark}.last", face.character, (fill, mark))
            self.configure(state="disabled")
        # What is no part of the game stays out of the text. The last of these is on top.
        self._show_label(square, "ghost", face.fill, self._ghost(face))
        self._show_label(square, "dot", face.fill, self._dot(face))
        self._show_label(square, "number", face.fill, self._number(face))
        self._show_label(square, "caption", face.fill, self._caption(face))

    def _ghost(self, face: Face) -> _Label | None:
        if not face.ghost:
            return None
        fonts = self._theme.fonts
        glyph = self._glyph(face.ghost, False)
        top = glyph.baseline - fonts.metric(glyph.font, "ascent")
        area = Box(0, top, self._side, fonts.metric(glyph.font, "linespace"))
        return _Label(face.ghost, glyph.font, face.ink, area)

    def _dot(self, face: Face) -> _Label | None:
        if not face.has_dot:
            return None
        corner = max(round(self._side * STRIP), min(self._side // 4, 14))
        area = Box(self._side - corner, 0, corner, corner)
        return _Label(DOT, self._theme.fonts.mark(corner * 1.3), face.ink, area)

    def _number(self, face: Face) -> _Label | None:
        if not face.number:
            return None
        fonts = self._theme.fonts
        pixels = max(
            SMALLEST_CAPTION * self._theme.density, min(self._side * 0.27, self._scale.px(20))
        )
        font = fonts.mark(pixels)
        text = str(face.number)
        inset = self._side // 16
        area = Box(inset, inset // 2, fonts.width(text, font), round(pixels))
        return _Label(text, font, face.ink, area)

    def _caption(self, face: Face) -> _Label | None:
        """Label a square in the largest font that fits, or not at all if none does."""
        if not face.caption:
            return None
        fonts = self._theme.fonts
        scale = self._scale
        side = self._side
        has_mark = face.character != " " or face.ghost
        smallest = fonts.font(SMALLEST_CAPTION * self._theme.density)
        for font in (scale.heading, scale.body, scale.small, smallest):
            line = fonts.metric(font, "linespace")
            is_low_enough = line <= 1.15 * STRIP * side or font is smallest
            if is_low_enough and fonts.width(face.caption, font) <= 0.96 * side:
                height = max(line, round(STRIP * side)) if has_mark else side
                area = Box(0, side - height, side, height)
                return _Label(face.caption, font, self._theme.colours.ink, area)
        return None

    def _show_label(self, square: Square, kind: str, fill: str, wanted: _Label | None) -> None:
        label = self._labels.get((square, kind))
        if not wanted:
            if label:
                label.place_forget()
            return
        if not label:
            label = self._labels[square, kind] = tk.Label(self, borderwidth=0, padx=0, pady=0)
            label.bindtags(self.bindtags())  # so that it is the board that is clicked
        font = self._theme.fonts.keep(wanted.font)
        update(label, text=wanted.text, font=font, foreground=wanted.ink, background=fill)
        row, col = square
        step = self._side + self._rule
        area = wanted.area
        label.place(
            x=col * step + area.x, y=row * step + area.y, width=area.width, height=area.height
        )
        label.lift()

    def _measure_glyph(self, character: str, is_large: bool) -> Glyph:
        return glyph_for(character, is_large, self._side, self._theme.fonts)

    def _square_under(self, event: tk.Event[Any]) -> Square | None:
        """The event may be a label's, so the screen's coordinates are the sure ones."""
        x = event.x_root - self.winfo_rootx()
        y = event.y_root - self.winfo_rooty()
        if min(x, y) < 0 or max(x, y) >= self.winfo_width():
            return None
        step = self._side + self._rule
        return (y + self._rule // 2) // step, (x + self._rule // 2) // step

    def _on_press(self, event: tk.Event[Any]) -> None:
        if square := self._square_under(event):
            self._on_click(square)

    def _on_motion(self, event: tk.Event[Any]) -> None:
        square = self._square_under(event)
        if event.type is tk.EventType.Leave and not is_within(self, event.x_root, event.y_root):
            square = None
        if square != self._pointed or not square:
            self._pointed = square
            self._on_point(square)


def is_within(widget: tk.Misc, x: int, y: int) -> bool:
    """Whether that point of the screen shows `widget` or something inside it."""
    under = str(widget.tk.call("winfo", "containing", x, y))
    return f"{under}.".startswith(f"{widget}.")


def _tags_of(square: Square) -> tuple[str, str]:
    """The tags of a square's fill and of its mark."""
    row, col = square
    return f"fill{row}{col}", f"mark{row}{col}"
