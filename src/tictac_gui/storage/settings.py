"""What the window remembers by name. A stored value that fails its check gives the default."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from ..words import languages
from ..words.window import LOOKS
from .rows import is_count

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
        try:
            if isinstance(value, type(self.default)) and self._check(value):
                return value
        except ValueError:
            pass
        return self.default


class Settings:
    def __init__(self, values: Values) -> None:
        self.values = dict(values)

    def __getitem__(self, setting: Setting[T]) -> T:
        return setting.read(self.values)

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        if value != self[setting]:
            self.values[setting.name] = value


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
