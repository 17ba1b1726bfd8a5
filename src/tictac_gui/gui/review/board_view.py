"""Review's board, with the numbers of its rows and columns."""

import tkinter as tk
from collections.abc import Callable

from ...engine.rules import Square
from ...play.review import Review
from ...words import review as words
from ..board.boards import BOARDS
from ..board.picture import Picture, Tone
from ..board.rulers import Rulers
from ..look.scale import Box, Scale
from ..look.theme import Theme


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
        self._scale = scale
        self._review = review
        self._rulers = Rulers(parent, theme.colours.page, theme.colours.muted)
        self._board = BOARDS[review.result.game](parent, theme, on_click, self._point)

    def lay_out(self, board: Box) -> None:
        self._box = board
        self._board.lay_out(board, self._scale)

    def render(self) -> None:
        first = 0 if self._review.is_at_the_forfeit else 1  # as the program's error counts
        self._rulers.draw(self._board, self._box, self._scale, first)
        self._render_board()

    def _render_board(self) -> None:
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
        self._render_board()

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
