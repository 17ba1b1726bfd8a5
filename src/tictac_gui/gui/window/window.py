"""The main window's widgets, and one `render` that draws them all from the sitting."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from ...engine.rules import Side, Square
from ...play.sitting import Sitting
from ..board.board import Board
from ..board.picture import Picture
from ..commands import Command
from ..input.double_clicks import guard_clicks
from ..look.layout import Scale
from ..look.theme import Theme
from ..look.ttk_styles import set_enabled
from . import captions
from .card import PlayerCard
from .keypad_focus import KeypadFocus
from .stages import Stage, stage_for

_STYLES = "Main.TButton", "Main.Card.TButton", "Main.Card.TEntry", "X.Key.TButton", "O.Key.TButton"


class View(NamedTuple):
    """What the window shows besides the sitting."""

    size: tuple[int, int]
    shows_values: bool
    key_captions: dict[Side, str]
    complaint: str  # about what was just typed
    notice: str  # about saving


class MainWindow:
    def __init__(
        self,
        root: tk.Tk,
        theme: Theme,
        sitting: Sitting,
        buttons: Sequence[Command],
        run: Callable[[Command], object],
        on_press: Callable[[Square, Side | None], object],
        on_symbol: Callable[[str], bool],
    ) -> None:
        self._theme, self._sitting = theme, sitting
        self._layout: tuple[Stage, Scale, int] | None = None
        self._picture: Picture | None = None
        self._pointed: tuple[Square, Side | None] | None = None
        self._shown: dict[tk.Misc, dict[str, object]] = {}
        self._stage = stage = ttk.Frame(root)
        self.status = tk.Entry(
            stage,
            justify="center",
            state="readonly",
            takefocus=False,
            borderwidth=0,
            highlightthickness=0,
        )
        self.status.bindtags((str(self.status), str(root), "all"))  # no caret or selection
        label = partial(ttk.Label, anchor="center", justify="center")
        self.remark, self.tally = label(stage), label(stage, style="Muted.TLabel")
        self.notice = label(root, style="Error.TLabel")
        self.cards = {
            side: PlayerCard(stage, theme, side, on_press, self._point, on_symbol) for side in Side
        }
        self.board = Board(stage, theme, lambda square: on_press(square, None), self._point)
        self._buttons = {
            ttk.Button(stage, command=partial(run, command), style="Main.TButton"): command
            for command in buttons
        }
        guard_clicks(stage)
        keypads = {side: card.keypad for side, card in self.cards.items()}
        self.focus = KeypadFocus(root, keypads, sitting.persons_side, self._render_board)

    def render(self, view: View) -> None:
        sitting, colours = self._sitting, self._theme.colours
        self._lay_out(view)
        self._picture, hint = self._picture_and_hint(view.shows_values)
        self._render_status()
        remark = view.complaint or hint or captions.remark(sitting)
        self._show(self.remark, text=remark, foreground=colours.error if view.complaint else "")
        self._show(self.tally, text=captions.tally(sitting))
        for side, card in self.cards.items():
            card.render(sitting, view.key_captions[side])
        for button, command in self._buttons.items():
            self._show(button, text=command.label())
            set_enabled(button, command.is_enabled())
        self.focus.follow(sitting.persons_side)
        self._render_board()

    def _lay_out(self, view: View) -> None:
        theme, (width, height) = self._theme, view.size
        banner = self._show_notice(view.notice, view.size)
        room = width, max(1, height - banner)
        stage = stage_for(*room)
        scale = theme.scale(stage.factor_for(*room))
        if (stage, scale, banner) == self._layout:
            return
        self._layout = stage, scale, banner
        theme.styles.size_controls(_STYLES, scale)
        size = {"width": scale.px(stage.width), "height": scale.px(stage.height)}
        self._stage.place(size, relx=0.5, rely=0.5, y=-banner // 2, anchor="center")
        scale.put(self.status, stage.status)
        for label, box in ((self.remark, stage.remark), (self.tally, stage.tally)):
            label.configure(font=scale.body, wraplength=scale.px(box.width))
            scale.put(label, box)
        for card, box in zip(self.cards.values(), stage.cards, strict=True):
            card.lay_out(box, scale)
        for button, box in zip(self._buttons, stage.buttons, strict=True):
            scale.put(button, box)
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
        (stage, scale, _), colours = self._layout, self._theme.colours
        name, sentence = captions.status(self._sitting)
        room = scale.px(stage.status.width - 8)
        text, font = self._theme.fonts.fit(name, room, [scale.title, scale.heading], sentence)
        side = captions.side_in_status(self._sitting)
        ink = colours.side(side).strong if side else colours.ink
        self._show(self.status, font=font, foreground=ink, readonlybackground=colours.page)
        if self.status.get() != text:
            self.status.configure(state="normal")
            self.status.delete(0, "end")
            self.status.insert(0, text)
            self.status.configure(state="readonly")

    def _picture_and_hint(self, shows_values: bool) -> tuple[Picture, str]:
        sitting, played = self._sitting, self._sitting.game.history.played
        position, symbols = sitting.game.position, sitting.game.symbols
        picture = Picture(position, symbols, played[-1].square if played else None)
        if not (sitting.is_persons_turn and (shows_values or sitting.shows_hint)):
            return picture, ""
        # The coach loads when it is first asked.
        from ...engine.classic.coach import advise
        from ...words.coaching import HINT_CAPTION, suggestion
        from ..board.findings import with_advice, with_values

        picture = with_values(picture) if shows_values else picture
        if not sitting.shows_hint:
            return picture, ""
        advice = advise(position)
        return with_advice(picture, advice, HINT_CAPTION()), suggestion(advice)

    def _point(self, square: Square | None, side: Side | None = None) -> None:
        self._pointed = (square, side) if square else None
        self.focus.show(self.focus.is_showing and not square)  # whichever moved last is previewed

    def _render_board(self) -> None:
        if not (picture := self._picture):
            return
        pointed = (self.focus.key if self.focus.is_showing else None) or self._pointed
        if pointed and self._sitting.is_persons_turn:
            (square, keypad), turn = pointed, picture.position.turn
            if keypad or not picture.position.at(square):
                picture = picture.with_preview(square, None if keypad is turn.other else turn)
        self.board.render(picture)

    def _show(self, widget: tk.Misc, **options: object) -> None:
        """Tk draws a widget again whenever it is configured, even with what it already has."""
        if options != self._shown.get(widget):
            self._shown[widget] = options
            widget.configure(options)
