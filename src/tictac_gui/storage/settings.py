"""What the window remembers by name. A stored value that fails its check gives the default."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from ..engine.games import Game
from ..engine.rules import History, Level, Outcome, Side
from ..play.ledger import MATCH_LENGTHS, Ledger, Match
from ..play.people import Seating, valid_name
from ..play.sitting import Sitting
from ..words import languages
from ..words.window import LOOKS
from .rows import is_count, is_token, letters_of, numbers_of, sides_of, squares_of

T = TypeVar("T", bool, int, str)
Values = Mapping[str, object]


class Setting(Generic[T]):
    def __init__(self, name: str, default: T, check: Callable[[T], object] = lambda _: True):
        """`check` refuses a value by returning something false, or with a ValueError."""
        self.name = name
        self.default: T = default
        self._check: Callable[[T], object] = check

    def read(self, values: Values) -> T:
        value = values.get(self.name)
        if isinstance(self.default, bool) and value in (0, 1):  # SQLite has no booleans
            value = bool(value)
        with suppress(ValueError):
            if isinstance(value, type(self.default)) and self._check(value):
                return value
        return self.default


class Settings:
    def __init__(self, values: Values) -> None:
        self.values = dict(values)

    def __getitem__(self, setting: Setting[T]) -> T:
        return setting.read(self.values)

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        if value != self[setting]:
            self.values[setting.name] = value

    def access(self, setting: Setting[T]) -> tuple[Callable[[], T], Callable[[T], None]]:
        return partial(self.__getitem__, setting), partial(self.__setitem__, setting)


TAKES_TURNS_OPENING = Setting("takes_turns_opening", False)
SHOWS_VALUES = Setting("shades_squares", False)
SHOWS_KEY_LETTERS = Setting("shows_key_letters", False)
ANIMATES = Setting("animates", True)
LOOK = Setting("look", "system", LOOKS.__contains__)
LANGUAGE = Setting("language", "", languages.find)  # blank follows the system
KEYBOARD = Setting("keyboard", "QWERTY")  # where the system does not tell
WIDTH = Setting("width", 0, is_count)
HEIGHT = Setting("height", 0, is_count)
IS_MAXIMISED = Setting("is_maximised", False)
# What the desktop said last time, so that a start is drawn right without asking it first.
DESKTOP_IS_DARK = Setting("desktop_is_dark", False)
KEY_CAPTIONS = Setting("key_captions", "", lambda captions: len(captions) == 18)

X_NAME = Setting("x_name", "", valid_name)
O_NAME = Setting("o_name", "", valid_name)
GAME = Setting("game", Game.CLASSIC.value, Game)
COMPUTER_SIDE = Setting("computer_side", "", Side.__members__.get)
COMPUTER_LEVEL = Setting("computer_level", Level.EASY.value, Level)
OPENER = Setting("opener", Side.X.name, Side.__members__.get)
MOVES = Setting("moves", "")  # the undone ones too
MOVES_PLAYED = Setting("moves_played", 99, is_count)
TOKEN = Setting("token", "", is_token)
HELPED = Setting("helped", "", sides_of)
FOREIGN_MOVE = Setting("foreign_move", -1, is_count)
MATCH_LENGTH = Setting("match_length", 0, MATCH_LENGTHS.__contains__)
MATCH_GAMES = Setting("match_games", "")


def values_of(sitting: Sitting) -> Values:
    seating, history, match = sitting.seating, sitting.history, sitting.match or Match(0)
    return {
        X_NAME.name: seating.names[0],
        O_NAME.name: seating.names[1],
        COMPUTER_SIDE.name: seating.computers_side.name if seating.computers_side else "",
        COMPUTER_LEVEL.name: seating.level.value,
        GAME.name: sitting.game.value,
        OPENER.name: history.start.turn.name,
        MOVES.name: "".join(numbers_of(sitting.game, (move.square for move in history.moves))),
        MOVES_PLAYED.name: history.cursor,
        TOKEN.name: sitting.token,
        HELPED.name: letters_of(sitting.helped),
        FOREIGN_MOVE.name: sitting.foreign_move,
        MATCH_LENGTH.name: match.length,
        MATCH_GAMES.name: " ".join(f"{token}:{outcome.value}" for token, outcome in match.games),
    }


def seating_of(values: Values) -> Seating:
    try:
        seating = Seating.of(X_NAME.read(values), O_NAME.read(values))
    except ValueError:
        seating = Seating.of(X_NAME.read(values), "")
    side = COMPUTER_SIDE.read(values)
    return Seating(seating.names, Side[side] if side else None, Level(COMPUTER_LEVEL.read(values)))


def sitting_of(values: Values, ledger: Ledger) -> Sitting:
    """A game that had ended does not come back: the next one is on the board."""
    sitting, game = Sitting(ledger, seating_of(values)), Game(GAME.read(values))
    sitting.takes_turns = TAKES_TURNS_OPENING.read(values)
    sitting.shows_values = SHOWS_VALUES.read(values)
    history = History(game.start(Side[OPENER.read(values)]))
    with suppress(ValueError, LookupError):
        history = History.replay(history.start, squares_of(game, MOVES.read(values)))
    sitting.begin(history.seek(MOVES_PLAYED.read(values)))
    sitting.helped |= sides_of(HELPED.read(values))
    sitting.token, foreign_move = TOKEN.read(values), FOREIGN_MOVE.read(values)
    sitting.foreign_move = foreign_move if 0 <= foreign_move < history.cursor else None
    if length := MATCH_LENGTH.read(values):
        sitting.match = Match(length)
        with suppress(ValueError):
            games = (it.split(":") for it in MATCH_GAMES.read(values).split())
            sitting.match = Match(length, tuple((token, Outcome(it)) for token, it in games))
    if sitting.is_over or (sitting.match and sitting.match.winner):
        sitting.new_game()
    return sitting
