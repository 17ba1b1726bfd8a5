"""Everything that a player can ask of the game in the main window."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ..engine.games import GAMES
from ..engine.opponents import Opponent
from ..engine.rules import IllegalMove, Side, Square
from ..storage.saved_window import SavedWindow
from ..words import common, people
from ..words import window as words
from ..words.games import WORDS
from .command import Command, choices
from .desktop import Preferences
from .dialogs import questions
from .dialogs.messages import Message, ask, tell
from .dialogs.slot import DialogSlot
from .look.scale import Box
from .openers import Openers
from .timers import Action
from .window.captions import refusal

SAME_PRESS = 0.2  # seconds


class _Run(NamedTuple):
    command: Command
    route: str
    at: float


class Commands:
    """The main window's commands. Each changes the state or opens a window, and none draws."""

    def __init__(
        self, saved: SavedWindow, slot: DialogSlot, preferences: Preferences, on_quit: Action
    ) -> None:
        self.saved = saved
        self.slot = slot
        self.preferences = preferences
        self.sitting = sitting = saved.sitting
        self.open = Openers(slot, saved, preferences)
        self.clicked_after: object = None  # the finished game whose board was clicked
        self.copied_at: object = None  # the sitting's thoughts, which last until the next change
        self.parts_in_play: Callable[[], Sequence[Box]] = list  # of the board, on the screen
        self._on_quit = on_quit
        self._last_run: _Run | None = None

        on_board = partial(Command, is_aimed_at_board=True)
        self.new_game = on_board(words.NEW_GAME, self._new_game, ("Ctrl+N", "F2"))
        end_game = partial(self.open.unless_results_are_lost, self._end_game)
        self.quit = Command(common.QUIT, end_game, ("Ctrl+Q",))
        self.undo = on_board(common.UNDO, sitting.undo, ("Ctrl+Z",), lambda: sitting.table.undone)
        self.redo = on_board(
            words.REDO, sitting.redo, ("Ctrl+Shift+Z", "Ctrl+Y"), lambda: sitting.table.redone
        )
        self.hint = on_board(
            common.HINT,
            sitting.ask_for_hint,
            ("Ctrl+H", "F3"),
            lambda: sitting.table.is_persons_turn,
        )
        self.review = Command(words.REVIEW, self.open.review, ("Ctrl+R", "F4"), self._has_moves)
        self.copy_game = Command(words.COPY_GAME, self._copy_game, ("Ctrl+C",), self._has_moves)
        self.paste_game = Command(words.PASTE_GAME, self.open.pasted_game, ("Ctrl+V",))
        self.learn = Command(
            words.LEARN, self.open.learn, ("Ctrl+L",), lambda: sitting.table.game.course
        )
        self.players = Command(
            words.PLAYERS, self.open.players, ("Ctrl+P",), self._is_a_real_game, asks_more=True
        )
        self.choose_symbol = Command(
            words.CHOOSE_SYMBOL, self.open.symbol, (), lambda: sitting.prize_winner, asks_more=True
        )
        self.scores = Command(words.SCORES, self.open.scores, ("Ctrl+T",))
        self.reset_score = Command(
            words.RESET_SCORE, self._reset_score, (), self._is_a_real_game, asks_more=True
        )
        self.end_practice = Command(words.END_PRACTICE, self._end_practice)
        self.programs = Command(words.PROGRAMS, self.open.programs)
        self.about = Command(words.ABOUT, self.open.about)
        self.games = choices(
            {each: WORDS[each].name for each in GAMES},
            lambda: sitting.table.game,
            sitting.seats.switch_to,
        )
        self.two_players, self.computer = choices(
            {False: words.TWO_PLAYERS, True: people.COMPUTER},
            current=lambda: (
                None if sitting.table.program else sitting.table.seating.computer is not None
            ),
            choose=self._seat_the_computer,
        )

    def buttons(self) -> list[Command]:
        """What the main window's six buttons do just now."""
        sitting = self.sitting
        main = self.new_game._replace(is_chosen=lambda: sitting.table.is_over)
        if sitting.seats.practice and not sitting.table.program:  # whose card has that button
            main = self.end_practice._replace(is_chosen=main.is_chosen)
        coach = self.review if sitting.table.is_over else self.hint
        return [self.undo, coach, self.learn, self.players, self.scores, main]

    def act_on_board(self, action: Action) -> None:
        """Do something to the board in view, unless another window has just changed it."""

        def act_unless_stale() -> None:
            if self.sitting.seats.practice or not self.saved.follow_board():
                action()

        self.slot.act(act_unless_stale)

    def press(self, key: Square, side: Side | None = None) -> None:
        """Take a key of a keypad, or of the keyboard."""
        if not self.sitting.table.is_computers_turn:
            self.act_on_board(partial(self._try_move, self.sitting.press, key, side))

    def click(self, square: Square) -> None:
        """Take a click on a square of the board itself."""
        if self.sitting.table.is_persons_turn:
            self.act_on_board(partial(self._try_move, self.sitting.play, square, None))
        elif self.sitting.table.is_over and self.slot.events.second_click_in is not self.slot.root:
            self.clicked_after = self.sitting.table.history
            self.slot.refresh()

    def take_offer(self) -> None:
        if self.sitting.offer and self.sitting.offer.opponent:
            self.slot.act(partial(self.face, self.sitting.offer.opponent))

    def face(self, opponent: Opponent) -> None:
        """Bring out the seated person's table against the computer, and give it that level."""
        game = self.sitting.table.game
        self._seat_the_computer(True)
        if (
            self.sitting.table.game != game
        ):  # a program was playing another kind than its rival's own
            self.sitting.seats.switch_to(game)
        questions.change_level(self.slot, self.sitting, opponent)

    def start_match(self, length: int) -> None:
        questions.start_match(self.slot, self.sitting, length)

    def _seat_the_computer(self, is_wanted: bool) -> None:
        if self.sitting.table.program:
            self.sitting.seats.end_practice()
        self.sitting.seats.seat_computer(is_wanted)

    def run(self, command: Command, route: str = "button") -> None:
        """Run a command, if it is enabled. It came by a "button", a "menu" or a "key"."""
        this_run = _Run(command, route, time.monotonic())
        is_echo = self._is_echo(this_run)
        self._last_run = None if is_echo else this_run
        if command.is_enabled() and not is_echo:
            act = self.act_on_board if command.is_aimed_at_board else self.slot.act
            act(command.action)

    def _is_echo(self, this: _Run) -> bool:
        """Whether this repeats the last run. On macOS a shortcut can reach its menu entry too."""
        last = self._last_run
        if self.slot.theme.system != "aqua" or not last:
            return False
        is_twin = this.command.label is last.command.label
        by_both_routes = {this.route, last.route} == {"key", "menu"}
        return is_twin and by_both_routes and this.at - last.at < SAME_PRESS

    def _is_a_real_game(self) -> bool:
        return not self.sitting.seats.practice

    def _has_moves(self) -> bool:
        return self.sitting.table.history.cursor > 0

    def _copy_game(self) -> None:
        from .clipboard import copy_game

        copy_game(self.slot.root, self.sitting.game_so_far())
        self.copied_at = self.sitting.thoughts

    def _new_game(self) -> None:
        sitting = self.sitting
        if sitting.seats.practice and not sitting.table.program:
            self._end_practice()
        elif sitting.table.is_over or sitting.table.position.is_dead or sitting.table.program:
            sitting.new_game()
        else:
            question = Message(words.NEW_GAME(), words.NOT_OVER(), words.ASK_NEW_GAME())
            ask(self.slot, question, sitting.seats.for_this_table(sitting.new_game), closable=False)

    def _end_practice(self) -> None:
        self.sitting.seats.end_practice()
        self.slot.resume_deferred()

    def _end_game(self) -> None:
        """Ask first about a short game that is in view, or any long one that cannot be kept."""
        sitting = self.sitting
        self.saved.follow_board()
        own = sitting.seats.own_table
        ending = []
        if not own.is_over and not (own.game.is_long and self.saved.is_saving):
            ending.append(own)
        if not self.saved.is_saving:
            others = [table for table in sitting.seats.shelf.all_tables() if table is not own]
            ending += [table for table in others if table.game.is_long and table.is_under_way]

        def end() -> None:
            for table in ending:
                table.clear(sitting.seats.takes_turns)  # so that it does not come back
            self._on_quit()

        if ending:
            question = Message(words.END_GAME(), words.NOT_OVER(), words.ASK_END_GAME())
            ask(self.slot, question, end, closable=False)
        else:
            end()

    def _try_move(
        self, move: Callable[[Square, Side | None], None], square: Square, side: Side | None
    ) -> None:
        try:
            move(square, side)
        except IllegalMove as error:
            message = Message(words.ILLEGAL_MOVE(), *refusal(self.sitting, error))
            tell(self.slot, message, closable=False, keep_clear=self.parts_in_play())

    def _reset_score(self) -> None:
        question = Message(words.RESET_SCORE(), words.ASK_RESET(), words.RESET_DETAIL())
        ask(self.slot, question, self.sitting.reset_score)
