"""The board: a read-only Text widget whose `x|o|x` and `-----` rows draw as a grid."""

import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from ...engine.classic.rules import ROWS, SIZE, characters
from ...engine.rules import Side, Square
from ..input.double_clicks import guard_clicks
from ..look.layout import Box, Scale
from ..look.palettes import Palette
from ..look.theme import Theme
from .grid import Glyph, Grid
from .overlay import Overlay
from .picture import Picture, Tone

RULE = 4


class _Face(NamedTuple):
    character: str
    ink: str
    fill: str
    is_winning: bool


class Board(tk.Text):
    """Tab stops centre the marks; `|` and `-` are tiny and hidden in a band of colour."""

    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        on_click: Callable[[Square], object],
        on_point: Callable[[Square | None], object],
    ) -> None:
        self._tiny = theme.fonts.font(2)  # a Tk without Xft takes size 1 for the default
        super().__init__(
            parent,
            font=self._tiny,
            width=1,
            height=1,
            wrap="none",
            takefocus=False,
            borderwidth=0,
            highlightthickness=0,
            padx=0,
            pady=0,
        )
        self._theme, self._on_click, self._on_point = theme, on_click, on_point
        self._grid = Grid(1, 1)
        self._pointed: Square | None = None
        self._faces: dict[Square, _Face] = {}
        self._glyphs: dict[tuple[str, bool], Glyph] = {}
        self._drawn: tuple[Picture, Palette] | None = None
        self._overlay = Overlay(self, theme, self._listen_to_patch)
        self._write_empty_grid()
        self.bindtags((str(self), str(self.winfo_toplevel()), "all"))  # no selecting or scrolling
        self._listen_to(self)

    def lay_out(self, box: Box, scale: Scale) -> None:
        """The squares are equal to the pixel, so the grid may be a little smaller than `box`."""
        self.scale, self._drawn, fonts = scale, None, self._theme.fonts
        x, y, pixels, _ = scale.pixels(box)
        self._faces.clear()
        self._glyphs.clear()
        ascent, descent = (fonts.metric(self._tiny, it) for it in ("ascent", "descent"))
        rule = max(scale.px(RULE), ascent + descent)
        side = (pixels - (SIZE - 1) * rule) // SIZE
        self._grid = Grid(side, rule)
        stops: list[int | str] = []
        for left in range(0, SIZE * (side + rule), side + rule):
            stops += [left + side // 2, "center", left + side, "left", left + side + rule, "left"]
        self.configure(tabs=tuple(stops))
        # One tab is raised and one is lowered, so that a row is a square tall whatever it holds.
        self.tag_configure("raised", offset=side // 2 - ascent)
        self.tag_configure("lowered", offset=side // 2 + descent - side)
        self.tag_configure("between_rows", spacing1=rule - ascent - descent)
        size = self._grid.size
        self.place(x=x + (pixels - size) // 2, y=y, width=size, height=size)

    def render(self, picture: Picture) -> None:
        colours, position = self._theme.colours, picture.position
        before, self._drawn = self._drawn, (picture, colours)
        if before == self._drawn:
            return
        if not before or before[1] is not colours:
            self.configure(background=colours.card)
            self.tag_configure("rule", background=colours.rule, foreground=colours.rule)
        winning = position.winning_squares
        for square, character in characters(position, picture.symbols).items():
            owner, fill = position.at(square), self._fill(picture.note(square).tone)
            ink = colours.side(owner).strong if owner else colours.ink
            if square in winning:
                ink, fill = colours.on_strong, ink
            face = _Face(character, ink, fill, square in winning)
            if face != self._faces.get(square):  # drawing all nine takes much of a frame
                self._faces[square] = face
                self._draw(square, face)
        fills = {square: face.fill for square, face in self._faces.items()}
        self._overlay.draw(picture, self._grid, self.scale, fills, self._glyph)

    def _fill(self, tone: Tone | Side | None) -> str:
        colours = self._theme.colours
        if isinstance(tone, Side):
            return colours.side(tone).tint
        return str(getattr(colours, tone.value)) if tone else colours.card

    def _glyph(self, character: str, is_winning: bool = False) -> Glyph:
        if (character, is_winning) not in self._glyphs:
            glyph = self._grid.glyph(self._theme.fonts, character, is_winning=is_winning)
            self._glyphs[character, is_winning] = glyph
        return self._glyphs[character, is_winning]

    def _write_empty_grid(self) -> None:
        for row in ROWS:
            if row is not ROWS[0]:
                self.insert("end", "\n", "rule", "-----\n", ("rule", "between_rows"))
            for square in row:
                if square is not row[0]:
                    self.insert("end", "|\t", "rule")
                fill = _tag("fill", square)
                mark = fill, _tag("mark", square)
                self.insert("end", "\t", (fill, "raised"), " ", mark, "\t", (fill, "lowered"))
        self.configure(state="disabled")

    def _draw(self, square: Square, face: _Face) -> None:
        fill, mark = _tag("fill", square), _tag("mark", square)
        font, offset = self._tiny, 0
        if face.character != " ":
            font, baseline, _ = self._glyph(face.character, face.is_winning)
            offset = self._grid.side // 2 - baseline
        self.tag_configure(fill, background=face.fill)
        self.tag_configure(mark, foreground=face.ink, font=font, offset=offset)
        if self.get(f"{mark}.first", f"{mark}.last") != face.character:
            self.configure(state="normal")
            self.replace(f"{mark}.first", f"{mark}.last", face.character, (fill, mark))
            self.configure(state="disabled")

    def _listen_to_patch(self, patch: tk.Canvas) -> None:
        self._listen_to(patch)
        guard_clicks(patch)

    def _listen_to(self, widget: tk.Misc) -> None:
        widget.bind("<ButtonPress-1>", self._on_press)
        # Not <Enter>: a preview under a resting pointer would look like a move already made.
        for motion in ("<Motion>", "<Leave>"):
            widget.bind(motion, self._on_motion)

    def _square_under(self, event: "tk.Event[tk.Misc]") -> Square | None:
        """A patch may have moved since the event, so the screen's coordinates are the sure ones."""
        x, y = event.x_root - self.winfo_rootx(), event.y_root - self.winfo_rooty()
        return self._grid.square_at(x, y)

    def _on_press(self, event: "tk.Event[tk.Misc]") -> None:
        if square := self._square_under(event):
            self._on_click(square)

    def _on_motion(self, event: "tk.Event[tk.Misc]") -> None:
        square = self._square_under(event)
        if event.type is tk.EventType.Leave and not self._has_pointer(event):
            square = None
        if square != self._pointed:
            self._pointed = square
            self._on_point(square)

    def _has_pointer(self, event: "tk.Event[tk.Misc]") -> bool:
        under = str(self.tk.call("winfo", "containing", event.x_root, event.y_root))
        return under.startswith(str(self))


def _tag(kind: str, square: Square) -> str:
    return f"{kind}{square[0]}{square[1]}"
