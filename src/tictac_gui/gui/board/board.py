"""The board: a read-only Text widget whose `x|o|x` and `-----` rows draw as a grid."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import cache
from itertools import product
from typing import Any

from ...engine.classic.rules import SIZE
from ...engine.rules import Square
from ..events import guard_clicks
from ..look.fonts import Box, Font, Scale
from ..look.theme import Theme, changes, update
from .picture import Face, Picture

RULE, DOT = 4, "•"
# How far the middle of a letter is above its baseline, in ems.
_CAPITAL_MIDDLE, _LOWERCASE_MIDDLE = 0.365, 0.275
_TALL_LOWERCASE = "bdfhikltß"
# These are shares of a square's side.
_LETTER_EM, _WINNING_LETTER_EM, _SIGN_EM, _WINNING_SIGN_EM = 0.66, 0.85, 0.5, 0.72
_WIDEST, _MOST_OFF_CENTRE, _STRIP = 0.74, 0.035, 0.2

OnSquare = Callable[[Square], object]
OnPoint = Callable[[Square | None], object]


class Board(tk.Text):
    """Tab stops centre the marks; `|` and `-` are tiny and hidden in a band of colour."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, on_click: OnSquare, on_point: OnPoint, size: int = SIZE
    ) -> None:
        self._tiny = theme.fonts.font(2)  # a Tk without Xft takes size 1 for the default
        super().__init__(parent, font=self._tiny, width=1, height=1, wrap="none", takefocus=False)
        self.configure(borderwidth=0, highlightthickness=0, padx=0, pady=0)
        self._theme, self._on_click, self._on_point, self._size = theme, on_click, on_point, size
        self._side = self._rule = 1
        self._pointed: Square | None = None
        self._faces: dict[Square, Face] = {}
        self._labels: dict[tuple[Square, str], tk.Label] = {}
        self._glyph = cache(self._measure_glyph)
        self._write_empty_grid()
        self.bindtags((str(self), str(self.winfo_toplevel()), "all"))  # no selecting or scrolling
        guard_clicks(self)
        self.bind("<ButtonPress-1>", self._on_press)
        # Not <Enter>: a preview under a resting pointer would look like a move already made.
        for motion in ("<Motion>", "<Leave>"):
            self.bind(motion, self._on_motion)

    def lay_out(self, box: Box, scale: Scale, rule_units: float = RULE) -> None:
        """The squares are equal to the pixel, so the grid may be a little smaller than `box`."""
        self._scale, fonts, count = scale, self._theme.fonts, self._size
        x, y, pixels, _ = scale.pixels(box)
        self._faces.clear()
        self._glyph.cache_clear()
        ascent, descent = (fonts.metric(self._tiny, it) for it in ("ascent", "descent"))
        self._rule = rule = max(scale.px(rule_units), ascent + descent)
        self._side = side = max(2, (pixels - (count - 1) * rule) // count)
        stops: list[int | str] = []
        for left in range(0, count * (side + rule), side + rule):
            stops += [left + side // 2, "center", left + side, "left", left + side + rule, "left"]
        self.configure(tabs=tuple(stops))
        # One tab is raised and one is lowered, so that a row is a square tall whatever it holds.
        self.tag_configure("raised", offset=side // 2 - ascent)
        self.tag_configure("lowered", offset=side // 2 + descent - side)
        self.tag_configure("between_rows", spacing1=rule - ascent - descent)
        length = count * (side + rule) - rule
        self.place(x=x + (pixels - length) // 2, y=y, width=length, height=length)

    def render(self, picture: Picture) -> None:
        colours = self._theme.colours
        faces = picture.faces(colours, colours.card, picture.position.outcome)
        self.show_faces(faces, colours.card, colours.rule)

    def show_faces(self, faces: Mapping[Square, Face], paper: str, rule: str) -> None:
        if changes(self, paper=paper, rule=rule):
            self.configure(background=paper)
            self.tag_configure("rule", background=rule, foreground=rule)
        for square, face in faces.items():
            if face != (was := self._faces.get(square)):  # drawing all nine takes much of a frame
                self._faces[square] = face
                self._draw(square, face, was)

    def _write_empty_grid(self) -> None:
        for row, col in product(range(self._size), repeat=2):
            if col:
                self.insert("end", "|\t", "rule")
            elif row:
                self.insert("end", "\n", "rule", "-----\n", ("rule", "between_rows"))
            fill, mark = f"fill{row}{col}", f"mark{row}{col}"
            self.insert("end", "\t", (fill, "raised"), " ", (fill, mark), "\t", (fill, "lowered"))
        self.configure(state="disabled")

    def _draw(self, square: Square, face: Face, was: Face | None) -> None:
        fill, mark = (f"{kind}{square[0]}{square[1]}" for kind in ("fill", "mark"))
        self.tag_configure(fill, background=face.fill)
        self.tag_configure(mark, foreground=face.ink)
        if not was or (was.character, was.is_large) != (face.character, face.is_large):
            font, offset = self._tiny, 0
            if face.character != " ":
                font, baseline = self._glyph(face.character, face.is_large)
                offset = self._side // 2 - baseline
            self.tag_configure(mark, font=font, offset=offset)
            self.configure(state="normal")
            self.replace(f"{mark}.first", f"{mark}.last", face.character, (fill, mark))
            self.configure(state="disabled")
        wanted = self._labels_for(face)
        for kind in ("ghost", "dot", "caption"):  # the last is on top
            if kind in wanted:
                self._put_label(square, kind, face.fill, *wanted[kind])
            elif (square, kind) in self._labels:
                self._labels[square, kind].place_forget()

    def _labels_for(self, face: Face) -> dict[str, tuple[str, Font, str, Box]]:
        """What is no part of the game stays out of the text."""
        scale, side, strip, labels = self._scale, self._side, round(self._side * _STRIP), {}
        if face.ghost:
            font, baseline = self._glyph(face.ghost, False)
            top = baseline - scale.fonts.metric(font, "ascent")
            area = Box(0, top, side, scale.fonts.metric(font, "linespace"))
            labels["ghost"] = face.ghost, font, face.ink, area
        if face.has_dot:
            corner = max(strip, min(side // 4, 14))  # larger, for its size, in a small square
            area = Box(side - corner, 0, corner, corner)
            labels["dot"] = DOT, scale.fonts.mark(corner * 1.3), face.ink, area
        if face.caption:
            larger = scale.heading, scale.body
            sizes = [it for it in larger if scale.fonts.metric(it, "linespace") <= 1.1 * strip]
            height = side if face.character == " " and not face.ghost else strip + 2
            words, font = scale.fit(face.caption, 0.94 * side / scale.factor, *sizes, scale.small)
            area = Box(0, side - height, side, height)
            labels["caption"] = words, font, self._theme.colours.ink, area
        return labels

    def _put_label(
        self, square: Square, kind: str, fill: str, text: str, font: Font, ink: str, area: Box
    ) -> None:
        if not (label := self._labels.get((square, kind))):
            label = self._labels[square, kind] = tk.Label(self, borderwidth=0, padx=0, pady=0)
            label.bindtags(self.bindtags())  # so that it is the board that is clicked
        update(label, text=text, font=self._theme.fonts.keep(font), foreground=ink, background=fill)
        left, top = (place * (self._side + self._rule) for place in reversed(square))
        label.place(x=left + area.x, y=top + area.y, width=area.width, height=area.height)
        label.lift()

    def _measure_glyph(self, character: str, is_large: bool) -> tuple[Font, int]:
        """The largest font whose full height fits, near the middle, and where its baseline goes."""
        fonts, side = self._theme.fonts, self._side
        is_short = character.islower() and character not in _TALL_LOWERCASE
        middle = _LOWERCASE_MIDDLE if is_short else _CAPITAL_MIDDLE
        if is_large:
            em = side * (_WINNING_LETTER_EM if character.isupper() else _WINNING_SIGN_EM)
        else:
            em = side * (_LETTER_EM if is_short else _SIGN_EM)
        while True:
            font = fonts.mark(em)
            ascent, descent = fonts.metric(font, "ascent"), fonts.metric(font, "descent")
            excess = max(
                (ascent + descent) / side,
                (ascent - em * middle) / (side * (0.5 + _MOST_OFF_CENTRE)),
                fonts.width(character, font) / (side * _WIDEST),
            )
            if excess <= 1 or em < 4:
                centred = round(side / 2 + em * middle)
                return font, min(max(centred, ascent), side - descent)
            em = min(em / excess, em - 1)

    def _square_under(self, event: tk.Event[Any]) -> Square | None:
        """The event may be a label's, so the screen's coordinates are the sure ones."""
        x, y = event.x_root - self.winfo_rootx(), event.y_root - self.winfo_rooty()
        row, col = ((it + self._rule // 2) // (self._side + self._rule) for it in (y, x))
        return (row, col) if min(x, y) >= 0 and max(x, y) < self.winfo_width() else None

    def _on_press(self, event: tk.Event[Any]) -> None:
        if square := self._square_under(event):
            self._on_click(square)

    def _on_motion(self, event: tk.Event[Any]) -> None:
        square = self._square_under(event)
        if event.type is tk.EventType.Leave:
            under = str(self.tk.call("winfo", "containing", event.x_root, event.y_root))
            square = square if f"{under}.".startswith(f"{self}.") else None
        if square != self._pointed:
            self._pointed = square
            self._on_point(square)
