"""The Review window. It opens at once, and fills in as the game is thought about."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from ...engine.rules import IllegalMove, Square
from ...play.learn.mistakes import note_for
from ...play.review import Review
from ...storage.saved_window import SavedWindow
from ...words import lessons, window
from ...words import review as words
from ...words.games import WORDS
from ...words.languages import paragraph
from ..clipboard import copy_game, pasted_game
from ..dialogs.dialog import TITLE_BAR, Dialog
from ..dialogs.slot import DIALOGS_TIMER, DialogSlot
from ..events import bind_wheel
from ..keys import Key, press_for
from ..look.scale import Box, Size
from ..look.updating import update
from ..timers import Action
from .board_view import BoardView
from .commentary import Commentary, commentary_on
from .graph import Graph
from .moments import MomentList

MOVE_PAUSE_MS = 800
FIRST_THOUGHTS = 4  # steps before anything is drawn, which are all that a small game needs
_PLAYING = f"{DIALOGS_TIMER} playing"

SIZE = Size(940, 594)
BOARD = Box(32, 44, 456, 456)
STEP_BUTTONS = Box(29, 534, 462, 46)
HEADLINE = Box(508, 10, 412, 28)
COMMENTARY = Box(508, 40, 412, 172)  # the explanation, and right under it the prompt
EXPLANATION_SIZE = 20
MOVE_BUTTONS = Box(505, 212, 418, 46)
GRAPH_HEADING = Box(508, 261, 412, 24)
GRAPH = Box(508, 286, 412, 80)
LIST_HEADING = Box(508, 371, 412, 24)
LIST = Box(508, 396, 412, 132)
OTHER_BUTTONS = Box(505, 534, 418, 46)


class ReviewWindow(Dialog):
    def __init__(self, slot: DialogSlot, saved: SavedWindow, review: Review) -> None:
        super().__init__(slot, window.REVIEW(), Size(SIZE.width + 4, SIZE.height + TITLE_BAR))
        self.review = review
        self._saved = saved
        self._words = WORDS[review.result.game]
        self._timers = slot.frame.timers
        self._notice = ""  # which takes the explanation's place until the next step
        self._drawn: object = None
        saved.sitting.note_review_of(review.result)

        self.use_whole_window(SIZE)
        self._add_displays()
        self._add_buttons()
        self._add_keys()
        self._think()
        self.show()
        slot.refresh()  # which saves any mark for help

    def _add_displays(self) -> None:
        scale = self.scale
        self._graph = Graph(self.body, self.theme, self.review, self._go_to)
        self._graph.lay_out(GRAPH, scale)
        self._moments = MomentList(self.body, self.theme, scale, LIST, self.review, self._go_to)
        self._view = BoardView(self.body, self.theme, scale, self.review, self._click)
        self._view.lay_out(BOARD)

        self._headline = ttk.Label(self.body)
        scale.put(self._headline, HEADLINE)
        commentary = ttk.Frame(self.body)
        scale.put(commentary, COMMENTARY)
        commentary.pack_propagate(False)
        self._explanation = ttk.Label(commentary)
        self._prompt = ttk.Label(commentary)
        self._explanation.pack(anchor="w")
        self._prompt.pack(anchor="w", pady=(scale.px(6), 0))

        bold = scale.body._replace(weight="bold")
        headings = {GRAPH_HEADING: words.WHO_WAS_AHEAD, LIST_HEADING: words.MOVES_THAT_MATTERED}
        for box, heading in headings.items():
            scale.put(ttk.Label(self.body, text=heading(), font=bold), box)

    def _add_buttons(self) -> None:
        place = self.place_button
        back_box, next_box, replay_box = STEP_BUTTONS.columns(3)
        show_box, play_box = MOVE_BUTTONS.columns(2)
        game_box, copy_box, close_box = OTHER_BUTTONS.columns(3)
        self._show = place(lessons.SHOW_ME(), self._show_me, show_box)
        self._play = place(words.PLAY_FROM_HERE(), self._play_from_here, play_box)
        self._back = place(words.BACK(), partial(self._step, -1), back_box)
        self._next = place(lessons.NEXT(), partial(self._step, +1), next_box)
        self._replay = place("", self._replay_or_stop, replay_box)
        back_to_game = partial(self._do, self.review.back_to_game)
        self._back_to_game = place(words.BACK_TO_GAME(), back_to_game, game_box)
        place(window.COPY_GAME(), self._copy, copy_box).enable(self.review.moves)
        self.first_focus = place(window.CLOSE(), self.close, close_box, is_primary=True)

    def _add_keys(self) -> None:
        review = self.review
        self.shortcuts |= {
            "Left": partial(self._step, -1),
            "Right": partial(self._step, +1),
            "Up": partial(self._do, partial(review.go_to_next_that_mattered, -1)),
            "Down": partial(self._do, partial(review.go_to_next_that_mattered, +1)),
            "Home": partial(self._go_to, 1),
            "End": partial(self._go_to, len(review.moves)),
            "Ctrl+H": self._show.invoke,
            "F3": self._show.invoke,
            "Ctrl+C": self._copy,
            "Ctrl+V": self._paste,
        }
        bind_wheel(self, self._step)

    def on_key(self, key: Key, focus: tk.Misc) -> bool:
        if press := press_for(key):
            self._press(press.key)
        elif key.chord == "Escape" and self._view.picked:
            self._do(lambda: None)
        elif key.chord == "Escape" and self.review.what_if:
            self._do(self.review.back_to_game)
        else:
            return super().on_key(key, focus)
        return True

    # Moving about, and trying moves.

    def _do(self, step: Action, notice: str = "") -> None:
        """Take a step of the player's, which stops whatever was playing by itself."""
        self._timers.cancel(_PLAYING)
        self._view.picked = None
        self._view.forget_pointer()
        self._notice = notice
        step()
        self._think()

    def _say(self, notice: str) -> None:
        self._do(lambda: None, notice)

    def _go_to(self, number: int) -> None:
        self._do(partial(self.review.go_to, number))

    def _step(self, distance: int) -> None:
        self._do(partial(self.review.step, distance))

    def _click(self, square: Square) -> None:
        """A mark of the game leads to its move, and any other square is tried."""
        review = self.review
        if self.slot.events.second_click_in is self:
            return
        if review.position.at(square) and not review.what_if:
            self._go_to(review.result.squares.index(square) + 1)
        else:
            self._try(square)

    def _press(self, key: Square) -> None:
        """Do what that key of a keypad would."""
        square = self.review.position.keypad(self._view.picked)[key].square
        if square:
            self._try(square)
        elif self.review.position.outcome:
            self._say(window.GAME_OVER())
        else:
            self._say(self._words.where_to_play(self.review.position, key))
            self._view.picked = key
            self._view.render()

    def _try(self, square: Square) -> None:
        try:
            self._do(partial(self.review.try_move, square))
        except IllegalMove as error:
            self._say(self._words.refusal(self.review.position, error))

    def _show_me(self) -> None:
        if self.slot.events.second_click_in is self:  # which would pass over the reason
            return
        plays_it_out = self.review.answer is not None
        self._do(self.review.show_me)
        if plays_it_out:
            self._play_on()

    def _replay_or_stop(self) -> None:
        if self.slot.events.second_click_in is self:
            return
        if self._timers.is_running(_PLAYING):
            self._do(lambda: None)
        else:
            self._go_to(0)
            self._play_on()

    def _play_on(self) -> None:
        """Step on after each pause, for as long as there are moves or more may be found."""
        review = self.review

        def is_ready() -> bool:
            has_next = review.what_if is not None and review.can_step_on
            return has_next or not review.is_looking_ahead

        def step_on() -> None:
            if review.can_step_on:
                self._do(partial(review.step, 1))
            self._play_on()

        if review.can_step_on or review.is_looking_ahead:
            self._timers.start(_PLAYING, MOVE_PAUSE_MS, step_on, when=is_ready)
        self._render()

    # The ways out.

    def _copy(self) -> None:
        if self.review.moves:
            copy_game(self, self.review.result)
            self._say(window.COPIED())

    def _paste(self) -> None:
        try:
            pasted = Review(pasted_game(self, self.review.result.game))
        except ValueError as error:
            self._say(paragraph(words.NOT_PASTED(), str(error)))
        else:
            self.close(partial(ReviewWindow, self.slot, self._saved, pasted))

    def _play_from_here(self) -> None:
        result = self.review.result
        history = self.review.to_play_from()
        self.slot.defer_waiting(self._reopen)
        self.close(
            partial(self._saved.sitting.seats.practise, result.game, result.players, history)
        )

    def _reopen(self) -> None:
        ReviewWindow(self.slot, self._saved, self.review)

    # Drawing.

    def _think(self) -> None:
        for _ in range(FIRST_THOUGHTS):
            self.review.think()
        self._show_what_was_found()
        self._timers.think(f"{DIALOGS_TIMER} thinking", self.review.think, self._show_any_news)

    def _show_what_was_found(self) -> None:
        """A better move, once found, solves that puzzle of whoever made the mistake."""
        course = self.review.result.game.course
        if course and (mistake := self.review.solved_mistake):
            mover = self.review.player(mistake.move.side)
            sitting = self._saved.sitting
            is_known = mover.key in sitting.table.seating.keys or sitting.ledger.has_a_past(mover)
            if is_known and not mover.opponent:
                sitting.ledger.note(mover, note_for(course, mistake))
                self.slot.refresh()  # which saves
        self._render()

    def _news(self) -> object:
        review = self.review
        found = len(review.verdicts.judgements)
        return (
            found,
            review.what_if,
            review.answer,
            review.judgement is None,
            review.is_looking_ahead,
        )

    def _show_any_news(self) -> None:
        if self._news() != self._drawn:
            self._show_what_was_found()

    def _render(self) -> None:
        review = self.review
        self._drawn = self._news()
        self._view.render()
        self._graph.render(review.number)
        self._moments.render()
        commentary = commentary_on(review)
        if self._notice:
            commentary = Commentary(commentary.headline, self._notice)
        self.show_commentary(commentary)
        self._render_buttons()

    def show_commentary(self, commentary: Commentary) -> None:
        scale = self.scale
        colours = self.theme.colours
        bold = scale.body._replace(weight="bold")
        headline = scale.fit(commentary.headline, HEADLINE.width, scale.heading, bold)
        update(self._headline, text=headline.text, font=headline.font)

        large = scale.fonts.font(scale.px(EXPLANATION_SIZE))
        explanation = scale.cut_to(commentary.explanation, COMMENTARY, large)
        update(self._explanation, **scale.wrapped(explanation, COMMENTARY.width, large))
        ink, font = colours.muted, scale.body
        if commentary.is_a_challenge or commentary.is_praise:
            ink, font = colours.good if commentary.is_praise else colours.error, bold
        prompt = scale.wrapped(commentary.prompt, COMMENTARY.width, font)
        update(self._prompt, **prompt, foreground=ink)

    def _render_buttons(self) -> None:
        review = self.review
        self._show.enable(review.can_show)
        self._back_to_game.enable(review.what_if)
        self._back_to_game.set_visible(review.what_if)
        self._play.enable(not review.to_play_from().position.outcome)
        self._back.enable(review.history.cursor)
        self._next.enable(review.can_step_on)
        self._replay.show(words.STOP() if self._timers.is_running(_PLAYING) else words.REPLAY())
        self._replay.enable(review.moves)
        self.move_focus_off_disabled()
