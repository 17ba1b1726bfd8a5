"""A finished game as a row. It is stored as its moves, and replayed through the real rules."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from ..engine.classic.rules import SQUARES, Position
from ..engine.rules import Level, Outcome, Side, Square
from ..play.people import check_symbols_differ, valid_name, valid_symbol
from ..play.results import Result, Who
from .errors import Damaged

Row = tuple[Any, ...]

# The keys are derived from the names and levels, so that SQLite can find a player's games.
GAME_COLUMNS = (
    *("token", "finished_at", "x_name", "o_name", "x_level", "o_level", "x_symbol", "o_symbol"),
    *("opener", "moves", "outcome", "helped", "x_key", "o_key"),
)
_LATEST_TIME = 2**34  # far enough off, yet one that every platform can print
_SQUARES = {str(number): square for number, square in enumerate(SQUARES, 1)}
_NUMBERS = {square: number for number, square in _SQUARES.items()}


def row_of(result: Result) -> Row:
    x, o = result.players
    levels = (who.level.value if who.level else "" for who in result.players)
    return (
        *(result.token, result.finished_at, x.name, o.name, *levels, *result.symbols),
        *(result.opener.name, numbers_of(result.squares), result.outcome.value),
        *(letters_of(result.helped), x.key, o.key),
    )


def result_of(row: Row) -> Result:
    """Raises Damaged on whatever the rules reject."""
    token, finished_at, x, o, x_level, o_level, *symbols = (row := checked(row))[:8]
    opener, moves, outcome, helped = row[8:12]
    return Result(
        token=token,
        finished_at=finished_at,
        players=(who_of(x, x_level), who_of(o, o_level)),
        symbols=(symbols[0], symbols[1]),
        opener=Side[opener],
        squares=squares_of(moves),
        outcome=Outcome(outcome),
        helped=sides_of(helped),
    )


def checked(row: Row) -> Row:
    """The row with its keys worked out afresh. Raises Damaged on whatever the rules reject."""
    try:
        token, finished_at, x, o, x_level, o_level, x_symbol, o_symbol = row[:8]
        opener, moves, outcome, helped = row[8:12]
        position = Position(turn=Side[opener])
        for number in moves:
            position = _after(position, number)
        _check_symbols(x_symbol, o_symbol)
        sides_of(helped)
        if (
            _outcome(position) is Outcome(outcome)
            and type(finished_at) is int
            and 0 <= finished_at < _LATEST_TIME
            and token.isalnum()
            and token.isascii()
        ):
            (x, x_key), (o, o_key) = _name_and_key(x, x_level), _name_and_key(o, o_level)
            return (token, finished_at, x, o, *row[4:12], x_key, o_key)
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise Damaged(f"{row!r} is not a game.") from error
    raise Damaged(f"{row!r} is not a finished game.")


def who_of(name: str, level: str) -> Who:
    """Raises ValueError."""
    if level != "":
        return Who(level=Level(level))
    if not (name := valid_name(name)):
        raise Damaged("A player has no name.")
    return Who(name)


def is_storable(value: object) -> bool:
    """A bad byte in a text is read as a lone surrogate, which cannot be written again."""
    return not (isinstance(value, str) and any("\ud800" <= it <= "\udfff" for it in value))


def numbers_of(squares: Iterable[Square]) -> str:
    """Squares are stored as the digits 1 to 9, by rows."""
    return "".join(_NUMBERS[square] for square in squares)


def squares_of(numbers: str) -> tuple[Square, ...]:
    if not set(numbers) <= set(_SQUARES):
        raise Damaged(f"{numbers!r} are not squares.")
    return tuple(_SQUARES[number] for number in numbers)


def letters_of(sides: frozenset[Side]) -> str:
    return "".join(side.name for side in Side if side in sides)


@cache
def sides_of(letters: str) -> frozenset[Side]:
    if letters not in ("", "X", "O", "XO"):
        raise Damaged(f"{letters!r} are not sides.")
    return frozenset(Side[letter] for letter in letters)


# The caches let a merge check 100,000 games in about a second.


@cache
def _after(position: Position, number: str) -> Position:
    return position.play(_SQUARES[number])


@cache
def _outcome(position: Position) -> Outcome | None:
    return position.outcome


@lru_cache(1024)
def _name_and_key(name: str, level: str) -> tuple[str, str]:
    who = who_of(name, level)
    return who.name, who.key


@lru_cache(1024)
def _check_symbols(x: str, o: str) -> None:
    for symbol in (x, o):
        # One that is unassigned was saved by a Python that knows a newer Unicode.
        if unicodedata.category(symbol) != "Cn":
            valid_symbol(symbol)
    check_symbols_differ(x, o)
