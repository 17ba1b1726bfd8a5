"""The Learn window, which shows the tutor's pages."""

import tkinter as tk
from collections.abc import Callable
from enum import Enum
from functools import partial
from tkinter import ttk

from ...engine.game import Game
from ...engine.games import GAMES
from ...engine.rules import IllegalMove, Square
from ...play.learn.pages import CAPTIONS, Page, Stage
from ...play.learn.tutor import Tutor
from ...words import lessons, window
from ...words.games import WORDS
from ..board.boards import BOARDS, AnyBoard
from ..board.picture import Picture, Tone
from ..dialogs.dialog import TITLE_BAR, Dialog
from ..dialogs.slot import DIALOGS_TIMER, DialogSlot
from ..events import last_focus
from ..keys import ARROWS, Key, press_for, stepped
from ..look.scale import Box, Size
from ..look.updating import set_states, update
from ..timers import Action, nothing
from . import topics
from .medal import Medal

MOVE_PAUSE_MS = 700
CENTRE = (1, 1)
SIZE = Size(880, 594)
LIST = Box(0, 0, topics.WIDTH, SIZE.height)
LEARNER = Box(21, 56, 250, 42)
GAME_SWITCHES = Box(21, 100, 250, 42)
HEADING = Box(302, 8, 566, 36)
REMARK = Box(306, 44, 558, 68)
BAR = Box(384, 114, 402, 8)
BOARD = Box(384, 130, 402, 402)
BUTTONS = Box(315, 540, 540, 46)
_TONES = {
    Stage.RIGHT: Tone.WIN,
    Stage.ASKING: Tone.WIN,  # after a right first move
    Stage.SHOWN: Tone.HINT,
    Stage.WRONG: Tone.LOSS,
}


