"""What the window remembers by name. A stored value that fails its check gives the default."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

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
    """It is stored under the name that it has in `Settings`."""

    def __init__(self, default: T, check: Callable[[T], object] = lambda _: True) -> None:
        """`check` refuses a value by returning something false, or with a ValueError."""
        self._default: T = default
        self._check: Callable[[T], object] = check

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", _owner: type) -> T:
        return self.read(settings.values.get(self._name))

    def __set__(self, settings: "Settings", value: T) -> None:
        if value != getattr(settings, self._name):
            settings.values[self._name] = value

    def read(self, value: object) -> T:
        if isinstance(self._default, bool) and value in (0, 1):  # SQLite has no booleans
            value = bool(value)
        with suppress(ValueError):
            if isinstance(value, type(self._default)) and self._check(value):
                return value
        return self._default


class Settings:
    takes_turns_opening = Setting(False)
    shades_squares = Setting(False)
    shows_key_letters = Setting(False)
    animates = Setting(True)
    look = Setting("system", LOOKS.__contains__)
    language = Setting("", languages.find)  # blank follows the system
    keyboard = Setting("QWERTY")  # where the system does not tell
    width = Setting(0, is_count)
    height = Setting(0, is_count)
    is_maximised = Setting(False)
    # What the desktop said last time, so that a start is drawn right without asking it first.
    desktop_is_dark = Setting(False)
    key_captions = Setting("", lambda captions: len(captions) == 18)

    # The sitting.
    x_name = Setting("", valid_name)
    o_name = Setting("", valid_name)
    game = Setting(Game.CLASSIC.value, Game)
    computer_side = Setting("", Side.__members__.get)
    computer_level = Setting(Level.EASY.value, Level)
    opener = Setting(Side.X.name, Side.__members__.get)
    moves = Setting("")  # the undone ones too
    moves_played = Setting(99, is_count)
    token = Setting("", is_token)
    helped = Setting("", sides_of)
    foreign_move = Setting(-1, is_count)
    match_length = Setting(0, MATCH_LENGTHS.__contains__)
    match_games = Setting("")

    def __init__(self, values: Values) -> None:
        self.values = dict(values)

    def access(self, name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        return partial(getattr, self, name), partial(setattr, self, name)


def values_of(sitting: Sitting) -> Values:
    seating, history, match = sitting.seating, sitting.history, sitting.match or Match(0)
    return {
        "x_name": seating.names[0],
        "o_name": seating.names[1],
        "computer_side": seating.computers_side.name if seating.computers_side else "",
        "computer_level": seating.level.value,
        "game": sitting.game.value,
        "opener": history.start.turn.name,
        "moves": "".join(numbers_of(sitting.game, (move.square for move in history.moves))),
        "moves_played": history.cursor,
        "token": sitting.token,
        "helped": letters_of(sitting.helped),
        "foreign_move": sitting.foreign_move,
        "match_length": match.length,
        "match_games": " ".join(f"{token}:{outcome.value}" for token, outcome in match.games),
    }


def seating_of(stored: Settings) -> Seating:
    try:
        seating = Seating.of(stored.x_name, stored.o_name)
    except ValueError:
        seating = Seating.of(stored.x_name, "")
    side = stored.computer_side
    return Seating(seating.names, Side[side] if side else None, Level(stored.computer_level))


def sitting_of(stored: Settings, ledger: Ledger) -> Sitting:
    """A game that had ended does not come back: the next one is on the board."""
    sitting, game = Sitting(ledger, seating_of(stored)), Game(stored.game)
    sitting.takes_turns = stored.takes_turns_opening
    sitting.shows_values = stored.shades_squares
    history = History(game.start(Side[stored.opener]))
    with suppress(ValueError, LookupError):
        history = History.replay(history.start, squares_of(game, stored.moves))
    sitting.begin(history.seek(stored.moves_played))
    sitting.helped |= sides_of(stored.helped)
    sitting.token, foreign_move = stored.token, stored.foreign_move
    sitting.foreign_move = foreign_move if 0 <= foreign_move < history.cursor else None
    if length := stored.match_length:
        sitting.match = Match(length)
        with suppress(ValueError):
            games = (it.split(":") for it in stored.match_games.split())
            sitting.match = Match(length, tuple((token, Outcome(it)) for token, it in games))
    if sitting.is_over or (sitting.match and sitting.match.winner):
        sitting.new_game()
    return sitting
