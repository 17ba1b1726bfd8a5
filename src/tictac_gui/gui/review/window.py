"""The Review window. It opens at once, and fills in as the game is thought about."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from ...engine.analysis import Judgement
from ...engine.rules import IllegalMove, Square
from ...play.learn.mistakes import Mistake
from ...play.people import Who
from ...play.review import Review
from ...storage.saved_window import SavedWindow
from ...words import lessons, window
from ...words import review as words
from ...words.game_words import Voice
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
from .graph import Graph
from .moments import MomentList

MOVE_PAUSE_MS = 800
FIRST_THOUGHTS = 4  # steps before anything is drawn, which are all that a small game needs
_PLAYING = f"{DIALOGS_TIMER} playing"

SIZE = Size(940, 594)
BOARD = Box(32, 26, 414, 414)
GRAPH_HEADING = Box(466, 8, 454, 30)
GRAPH = Box(466, 40, 454, 116)
LIST_HEADING = Box(466, 161, 454, 30)
LIST = Box(466, 193, 454, 198)
BEST_MOVE = Box(463, 397, 134, 46)
WHAT_HAPPENS = Box(597, 397, 174, 46)
PLAY_FROM_HERE = Box(771, 397, 152, 46)
HEADLINE = Box(20, 446, 620, 30)
LEGEND = Box(650, 448, 270, 26)
EXPLANATION = Box(20, 477, 900, 57)
STEP_BUTTONS = Box(17, 534, 324, 46)
OTHER_BUTTONS = Box(379, 534, 429, 46)
CLOSE = Box(808, 534, 115, 46)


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
        self._view.lay_out(BOARD, LEGEND)
        self._headline = ttk.Label(self.body, font=scale.heading)
        self._explanation = ttk.Label(self.body, anchor="nw")
        scale.put(self._headline, HEADLINE)
        scale.put(self._explanation, EXPLANATION)
        headings = {GRAPH_HEADING: words.WHO_WAS_AHEAD, LIST_HEADING: words.MOVES_THAT_MATTERED}
        for box, heading in headings.items():
            scale.put(ttk.Label(self.body, text=heading(), font=scale.heading), box)

    def _add_buttons(self) -> None:
        place = self.place_button
        back_box, next_box, replay_box = STEP_BUTTONS.columns(3)
        copy_box, paste_box, puzzle_box = OTHER_BUTTONS.columns(3)
        self._best = place(
            words.BEST_MOVE(), partial(self._do, self.review.play_best_move), BEST_MOVE
        )
        self._what_happens = place("", self._show_what_happens_or_go_back, WHAT_HAPPENS)
        self._play = place(words.PLAY_FROM_HERE(), self._play_from_here, PLAY_FROM_HERE)
        self._back = place(words.BACK(), partial(self._step, -1), back_box)
        self._next = place(lessons.NEXT(), partial(self._step, +1), next_box)
        self._replay = place("", self._replay_or_stop, replay_box)
        place(window.COPY_GAME(), self._copy, copy_box).enable(self.review.moves)
        place(window.PASTE_GAME(), self._paste, paste_box)
        self._puzzle = place(words.TRY_AS_PUZZLE(), self._go_to_learn, puzzle_box)
        self.first_focus = place(window.CLOSE(), self.close, CLOSE, is_primary=True)

    def _add_keys(self) -> None:
        review = self.review
        self.shortcuts |= {
            "Left": partial(self._step, -1),
            "Right": partial(self._step, +1),
            "Up": partial(self._do, partial(review.go_to_next_that_mattered, -1)),
            "Down": partial(self._do, partial(review.go_to_next_that_mattered, +1)),
            "Home": partial(self._go_to, 1),
            "End": partial(self._go_to, len(review.moves)),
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

    def _show_what_happens_or_go_back(self) -> None:
        if self.slot.events.second_click_in is self:  # the first has changed the button
            return
        if self.review.what_if:
            self._do(self.review.back_to_game)
        else:
            self._do(self.review.show_what_happens)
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
        self.slot.put_off_waiting(self._reopen)
        self.close(partial(self._saved.sitting.practise, result.game, result.players, history))

    def _go_to_learn(self) -> None:
        from ..learn.learner import practise

        judgement = self.review.judgement
        if judgement:
            mistake = Mistake(judgement, self.review.verdicts)
            self.slot.when_free(ReviewWindow, self._reopen)
            self.close(partial(practise, self.slot, self._saved, self._learner(judgement), mistake))

    def _learner(self, judgement: Judgement) -> Who:
        """Whoever made the mistake; but for a stranger's, whoever is seated."""
        sitting = self._saved.sitting
        mover = self.review.player(judgement.move.side)
        is_known = mover.key in sitting.seating.keys or sitting.ledger.has_a_past(mover)
        return mover if is_known else sitting.seating.people[0]

    def _reopen(self) -> None:
        ReviewWindow(self.slot, self._saved, self.review)

    # Drawing.

    def _think(self) -> None:
        for _ in range(FIRST_THOUGHTS):
            self.review.think()
        self._render()
        self._timers.think(f"{DIALOGS_TIMER} thinking", self.review.think, self._render_any_news)

    def _news(self) -> object:
        review = self.review
        found = len(review.verdicts.judgements)
        return found, review.what_if, review.judgement is None, review.is_looking_ahead

    def _render_any_news(self) -> None:
        if self._news() != self._drawn:
            self._render()

    def _render(self) -> None:
        review = self.review
        self._drawn = self._news()
        self._view.render()
        self._graph.render(review.number)
        self._moments.render()
        headline = self.scale.fit(self._headline_text(), HEADLINE.width, self.scale.heading).text
        update(self._headline, text=headline)
        explanation = self._notice or self.explain(review.judgement)
        update(self._explanation, **self.scale.boxed(explanation, EXPLANATION))
        self._render_buttons()

    def _render_buttons(self) -> None:
        review = self.review
        judgement = None if review.what_if else review.judgement
        is_a_puzzle = judgement and judgement.is_mistake and review.result.game.course
        self._best.enable(not review.position.outcome)
        self._what_happens.show(
            words.BACK_TO_GAME() if review.what_if else words.SHOW_WHAT_HAPPENS()
        )
        self._what_happens.enable(review.what_if or not review.position.outcome)
        self._play.enable(not review.to_play_from().position.outcome)
        self._back.enable(review.history.cursor)
        self._next.enable(review.can_step_on)
        self._replay.show(words.STOP() if self._timers.is_running(_PLAYING) else words.REPLAY())
        self._replay.enable(review.moves)
        self._puzzle.enable(
            is_a_puzzle and judgement and not review.player(judgement.move.side).opponent
        )
        self.leave_any_dead_button()

    def _headline_text(self) -> str:
        review = self.review
        if not review.move:
            return words.THE_START()
        side = review.move.side
        player = review.player(side).label(review.result.symbols[side.value])
        headline = words.WHAT_IF_MOVE if review.what_if else words.MOVE_BY
        return headline(number=review.history.cursor, player=player)

    def explain(self, judgement: Judgement | None) -> str:
        """The verdict, and on a line of its own the better move or else what can be done next."""
        review = self.review
        if not review.move:
            return words.TRY_A_SQUARE()
        if not judgement or (review.is_looking_ahead and not review.can_step_on):
            return window.THINKING()
        voice = Voice.of(judgement.move.side, review.result.symbols)
        verdict = self._words.explain(judgement.finding, voice)
        cure = judgement.suggestion
        if not cure:
            return verdict if review.position.outcome else f"{verdict}\n{words.TRY_A_SQUARE()}"
        row, col = cure.square
        better = words.BETTER_AT(row=row + 1, column=col + 1)
        in_full = f"{verdict}\n{paragraph(better, self._words.explain(cure, voice))}"
        if self.scale.has_room_for(in_full, EXPLANATION, self.scale.small):
            return in_full
        main_reason = self._words.explain(cure._replace(asides=()), voice)
        return f"{verdict}\n{paragraph(better, main_reason)}"
