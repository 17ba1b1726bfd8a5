"""The controller: a command changes the session, then everything is drawn again."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Callable
from functools import partial, wraps
from types import TracebackType
from typing import Concatenate, ParamSpec

from ..opponent import Level
from ..rules import IllegalMove, Side, Square
from ..session import Session
from . import captions
from .clicks import DoubleClickGuard
from .commands import Command
from .dialogs import Dialogs
from .keyboard import Keyboard
from .looks import LIGHT
from .menus import MenuBar, Menus
from .players_form import PlayersForm
from .review import Review
from .scores import open_scores
from .theme import Theme
from .timers import Timers
from .window import STAGE, MainWindow

TITLE = "Tic-Tac-Toe"
NOT_OVER = "The game is not over."
COMPUTER_PAUSE_MS = 550

P = ParamSpec("P")


def command(method: Callable[Concatenate[App, P], object]) -> Callable[Concatenate[App, P], None]:
    """A grab does not stop everything, so each command checks for a dialog itself."""

    @wraps(method)
    def run(app: App, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if app.dialogs.current:
            app.dialogs.raise_current()
        else:
            method(app, *args, **kwargs)
            app.refresh()

    return run


class App:
    def __init__(self, root: tk.Tk, session: Session) -> None:
        self.root, self.session = root, session
        self.exit_status = 0
        root.title(TITLE)
        root.report_callback_exception = self._report_error
        root.protocol("WM_DELETE_WINDOW", self.request_close)
        self.theme = Theme(root)
        self.theme.set_colours(LIGHT)
        keyboard = Keyboard(root)
        keyboard.listen(root, lambda chord, focus: None)
        DoubleClickGuard(root)
        self._timers = Timers(root)
        self.dialogs = Dialogs(root, self.theme, keyboard, self.refresh)
        buttons, menus = self._commands()
        self.window = MainWindow(root, self.theme, buttons, self.press, self.claim_prize)
        self.menus = MenuBar(root, self.theme, menus, keyboard.system)
        self.menus.paint()
        width, height = (round(length * self.theme.density) for length in STAGE[2:])
        root.geometry(f"{width}x{height}")
        root.resizable(False, False)
        self.window.fit_to(width, height)
        session.saver.start_writing()
        self.refresh()

    def _commands(self) -> tuple[list[Command], Menus]:
        session, game = self.session, self.session.game
        new_game = Command("New Game", self.new_game)
        moves = [
            Command("Undo", partial(self.change, game.undo), (), lambda: game.can_undo),
            Command("Redo", partial(self.change, game.redo), (), lambda: game.can_redo),
            Command(
                "Hint",
                partial(self.change, session.ask_for_hint),
                (),
                lambda: session.is_persons_turn,
            ),
            Command("Review", self.review, (), lambda: session.is_over),
        ]

        def toggle(label: str, name: str) -> Command:
            flip = lambda: setattr(session, name, not getattr(session, name))  # noqa: E731
            return Command(
                label, partial(self.change, flip), is_chosen=lambda: getattr(session, name)
            )

        def opponent(level: Level | None) -> Command:
            return Command(
                f"{level.value.title()} Computer" if level else "Two Players",
                partial(self.change, partial(session.choose_opponent, level)),
                is_chosen=lambda: session.level is level,
                is_one_of_many=True,
            )

        return [*moves, new_game], {
            "Game": [
                new_game,
                Command("Players…", self.edit_players),
                Command("Scores", self.show_scores),
                Command("Reset Score…", self.reset_score),
                toggle("Take turns opening", "takes_turns_opening"),
            ],
            "Move": [*moves, toggle("Shade squares", "shades_squares")],
            "Opponent": [opponent(level) for level in (None, *Level)],
        }

    def refresh(self) -> None:
        """Save and draw the session, and let the computer move if nothing is in its way."""
        self.session.save()
        self.window.render(self.session)
        self.menus.render()
        self._show_saving_notice()
        if self.session.is_computers_turn and not self.dialogs.current:
            move = partial(self.change, self.session.move_for_computer)
            self._timers.start("computer", COMPUTER_PAUSE_MS, move)
        else:
            self._timers.cancel("computer")

    def _show_saving_notice(self) -> None:
        # The saving thread must not touch Tk, so it is looked in on, but only while it works.
        if not self.session.saver.wait(0):
            self._timers.start("notice", 100, self._show_saving_notice)
        self.window.notice.configure(text=self.session.saver.notice)

    @command
    def change(self, action: Callable[[], object]) -> None:
        action()

    @command
    def press(self, square: Square, side: Side | None = None) -> None:
        try:
            self.session.press(square, side)
        except IllegalMove as error:
            self.dialogs.tell("Illegal move", *captions.refusal(self.session.game, error))

    @command
    def new_game(self) -> None:
        if self.session.is_over:
            self.session.new_game()
        else:
            question = "Are you sure you want to start a new game?"
            self.dialogs.ask("New game", NOT_OVER, question, self.session.new_game)

    @command
    def claim_prize(self, symbol: str) -> None:
        self.session.claim_prize(symbol)

    @command
    def edit_players(self) -> None:
        PlayersForm(self.dialogs, self.session).show()

    @command
    def reset_score(self) -> None:
        detail = "The wins and draws go back to zero."
        reset = self.session.reset_score
        self.dialogs.ask("Reset score", "Reset the score?", detail, reset, closable=True)

    @command
    def review(self) -> None:
        Review(self.dialogs, self.session.game).show()

    @command
    def show_scores(self) -> None:
        open_scores(self.dialogs, self.session.saver)

    def request_close(self) -> None:
        if self.dialogs.current:
            self.dialogs.raise_current()
        elif self.session.is_over:
            self.quit()
        else:
            question = "Are you sure you want to end the game?"
            self.dialogs.ask("End the game", NOT_OVER, question, self._end_game)

    def _end_game(self) -> None:
        self.session.new_game()  # so that it does not come back
        self.quit()

    def quit(self, exit_status: int = 0) -> None:
        """The one way out."""
        self.exit_status = exit_status
        self.session.save()
        self._timers.cancel_all()
        self.root.destroy()

    def _report_error(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if sys.stderr:  # a double-click on Windows leaves none
            sys.__excepthook__(kind, error, trace)
        self.dialogs.tell("Error", "Something went wrong.", f"{kind.__name__}: {error}"[:400])
