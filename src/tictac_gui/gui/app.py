"""The controller: a command changes the session, then everything is drawn again."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Callable
from functools import wraps
from types import TracebackType
from typing import Concatenate, ParamSpec

from ..rules import IllegalMove, Side, Square
from ..session import Session
from . import captions
from .clicks import DoubleClickGuard
from .commands import Command
from .dialogs import Dialogs
from .keyboard import Keyboard
from .looks import LIGHT
from .menus import MenuBar
from .players_form import PlayersForm
from .theme import Theme
from .window import STAGE, MainWindow

TITLE = "Tic-Tac-Toe"
NOT_OVER = "The game is not over."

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
        self.dialogs = Dialogs(root, self.theme, keyboard, lambda: None)
        new_game = Command("New Game", self.new_game)
        self.window = MainWindow(root, self.theme, [new_game], self.press, self.claim_prize)
        game_menu = [
            new_game,
            Command("Players…", self.edit_players),
            Command("Reset Score…", self.reset_score),
            Command(
                "Take turns opening",
                self.toggle_turns,
                is_chosen=lambda: session.takes_turns_opening,
            ),
        ]
        self.menus = MenuBar(root, self.theme, {"Game": game_menu}, keyboard.system)
        self.menus.paint()
        width, height = (round(length * self.theme.density) for length in STAGE[2:])
        root.geometry(f"{width}x{height}")
        root.resizable(False, False)
        self.window.fit_to(width, height)
        self.refresh()

    def refresh(self) -> None:
        self.window.render(self.session)
        self.menus.render()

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
            self.dialogs.ask("New game", NOT_OVER, question, self._restart)

    def _restart(self) -> None:
        self.session.new_game()
        self.refresh()

    @command
    def claim_prize(self, symbol: str) -> None:
        self.session.claim_prize(symbol)

    @command
    def edit_players(self) -> None:
        PlayersForm(self.dialogs, self.session, self.refresh).show()

    @command
    def toggle_turns(self) -> None:
        self.session.takes_turns_opening = not self.session.takes_turns_opening

    @command
    def reset_score(self) -> None:
        def reset() -> None:
            self.session.game.reset_score()
            self.refresh()

        question = "The wins and draws go back to zero."
        self.dialogs.ask("Reset score", "Reset the score?", question, reset, closable=True)

    def request_close(self) -> None:
        if self.dialogs.current:
            self.dialogs.raise_current()
        elif self.session.is_over:
            self.quit()
        else:
            question = "Are you sure you want to end the game?"
            self.dialogs.ask("End the game", NOT_OVER, question, self.quit)

    def quit(self, exit_status: int = 0) -> None:
        """The one way out."""
        self.exit_status = exit_status
        self.root.destroy()

    def _report_error(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if sys.stderr:  # a double-click on Windows leaves none
            sys.__excepthook__(kind, error, trace)
        self.dialogs.tell("Error", "Something went wrong.", f"{kind.__name__}: {error}"[:400])
