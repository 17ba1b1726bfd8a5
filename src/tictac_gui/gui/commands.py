"""Everything that a player can ask of the window. Buttons, menus, keys and Help come from here."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..engine.rules import Level
from ..play.match import LENGTHS
from ..storage.settings import KEYBOARD, LOOK, SHOWS_VALUES, TAKES_TURNS_OPENING, Setting
from ..system.keyboard import LAYOUTS
from ..words import game, languages, people
from ..words import window as words
from ..words.text import Text, Wording

if TYPE_CHECKING:
    from .app import App

T = TypeVar("T", bool, int, str)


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
    entries: Sequence["Command | Menu | None"]  # None is a separator

    def commands(self) -> Iterator[Command]:
        for entry in self.entries:
            if isinstance(entry, Menu):
                yield from entry.commands()
            elif entry:
                yield entry


class Commands:
    """Each changes the state or opens a window. Saving and drawing are not their business."""

    def __init__(self, app: "App") -> None:
        self._app, self._sitting, self._settings = app, app.sitting, app.saved.settings
        sitting = app.sitting
        self.new_game = Command(words.NEW_GAME, self._new_game, ("Ctrl+N", "F2"))
        self.quit = Command(game.QUIT, self._end_game, ("Ctrl+Q",))
        self.about = Command(words.ABOUT, self._about)
        rules = Command(words.RULES_AND_KEYS, self._help, ("F1",))
        players = Command(words.PLAYERS, self._players, ("Ctrl+P",), asks_more=True)
        learn = Command(words.LEARN, app.open_learn, ("Ctrl+L",))
        moves = (
            Command(game.UNDO, sitting.undo, ("Ctrl+Z",), lambda: sitting.game.can_undo),
            Command(
                words.REDO, sitting.redo, ("Ctrl+Shift+Z", "Ctrl+Y"), lambda: sitting.game.can_redo
            ),
            Command(
                game.HINT, sitting.ask_for_hint, ("Ctrl+H", "F3"), lambda: sitting.is_persons_turn
            ),
            Command(words.REVIEW, self._review, ("Ctrl+R", "F4"), lambda: sitting.is_over),
        )
        self.buttons = (*moves, players, learn, self.new_game)
        is_mac = app.theme.system == "aqua"  # whose application menu has Quit and About
        game_entries: list[Command | Menu | None] = [
            self.new_game,
            Menu(words.MATCH, [self._match(length) for length in (None, *LENGTHS)]),
            self._switch(words.TAKE_TURNS, TAKES_TURNS_OPENING),
            None,
            players,
            Command(words.CHANGE_SYMBOL, self._go_to_prize, (), lambda: bool(sitting.prize_winner)),
            None,
            Command(words.SCORES, self._scores, ("Ctrl+T",)),
            Command(words.RESET_SCORE, self._reset_score, asks_more=True),
            None,
            Command(words.CLOSE, self._end_game, ("Ctrl+W",)) if is_mac else self.quit,
        ]
        self.menus = (
            Menu(words.GAME, game_entries),
            Menu(words.MOVE, [*moves[:2], None, *moves[2:]]),
            Menu(words.OPPONENT, [self._opponent(level) for level in (None, *Level)]),
            Menu(words.VIEW, self._view_entries(asks_for_keyboard=is_mac)),
            Menu(game.HELP, [learn, rules, *([] if is_mac else [self.about])]),
        )
        self.all = [command for menu in self.menus for command in menu.commands()]

    def start_next_game(self) -> None:
        self._sitting.new_game(takes_turns=self._settings[TAKES_TURNS_OPENING])

    def _view_entries(self, *, asks_for_keyboard: bool) -> list[Command | Menu | None]:
        frame = self._app.frame
        layouts = [self._choice(partial(str, name), KEYBOARD, name) for name in LAYOUTS]
        return [
            self._switch(words.SHOW_VALUES, SHOWS_VALUES, "Ctrl+E"),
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

    def _new_game(self) -> None:
        if self._sitting.is_over:
            self.start_next_game()
        else:
            question = words.NOT_OVER(), words.ASK_NEW_GAME()
            self._app.dialogs.ask(words.NEW_GAME(), *question, self.start_next_game)

    def _end_game(self) -> None:
        def abandon() -> None:
            self.start_next_game()  # so that the ended one does not come back
            self._app.quit()

        if self._sitting.is_over:
            self._app.quit()
        else:
            self._app.dialogs.ask(words.END_GAME(), words.NOT_OVER(), words.ASK_END_GAME(), abandon)

    def _reset_score(self) -> None:
        texts = words.RESET_SCORE(), words.ASK_RESET(), words.RESET_DETAIL()
        self._app.dialogs.ask(*texts, self._sitting.reset_score, closable=True)

    def _go_to_prize(self) -> None:
        side = self._sitting.prize_winner
        if side and (prize := self._app.window.cards[side].prize):
            prize.field.focus_set()

    # Each of these windows is imported when it is first wanted, to keep the start quick.

    def _players(self) -> None:
        from .dialogs.players import PlayersForm

        PlayersForm(self._app.dialogs, self._sitting).show()

    def _review(self) -> None:
        from .dialogs.review import Review

        if result := self._sitting.result:
            Review(self._app.dialogs, result).show()

    def _scores(self) -> None:
        from .dialogs.scores import open_scores

        open_scores(self._app.dialogs, self._app.saved, self._app.preferences.export_language)

    def _help(self) -> None:
        from .dialogs.help import Help

        Help(self._app.dialogs, self.all, self._app.preferences.key_captions).show()

    def _about(self) -> None:
        from .dialogs.about import About

        About(self._app.dialogs).show()

    def _switch(self, label: Text, setting: Setting[bool], *shortcuts: str) -> Command:
        def toggle() -> None:
            self._settings[setting] = not self._settings[setting]

        return Command(label, toggle, shortcuts, is_chosen=lambda: self._settings[setting])

    def _choice(self, label: Wording, setting: Setting[T], value: T) -> Command:
        choose = partial(self._settings.__setitem__, setting, value)
        return _one_of_many(label, choose, lambda: self._settings[setting] == value)

    def _match(self, length: int | None) -> Command:
        sitting = self._sitting
        return _one_of_many(
            partial(words.BEST_OF, length=length) if length else words.SINGLE_GAMES,
            partial(sitting.start_match, length),
            lambda: length == (sitting.match.length if sitting.match else None),
        )

    def _opponent(self, level: Level | None) -> Command:
        sitting = self._sitting
        return _one_of_many(
            people.COMPUTERS[level] if level else words.TWO_PLAYERS,
            lambda: sitting.change_players(sitting.seating.with_computer(level)),
            lambda: level is (sitting.seating.level if sitting.seating.computers_side else None),
        )

    def _language(self, language: languages.Language | None) -> Command:
        preferences, theme = self._app.preferences, self._app.theme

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
