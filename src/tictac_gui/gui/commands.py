"""Everything that a player can ask of the window. Buttons, menus, keys and Help come from here."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from ..engine.games import Game
from ..engine.rules import Level
from ..play.results import MATCH_LENGTHS
from ..storage.saved_window import SavedWindow
from ..storage.settings import ANIMATES, KEYBOARD, LOOK, Setting
from ..system.keyboard import LAYOUTS
from ..words import game, languages, people
from ..words import window as words
from ..words.text import Text, Wording
from ..words.window import BACK_UP, CLEAR_HISTORY, EXPORT, MERGE
from .desktop import Preferences
from .dialogs.dialog import DialogSlot, ask

T = TypeVar("T", bool, int, str)


WindowName = Literal[
    "about",
    "help",
    "players",
    "symbol",
    "review",
    "scores",
    "learn",
    "back up",
    "merge",
    "export",
    "clear",
]


class Command(NamedTuple):
    label: Wording
    action: Callable[[], object]
    shortcuts: tuple[str, ...] = ()  # the first is shown in the menu
    is_enabled: Callable[[], bool] = lambda: True
    is_chosen: Callable[[], bool] | None = None  # for an option
    is_one_of_many: bool = False
    asks_more: bool = False  # so its menu entry ends in dots


class Menu(NamedTuple):
    label: Text
    entries: Sequence[Command | Menu | None]  # None is a separator

    def commands(self) -> Iterator[Command]:
        for entry in self.entries:
            if isinstance(entry, Menu):
                yield from entry.commands()
            elif entry:
                yield entry


class Commands:
    """Each changes the state or opens a window. Saving and drawing are not their business."""

    def __init__(
        self,
        saved: SavedWindow,
        dialogs: DialogSlot,
        preferences: Preferences,
        on_quit: Callable[[], object],
    ) -> None:
        self._saved, self._dialogs, self._preferences = saved, dialogs, preferences
        self._sitting = sitting = saved.sitting
        self._settings, self._on_quit = saved.settings, on_quit
        self.new_game = Command(words.NEW_GAME, self.start_game, ("Ctrl+N", "F2"))
        self.quit = Command(game.QUIT, self._end_game, ("Ctrl+Q",))
        self.about = Command(words.ABOUT, partial(self._open, "about"))
        self.learn = Command(words.LEARN, partial(self._open, "learn"), ("Ctrl+L",))
        self.choose_symbol = self._dialog(words.CHOOSE_SYMBOL, "symbol")._replace(
            is_enabled=lambda: bool(sitting.prize_winner)
        )
        rules = Command(words.RULES_AND_KEYS, partial(self._open, "help"), ("F1",))
        players = self._dialog(words.PLAYERS, "players", "Ctrl+P")
        scores = Command(words.SCORES, partial(self._open, "scores"), ("Ctrl+T",))
        undo = Command(game.UNDO, sitting.undo, ("Ctrl+Z",), lambda: bool(sitting.undone))
        redo = Command(
            words.REDO, sitting.redo, ("Ctrl+Shift+Z", "Ctrl+Y"), lambda: bool(sitting.redone)
        )
        hint = Command(
            game.HINT, sitting.ask_for_hint, ("Ctrl+H", "F3"), lambda: sitting.is_persons_turn
        )
        review = Command(
            words.REVIEW, partial(self._open, "review"), ("Ctrl+R", "F4"), lambda: sitting.is_over
        )
        games = [self._game(it) for it in Game]
        hint_or_review = Command(
            lambda: (review if sitting.is_over else hint).label(),
            lambda: (review if sitting.is_over else hint).action(),
            is_enabled=lambda: not sitting.is_computers_turn,
        )
        main_button = self.new_game._replace(is_chosen=lambda: sitting.is_over)
        self.buttons = undo, hint_or_review, self.learn, players, scores, main_button
        self.switches = *games, self._opponent(None), self._any_computer()

        is_mac = dialogs.theme.system == "aqua"  # whose application menu has Quit and About
        game_entries: list[Command | Menu | None] = [
            self.new_game,
            None,
            *games,
            None,
            Menu(words.MATCH, [self._match(length) for length in (None, *MATCH_LENGTHS)]),
            self._take_turns(),
            None,
            players,
            self.choose_symbol,
            None,
            scores,
            Command(words.RESET_SCORE, self._reset_score, asks_more=True),
            Menu(words.SAVED_GAMES, self._saved_games_entries()),
            None,
            Command(words.CLOSE, self._end_game, ("Ctrl+W",)) if is_mac else self.quit,
        ]
        self.menus = (
            Menu(words.GAME, game_entries),
            Menu(words.MOVE, [undo, redo, None, hint, review]),
            Menu(words.OPPONENT, [self._opponent(level) for level in (None, *Level)]),
            Menu(words.VIEW, self._view_entries(asks_for_keyboard=is_mac)),
            Menu(game.HELP, [self.learn, rules, *([] if is_mac else [self.about])]),
        )
        self.all = [command for menu in self.menus for command in menu.commands()]

    def start_game(self, kind: Game | None = None) -> None:
        """Another of the same kind, or the first of another, for which an empty board may go."""
        if kind is self._sitting.game:
            return
        start = partial(self._sitting.new_game, kind)
        if self._sitting.is_over or (kind and not self._sitting.history.moves):
            start()
        else:
            texts = words.NEW_GAME(), words.NOT_OVER(), words.ASK_NEW_GAME()
            ask(self._dialogs, *texts, on_yes=start, closable=False)

    def _end_game(self) -> None:
        def abandon() -> None:
            self._sitting.new_game()  # so that the ended one does not come back
            self._on_quit()

        if self._sitting.is_over:
            self._on_quit()
        else:
            texts = words.END_GAME(), words.NOT_OVER(), words.ASK_END_GAME()
            ask(self._dialogs, *texts, on_yes=abandon, closable=False)

    def _reset_score(self) -> None:
        texts = words.RESET_SCORE(), words.ASK_RESET(), words.RESET_DETAIL()
        ask(self._dialogs, *texts, on_yes=self._sitting.reset_score)

    def _open(self, name: WindowName) -> None:
        # 15 ms, which the start is spared.
        from .dialogs import forms, help, saved_games, scores
        from .dialogs.review import open_review
        from .learn import open_learn

        slot, saved, preferences = self._dialogs, self._saved, self._preferences
        shortcuts = [(it.label(), it.shortcuts) for it in self.all if it.shortcuts]
        openers: dict[WindowName, Callable[[], object]] = {
            "about": lambda: help.About(slot).show(),
            "help": lambda: help.Help(
                slot, saved.sitting.game, shortcuts, preferences.key_letters
            ).show(),
            "players": lambda: forms.PlayersForm(slot, saved.sitting),
            "symbol": lambda: forms.SymbolForm(slot, saved.sitting),
            "review": partial(open_review, slot, saved, saved.sitting.result),
            "scores": partial(scores.open_scores, slot, saved),
            "learn": partial(open_learn, slot, saved),
            "back up": partial(saved_games.ask_to_back_up, slot, saved),
            "merge": partial(saved_games.ask_to_merge, slot, saved),
            "export": partial(saved_games.ask_to_export, slot, saved, preferences.export_language),
            "clear": partial(saved_games.ask_to_clear, slot, saved),
        }
        openers[name]()

    def _dialog(self, label: Text, name: WindowName, *shortcuts: str) -> Command:
        return Command(label, partial(self._open, name), shortcuts, asks_more=True)

    def _saved_games_entries(self) -> list[Command | Menu | None]:
        return [
            self._dialog(BACK_UP, "back up"),
            self._dialog(MERGE, "merge"),
            self._dialog(EXPORT, "export"),
            None,
            self._dialog(CLEAR_HISTORY, "clear"),
        ]

    def _view_entries(self, *, asks_for_keyboard: bool) -> list[Command | Menu | None]:
        frame, sitting, preferences = self._dialogs.frame, self._sitting, self._preferences
        layouts = [self._choice(partial(str, name), KEYBOARD, name) for name in LAYOUTS]
        return [
            Command(
                words.SHOW_VALUES,
                lambda: sitting.show_values(not sitting.shows_values),
                ("Ctrl+E",),
                is_enabled=lambda: sitting.game is Game.CLASSIC,
                is_chosen=lambda: sitting.shows_values,
            ),
            Command(
                words.KEY_LETTERS,
                preferences.toggle_key_letters,
                is_chosen=preferences.shows_key_letters,
            ),
            self._switch(words.ANIMATIONS, ANIMATES),
            None,
            *(self._choice(label, LOOK, look) for look, label in words.LOOKS.items()),
            None,
            Menu(words.LANGUAGE, [self._language(it) for it in (None, *languages.LANGUAGES)]),
            *([Menu(words.KEYBOARD, layouts)] if asks_for_keyboard else []),
            Command(
                words.FULL_SCREEN,
                lambda: frame.set_full_screen(not frame.is_full_screen),
                ("F11",),
                is_chosen=lambda: frame.is_full_screen,
            ),
        ]

    def _take_turns(self) -> Command:
        def toggle() -> None:
            self._sitting.takes_turns = not self._sitting.takes_turns

        return Command(words.TAKE_TURNS, toggle, is_chosen=lambda: self._sitting.takes_turns)

    def _game(self, kind: Game) -> Command:
        choose = partial(self.start_game, kind)
        return _one_of_many(game.GAMES[kind], choose, lambda: self._sitting.game is kind)

    def _switch(self, label: Text, setting: Setting[bool]) -> Command:
        def toggle() -> None:
            self._settings[setting] = not self._settings[setting]

        return Command(label, toggle, is_chosen=lambda: self._settings[setting])

    def _choice(self, label: Wording, setting: Setting[T], value: T) -> Command:
        choose = partial(self._settings.__setitem__, setting, value)
        return _one_of_many(label, choose, lambda: self._settings[setting] == value)

    def _match(self, length: int | None) -> Command:
        def is_it() -> bool:
            return length == (self._sitting.match.length if self._sitting.match else None)

        label = partial(words.BEST_OF, length=length) if length else words.SINGLE_GAMES
        return _one_of_many(
            label, lambda: None if is_it() else self._sitting.start_match(length), is_it
        )

    def _opponent(self, level: Level | None) -> Command:
        sitting = self._sitting
        return _one_of_many(
            (lambda: people.computer_name(level, sitting.game)) if level else words.TWO_PLAYERS,
            lambda: sitting.change_players(sitting.seating.with_computer(level)),
            lambda: level is (sitting.seating.level if sitting.seating.computers_side else None),
        )

    def _any_computer(self) -> Command:
        """At the level that was played last."""
        sitting = self._sitting
        return _one_of_many(
            people.COMPUTER,
            lambda: sitting.change_players(sitting.seating.with_computer(sitting.seating.level)),
            lambda: bool(sitting.seating.computers_side),
        )

    def _language(self, language: languages.Language | None) -> Command:
        preferences, theme = self._preferences, self._dialogs.theme

        def can_speak() -> bool:
            return not language or theme.can_speak(language)

        label = (
            (lambda: language.name if can_speak() else language.code) if language else words.SYSTEM
        )
        choose = partial(preferences.choose_language, language)
        command = _one_of_many(label, choose, lambda: preferences.chosen_language == language)
        return command._replace(is_enabled=can_speak)


def _one_of_many(
    label: Wording, action: Callable[[], object], is_it: Callable[[], bool]
) -> Command:
    return Command(label, action, is_chosen=is_it, is_one_of_many=True)
