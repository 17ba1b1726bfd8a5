"""Ultimate's board: nine of the text-area boards, each in a frame that can be marked."""

import tkinter as tk

from ...engine.classic.rules import SQUARES
from ...engine.games import Game
from ...engine.rules import Outcome, Square
from ...engine.ultimate.rules import UltimatePosition, joined, split
from ..look.fonts import Box, Scale
from ..look.palettes import blend
from ..look.theme import Theme, changes, update
from .board import Board, OnPoint, OnSquare
from .picture import Face, Note, Picture

# Shares of the whole board's side.
GAP, OUTLINE, INSET = 0.01, 0.011, 0.016


class UltimateBoard(tk.Frame):
    def __init__(
        self, parent: tk.Misc, theme: Theme, on_click: OnSquare, on_point: OnPoint
    ) -> None:
        super().__init__(parent)
        self._theme = theme
        self._cells = {board: _Cell(self, theme, board, on_click, on_point) for board in SQUARES}

    def lay_out(self, box: Box, scale: Scale) -> None:
        x, y, pixels, _ = scale.pixels(box)
        gap = max(1, round(pixels * GAP))
        side = max(1, (pixels - 2 * gap) // 3)
        self.place(x=x, y=y, width=3 * side + 2 * gap, height=3 * side + 2 * gap)
        for (row, col), cell in self._cells.items():
            cell.place(x=col * (side + gap), y=row * (side + gap), width=side, height=side)
            cell.lay_out(side, max(1, round(pixels * OUTLINE)), round(pixels * INSET), scale)

    def render(self, picture: Picture) -> None:
        position, colours = picture.position, self._theme.colours
        assert isinstance(position, UltimatePosition)
        update(self, background=colours.muted)
        live = [picture.picked] if picture.picked else position.open_boards
        last_board, last_square = split(picture.last_move) if picture.last_move else (None, None)
        overview = position.overview
        tints = {board: Note(overview.at(board)) for board in SQUARES}
        large = picture._replace(position=overview, last_move=last_board, notes=tints)
        large_faces = large.faces(colours, colours.dim, position.outcome)
        notes: dict[Square, dict[Square, Note]] = {board: {} for board in SQUARES}
        for square, note in picture.notes.items():
            notes[split(square)[0]][split(square)[1]] = note

        for board, cell in self._cells.items():
            is_last, ended = board == last_board, position.outcome_of(board)
            small = Picture(position.board(board), picture.symbols, None, notes[board])
            small = small._replace(last_move=last_square, age=picture.age) if is_last else small
            paper = colours.draw if ended else colours.card if board in live else colours.dim
            outline = colours.side(position.turn).strong if board in live else paper
            if board == picture.aimed_at:
                outline = colours.side(position.turn.other).ghost
            update(cell, background=paper, highlightbackground=outline, highlightcolor=outline)
            mark = large_faces[board] if overview.at(board) else None
            cell.render(small, paper, ended or position.outcome, mark)


AnyBoard = Board | UltimateBoard
BOARDS: dict[Game, type[AnyBoard]] = {Game.CLASSIC: Board, Game.ULTIMATE: UltimateBoard}


class _Cell(tk.Frame):
    """A small board, or once that is won, one large mark in its place."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, board: Square, on_click: OnSquare, on_point: OnPoint
    ) -> None:
        super().__init__(parent)
        self._theme = theme

        def click(square: Square) -> None:
            on_click(joined(board, square))

        self._small = Board(self, theme, click, lambda it: on_point(it and joined(board, it)))
        self._large = Board(self, theme, click, lambda _: on_point(None), size=1)

    def lay_out(self, side: int, outline: int, inset: int, scale: Scale) -> None:
        self._side, self._layout, in_pixels = side, object(), scale._replace(factor=1)
        self.configure(highlightthickness=outline)
        corner, length = inset - outline, side - 2 * inset
        self._small.lay_out(Box(corner, corner, length, length), in_pixels, rule_units=0)
        self._large.lay_out(Box(0, 0, side, side), in_pixels)

    def render(self, small: Picture, paper: str, end: Outcome | None, large: Face | None) -> None:
        colours = self._theme.colours
        if not changes(self, drawn=(small, paper, end, large, colours, self._layout)):
            return
        faces = small.faces(colours, paper, end)
        self._small.show_faces(faces, paper, blend(paper, colours.rule, 0.6))
        if large:
            self._large.show_faces({(0, 0): large}, paper, paper)
            self._large.place(width=self._side, height=self._side, bordermode="outside")
        else:
            self._large.place_forget()
