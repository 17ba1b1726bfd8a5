"""The main window's widgets, and one `render` that draws them all from the sitting."""

import math
import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from ...engine.classic.rules import Position
from ...engine.classic.solver import worths
from ...engine.games import Game
from ...engine.rules import Side, Square
from ...engine.ultimate.rules import UltimatePosition
from ...play.sitting import Sitting
from ...words import coaching, window
from ..board.board import Board, OnSquare
from ..board.picture import Picture, Tone
from ..board.ultimate import BOARDS, UltimateBoard
from ..clicks import guard_clicks
from ..commands import Command, Commands
from ..look.fonts import Scale
from ..look.styles import POINTED_OUT, set_states
from ..look.theme import Theme
from ..timers import Timers
from . import captions
from .card import PlayerCard
from .frame import Stage, stage_for
from .keyboard import KeypadFocus

FRAME_MS = 25


class View(NamedTuple):
    """What the window shows besides the sitting."""

    size: tuple[int, int]
    key_letters: dict[Side, str]
    animates: bool
    points_to_new_game: bool
    notice: str  # about saving


class MainWindow:
    def __init__(
        self,
        root: tk.Tk,
        theme: Theme,
        sitting: Sitting,
        commands: Commands,
        run: Callable[[Command], object],
        on_press: Callable[[Square, Side], object],
        on_click: OnSquare,
    ) -> None:
        self._theme, self._sitting, self._on_click = theme, sitting, on_click
        self.timers = Timers(root)
        self._view: View | None = None
        self._layout: tuple[Stage, Scale, int, Game] | None = None
        self._history, self._moved_at = sitting.history, -math.inf
        self._pointed: tuple[Square, Side | None] | None = None  # on the board, or on a keypad
        self._shown: dict[tk.Misc, dict[str, object]] = {}
        self._stage = stage = ttk.Frame(root)
        self.status = tk.Entry(
            stage, justify="center", state="readonly", takefocus=False, borderwidth=0
        )
        self.status.bindtags((str(self.status), str(root), "all"))  # no caret or selection
        label = partial(ttk.Label, anchor="center", justify="center")
        self.remark, self.notice = label(stage), label(root, style="Error.TLabel")
        prize = partial(run, commands.choose_symbol)
        self.cards = {it: PlayerCard(stage, theme, it, on_press, self._point, prize) for it in Side}
        self._boards: dict[Game, Board | UltimateBoard] = {}
        self._buttons = {
            ttk.Button(stage, command=partial(run, command), style=style): command
            for style, group in (
                ("Main.TButton", commands.buttons),
                ("Switch.TButton", commands.switches),
            )
            for command in group
        }
        guard_clicks(stage)
        keypads = {side: card.keypad for side, card in self.cards.items()}
        self.focus = KeypadFocus(root, keypads, sitting.persons_side, self._render_board)

    @property
    def board(self) -> Board | UltimateBoard:
        """Each game's is built when it is first played."""
        if (game := self._sitting.game) not in self._boards:
            self._boards[game] = BOARDS[game](self._stage, self._theme, self._on_click, self._point)
        return self._boards[game]

    def render(self, view: View) -> None:
        sitting, self._view = self._sitting, view
        if (history := sitting.history) is not self._history:
            is_a_move = view.animates and history.cursor > self._history.cursor
            self._history, self._moved_at = history, time.monotonic() if is_a_move else -math.inf
        self._lay_out(view)
        self._render_status()
        for side, card in self.cards.items():
            card.render(sitting, view.key_letters[side])
        for button, command in self._buttons.items():
            is_chosen = bool(command.is_chosen and command.is_chosen())
            is_pointed_out = view.points_to_new_game and command.label is window.NEW_GAME
            flags = {
                "disabled": not command.is_enabled(),
                "selected": is_chosen,
                POINTED_OUT: is_pointed_out,
            }
            self._show(button, text=command.label())
            set_states(button, flags)
        self.focus.follow(sitting.persons_side)
        self._render_board()

    def _lay_out(self, view: View) -> None:
        theme, (width, height) = self._theme, view.size
        banner = self._show_notice(view.notice, view.size)
        room = width, max(1, height - banner)
        stage = stage_for(*room)
        scale = theme.scale(stage.factor_for(*room))
        if (layout := (stage, scale, banner, self._sitting.game)) == self._layout:
            return
        self._layout, self._pointed, size = layout, None, theme.styles.size_controls
        size("Main.TButton", scale, scale.body)
        size(
            "Switch.TButton", scale, scale.small, wraplength=scale.px(stage.switches[0].width - 10)
        )
        size("Prize.Card.TButton", scale, scale.body, wraplength=scale.px(166))
        theme.styles.size_keys(
            scale, theme.fonts.font(scale.px(26), "bold", theme.fonts.mark_family)
        )
        whole = {"width": scale.px(stage.width), "height": scale.px(stage.height)}
        self._stage.place(whole, relx=0.5, rely=0.5, y=-banner // 2, anchor="center")
        self.remark.configure(font=scale.body, text="")
        boxes = stage.status, stage.remark, *stage.buttons, *stage.switches
        for widget, box in zip((self.status, self.remark, *self._buttons), boxes, strict=True):
            scale.put(widget, box)
        for card, box in zip(self.cards.values(), stage.cards, strict=True):
            card.lay_out(box, scale)
        for board in self._boards.values():
            board.place_forget()
        self.board.lay_out(stage.board, scale)

    def _show_notice(self, notice: str, size: tuple[int, int]) -> int:
        """Along the bottom edge. Return the height that it takes."""
        if not notice:
            self.notice.place_forget()
            return 0
        factor = max(self._theme.desktop_scale.factor, stage_for(*size).factor_for(*size))
        scale = self._theme.scale(factor)
        margin = scale.px(6)
        wrap = size[0] - 4 * margin
        self._show(self.notice, text=notice, font=scale.small, wraplength=wrap, padding=margin)
        self.notice.place(relwidth=1, rely=1, anchor="sw")
        return self.notice.winfo_reqheight()

    def _render_status(self) -> None:
        assert self._layout
        (stage, scale, *_), colours, match = self._layout, self._theme.colours, self._sitting.match
        name, sentence = captions.status(self._sitting)
        room = scale.px(stage.status.width - 16)
        text, font = self._theme.fonts.fit(name, room, [scale.title, scale.heading], sentence)
        side = captions.side_in_status(self._sitting)
        ink, paper = colours.side(side).strong if side else colours.ink, colours.card
        if match and match.winner:
            ink, paper = colours.on_strong, ink
        look = {"font": font, "foreground": ink, "readonlybackground": paper}
        self._show(self.status, **look, highlightthickness=1, highlightbackground=colours.rule)
        if self.status.get() != text:
            self.status.configure(state="normal")
            self.status.delete(0, "end")
            self.status.insert(0, text)
            self.status.configure(state="readonly")

    def _point(self, square: Square | None, side: Side | None = None) -> None:
        self._pointed = (square, side) if square else None
        self.focus.show(self.focus.is_showing and not square)  # whichever moved last is previewed

    def _render_board(self) -> None:
        """With the line under the status, since that speaks of the square pointed at."""
        if not (self._view and self._layout and self._history is self._sitting.history):
            return
        picture, aim = self._with_pointer(self._picture())
        remark = captions.remark(self._sitting, aim)
        remark = window.PLAY_AGAIN() if self._view.points_to_new_game else remark
        (stage, scale, *_), fonts = self._layout, self._theme.fonts
        if remark != self.remark["text"]:
            wrap = fonts.even_wrap(remark, scale.px(stage.remark.width), scale.body)
            self.remark.configure(text=remark, wraplength=wrap)
        self.board.render(picture)
        if picture.is_moving:
            self.timers.start("frame", FRAME_MS, self._render_board)

    def _picture(self) -> Picture:
        sitting, position, played = self._sitting, self._sitting.position, self._history.played
        picture = Picture(
            position,
            sitting.symbols,
            last_move=played[-1].square if played else None,
            age=time.monotonic() - self._moved_at,
            wins_match=bool(sitting.match and sitting.match.winner),
            picked=sitting.picked,
        )
        if sitting.hint:
            return picture.with_advice(sitting.hint)
        if sitting.values_are_shown and isinstance(position, Position):
            for square, worth in worths(position).items():
                words = coaching.where_it_leads(position, worth)
                picture = picture.noting(square, tone=Tone[worth.value.name], caption=words)
        return picture

    def _with_pointer(self, picture: Picture) -> tuple[Picture, Square | None]:
        """Preview what the pointer or the focus is on. Also return that, if it is a legal move."""
        pointed = (self.focus.key if self.focus.is_showing else None) or self._pointed
        if not (pointed and self._sitting.is_persons_turn):
            return picture, None
        (place, keypad), position = pointed, picture.position
        square = position.keypad(picture.picked)[place].square if keypad else place
        if not square:
            return picture._replace(aimed_at=place), None
        if keypad is position.turn.other or square not in position.legal_moves:
            return picture.with_preview(square, None) if keypad else picture, None
        if isinstance(position, UltimatePosition):
            picture = picture._replace(aimed_at=position.play(square).sent_to)
        return picture.with_preview(square, position.turn), square

    def _show(self, widget: tk.Misc, **options: object) -> None:
        """Tk draws a widget again whenever it is configured, even with what it already has."""
        if options != self._shown.get(widget):
            self._shown[widget] = options
            widget.configure(options)
