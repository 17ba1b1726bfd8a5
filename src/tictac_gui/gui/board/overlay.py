"""What a Text cannot draw: lines between squares, words, and marks that are only suggested.

Tk has no see-through widget. So each of these gets a small canvas, which repaints the board under
it and never covers a mark. The board's text stays the game, and nothing else.
"""

import tkinter as tk
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from ...engine.classic.rules import SQUARES, cased
from ...engine.rules import Square
from ..look.fonts import Font
from ..look.layout import Scale
from ..look.theme import Theme
from .grid import Glyph, Grid
from .picture import Picture, Stroke

Area = tuple[int, int, int, int]  # left, top, right, bottom

LAST_MOVE, THREAT = "•", "!"
# These are shares of a square's side.
_STRAIGHT_REACH, _DIAGONAL_REACH, _STROKE, _CAPTION = 0.12, 0.13, 0.045, 0.2
_DASHES = ((0, 0.22), (0.39, 0.61), (0.78, 1))


class Shape(NamedTuple):
    area: Area  # what it needs a canvas over
    kind: str
    points: tuple[float, ...]
    options: tuple[object, ...]


class Overlay:
    def __init__(self, board: tk.Text, theme: Theme, adopt: Callable[[tk.Canvas], object]) -> None:
        self._board, self._theme, self._adopt = board, theme, adopt
        self._patches: dict[Area, tuple[tk.Canvas, list[Shape]]] = {}
        self._spare: list[tk.Canvas] = []

    def draw(
        self,
        picture: Picture,
        grid: Grid,
        scale: Scale,
        fills: Mapping[Square, str],
        glyph_of: Callable[[str], Glyph],
    ) -> None:
        self._grid, self._scale, self._picture, self._fills = grid, scale, picture, fills
        shapes = [shape for stroke in self._strokes() for shape in self._links(stroke)]
        self._link_areas = [shape.area for shape in shapes]
        shapes += [shape for square in SQUARES for shape in self._remarks(square, glyph_of)]
        areas = dict.fromkeys(shape.area for shape in shapes)
        for area in [area for area in self._patches if area not in areas]:
            self._spare.append(self._patches.pop(area)[0])
            self._spare[-1].place_forget()
        everything = [*self._backdrop(), *shapes]
        for area in areas:
            self._paint(area, [shape for shape in everything if _overlap(shape.area, area)])

    def _paint(self, area: Area, shapes: list[Shape]) -> None:
        canvas, painted = self._patches.get(area) or (self._place_canvas(area), [])
        self._patches[area] = canvas, shapes
        if shapes != painted:
            canvas.delete("all")
            for _, kind, points, options in shapes:
                canvas.tk.call(canvas, "create", kind, *points, *options)
            canvas.move("all", -area[0], -area[1])

    def _place_canvas(self, area: Area) -> tk.Canvas:
        if not self._spare:
            self._spare.append(tk.Canvas(self._board, highlightthickness=0, borderwidth=0))
            self._adopt(self._spare[0])
        canvas, (left, top, right, bottom) = self._spare.pop(), area
        canvas.configure(background=self._theme.colours.card)
        canvas.place(x=left, y=top, width=right - left, height=bottom - top)
        return canvas

    def _backdrop(self) -> Iterator[Shape]:
        whole = 0, 0, self._grid.size, self._grid.size
        yield _rectangle(whole, self._theme.colours.rule)
        for square, fill in self._fills.items():
            yield _rectangle(self._area(square), fill)

    def _strokes(self) -> list[Stroke]:
        position = self._picture.position
        if winner := position.winner:
            return [Stroke(line, winner) for line in position.winning_lines]
        return list(self._picture.strokes)

    def _links(self, stroke: Stroke) -> Iterator[Shape]:
        """A bar from each square of the line into the next: dashed, if the line is blocked."""
        colours, side = self._theme.colours, self._grid.side
        ink, width = colours.side(stroke.side).strong, max(2, round(side * _STROKE))
        layers = [(ink, width)]
        if self._picture.position.winner:
            layers = [(ink, round(3.4 * width)), (colours.on_strong, round(1.6 * width))]
        for first, second in pairwise(stroke.line):
            down, across = second[0] - first[0], second[1] - first[1]
            (x1, y1), (x2, y2) = self._grid.corner(first), self._grid.corner(second)
            x, y = (x1 + x2 + side) / 2, (y1 + y2 + side) / 2
            reach = side * (_DIAGONAL_REACH if down and across else _STRAIGHT_REACH)
            reach += self._grid.rule / 2
            area = round(x - reach), round(y - reach), round(x + reach), round(y + reach)
            reach -= layers[-1][1] / 2 if down and across else 0  # or the area would cut its ends
            for colour, thickness in layers:
                for ends in _DASHES if stroke.is_blocked else ((0, 1),):
                    steps = ((2 * end - 1) * reach for end in ends)
                    points = tuple(
                        it for step in steps for it in (x + step * across, y + step * down)
                    )
                    yield Shape(area, "line", points, ("-fill", colour, "-width", thickness))

    def _remarks(self, square: Square, glyph_of: Callable[[str], Glyph]) -> Iterator[Shape]:
        colours, scale, side = self._theme.colours, self._scale, self._grid.side
        picture, note = self._picture, self._picture.note(square)
        area = left, top, right, bottom = self._area(square)
        x, y, strip = left + side // 2, top + side // 2, round(side * _CAPTION)
        owner, signs = picture.position.at(square), self._grid.sign_font(self._theme.fonts)
        dot = right - strip, top, right, top + strip
        is_dot_clear = not (
            picture.position.winner or any(_overlap(dot, it) for it in self._link_areas)
        )
        if owner and square == picture.last_move and is_dot_clear:
            ink = colours.side(owner).strong
            yield self._text(dot, right - strip // 2, top + strip // 2, LAST_MOVE, signs, ink)
        if note.ghost and not owner:
            character = cased(picture.symbols[note.ghost.value], upper=False)
            font, baseline, ascent = glyph_of(character)
            ink = colours.side(note.ghost).ghost
            yield self._text(area, x, top + baseline - ascent, character, font, ink, anchor="n")
        elif note.threat and not owner:
            yield self._text(area, x, y, THREAT, signs, colours.side(note.threat).strong)
        if note.value and (note.ghost or note.threat):
            yield from self._words(area, x, top + strip * 0.6, note.value, scale.body, square)
        elif note.value:
            yield from self._words(area, x, y, note.value, scale.heading, square)
        if note.caption and not (owner or note.ghost or note.threat or note.value):
            yield from self._words(area, x, y, note.caption, scale.heading, square)
        elif note.caption:
            area = (left, bottom - strip, right, bottom) if owner else area
            yield from self._words(
                area, x, bottom - strip * 0.55, note.caption, scale.heading, square
            )

    def _words(
        self, area: Area, x: int, y: float, words: str, font: Font, square: Square
    ) -> Iterator[Shape]:
        """On a patch of the square's colour, since a line may pass under them."""
        fonts, side = self._theme.fonts, self._grid.side
        sizes = [font, self._scale.body, self._scale.small]
        sizes = [it for it in sizes if fonts.metric(it, "linespace") <= 0.24 * side] or sizes[-1:]
        words, font = fonts.fit(words, round(0.94 * side), sizes)
        across, down = fonts.width(words, font) // 2 + 2, fonts.metric(font, "linespace") * 0.4
        behind = x - across, round(y - down), x + across, round(y + down)
        yield _rectangle(behind, self._fills[square])._replace(area=area)
        yield self._text(area, x, round(y), words, font, self._theme.colours.ink)

    def _text(
        self, area: Area, x: int, y: int, text: str, font: Font, ink: str, anchor: str = "center"
    ) -> Shape:
        look = "-font", self._theme.fonts.keep(font), "-fill", ink, "-anchor", anchor
        return Shape(area, "text", (x, y), ("-text", text, *look))

    def _area(self, square: Square) -> Area:
        left, top = self._grid.corner(square)
        return left, top, left + self._grid.side, top + self._grid.side


def _rectangle(area: Area, fill: str) -> Shape:
    return Shape(area, "rectangle", area, ("-fill", fill, "-width", 0))


def _overlap(a: Area, b: Area) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
