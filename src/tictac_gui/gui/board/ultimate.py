"""Ultimate's board: nine of the text-area boards, each in a frame that can be marked."""

import tkinter as tk

from ...engine.classic.rules import SQUARES
from ...engine.games import Game
from ...engine.rules import Square
from ...engine.ultimate.rules import UltimatePosition, joined, split
from ..look.fonts import Box, Scale
from ..look.palettes import blend
from ..look.theme import Theme, update
from .board import Board, OnPoint, OnSquare
from .picture import Face, Note, Picture

# Shares of the whole board's side.
GAP, OUTLINE, INSET = 0.01, 0.011, 0.016


class UltimateBoard(tk.Frame):
    """Each frame holds a small board, and once that is won, one large mark over it."""

    def __init__(self, parent: tk.Misc, theme: Theme, on_click: OnSquare, on_point: OnPoint):
        def cell(board: Square) -> tuple[tk.Frame, Board, Board]:
            frame, click = tk.Frame(self), lambda it: on_click(joined(board, it))
            small = Board(frame, theme, click, lambda it: on_point(it and joined(board, it)))
            return frame, small, Board(frame, theme, click, lambda _: on_point(None), size=1)

        super().__init__(parent)
        self._theme, self._cells = theme, {board: cell(board) for board in SQUARES}

    def lay_out(self, box: Box, scale: Scale) -> None:
        x, y, pixels, _ = scale.pixels(box)
        gap, outline, inset = (max(1, round(pixels * share)) for share in (GAP, OUTLINE, INSET))
        self._side = side = max(1, (pixels - 2 * gap) // 3)
        self._drawn: dict[Square, object] = {}
        self.place(x=x, y=y, width=3 * side + 2 * gap, height=3 * side + 2 * gap)
        corner, length, in_pixels = inset - outline, side - 2 * inset, scale._replace(factor=1)
        for (row, col), (frame, small, large) in self._cells.items():
            frame.place(x=col * (side + gap), y=row * (side + gap), width=side, height=side)
            frame.configure(highlightthickness=outline)
            small.lay_out(Box(corner, corner, length, length), in_pixels, rule_units=0)
            large.lay_out(Box(0, 0, side, side), in_pixels)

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

        for board, (frame, _, _) in self._cells.items():
            is_last, ended = board == last_board, position.outcome_of(board)
            small = Picture(position.board(board), picture.symbols, None, notes[board])
            small = small._replace(last_move=last_square, age=picture.age) if is_last else small
            paper = colours.draw if ended else colours.card if board in live else colours.dim
            outline = colours.side(position.turn).strong if board in live else paper
            if board == picture.aimed_at:
                outline = colours.side(position.turn.other).ghost
            update(frame, background=paper, highlightbackground=outline, highlightcolor=outline)
            mark, end = overview.at(board) and large_faces[board], ended or position.outcome
            if (drawn := (small, paper, end, mark, colours)) != self._drawn.get(board):
                self._drawn[board] = drawn
                self._draw(board, small.faces(colours, paper, end), paper, mark)

    def _draw(self, at: Square, faces: dict[Square, Face], paper: str, mark: Face | None) -> None:
        _, small, large = self._cells[at]
        small.show_faces(faces, paper, blend(paper, self._theme.colours.rule, 0.6))
        if mark:
            large.show_faces({(0, 0): mark}, paper, paper)
            large.place(width=self._side, height=self._side, bordermode="outside")
        else:
            large.place_forget()


AnyBoard = Board | UltimateBoard
BOARDS: dict[Game, type[AnyBoard]] = {Game.CLASSIC: Board, Game.ULTIMATE: UltimateBoard}
