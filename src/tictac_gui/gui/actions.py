"""Everything that a player can ask of the window, and the menus that list it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..engine.opponents import Level
from ..engine.rules import IllegalMove, Side, Square
from . import captions
from .commands import Command, Menus
from .dialogs.dialog import Dialogs
from .look.palettes import LOOKS
from .sitting import Session

NOT_OVER = "The game is not over."


class Actions:
    """Each action changes the session or opens a dialog. Drawing is not its business."""

    def __init__(
        self,
        session: Session,
        dialogs: Dialogs,
        on_quit: Callable[[], object],
        focus_prize: Callable[[], object],
    ) -> None:
        self._session, self._dialogs, self._on_quit = session, dialogs, on_quit
        game = session.game
        new_game = Command("New Game", self._new_game, ("Ctrl+N", "F2"))
        moves = [
            Command("Undo", game.undo, ("Ctrl+Z",), lambda: game.can_undo),
            Command("Redo", game.redo, ("Ctrl+Shift+Z", "Ctrl+Y"), lambda: game.can_redo),
            Command(
                "Hint", session.ask_for_hint, ("Ctrl+H", "F3"), lambda: session.is_persons_turn
            ),
            Command("Review", self._review, ("Ctrl+R", "F4"), lambda: session.is_over),
        ]
        rules = Command("Rules and Keys", self._help, ("F1",))
        self.about = Command("About", self._about)
        self.buttons = [*moves, new_game]
        self.menus: Menus = {
            "Game": [
                new_game,
                self._option("Take turns opening", "takes_turns_opening"),
                None,
                Command("Players...", self._players, ("Ctrl+P",)),
                Command("Change Symbol", focus_prize, (), lambda: bool(session.prize_winner)),
                None,
                Command("Scores", self._scores, ("Ctrl+T",)),
                Command("Reset Score...", self._reset_score),
                None,
                Command("Quit", self.end_game, ("Ctrl+Q",)),
            ],
            "Move": [*moves[:2], None, *moves[2:]],
            "Opponent": [self._opponent(level) for level in (None, *Level)],
            "View": [
                self._option("Shade squares", "shades_squares", "Ctrl+E"),
                None,
                *map(self._look, LOOKS),
            ],
            "Help": [rules, self.about],
        }
        self.commands: list[Command] = [it for menu in self.menus.values() for it in menu if it]
        if dialogs.keyboard.system == "aqua":  # the application menu has Quit and About
            self.menus = {**self.menus, "Game": self.menus["Game"][:-2], "Help": [rules]}

    def press(self, square: Square, side: Side | None) -> None:
        try:
            self._session.press(square, side)
        except IllegalMove as error:
            self._dialogs.tell("Illegal move", *captions.refusal(self._session, error))

    def _new_game(self) -> None:
        if self._session.is_over:
            self._session.new_game()
        else:
            question = "Are you sure you want to start a new game?"
            self._dialogs.ask("New game", NOT_OVER, question, self._session.new_game)

    def end_game(self) -> None:
        def abandon() -> None:
            self._session.new_game()  # so that the ended one does not come back
            self._on_quit()

        if self._session.is_over:
            self._on_quit()
        else:
            question = "Are you sure you want to end the game?"
            self._dialogs.ask("End the game", NOT_OVER, question, abandon)

    def _reset_score(self) -> None:
        detail = "Wins and draws go back to zero. Past games stay in Scores."
        reset = self._session.reset_score
        self._dialogs.ask("Reset score", "Reset the score?", detail, reset, closable=True)

    # Each of these windows is imported when it is first wanted, to keep the start quick.

    def _players(self) -> None:
        from .dialogs.players import PlayersForm

        PlayersForm(self._dialogs, self._session).show()

    def _review(self) -> None:
        from .dialogs.review import Review

        if record := self._session.finished_game:
            Review(self._dialogs, record.restore()).show()

    def _scores(self) -> None:
        from .dialogs.scores import open_scores

        open_scores(self._dialogs, self._session.saver)

    def _help(self) -> None:
        from .dialogs.help import Help

        Help(self._dialogs, self.commands).show()

    def _about(self) -> None:
        from .dialogs.help import About

        About(self._dialogs).show()

    def _option(self, label: str, name: str, *shortcuts: str) -> Command:
        is_on = partial(getattr, self._session, name)
        return Command(
            label, lambda: setattr(self._session, name, not is_on()), shortcuts, is_chosen=is_on
        )

    def _opponent(self, level: Level | None) -> Command:
        return Command(
            f"{level.value.title()} Computer" if level else "Two Players",
            partial(self._session.choose_opponent, level),
            is_chosen=lambda: self._session.level is level,
            is_one_of_many=True,
        )

    def _look(self, name: str) -> Command:
        return Command(
            name.title(),
            partial(setattr, self._session, "look", name),
            is_chosen=lambda: self._session.look == name,
            is_one_of_many=True,
        )
