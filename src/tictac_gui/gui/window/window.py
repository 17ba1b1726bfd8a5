"""The main window's widgets, and one `render` that draws them all from the sitting."""

import math
import time
import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from ...engine.analysis import DRAW, LOSS, WIN
from ...engine.game import Game
from ...engine.rules import Side, Square
from ...storage.saved_window import SavedWindow
from ...words import coaching, window
from ..board.boards import BOARDS, AnyBoard
from ..board.picture import Picture, Tone
from ..command import Command
from ..commands import Commands
from ..desktop import Preferences
from ..events import guard_clicks, last_focus
from ..keys import Press
from ..look.scale import Scale, Size
from ..look.styles import POINTED_OUT, TAKEN, ByState
from ..look.updating import set_states, update
from ..menus import MenuBar
from . import captions
from .arrangements import arrangement_for
from .card import PlayerCard
from .frame import WindowFrame

FRAME_MS = 25
_TONES = {WIN: Tone.WIN, DRAW: Tone.DRAW, LOSS: Tone.LOSS}


class _Layout(NamedTuple):
    """All that the places and the sizes of the parts depend on."""

    size: Size
    notice: str
    game: Game
    font_family: str


class MainWindow:
    def __init__(
        self,
        frame: WindowFrame,
        saved: SavedWindow,
        commands: Commands,
        preferences: Preferences,
        menus: MenuBar,
    ) -> None:
        self.sitting = saved.sitting
        self.commands = commands
        self.preferences = preferences
        self._frame = frame
        self._theme = frame.theme
        self._saved = saved
        self._layout: _Layout | None = None
        self._history = saved.sitting.table.history  # as it was last drawn
        self._moved_at = -math.inf
        self._pointed: Press | None = None  # with no side, a square of the board itself
        root = frame.root

        # Out of sight, so that it has no event while an input method is on: see input_methods.py.
        self.resting_place = ttk.Frame(root)
        self.resting_place.place(x=-1, y=-1, width=1, height=1)
        self._stage = stage = ttk.Frame(root)
        self._status_text = tk.StringVar(root)
        self.status = tk.Entry(stage, justify="center", state="readonly", takefocus=False)
        self.status.configure(textvariable=self._status_text, borderwidth=0, highlightthickness=1)
        self.status.bindtags((str(self.status), str(root), "all"))  # no caret or selection
        self.remark = ttk.Label(stage, anchor="center", justify="center")
        self.notice = ttk.Label(root, anchor="center", justify="center", style="Error.TLabel")
        self.cards = {side: PlayerCard(stage, frame.theme, side, commands, menus) for side in Side}
        self.board = self._new_board()
        self._buttons = [
            ttk.Button(stage, command=partial(self._run_button, index), style="Main.TButton")
            for index in range(len(commands.buttons()))
        ]
        self._switches = {
            ttk.Button(
                stage, command=partial(commands.run, command), style="Switch.TButton"
            ): command
            for command in (*commands.games, commands.two_players, commands.computer)
        }
        guard_clicks(stage)
        commands.parts_in_play = lambda: self.board.parts_in_play()

        self.keys: dict[tk.Misc, Press] = {}
        for side, card in self.cards.items():
            for square, key in card.buttons.items():
                self.keys[key] = Press(square, side)
                key.bind("<Enter>", lambda event: self._point(*self.keys[event.widget]))
                key.bind("<Leave>", lambda _: self._point(None))
        root.bind("<FocusIn>", lambda _: self._render_board())

    @property
    def key_in_focus(self) -> Press | None:
        return self.keys.get(last_focus(self._stage))

    def render(self) -> None:
        sitting = self.sitting
        self._notice_any_move()
        layout = _Layout(
            self._frame.size, self._saved.notice, sitting.table.game, self._theme.fonts.family
        )
        if layout != self._layout:
            self._layout = layout
            self._lay_out(layout)
        self._render_status()
        for side, card in self.cards.items():
            letters = self.preferences.key_letters[side] if self.preferences.shows_letters() else ""
            card.render(sitting, letters)
        for button, command in zip(self._buttons, self.commands.buttons(), strict=True):
            _render_button(button, command)
        for button, command in self._switches.items():
            _render_button(button, command)
        set_states(self._buttons[-1], **{POINTED_OUT: self._finished_board_was_clicked})
        self._render_board()

    @property
    def _finished_board_was_clicked(self) -> bool:
        return self.commands.clicked_after is self._history

    @property
    def _uses_keys(self) -> bool:
        """Whether the player is at the keyboard or a keypad, and not clicking on the board."""
        is_on_keypad = self.key_in_focus or (self._pointed and self._pointed.side)
        return bool(is_on_keypad) or self.preferences.shows_letters()

    def _notice_any_move(self) -> None:
        """Start the clock of the board's colours, if play has gone forward."""
        history = self.sitting.table.history
        if history is not self._history:
            is_a_move = (
                history.start is self._history.start and history.cursor > self._history.cursor
            )
            self._history = history
            self._moved_at = -math.inf
            if is_a_move and self._saved.settings.animates:
                self._moved_at = time.monotonic()

    def _run_button(self, index: int) -> None:
        self.commands.run(self.commands.buttons()[index])

    def _new_board(self) -> AnyBoard:
        return BOARDS[self.sitting.table.game](
            self._stage, self._theme, self.commands.click, self._point
        )

    def _lay_out(self, layout: _Layout) -> None:
        banner = self._place_notice(layout.notice)
        room = Size(layout.size.width, max(1, layout.size.height - banner))
        self._boxes = boxes = arrangement_for(room)
        self._scale = scale = Scale.of(boxes.size.factor_within(room), self._theme.fonts)
        self._pointed = None
        switch_boxes = boxes.games.columns(len(self.commands.games)) + boxes.opponents.columns(2)
        self._size_styles(switch_width=switch_boxes[0].width, card_width=boxes.cards[0].width)

        width, height = boxes.size.times(scale.factor)
        self._stage.place(width=width, height=height, anchor="center")
        self._stage.place(relx=0.5, rely=0.5, y=-banner // 2)
        scale.put(self.status, boxes.status)
        scale.put(self.remark, boxes.remark)
        buttons = [*self._buttons, *self._switches]
        for button, box in zip(buttons, [*boxes.buttons, *switch_boxes], strict=True):
            scale.put(button, box)
        for card, box in zip(self.cards.values(), boxes.cards, strict=True):
            card.lay_out(box, scale)
        if type(self.board) is not BOARDS[layout.game]:
            self.board.destroy()
            self.board = self._new_board()
        self.board.lay_out(boxes.board, scale)

    def _size_styles(self, switch_width: float, card_width: float) -> None:
        scale = self._scale
        styles = self._theme.styles
        styles.size_to_box("Main.TButton", scale, scale.body)
        styles.size_to_box(
            "Switch.TButton", scale, scale.small, wraplength=scale.px(switch_width - 10)
        )
        foot_font = scale.body if card_width >= 200 else scale.small
        for name in ("Foot.Card.TButton", "Offer.Card.TButton"):
            styles.size_to_box(name, scale, foot_font, wraplength=scale.px(card_width - 36))
        key_font = ByState({TAKEN: self._theme.fonts.mark(scale.px(26))}, scale.small)
        for side in Side:
            styles.size_to_box(f"{side.name}.Key.TButton", scale, key_font)
            styles.size_to_box(f"{side.name}.Name.TButton", scale, scale.heading)
            styles.size_to_box(f"Small.{side.name}.Name.TButton", scale, scale.body)

    def _place_notice(self, notice: str) -> int:
        """Put it along the bottom edge, and return the height that it takes."""
        if not notice:
            self.notice.place_forget()
            return 0
        theme = self._theme
        scale = Scale.of(max(theme.desktop_scale.factor, self._frame.factor), theme.fonts)
        units = max(1, self._frame.size.width / scale.factor - 24)
        self.notice.configure(**scale.wrapped(notice, units, scale.small), padding=scale.px(6))
        self.notice.place(relwidth=1, rely=1, anchor="sw")
        return self.notice.winfo_reqheight()

    def _render_status(self) -> None:
        scale = self._scale
        colours = self._theme.colours
        status = captions.status(self.sitting)
        room = self._boxes.status.width - 16
        fitted = scale.fit(status.name, room, scale.title, scale.heading, sentence=status.sentence)
        ink = colours.side(status.side).strong if status.side else colours.ink
        paper = colours.card
        if self.sitting.table.match and self.sitting.table.match.winner:
            paper = ink
            ink = colours.on_strong
        update(
            self.status,
            font=fitted.font,
            foreground=ink,
            readonlybackground=paper,
            highlightbackground=colours.rule,
        )
        if self.status.get() != fitted.text:
            self._status_text.set(fitted.text)

    def _point(self, square: Square | None, side: Side | None = None) -> None:
        self._pointed = Press(square, side) if square else None
        if square and self.key_in_focus:  # whichever moved last is previewed
            self.resting_place.focus_set()
        self._render_board()

    def _render_board(self) -> None:
        """Draw the board, and the line under the status, which speaks of the square pointed at."""
        if self._history is not self.sitting.table.history:  # all is about to be drawn
            return
        picture = self._with_pointer(self._picture())
        remarks = captions.remarks(self.sitting, picture.previewed, self._uses_keys)
        if self._finished_board_was_clicked:
            remarks = [captions.play_again(self.sitting)]
        elif (
            self.commands.copied_at is self.sitting.thoughts
            and not self.sitting.thoughts.wants_hint
        ):
            remarks = [window.COPIED()]
        box = self._boxes.remark
        fitting = [remark for remark in remarks if self._scale.has_room_for(remark, box)]
        remark = fitting[0] if fitting else remarks[-1]
        hint = self.sitting.thoughts.hint
        if hint and not self._scale.has_room_for(remark, box, self._scale.small):
            remark = captions.hint_in_brief(self.sitting, hint)
        update(self.remark, **self._scale.boxed(remark, box, evenly=True))
        self.board.render(picture)
        if picture.is_moving:
            self._frame.timers.start("frame", FRAME_MS, self._render_board)

    def _picture(self) -> Picture:
        sitting = self.sitting
        picture = Picture(
            sitting.table.position,
            sitting.symbols,
            last_move=sitting.table.history.last_square,
            age=time.monotonic() - self._moved_at,
            wins_match=bool(sitting.table.match and sitting.table.match.winner),
            picked=sitting.thoughts.picked,
        )
        if sitting.values_are_shown and sitting.table.game.prospects:
            for square, prospect in sitting.table.game.prospects(sitting.table.position).items():
                caption = coaching.where_it_leads(prospect)
                picture = picture.noting(square, tone=_TONES[prospect.chance], caption=caption)
        if hint := sitting.thoughts.hint:
            if sitting.values_are_shown:  # whose colours the hint's lines would hide
                hint = hint._replace(lines=())
            picture = picture.with_finding(hint, sitting.table.position.turn)
        return picture

    def _with_pointer(self, picture: Picture) -> Picture:
        """Preview what the pointer or the focus is on."""
        pointed = self.key_in_focus or self._pointed
        position = picture.position
        if not (pointed and self.sitting.table.is_persons_turn):
            return picture
        if not pointed.side:
            is_legal = pointed.key in position.legal_moves
            return picture.with_preview(pointed.key, position.turn) if is_legal else picture
        square = position.keypad(picture.picked)[pointed.key].square
        if not square:
            return picture._replace(aimed_at=pointed.key)
        return picture.with_preview(
            square, position.turn if pointed.side is position.turn else None
        )


def _render_button(button: ttk.Button, command: Command) -> None:
    is_chosen = command.is_chosen is not None and command.is_chosen()
    update(button, text=command.label())
    set_states(button, disabled=not command.is_enabled(), selected=is_chosen)
