"""What the window remembers by name. A stored value that fails its check gives the default."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from ..engine.games import GAMES, game_named
from ..engine.opponents import Opponent
from ..engine.rules import Side
from ..play.names import valid_name
from ..play.people import Seating, checked_names
from ..words import languages
from ..words.window import LOOKS
from .contents import Values
from .rows import is_count

T = TypeVar("T", bool, int, str)


class Setting(Generic[T]):
    """An attribute that is stored under its own name."""

    def __init__(self, default: T, check: Callable[[T], object] = lambda _: True) -> None:
        """`check` refuses a value by returning something false, or with a ValueError."""
        self._default: T = default
        self._check: Callable[[T], object] = check

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name = name

    def __get__(self, group: "SettingGroup", _owner: type) -> T:
        value = group.values.get(group.prefix + self._name)
        if isinstance(self._default, bool) and value in (0, 1):  # SQLite has no booleans
            value = bool(value)
        with suppress(ValueError):
            if isinstance(value, type(self._default)) and self._check(value):
                return value
        return self._default

    def __set__(self, group: "SettingGroup", value: T) -> None:
        group.values[group.prefix + self._name] = value


class SettingGroup:
    """Some settings, read from and written to `values`."""

    def __init__(self, values: Values, prefix: str = "") -> None:
        self.values = dict(values)
        self.prefix = prefix

    def own(self) -> Values:
        """The value of each setting that this class declares."""
        declared = vars(type(self)).items()
        return {name: getattr(self, name) for name, kind in declared if isinstance(kind, Setting)}


def is_side(name: str) -> bool:
    return name in Side.__members__


class Settings(SettingGroup):
    takes_turns_opening = Setting(False)
    shades_squares = Setting(False)
    shows_key_letters = Setting(False)
    animates = Setting(True)
    look = Setting("system", lambda look: look in LOOKS)
    language = Setting("", languages.find)  # blank follows the system
    keyboard = Setting("QWERTY")  # where the system does not tell
    width = Setting(0, is_count)
    height = Setting(0, is_count)
    is_maximised = Setting(False)
    programs_folder = Setting("", str.isprintable)  # where the choosers of Programs open
    # What the desktop said last time, so that a start is drawn right without asking it first.
    desktop_is_dark = Setting(False)
    key_captions = Setting("", lambda captions: len(captions) == 18)


class SeatSettings(SettingGroup):
    """Who is seated, and at which game."""

    x_name = Setting("", valid_name)
    o_name = Setting("", valid_name)
    computer_side = Setting("", is_side)
    game = Setting(GAMES[0].key, game_named)
    learner = Setting("", valid_name)

    def seating(self, opponent: Opponent) -> Seating:
        try:
            names = checked_names(self.x_name, self.o_name)
        except ValueError:
            names = checked_names(self.x_name, "")
        return Seating(opponent, names, Side[self.computer_side] if self.computer_side else None)