class LearnWindow(Dialog):
    def __init__(
        self,
        slot: DialogSlot,
        tutor: Tutor,
        tutor_for: Callable[[Game], Tutor],
        change_learner: Callable[[Tutor], None],
        on_close: Callable[[Tutor], None],
    ) -> None:
        super().__init__(slot, window.LEARN(), Size(SIZE.width + 4, SIZE.height + TITLE_BAR))
        self.tutor = tutor
        self._tutor_for = tutor_for
        self._on_close = on_close
        self._timers = slot.frame.timers
        self._page_drawn: Page | None = None
        self._pictures: list[Picture] = []  # the first is showing, and the others follow
        self._pointed: Square | None = None  # by the mouse
        self._cursor: Square | None = None  # the key that the arrows have reached
        self._picked: Square | None = None  # the part of the board that a first key has chosen
        self.use_whole_window(SIZE)
        for style in ("Placed.TButton", "Placed.Primary.TButton", "Placed.Card.TButton"):
            self.theme.styles.size_to_box(style, self.scale, self.scale.body)
        self._add_page()
        self._add_list(change_learner)
        self._render()
        self._think()
        self.first_focus = self._focus_for_page()

    def _add_page(self) -> None:
        scale = self.scale
        self._heading = ttk.Label(self.body, anchor="center")
        self._remark = ttk.Label(self.body, anchor="center", justify="center")
        self._bar = ttk.Progressbar(self.body)
        self._board = self._new_board()
        self._medal = Medal(self.body, self.theme, scale, BOARD)
        scale.put(self._heading, HEADING)
        scale.put(self._remark, REMARK)

        go_on = partial(self._act, lambda: self.tutor.go_on())
        show_me = partial(self._act, lambda: self.tutor.show_me())
        self._show_me = ttk.Button(self.body, command=show_me, style="Placed.TButton")
        self._go_on = ttk.Button(self.body, command=go_on, style="Placed.Primary.TButton")
        self._close = ttk.Button(self.body, command=self.close, style="Placed.TButton")
        self._show_me.configure(text=lessons.SHOW_ME())
        self._close.configure(text=window.CLOSE())
        self.shortcuts |= {"Ctrl+H": show_me, "F3": show_me}

    def _add_list(self, change_learner: Callable[[Tutor], None]) -> None:
        scale = self.scale
        self._list = topics.TopicList(self.body, self.theme, scale, self._open)
        scale.put(self._list, LIST)
        learner = ttk.Button(
            self.body,
            text=scale.fit(str(self.tutor.learner), LEARNER.width - 20, scale.body).text,
            command=lambda: self.close(partial(change_learner, self.tutor)),
            style="Placed.Card.TButton",
        )
        scale.put(learner, LEARNER)
        games = [game for game in GAMES if game.course]
        self._switches = {}
        for game, box in zip(games, GAME_SWITCHES.columns(len(games)), strict=True):
            switch = partial(self._act, partial(self._switch_to, game))
            self._switches[game] = ttk.Button(
                self.body, command=switch, style="Placed.Card.TButton"
            )
            self._switches[game].configure(text=WORDS[game].name())
            scale.put(self._switches[game], box)

    def _new_board(self) -> AnyBoard:
        board = BOARDS[self.tutor.game](self.body, self.theme, self._answer, self._point)
        board.lay_out(BOARD, self.scale)
        board.lower()  # under the medal, and first for Tab
        return board

    def close(self, then: Action = nothing) -> None:
        self._on_close(self.tutor)
        super().close(then)

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        is_on_list = focus is self._list
        is_on_board = focus is self._board
        steps = {"Prior": -1, "Next": 1} | ({"Up": -1, "Down": 1} if is_on_list else {})
        if key.chord in steps:
            listed = self.tutor.course.topics
            topic = listed[(listed.index(self.tutor.topic) + steps[key.chord]) % len(listed)]
            self._act(partial(self.tutor.open, topic), keeps_focus=is_on_list)
        elif is_on_list and key.chord in ("Space", "Enter", *ARROWS):
            self._focus_for_page().focus_set()
        elif press := press_for(key):
            self._press(press.key)
        elif key.chord == "Escape" and self._picked:
            self._picked = None
            self._render_board()
        elif is_on_board and key.chord in ARROWS:
            self._steer(stepped(self._cursor or CENTRE, key))
        elif is_on_board and key.chord in ("Space", "Enter") and self._cursor:
            self._press(self._cursor)
        elif is_on_board and key.chord in ("Space", "Enter"):
            self._steer(CENTRE)
        else:
            return super().on_key(key, focus)
        return True

    def _act(self, step: Action, *, keeps_focus: bool = False) -> None:
        """Take a step, unless on a double-click, which would pass over a page that is unread."""
        if self.slot.events.second_click_in is not self:
            step()
            self._turn_page()
            self._think()
        if not keeps_focus:
            self._focus_for_page().focus_set()

    def _think(self) -> None:
        def show_any_new_page() -> None:
            if self.tutor.page is not self._page_drawn:
                self._turn_page()
                if last_focus(self) is not self._list:
                    self._focus_for_page().focus_set()

        self._timers.think(f"{DIALOGS_TIMER} thinking", self.tutor.think, show_any_new_page)

    def _turn_page(self) -> None:
        self.slot.refresh()  # which saves
        self._cursor = self._picked = self._pointed = None
        self._render()

    def _open(self, topic: Enum) -> None:
        self._act(partial(self.tutor.open, topic))

    def _switch_to(self, game: Game) -> None:
        if game != self.tutor.game:
            self.tutor = self._tutor_for(game)
            self._board.destroy()
            self._board = self._new_board()

    def _press(self, key: Square) -> None:
        """Do what that key of a keypad would."""
        if not self.tutor.takes_a_move:
            return
        square = self.tutor.page.position.keypad(self._picked)[key].square
        if square:
            self._answer(square)
        else:
            self._picked = key
            self._render_board()

    def _answer(self, square: Square) -> None:
        if not self.tutor.takes_a_move or self.slot.events.second_click_in is self:
            return
        try:
            self._act(partial(self.tutor.answer, square))
        except IllegalMove as error:
            refusal = self.tutor.words.refusal(self.tutor.page.position, error)
            update(self._remark, **self.scale.boxed(refusal, REMARK, evenly=True))

    def _point(self, square: Square | None) -> None:
        self._pointed = square
        if square:
            self._cursor = None
        self._render_board()

    def _steer(self, key: Square) -> None:
        self._cursor = key
        self._render_board()

    def _focus_for_page(self) -> tk.Misc:
        if self.tutor.page.stage in (Stage.ASKING, Stage.THINKING):
            return self._board
        return self._go_on if self.tutor.page.next_step else self._close

    def _render(self) -> None:
        tutor = self.tutor
        page = self._page_drawn = tutor.page
        scale = self.scale
        large = scale.fonts.font(scale.px(22), "bold")
        heading = scale.fit(page.heading, HEADING.width, large, scale.heading, scale.body)
        update(self._heading, text=heading.text, font=heading.font, foreground=self._ink_for(page))
        update(self._remark, **scale.boxed(page.remark, REMARK, evenly=True))
        for game, switch in self._switches.items():
            set_states(switch, selected=game == tutor.game)
        self._list.render(tutor)
        self._render_bar()
        self._render_buttons(page)
        self._board.configure(takefocus=page.stage is Stage.ASKING)
        self._play(_pictures_of(page))
        if page.stage is Stage.LESSON_DONE:
            self._medal.show_star(tutor)
        elif page.stage is Stage.PASSED:
            self._medal.show_badge(tutor)
        else:
            self._medal.place_forget()

    def _ink_for(self, page: Page) -> str:
        colours = self.theme.colours
        if page.stage in (Stage.RIGHT, Stage.LESSON_DONE, Stage.PASSED):
            return colours.good
        if page.stage in (Stage.ASKING, Stage.SHOWN):
            return colours.side(page.position.turn).strong
        return colours.error if page.stage is Stage.WRONG else colours.ink

    def _render_buttons(self, page: Page) -> None:
        """Show the buttons that can be used, each always in the same place."""
        if page.next_step:
            update(self._go_on, text=CAPTIONS[page.next_step]())
        are_wanted = {
            self._show_me: self.tutor.can_show,
            self._go_on: page.next_step is not None,
            self._close: True,
        }
        for (button, is_wanted), box in zip(are_wanted.items(), BUTTONS.columns(3), strict=True):
            if is_wanted:
                self.scale.put(button, box)
            else:
                button.place_forget()

    def _render_bar(self) -> None:
        done, length = self.tutor.bar
        if length:
            update(self._bar, value=done, maximum=length)
            self.scale.put(self._bar, BAR)
        else:
            self._bar.place_forget()

    def _play(self, pictures: list[Picture]) -> None:
        self._pictures = pictures
        self._render_board()
        name = f"{DIALOGS_TIMER} moves"
        if len(pictures) > 1:
            self._timers.start(name, MOVE_PAUSE_MS, partial(self._play, pictures[1:]))
        else:
            self._timers.cancel(name)

    def _render_board(self) -> None:
        picture = self._pictures[0]._replace(picked=self._picked)
        position = picture.position
        if self.tutor.takes_a_move and self._cursor:
            square = position.keypad(self._picked)[self._cursor].square
            if square:
                picture = picture.with_preview(square, position.turn)
            else:
                picture = picture._replace(aimed_at=self._cursor)
        elif self.tutor.takes_a_move and self._pointed and self._pointed in position.legal_moves:
            picture = picture.with_preview(self._pointed, position.turn)
        self._board.render(picture)


def _pictures_of(page: Page) -> list[Picture]:
    """The puzzle, with any move that is suggested; or else each of the page's moves in turn."""
    puzzle = page.puzzle
    finding = page.finding
    moves = page.moves or page.lead_in
    if not moves:
        picture = Picture(page.position, puzzle.symbols, puzzle.last_move, aimed_at=puzzle.target)
        return [picture.with_finding(finding, page.position.turn) if finding else picture]

    answer = moves[0]
    pictures = []
    for count, move in enumerate(moves, 1):
        picture = Picture(move.after, puzzle.symbols, None if move is answer else move.square)
        if finding and move is moves[-1]:
            picture = picture.with_lines(finding.lines, finding.owner)
        picture = picture.noting(answer.square, tone=_TONES.get(page.stage, Tone.POINTED_AT))
        pictures.append(picture.with_numbers(moves[:count]) if len(moves) > 1 else picture)
    return pictures
