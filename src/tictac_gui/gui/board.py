"""The board: a read-only Text widget whose `x|o|x` and `-----` rows draw as a grid."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from ..engine.rules import ROWS, SIZE, SQUARES, Position, Square, characters, winning_squares
from .look.theme import FontSpec, Theme
from .look.ttk_styles import BODY, SMALL

RULE = 3
SYMBOL_SIZES = 0.62, 0.54, 0.46, 0.38  # of a square's side
# How far the middle of a letter is above its baseline, in ems.
CAPITAL_MIDDLE, LOWERCASE_MIDDLE = 0.365, 0.275
TALL_LOWERCASE = "bdfhikltß"


class Note(NamedTuple):
    """A remark on a square: its words, and the colour behind it."""

    words: str
    fill: str
    font: str = BODY


class _Face(NamedTuple):
    """All that one square shows."""

    character: str
    ink: str
    is_winning: bool
    note: Note


class Board(tk.Text):
    """Tab stops centre the symbols; `|` and `-` are tiny and hidden in a band of colour."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, on_click: Callable[[Square], object] | None = None
    ) -> None:
        self._tiny = theme.font(2)  # a Tk without Xft takes size 1 for the default
        super().__init__(
            parent,
            font=self._tiny,
            width=1,
            height=1,
            wrap="none",
            takefocus=False,
            cursor="arrow",
            borderwidth=0,
            highlightthickness=0,
            padx=0,
            pady=0,
        )
        self._theme = theme
        self._side = self._rule = 1
        self._em, self._font = 1.0, self._tiny
        self._faces: dict[Square, _Face] = {}
        self._write_empty_grid()
        # Words go in labels over the text, so that the text is the game and nothing else.
        self._labels = {square: ttk.Label(self, justify="center") for square in SQUARES}
        self.bindtags((str(self), str(self.winfo_toplevel()), "all"))  # no selecting or scrolling
        if on_click:
            for widget in (self, *self._labels.values()):
                widget.bind("<ButtonPress-1>", partial(self._on_press, on_click))

    def resize(self, pixels: int) -> int:
        """Fit the grid to about `pixels` a side, and return its exact size."""
        self._faces.clear()
        theme = self._theme
        tiny_height = theme.metric(self._tiny, "linespace")
        self._rule = rule = max(theme.px(RULE), tiny_height)
        self._side = side = (pixels - (SIZE - 1) * rule) // SIZE
        stops: list[int | str] = []
        for left in range(0, SIZE * (side + rule), side + rule):
            stops += [left + side // 2, "center", left + side, "left", left + side + rule, "left"]
        self.configure(tabs=tuple(stops))

        for fraction in SYMBOL_SIZES:  # the largest at which this font's tall line fits a square
            if self._centre_symbols(side * fraction):
                break
        self.tag_configure("between_rows", spacing1=rule - tiny_height)
        return SIZE * side + (SIZE - 1) * rule

    def _centre_symbols(self, em: float) -> bool:
        """Pad a line of symbols of this size to a square's height. False if it is taller."""
        theme = self._theme
        self._em, self._font = em, theme.font(em, "bold")
        self.tag_configure("square", font=self._font)
        # Each row's first tab is lifted like a lowercase letter, so that all rows are equally tall.
        lift = round(em * (CAPITAL_MIDDLE - LOWERCASE_MIDDLE))
        self.tag_configure("lifted", offset=lift)
        above = round(self._side / 2 + em * LOWERCASE_MIDDLE) - theme.metric(self._font, "ascent")
        below = self._side - above - lift - theme.metric(self._font, "linespace")
        self.tag_configure("square", spacing1=max(0, above), spacing3=max(0, below))
        return above >= 0 and below >= 0

    def render(
        self,
        position: Position,
        symbols: Sequence[str],
        last_move: Square | None,
        notes: Mapping[Square, Note],
    ) -> None:
        colours, winning = self._theme.colours, winning_squares(position)
        self.configure(state="normal", background=colours.card)
        self.tag_configure("rule", background=colours.rule, foreground=colours.rule)
        for square, character in characters(position, symbols).items():
            ink, note = colours.ink, Note("", colours.card)
            if side := position.at(square):
                ink, _, tint = colours.side(side)
                if square == last_move:
                    note = Note("●", tint)
                if square in winning:
                    ink, note = colours.on_strong, Note(note.words, ink)
            face = _Face(character, ink, square in winning, notes.get(square, note))
            if face != self._faces.get(square):  # drawing all nine takes much of a frame
                self._faces[square] = face
                self._draw_symbol(square, face)
                self._draw_note(square, face)
        self.configure(state="disabled")

    def _write_empty_grid(self) -> None:
        for row in ROWS:
            if row is not ROWS[0]:
                self.insert("end", "\n", "rule", "-----\n", ("rule", "between_rows"))
            for square in row:
                if square is not row[0]:
                    self.insert("end", "|\t", "rule")
                self.insert("end", "\t \t", _tag("fill", square))

    def _draw_symbol(self, square: Square, face: _Face) -> None:
        fill, own = _tag("fill", square), _tag("symbol", square)
        font = self._font_to_fit(face.character)
        self.tag_configure(fill, background=face.note.fill)
        self.tag_configure(own, foreground=face.ink, underline=face.is_winning, font=font)
        self.tag_raise(own)
        plain, lifted = ("square", fill), ("square", fill, "lifted")
        is_short = face.character.islower() and face.character not in TALL_LOWERCASE
        symbol = face.character, (*(lifted if is_short else plain), own)
        self.replace(f"{fill}.first", f"{fill}.last", "\t", lifted, *symbol, "\t", plain)

    def _draw_note(self, square: Square, face: _Face) -> None:
        """In the middle of a free square, or in the corner of a taken one."""
        label, (words, fill, font) = self._labels[square], face.note
        label.configure(text=words, foreground=face.ink, background=fill)
        y, x = (index * (self._side + self._rule) for index in square)
        if not words:
            label.place_forget()
        elif face.character == " ":
            label.configure(font=font)
            label.place(x=x + self._side // 2, y=y + self._side // 2, anchor="center")
        else:
            inset = self._theme.px(4)
            label.configure(font=SMALL)
            label.place(x=x + self._side - 2 * inset, y=y + inset, anchor="ne")

    def _font_to_fit(self, character: str) -> FontSpec:
        shrink = 0.8 * self._side / max(1, self._theme.width(character, self._font))
        return self._theme.font(self._em * min(1, shrink), "bold")

    def _on_press(self, on_click: Callable[[Square], object], event: tk.Event[tk.Misc]) -> None:
        x, y = event.x, event.y
        if event.widget is not self:
            x, y = x + event.widget.winfo_x(), y + event.widget.winfo_y()
        pitch = self._side + self._rule
        square = (y + self._rule // 2) // pitch, (x + self._rule // 2) // pitch
        if square in SQUARES:
            on_click(square)


def _tag(kind: str, square: Square) -> str:
    return f"{kind}{square[0]}{square[1]}"
