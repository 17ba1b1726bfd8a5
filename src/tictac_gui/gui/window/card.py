"""A player's side of the window: their name, their score and their keypad."""

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from ...engine.classic.puzzles import Topic
from ...engine.classic.rules import SIZE, SQUARES
from ...engine.rules import Side, Square
from ...play.sitting import Sitting
from ...words import lessons, window
from ..board.picture import cased
from ..commands import Commands
from ..look.fonts import Box, Font, Scale
from ..look.palettes import Palette
from ..look.styles import LIVE, SHOWS_O, TAKEN, WINNING, set_states, update
from ..look.theme import Theme
from . import captions

NAME_MIDDLE, SCORE_MIDDLE, KEYPAD_TOP, KEYPAD_SIZE, INSET = 24, 48, 64, 177, 8
PRIZE_HEIGHT, BADGE_HEIGHT = 54, 22


class _Face(NamedTuple):
    """All that the card draws round its keypad."""

    name: tuple[str, Font]
    score: tuple[str, Font]
    turn: str
    prize: str
    badge: str
    is_framed: bool


class PlayerCard(tk.Canvas):
    """Its keypad mirrors the board. No key is ever disabled: an illegal press must be told why."""

    def __init__(self, parent: tk.Misc, theme: Theme, side: Side, commands: Commands) -> None:
        super().__init__(parent, highlightthickness=0, borderwidth=0, takefocus=False)
        self._theme, self._side = theme, side
        self._keypad = ttk.Frame(self, style="Card.TFrame")
        self.buttons: dict[Square, ttk.Button] = {}
        for row, col in SQUARES:
            press, style = partial(commands.press, (row, col), side), f"{side.name}.Key.TButton"
            self.buttons[row, col] = key = ttk.Button(self._keypad, command=press, style=style)
            key.place(relx=col / SIZE, rely=row / SIZE, relwidth=1 / SIZE, relheight=1 / SIZE)
        claim = partial(commands.run, commands.choose_symbol)
        self._prize = ttk.Button(self, command=claim, style="Prize.Card.TButton")

    def lay_out(self, box: Box, scale: Scale) -> None:
        self._box, self._scale = box, scale
        self._drawn: tuple[_Face, Palette] | None = None
        scale.put(self, box)
        size = 3 * scale.px(KEYPAD_SIZE / 3)
        self._keypad.place(relx=0.5, anchor="n", y=scale.px(KEYPAD_TOP), width=size, height=size)

    def render(self, sitting: Sitting, letters: str) -> None:
        side, scale, who = self._side, self._scale, sitting.seating.who(self._side)
        is_live = sitting.position.turn is side and not sitting.is_over
        room, scores = self._box.width - 2 * INSET, captions.score(sitting, side)
        fitting = (it for it in scores if scale.fit(it, room, scale.small)[0] == it)
        with_symbol = partial("{1} ({0})".format, sitting.symbols[side.value])
        face = _Face(
            name=scale.fit(who.short_name, room, scale.heading, scale.body, sentence=with_symbol),
            score=scale.fit(next(fitting, scores[-1]), room, scale.body, scale.small),
            turn=(window.THINKING() if who.level else window.YOUR_TURN()) if is_live else "",
            prize=window.CHOOSE_SYMBOL() if sitting.prize_winner is side else "",
            badge=lessons.BADGE() if Topic.TEST.value in sitting.ledger.notes(who) else "",
            is_framed=is_live or bool(sitting.match and sitting.match.winner is side),
        )
        if (face, self._theme.colours) != self._drawn:
            self._drawn = face, self._theme.colours
            self._draw(*self._drawn)
        meanings, symbols = sitting.position.keypad(sitting.picked), sitting.symbols
        for (square, key), letter in zip(self.buttons.items(), letters, strict=True):
            _, owner, is_free, is_winning = meanings[square]
            mark = cased(symbols[owner.value], upper=is_winning) if owner else ""
            update(key, text=letter.strip() if is_free else mark)
            flags = {TAKEN: not is_free, LIVE: is_live and is_free and not who.level}
            set_states(key, **flags, **{SHOWS_O: owner is Side.O, WINNING: is_winning})

    def _draw(self, face: _Face, colours: Palette) -> None:
        scale, px, strong = self._scale, self._scale.px, colours.side(self._side).strong
        edge, (_, _, width, height) = px(3) if face.is_framed else 1, scale.pixels(self._box)
        self.delete("all")
        self.configure(background=strong if face.is_framed else colours.edge)
        self.create_rectangle(edge, edge, width - edge, height - edge, fill=colours.card, width=0)
        bottom = self._box.height - (BADGE_HEIGHT + INSET if face.badge else 0)
        foot = (KEYPAD_TOP + KEYPAD_SIZE + bottom) / 2
        for y, (text, font), ink in (
            (NAME_MIDDLE, face.name, strong),
            (SCORE_MIDDLE, face.score, colours.muted),
            (foot, (face.turn, scale.heading), strong),
        ):
            self.create_text(width // 2, px(y), text=text, font=font, fill=ink)
        if face.badge:
            y = px(bottom + BADGE_HEIGHT / 2 - 2)
            self._theme.draw_badge(self, width // 2, y, scale.small)
        self._prize.place_forget()
        if face.prize:
            self._prize.configure(text=face.prize)
            length = self._box.width - 2 * INSET - 8
            scale.put(self._prize, Box(INSET + 4, foot - PRIZE_HEIGHT / 2, length, PRIZE_HEIGHT))
