"""Ultimate's board, which is nine small ones."""

from __future__ import annotations

import tkinter as tk
from typing import NamedTuple

from ...engine.rules import KEYPAD, Side, Square
from ...engine.ultimate.rules import UltimatePosition, joined, split
from ..look.palettes import blend
from ..look.scale import Box, Scale
from ..look.theme import Theme
from ..look.updating import update
from .faces import Face, Surround, faces_of
from .picture import Note, Picture
from .text_board import OnPoint, OnSquare, TextBoard, is_within

# Shares of the whole board's side.
GAP = 0.01
OUTLINE = 0.011
INSET = 0.016
THINNEST_GAP = 4  # pixels. A line within a small board cannot be thinner than two.


class _Look(NamedTuple):
    """All that one small board shows."""

    picture: Picture
    surround: Surround
    outline: str
    large_mark: Face | None  # which hides the rest


class _Cell(tk.Frame):
    """A small board in its outline, and over it the large mark of whoever has won it."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, on_click: OnSquare, on_point: OnPoint
    ) -> None:
        super().__init__(parent)
        self.small = TextBoard(self, theme, on_click, on_point)
        self._large = TextBoard(self, theme, on_click, on_point, size=1)
        self._look: _Look | None = None

    def lay_out(self, box: Box, outline: int, inset: int, in_pixels: Scale) -> None:
        self._side = box.width
        self._look = None
        in_pixels.put(self, box)
        self.configure(highlightthickness=outline)
        corner = inset - outline
        length = box.width - 2 * inset
        self.small.lay_out(Box(corner, corner, length, length), in_pixels, rule_units=0)
        self._large.lay_out(Box(0, 0, box.width, box.width), in_pixels)

    def render(self, look: _Look) -> None:
        if look != self._look:
            self._look = look
            self._draw(look)

    def _draw(self, look: _Look) -> None:
        paper = look.surround.paper
        update(
            self, background=paper, highlightbackground=look.outline, highlightcolor=look.outline
        )
        rule = blend(paper, look.surround.colours.rule, 0.6)
        self.small.show_faces(faces_of(look.picture, look.surround), paper, rule)
        if look.large_mark:
            self._large.show_faces({(0, 0): look.large_mark}, paper, paper)
            self._large.place(width=self._side, height=self._side, bordermode="outside")
        else:
            self._large.place_forget()


class UltimateBoard(tk.Frame):
    """A board that is won shows one large mark, unless there is something in it to look at."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, on_click: OnSquare, on_point: OnPoint
    ) -> None:
        super().__init__(parent)
        self._theme = theme
        self._on_click = on_click
        self._on_point = on_point
        self._picture = Picture(UltimatePosition())
        self._under_pointer: Square | None = None  # a board
        self._cells = {board: self._new_cell(board) for board in KEYPAD}

    def lay_out(self, box: Box, scale: Scale) -> None:
        room = scale.pixels(box)
        gap, outline, inset = (max(1, round(room.width * share)) for share in (GAP, OUTLINE, INSET))
        gap = max(gap, THINNEST_GAP)
        side = max(1, (room.width - 2 * gap) // 3)
        self.place(x=room.x, y=room.y, width=3 * side + 2 * gap, height=3 * side + 2 * gap)
        self._corners = [index * (side + gap) + inset for index in range(3)]
        for (row, col), cell in self._cells.items():
            place = Box(col * (side + gap), row * (side + gap), side, side)
            cell.lay_out(place, outline, inset, in_pixels=scale._replace(factor=1))

    def render(self, picture: Picture) -> None:
        self._picture = picture
        position = self._position
        colours = self._theme.colours
        update(self, background=colours.muted)
        overview = picture._replace(
            position=position.overview,
            last_move=None,
            notes={board: Note(position.winner_of(board)) for board in KEYPAD},
        )
        large_marks = faces_of(overview, Surround(colours, colours.dim, position.outcome))
        for board, cell in self._cells.items():
            cell.render(self._look_of(board, large_marks[board]))

    def parts_in_play(self) -> list[Box]:
        """Where on the screen the last move is, and the board in play."""
        boards = [self._picture.picked or self._position.sent_to]
        if self._picture.last_move:
            boards.append(split(self._picture.last_move)[0])
        cells = [self._cells[board] for board in boards if board]
        return [
            Box(cell.winfo_rootx(), cell.winfo_rooty(), cell.winfo_width(), cell.winfo_height())
            for cell in cells
        ]

    def middles(self) -> list[float]:
        """The middle of each column in pixels from the left, and so of each row from the top."""
        within = self._cells[0, 0].small.middles()
        return [corner + middle for corner in self._corners for middle in within]

    @property
    def _position(self) -> UltimatePosition:
        assert isinstance(self._picture.position, UltimatePosition)
        return self._picture.position

    def _look_of(self, board: Square, large_mark: Face) -> _Look:
        position = self._position
        colours = self._theme.colours
        small = self._part_of_picture(board)
        winner = position.winner_of(board)
        is_live = board in (
            [self._picture.picked] if self._picture.picked else position.open_boards
        )

        paper = outline = colours.dim
        if winner:
            paper = colours.side(winner).tint
            is_in_the_line = board in position.overview.winning_squares
            outline = colours.side(winner).strong if is_in_the_line else colours.side(winner).tint
        elif position.outcome_of(board):
            paper = outline = colours.draw
        elif is_live:
            paper = colours.card
            outline = colours.side(position.turn).strong
        if board == self._aimed_at():
            outline = colours.side(position.turn.other).ghost

        shows_last_move = small.last_move and not position.winner  # or the line would have a gap
        is_looked_at = shows_last_move or small.notes or board == self._under_pointer
        surround = Surround(colours, paper, position.outcome_of(board) or position.outcome, True)
        return _Look(small, surround, outline, large_mark if winner and not is_looked_at else None)

    def _part_of_picture(self, board: Square) -> Picture:
        picture = self._picture
        last_move = None
        notes = {}
        if picture.last_move and split(picture.last_move)[0] == board:
            last_move = split(picture.last_move)[1]
        for square, note in picture.notes.items():
            its_board, within = split(square)
            if its_board == board:
                notes[within] = note
        marks = self._position.board(board)._replace(turn=Side.X)  # or every move would change it
        return Picture(marks, picture.symbols, last_move, notes)

    def _aimed_at(self) -> Square | None:
        if self._picture.previewed:
            _, board = split(self._picture.previewed)
            return board if self._position.play(self._picture.previewed).sent_to else None
        return self._picture.aimed_at

    def _new_cell(self, board: Square) -> _Cell:
        def on_point(within: Square | None) -> None:
            # A large mark that makes way for the squares is left, but its board is not.
            is_inside = within is not None or is_within(cell, *self.winfo_pointerxy())
            self._under_pointer = board if is_inside else None
            self.render(self._picture)
            self._on_point(joined(board, within) if within else None)

        def on_click(within: Square) -> None:
            self._on_click(joined(board, within))

        cell = _Cell(self, self._theme, on_click, on_point)
        cell.bind("<Leave>", lambda _: on_point(None))
        return cell
