"""A player's side of the window: their name, their score and their keypad."""

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING, NamedTuple

from ...engine.rules import KEYPAD, Side, Square
from ...play.learn.progress import has_passed
from ...play.sitting import Sitting
from ...words import lessons, people, window
from ..board.faces import cased
from ..commands import Commands
from ..look.badge import draw_badge
from ..look.palettes import Palette
from ..look.scale import Box, Fitted, Scale
from ..look.styles import LIVE, SHOWS_O, TAKEN, WINNING
from ..look.theme import Theme
from ..look.updating import set_states, update
from ..menus import MenuBar
from . import captions

if TYPE_CHECKING:
    from .printed import PrintedText

NAME_TOP = 4
NAME_HEIGHT = 38
SCORE_MIDDLE = 52
KEYPAD_TOP = 65
LARGEST_KEYPAD = 177
INSET = 8
BUTTON_HEIGHT = 54
LEVEL_HEIGHT = 40
BADGE_HEIGHT = 22


class _Paper(NamedTuple):
    """All that is drawn on the card itself."""

    colours: Palette
    is_framed: bool
    score: Fitted
    turn: str
    badge: str
    foot: float  # the middle of the room under the keypad


class PlayerCard(tk.Canvas):
    """One player's name, score and keypad.

    The keypad mirrors the board. No key is ever disabled: an illegal press must be told why.
    """

    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        side: Side,
        commands: Commands,
        menus: MenuBar,
    ) -> None:
        super().__init__(parent, highlightthickness=0, borderwidth=0, takefocus=False)
        self._theme = theme
        self._side = side
        self._paper: _Paper | None = None
        self._shown: set[ttk.Button] = set()  # so that a move need not ask Tk
        self._keypad = ttk.Frame(self, style="Card.TFrame")
        self.buttons: dict[Square, ttk.Button] = {}
        for row, col in KEYPAD:
            press = partial(commands.press, (row, col), side)
            key = ttk.Button(self._keypad, command=press, style=f"{side.name}.Key.TButton")
            key.place(relx=col / 3, rely=row / 3, relwidth=1 / 3, relheight=1 / 3)
            self.buttons[row, col] = key
        claim = partial(commands.run, commands.choose_symbol)
        self._prize = ttk.Button(self, command=claim, style="Foot.Card.TButton")
        self._offer = ttk.Button(self, command=commands.take_offer, style="Offer.Card.TButton")
        end = partial(commands.run, commands.end_practice)
        self._end_practice = ttk.Button(self, command=end, style="Foot.Card.TButton")
        self._level = ttk.Button(self, style="Foot.Card.TButton")
        self._level.configure(command=partial(menus.drop_levels, self._level))
        self._printed: PrintedText | None = None  # until a program prints something
        self._name = ttk.Button(self)
        self._name.configure(command=partial(menus.drop_people, side, self._name))

    def lay_out(self, box: Box, scale: Scale) -> None:
        self._box = box
        self._scale = scale
        self._paper = None
        self._keypad_size = min(LARGEST_KEYPAD, box.width - 2 * INSET - 8)
        scale.put(self, box)
        scale.put(self._name, Box(INSET - 3, NAME_TOP, box.width - 2 * INSET + 6, NAME_HEIGHT))
        size = 3 * scale.px(self._keypad_size / 3)
        self._keypad.place(relx=0.5, anchor="n", y=scale.px(KEYPAD_TOP), width=size, height=size)

    def render(self, sitting: Sitting, letters: str) -> None:
        """`letters` are those of the keys that play the keypad's, or else blank."""
        paper = self._paper_for(sitting)
        if paper != self._paper:
            self._paper = paper
            self._draw(paper)
        self._render_name(sitting)
        self._render_keys(sitting, letters)
        self._render_buttons(sitting, paper.foot)
        self._render_printed(sitting)

    def _is_on_turn(self, sitting: Sitting) -> bool:
        has_ended = sitting.table.is_over or sitting.thoughts.forfeit
        return sitting.table.position.turn is self._side and not has_ended

    def _paper_for(self, sitting: Sitting) -> _Paper:
        scale = self._scale
        who = sitting.table.seating.who(self._side)
        room = self._box.width - 2 * INSET
        scores = captions.scores(sitting, self._side)
        fitting = [score for score in scores if scale.fits(score, room, scale.small)]
        has_badge = has_passed(sitting.ledger.notes(who), sitting.table.game.course)
        has_won_match = sitting.table.match is not None and sitting.table.match.winner is self._side

        turn = ""
        if self._is_on_turn(sitting):
            turn = window.THINKING() if who.opponent else window.YOUR_TURN()
        bottom = self._box.height
        if who.opponent:
            bottom -= LEVEL_HEIGHT + INSET
        elif has_badge:
            bottom -= BADGE_HEIGHT + INSET
        return _Paper(
            colours=self._theme.colours,
            is_framed=self._is_on_turn(sitting) or has_won_match,
            score=scale.fit(fitting[0] if fitting else scores[-1], room, scale.body, scale.small),
            turn=turn,
            badge=lessons.BADGE() if has_badge else "",
            foot=(KEYPAD_TOP + self._keypad_size + bottom) / 2,
        )

    def _draw(self, paper: _Paper) -> None:
        scale = self._scale
        colours = paper.colours
        strong = colours.side(self._side).strong
        width, height = scale.pixels(self._box).size
        edge = scale.px(3) if paper.is_framed else 1

        def write(y: float, words: Fitted, ink: str) -> None:
            self.create_text(width // 2, scale.px(y), text=words.text, font=words.font, fill=ink)

        self.delete("all")
        update(self, background=strong if paper.is_framed else colours.edge)
        self.create_rectangle(edge, edge, width - edge, height - edge, fill=colours.card, width=0)
        write(SCORE_MIDDLE, paper.score, colours.muted)
        if paper.turn:
            room = self._box.width - 2 * INSET
            write(paper.foot, scale.fit(paper.turn, room, scale.heading, scale.body), strong)
        if paper.badge:
            y = scale.px(self._box.height - INSET - BADGE_HEIGHT / 2 - 2)
            draw_badge(self, self._theme, width // 2, y, paper.badge, scale.small)

    def _render_name(self, sitting: Sitting) -> None:
        """The name is a button, from which the list of people drops, except in practice."""
        scale = self._scale
        symbol = sitting.symbols[self._side.value]
        arrow = "" if sitting.seats.practice else " ▾"
        text, font = scale.fit(
            sitting.table.seating.who(self._side).short_name,
            self._box.width - 2 * INSET - 8,
            scale.heading,
            scale.body,
            sentence=lambda name: f"{name} ({symbol}){arrow}",
        )
        size = "" if font == scale.heading else "Small."
        update(self._name, text=text, style=f"{size}{self._side.name}.Name.TButton")
        set_states(self._name, disabled=sitting.seats.practice)

    def _render_keys(self, sitting: Sitting, letters: str) -> None:
        meanings = sitting.table.position.keypad(sitting.thoughts.picked)
        symbols = sitting.symbols
        is_live = self._is_on_turn(sitting) and sitting.table.is_persons_turn
        for index, (square, button) in enumerate(self.buttons.items()):
            key = meanings[square]
            text = ""
            if key.owner:
                text = cased(symbols[key.owner.value], upper=key.is_winning)
            elif key.is_free and letters:
                text = f" {letters[index]}"  # the space keeps it off the key's edge
            update(button, text=text)
            states = {
                TAKEN: not key.is_free,
                LIVE: is_live and key.is_free,
                SHOWS_O: key.owner is Side.O,
                WINNING: key.is_winning,
            }
            set_states(button, **states)

    def _render_buttons(self, sitting: Sitting, foot: float) -> None:
        opponent = sitting.table.seating.who(self._side).opponent
        offered = sitting.offer.opponent if opponent and sitting.offer else None
        width = self._box.width - 2 * INSET - 8
        at_foot = Box(INSET + 4, foot - BUTTON_HEIGHT / 2, width, BUTTON_HEIGHT)
        at_bottom = Box(INSET + 4, self._box.height - INSET - LEVEL_HEIGHT, width, LEVEL_HEIGHT)
        prize = window.CHOOSE_SYMBOL() if sitting.prize_winner is self._side else ""
        offer = window.TRY_LEVEL(level=people.level_name(offered)) if offered else ""
        level = (
            f"{people.level_name(opponent)}  ▾" if opponent and not sitting.table.program else ""
        )
        end = window.END_PRACTICE() if opponent and sitting.table.program else ""
        self._show_button(self._end_practice, end, at_bottom)
        self._show_button(self._prize, prize, at_foot)
        self._show_button(self._offer, offer, at_foot)
        self._show_button(self._level, level, at_bottom)

    def _render_printed(self, sitting: Sitting) -> None:
        opponent = sitting.table.seating.who(self._side).opponent
        text = opponent.printed() if opponent else ""
        if text and not self._printed:
            from .printed import PrintedText

            self._printed = PrintedText(self, self._theme)
        if self._printed:
            top = NAME_TOP + NAME_HEIGHT + 2  # as a program has no score
            height = KEYPAD_TOP + self._keypad_size + 2 - top
            self._printed.render(
                text, Box(INSET, top, self._box.width - 2 * INSET, height), self._scale
            )

    def _show_button(self, button: ttk.Button, text: str, box: Box) -> None:
        """Show a button with that text, or hide it if there is none."""
        if text:
            update(button, text=text)
            self._scale.put(button, box)
            self._shown.add(button)
        elif button in self._shown:
            button.place_forget()
            self._shown.remove(button)
