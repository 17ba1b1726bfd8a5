"""Review's board, with the numbers of its rows and columns."""

import tkinter as tk
from collections.abc import Callable

from ...engine.rules import Square
from ...play.review import Review
from ...words import review as words
from ..board.boards import BOARDS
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
        self._board = BOARDS[review.result.game](parent, theme, on_click, self._point)

    def lay_out(self, board: Box) -> None:
        scale = self._scale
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
        pointed = self._pointed
        position = picture.position
        if pointed and pointed in position.legal_moves:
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
        side = review.position.turn
        picture = Picture(review.position, review.result.symbols, review.last_square)
        if review.what_if:
            moves = review.what_if.played
            picture = picture.with_numbers(moves[:-1] if review.is_before_the_move else moves)
        if review.answer:
            picture = picture.with_finding(review.answer.finding, side)
        if not (review.is_before_the_move and review.move):
            return picture

        if review.answer:
            picture = picture.noting(review.answer.finding.square, caption=words.BETTER_CAPTION())
        played = review.move.square
        return picture.noting(played, tone=Tone.LOSS, ghost=side, caption=words.PLAYED_CAPTION())
