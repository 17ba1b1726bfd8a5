"""Who plays: what may be a name or a symbol, when two are the same, and who has which seat."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..engine.games import Game
from ..engine.rules import Level, Side
from ..words import people

MAX_NAME_LENGTH = 40
DEFAULT_NAMES = people.NUMBERED_PLAYERS[0].english, people.NUMBERED_PLAYERS[1].english

_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Unicode calls these printable, but they draw nothing: Hangul fillers and the empty Braille cell.
_BLANK_LOOKING = set("\u115f\u1160\u3164\uffa0\u2800")
_VARIATION_SELECTORS = {chr(code) for code in range(0xFE00, 0xFE10)}


class Who(NamedTuple):
    """A person, by their stored name, or one level of the computer."""

    name: str = ""
    level: Level | None = None

    def __str__(self) -> str:
        return self.named(Game.CLASSIC)

    @classmethod
    def typed(cls, name: str) -> Who:
        """Nobody, for a blank name. Raises ValueError."""
        return cls(people.stored_name(valid_name(name)))

    @property
    def key(self) -> str:
        """Equal for the same player. A person's has no capitals, so it is never a level's."""
        return self.level.name if self.level else name_key(self.name)

    @property
    def is_nameless(self) -> bool:
        return self.name in DEFAULT_NAMES

    @property
    def short_name(self) -> str:
        return people.COMPUTER() if self.level else str(self)

    def named(self, game: Game) -> str:
        if self.level:
            return people.computer_name(self.level, game)
        return people.shown_name(self.name)

    def label(self, symbol: str) -> str:
        return f"{self.short_name} ({symbol})"


Pair = tuple[Who, Who]  # X, then O


def default_name(side: Side, taken: str, names: Sequence[str] = DEFAULT_NAMES) -> str:
    """That of the seat, unless the other player has it."""
    return first_free((names[side.value], names[side.other.value]), taken)


def _is_visible(character: str) -> bool:
    return character.isprintable() and not character.isspace() and character not in _BLANK_LOOKING


def valid_name(name: object) -> str:
    """The name, trimmed; "" for a blank one. Raises ValueError."""
    if not isinstance(name, str):
        raise ValueError("A name must be text.")
    name = unicodedata.normalize("NFC", name.replace("\ufeff", "")).strip()
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(people.NAME_TOO_LONG(most=MAX_NAME_LENGTH, length=len(name)))
    if any(
        unicodedata.category(c) in _CONTROL_CATEGORIES or c in _DIRECTION_CONTROLS for c in name
    ):
        raise ValueError(people.NAME_HAS_CONTROLS())
    return name if any(map(_is_visible, name)) else ""


@lru_cache(1024)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, in spacing, or in characters that draw nothing."""
    drawn = (c for c in name if c.isspace() or not _is_zero_width(c))
    return " ".join(unicodedata.normalize("NFD", "".join(drawn)).casefold().split())


def _is_zero_width(character: str) -> bool:
    is_format = unicodedata.category(character) == "Cf"
    return is_format or character in _BLANK_LOOKING or character in _VARIATION_SELECTORS


def first_free(names: Iterable[str], taken: str) -> str:
    return next(name for name in names if name_key(name) != name_key(taken))


def check_names_differ(name: str, other: str) -> None:
    if name and name_key(name) == name_key(other):
        raise ValueError(people.SAME_NAMES())


def valid_symbol(symbol: object) -> str:
    """The symbol as one code point. Raises ValueError."""
    if not isinstance(symbol, str):
        raise ValueError("A symbol must be text.")
    symbol = unicodedata.normalize("NFC", symbol)
    if len(symbol) == 2 and symbol[1] in _VARIATION_SELECTORS:  # as an emoji picker adds to a heart
        symbol = symbol[0]
    if len(symbol) != 1:
        raise ValueError(people.SYMBOL_NOT_ONE())
    if not _is_visible(symbol):
        raise ValueError(people.SYMBOL_INVISIBLE())
    if unicodedata.category(symbol).startswith("M"):
        raise ValueError(people.SYMBOL_IS_ACCENT())
    if symbol in "|-":
        raise ValueError(people.SYMBOL_DRAWS_GRID(symbol=symbol))
    return symbol


def symbols_clash(symbol: str, other: str) -> bool:
    """The window shows both cases, so symbols must differ in both."""
    return symbol.upper() == other.upper() or symbol.lower() == other.lower()


def check_symbols_differ(symbol: str, other: str) -> None:
    if symbols_clash(symbol, other):
        raise ValueError(people.SYMBOL_TAKEN(symbol=other))


class Seating(NamedTuple):
    """Two people, of whom one may be sitting out while the computer has their seat."""

    names: tuple[str, str] = DEFAULT_NAMES
    computers_side: Side | None = None
    level: Level = Level.EASY

    @classmethod
    def of(cls, x_name: str, o_name: str) -> Seating:
        """A blank name gets its seat's default. Raises ValueError."""
        x, o = valid_name(x_name), valid_name(o_name)
        check_names_differ(x, o)
        x = x or default_name(Side.X, taken=o)
        return cls((x, o or default_name(Side.O, taken=x)))

    @property
    def players(self) -> Pair:
        return self.who(Side.X), self.who(Side.O)

    @property
    def people(self) -> list[Who]:
        return [who for who in self.players if not who.level]

    @property
    def computer(self) -> Level | None:
        return self.level if self.computers_side else None

    def who(self, side: Side) -> Who:
        return Who(level=self.level) if side is self.computers_side else Who(self.names[side.value])

    def swapped(self) -> Seating:
        side = self.computers_side
        return Seating((self.names[1], self.names[0]), side and side.other, self.level)

    def with_computer(self, level: Level | None, side: Side | None = None) -> Seating:
        """Seat the computer (by default where it is, or as O), or with no level send it away."""
        if not level:
            return self._replace(computers_side=None)
        side = side or self.computers_side or Side.O
        moved = self.swapped() if side.other is self.computers_side else self
        return Seating(moved.names, side, level)

    def with_choices(self, x: str | Level, o: str | Level) -> Seating:
        """Give each seat a typed name or a level. Raises ValueError."""
        if isinstance(x, Level):
            if isinstance(o, Level):
                raise ValueError(people.NO_PERSON())
            o = Who.typed(o).name
            return Seating.of(self._sitting_out(Side.X, o), o).with_computer(x, Side.X)
        x = Who.typed(x).name
        if isinstance(o, Level):
            return Seating.of(x, self._sitting_out(Side.O, x)).with_computer(o, Side.O)
        return Seating.of(x, Who.typed(o).name)._replace(level=self.level)

    def renamed(self, old: Who, new: Who) -> Seating:
        """If that makes the two one person, the second seat gets its default name."""
        x, o = (new.name if name_key(name) == old.key else name for name in self.names)
        if name_key(x) == name_key(o):
            x, o = ("", o) if self.computers_side is Side.X else (x, "")
        return self._replace(names=Seating.of(x, o).names)

    def _sitting_out(self, side: Side, player: str) -> str:
        """Whoever had that seat, unless they are the one who now plays."""
        candidates = self.names[side.value], self.names[side.other.value]
        name = first_free(candidates, taken=player)
        return "" if name in DEFAULT_NAMES else name
