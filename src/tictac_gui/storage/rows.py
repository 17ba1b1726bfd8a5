"""The columns of each table. A game is stored as its moves, and replayed through the real rules."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache, reduce
from itertools import product
from typing import NamedTuple

from ..engine.games import Game
from ..engine.rules import AnyPosition, Level, Outcome, Side, Square
from ..play.ledger import SYMBOL, Result, Score
from ..play.people import Who, check_symbols_differ, valid_name, valid_symbol
from .database import Damaged

_LATEST_TIME = 2**34  # far enough off, yet one that every platform can print


class GameRow(NamedTuple):
    """The defaults are for the formats that lacked those columns."""

    token: str
    finished_at: float
    x_name: str
    o_name: str
    x_level: str = ""
    o_level: str = ""
    x_symbol: str = "X"
    o_symbol: str = "O"
    opener: str = "X"
    moves: str = ""
    outcome: str = ""
    helped: str = ""
    x_key: str = ""  # the keys are derived, so that SQLite can find a player's games
    o_key: str = ""
    game: str = Game.CLASSIC.value
    on_cards: int = 1  # until a Reset Score

    @classmethod
    def of(cls, result: Result) -> GameRow:
        x, o = result.players
        return cls(
            token=result.token,
            finished_at=result.finished_at,
            x_name=x.name,
            o_name=o.name,
            x_level=x.level.value if x.level else "",
            o_level=o.level.value if o.level else "",
            x_symbol=result.symbols[0],
            o_symbol=result.symbols[1],
            opener=result.opener.name,
            moves="".join(numbers_of(result.game, result.squares)),
            outcome=result.outcome.value,
            helped=letters_of(result.helped),
            x_key=x.key,
            o_key=o.key,
            game=result.game.value,
        )

    def result(self) -> Result:
        """Raises Damaged on whatever the rules reject."""
        with _checking(self):
            game, opener, outcome = Game(self.game), Side[self.opener], Outcome(self.outcome)
            squares = squares_of(game, self.moves)
            end, when = reduce(_after, squares, _start(game, opener)), self.finished_at
            if not (end.outcome is outcome and is_token(self.token) and 0 <= when < _LATEST_TIME):
                raise ValueError
            pair = who_of(self.x_name, self.x_level), who_of(self.o_name, self.o_level)
            symbols, helped = _symbols(self.x_symbol, self.o_symbol), sides_of(self.helped)
            return Result(self.token, when, game, pair, symbols, opener, squares, outcome, helped)

    def checked(self) -> GameRow:
        x, o = self.result().players
        row = self._replace(x_name=x.name, o_name=o.name, x_key=x.key, o_key=o.key)
        return row if self.on_cards in (0, 1) else row._replace(on_cards=1)


class TallyRow(NamedTuple):
    """A pair's score at one moment: at a Reset Score, or one that lacks some of its games."""

    token: str
    game: str
    x_key: str
    o_key: str
    at: float
    x_wins: int
    o_wins: int
    draws: int
    is_reset: int

    @classmethod
    def of(cls, game: Game, keys: Sequence[str], at: float, score: Score | None) -> TallyRow:
        """With no score, a reset. It is named by its content, so that a repeat adds nothing."""
        content = game.value, keys[0], keys[1], at, *(score or Score()), int(score is None)
        return cls(ascii(content), *content)

    @property
    def score(self) -> Score:
        return Score(self.x_wins, self.o_wins, self.draws)

    def checked(self) -> TallyRow:
        with _checking(self):
            if not (all(map(is_storable, self)) and all(map(is_count, self.score))):
                raise ValueError
            return self._replace(at=float(self.at))


class NoteRow(NamedTuple):
    key: str
    name: str
    item: str
    value: str | None = ""  # None, which is never stored, takes the note away

    def checked(self) -> NoteRow:
        with _checking(self):
            (self.item + (self.value or "")).encode()
            if self.item == SYMBOL and self.value:
                _symbols(self.value)
            return self._replace(key=who_of(self.name, "").key)


class SettingRow(NamedTuple):
    name: str
    value: object


Row = GameRow | TallyRow | NoteRow | SettingRow


def is_token(token: str) -> bool:
    return token.isalnum() and token.isascii()


def is_count(number: object) -> bool:
    return type(number) is int and 0 <= number < 2**31


def is_storable(value: object) -> bool:
    """A bad byte in a text is read as a lone surrogate, which cannot be written again."""
    if isinstance(value, str):
        return not any("\ud800" <= it <= "\udfff" for it in value)
    return value is None or (isinstance(value, int | float) and abs(value) < 2**63)


def numbers_of(game: Game, squares: Iterable[Square]) -> list[str]:
    numbers = dict(zip(_squares(game).values(), _squares(game), strict=True))
    return [numbers[square] for square in squares]


def squares_of(game: Game, moves: str) -> tuple[Square, ...]:
    """Raises LookupError."""
    squares = _squares(game)
    width = len(next(iter(squares)))
    return tuple([squares[moves[at : at + width]] for at in range(0, len(moves), width)])


def letters_of(sides: frozenset[Side]) -> str:
    return "".join(side.name for side in Side if side in sides)


@cache
def sides_of(letters: str) -> frozenset[Side]:
    if letters not in ("", "X", "O", "XO"):
        raise Damaged(f"{letters!r} are not sides.")
    return frozenset(Side[letter] for letter in letters)


@lru_cache(1024)
def who_of(name: str, level: str) -> Who:
    """Raises Damaged."""
    with _checking(name):
        who = Who(level=Level(level)) if level != "" else Who(valid_name(name))
        if not (who.level or who.name):
            raise ValueError
        return who


@contextmanager
def _checking(stored: object) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise Damaged(f"{stored!r} breaks the rules.") from error


# The caches let a merge check 100,000 games in a few seconds.


@cache
def _squares(game: Game) -> dict[str, Square]:
    """They are numbered by rows from 1, each with as many digits as the last one has."""
    size = game.start().size
    squares = enumerate(product(range(size), range(size)), 1)
    return {str(number).zfill(len(str(size**2))): square for number, square in squares}


_start = cache(Game.start)


@lru_cache(2**15)
def _after(position: AnyPosition, square: Square) -> AnyPosition:
    return position.play(square)


@lru_cache(1024)
def _symbols(symbol: str, other: str = "") -> tuple[str, str]:
    for each in filter(None, (symbol, other)):
        # One that is unassigned was saved by a Python that knows a newer Unicode.
        if unicodedata.category(each) != "Cn":
            valid_symbol(each)
    check_symbols_differ(symbol, other)
    return symbol, other
