"""Review's board, with the numbers of its rows and columns, and the key to its marked squares."""

import tkinter as tk
from collections.abc import Callable

from ...engine.rules import Square
from ...play.review import Review
from ...words import review as words
from ..board.boards import BOARDS
from ..board.faces import fill_of
from ..board.picture import Picture, Tone
from ..look.scale import Box, Scale
from ..look.theme import Theme

RULER = 22


class BoardView:
    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        scale: Scale,
        review: Review,
        on_click: Callable[[Square], object],
    ) -> None:
        self.picked: Square | None = None  # the part of the board that a first key has chosen
        self._pointed: Square | None = None
        self._theme = theme
        self._scale = scale
        self._review = review
        self._rulers = tk.Canvas(parent, background=theme.colours.page, highlightthickness=0)
        self._legend = tk.Canvas(parent, background=theme.colours.page, highlightthickness=0)
        self._board = BOARDS[review.result.game](parent, theme, on_click, self._point)

    def lay_out(self, board: Box, legend: Box) -> None:
        scale = self._scale
        self._legend_size = scale.pixels(legend).size
        scale.put(self._legend, legend)
        self._board.lay_out(board, scale)
        around = Box(board.x - RULER, board.y - RULER, board.width + RULER, board.height + RULER)
        scale.put(self._rulers, around)
        edge = scale.px(RULER)
        ink = self._theme.colours.muted
        for number, middle in enumerate(self._board.middles(), 1):
            for place in ((edge + middle, edge / 2), (edge / 2, edge + middle)):
                self._rulers.create_text(place, text=number, font=scale.small, fill=ink)

    def render(self) -> None:
        picture = self._picture()._replace(picked=self.picked)
        self._render_legend(picture)
        pointed = self._pointed
        position = picture.position
        if (
            pointed
            and pointed in position.legal_moves
            and self._review.position_for(pointed) == position
        ):
            picture = picture.with_preview(pointed, position.turn)
        self._board.render(picture)

    def forget_pointer(self) -> None:
        """A preview under a resting pointer would look like a move."""
        self._pointed = None

    def _point(self, square: Square | None) -> None:
        self._pointed = square
        self.render()

    def _picture(self) -> Picture:
        review = self._review
        judgement = review.judgement
        picture = Picture(review.position, review.result.symbols, review.history.last_square)
        if review.what_if:
            return picture.with_numbers(review.what_if.played)
        if not (judgement and judgement.suggestion):
            return picture
        # The two moves, side by side.
        fault = judgement.finding
        cure = judgement.suggestion
        picture = picture._replace(last_move=None).with_lines(fault.lines, fault.owner)
        picture = picture.with_finding(cure, judgement.move.side)
        picture = picture.noting(cure.square, caption=words.BETTER_CAPTION())
        tone = Tone.LOSS if judgement.matters else Tone.POINTED_AT
        return picture.noting(judgement.move.square, tone=tone, caption=words.PLAYED_CAPTION())

    def _render_legend(self, picture: Picture) -> None:
        """Name the marked squares by their colours, since a small square has no room for words."""
        scale = self._scale
        colours = self._theme.colours
        self._legend.delete("all")
        right, height = self._legend_size
        captioned = [note for note in picture.notes.values() if note.caption]
        for note in sorted(captioned, key=lambda note: note.tone is Tone.HINT, reverse=True):
            width = self._theme.fonts.width(note.caption, scale.small) + scale.px(20)
            fill = fill_of(note.tone or Tone.POINTED_AT, colours)
            self._legend.create_rectangle(right - width, 0, right, height, fill=fill, width=0)
            middle = right - width / 2, height / 2
            self._legend.create_text(middle, text=note.caption, font=scale.small, fill=colours.ink)
            right -= width + scale.px(8)
