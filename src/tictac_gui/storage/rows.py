"""The rows of each table, and the checks that a row from any file has to pass."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import product
from typing import Any, NamedTuple, TypeVar

from ..engine.game import Game
from ..engine.games import game_named
from ..engine.history import History
from ..engine.rules import Outcome, Side, Square
from ..play.ledger import SYMBOL, Rivalry
from ..play.names import check_symbols_differ, name_key, valid_name, valid_symbol
from ..play.people import Who
from ..play.results import Result, Score, Sides
from .database import Damaged

BAD_DATA = ValueError, TypeError, LookupError, AttributeError, OverflowError  # what it leads to
_LATEST_TIME = 2**34  # far enough off, yet one that every platform can print
_SIDES = {side.name: side for side in Side}
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}

# In each kind of row, `at` says which of two versions is the later. It is in Unix seconds.


class GameRow(NamedTuple):
    """A game is stored as its moves. A player has a name or a level, and a key made from that."""

    token: str
    at: float  # when it ended, or when a player in it was last renamed
    finished_at: float
    game: str
    x_key: str
    o_key: str
    x_name: str
    o_name: str
    x_level: str
    o_level: str
    x_symbol: str
    o_symbol: str
    opener: str
    moves: str
    outcome: str
    helped: str

    @classmethod
    def of(cls, result: Result) -> GameRow:
        x, o = result.players
        x_symbol, o_symbol = result.symbols
        return cls(
            token=result.token,
            at=float(result.finished_at),
            finished_at=float(result.finished_at),
            game=result.game.key,
            x_key=x.key,
            o_key=o.key,
            x_name=x.name,
            o_name=o.name,
            x_level=x.opponent.key if x.opponent else "",
            o_level=o.opponent.key if o.opponent else "",
            x_symbol=x_symbol,
            o_symbol=o_symbol,
            opener=result.opener.name,
            moves="".join(numbers_of(result.game, result.squares)),
            outcome=result.outcome.value,
            helped=letters_of(result.helped),
        )

    @property
    def identity(self) -> tuple[str, ...]:
        return (self.token,)

    def result(self) -> Result:
        """Raises Damaged."""
        with checking(self):
            game = game_named(self.game)
            x = who_of(self.game, self.x_name, self.x_level)
            o = who_of(self.game, self.o_name, self.o_level)
            return Result(
                token=self.token,
                finished_at=self.finished_at,
                game=game,
                players=(x, o),
                symbols=_symbols(self.x_symbol, self.o_symbol),
                opener=Side[self.opener],
                squares=squares_of(game, self.moves),
                outcome=_OUTCOMES[self.outcome],
                helped=sides_of(self.helped),
            )

    def checked(self) -> GameRow:
        return checked_game(self)


def checked_game(stored: Sequence[Any]) -> GameRow:
    """Those columns as a row with its keys made afresh, if the rules accept it. Raises Damaged."""
    token, at, finished_at, game, _, _, x_name, o_name = stored[:8]
    x_level, o_level, x_symbol, o_symbol, opener, moves, outcome, helped = stored[8:]
    try:  # and not `checking`, whose cost would show in a merge of 50,000
        rules = game_named(game)
        end = History.replay(rules.start(_SIDES[opener]), squares_of(rules, moves)).position
        ending = Outcome.DRAW if end.is_dead else end.outcome
        if ending is not _OUTCOMES[outcome] or not is_token(token):
            raise ValueError
        # Each of these raises an error if its fields are not sound.
        _symbols(x_symbol, o_symbol)
        sides_of(helped)
        x_key, x_name = _key_and_name(game, x_name, x_level)
        o_key, o_name = _key_and_name(game, o_name, o_level)
        return GameRow(
            token,
            _time(at),
            _time(finished_at),
            game,
            x_key,
            o_key,
            x_name,
            o_name,
            x_level,
            o_level,
            x_symbol,
            o_symbol,
            opener,
            moves,
            outcome,
            helped,
        )
    except BAD_DATA as error:
        raise Damaged(f"{stored!r} breaks the rules.") from error


class ResetRow(NamedTuple):
    """A pair's score is this one, and their games that ended after `at`.

    It is zero, except where an old format's cards showed more than its games account for.
    """

    game: str
    first_key: str  # the lesser of the two
    second_key: str
    at: float
    first_wins: int = 0
    second_wins: int = 0
    draws: int = 0

    @classmethod
    def of(cls, rivalry: Rivalry, at: float, score: Score = Score()) -> ResetRow:  # noqa: B008
        if rivalry.x_key > rivalry.o_key:
            return cls.of(rivalry.swapped(), at, score.swapped())
        return cls(rivalry.game.key, rivalry.x_key, rivalry.o_key, float(at), *score)

    @property
    def identity(self) -> tuple[str, ...]:
        return self.game, self.first_key, self.second_key

    @property
    def score(self) -> Score:
        return Score(self.first_wins, self.second_wins, self.draws)

    def checked(self) -> ResetRow:
        with checking(self):
            keys = _text(self.first_key), _text(self.second_key)
            if not all(map(is_count, self.score)):
                raise ValueError
            return ResetRow.of(Rivalry(game_named(self.game), *keys), _time(self.at), self.score)


class NoteRow(NamedTuple):
    key: str
    item: str
    at: float
    value: str
    name: str

    @property
    def identity(self) -> tuple[str, ...]:
        return self.key, self.item

    def checked(self) -> NoteRow:
        with checking(self):
            name = _name(self.name)
            if self.item == SYMBOL and self.value:
                _symbols(self.value, "")
            return NoteRow(
                name_key(name), _text(self.item), _time(self.at), _text(self.value), name
            )


Row = GameRow | ResetRow | NoteRow
R = TypeVar("R", GameRow, ResetRow, NoteRow)


@contextmanager
def checking(stored: object) -> Iterator[None]:
    """Take any error within this as a sign that what was stored is damaged."""
    try:
        yield
    except BAD_DATA as error:
        raise Damaged(f"{stored!r} breaks the rules.") from error


def is_token(token: str) -> bool:
    return token.encode().isalnum()  # as bytes, only ASCII passes


def is_count(number: object) -> bool:
    return type(number) is int and 0 <= number < 2**31


def is_storable(value: object) -> bool:
    """Whether SQLite takes it. A bad byte in a text may be a lone surrogate, which it won't."""
    if isinstance(value, str):
        return not any("\ud800" <= character <= "\udfff" for character in value)
    return value is None or (isinstance(value, int | float) and abs(value) < 2**63)


def numbers_of(game: Game, squares: Iterable[Square]) -> list[str]:
    numbers = _numbers(game)
    return [numbers[square] for square in squares]


def squares_of(game: Game, moves: str) -> tuple[Square, ...]:
    """Raises LookupError."""
    pattern, squares = _squares(game)
    return tuple(map(squares.__getitem__, pattern.findall(moves)))


def letters_of(sides: Sides) -> str:
    return "".join(side.name for side in Side if side in sides)


def sides_of(letters: str) -> Sides:
    if letters not in ("", "X", "O", "XO"):
        raise Damaged(f"{letters!r} are not sides.")
    return frozenset(Side[letter] for letter in letters)


def who_of(game: str, name: str, level: str) -> Who:
    """Raises ValueError."""
    if level == "":
        return Who(_name(name))
    opponent = game_named(game).find_opponent(level)
    if not opponent or opponent.key != level:
        raise Damaged(f"There is no level {level!r}.")
    return Who(opponent=opponent)


def _key_and_name(game: str, name: str, level: str) -> tuple[str, str]:
    who = who_of(game, name, level)
    return who.key, who.name


@cache
def _numbers(game: Game) -> dict[Square, str]:
    """The squares are numbered by rows from 1, each with as many digits as the last one has."""
    size = game.start().size
    digits = len(str(size * size))
    squares = product(range(size), range(size))
    return {square: str(number).zfill(digits) for number, square in enumerate(squares, 1)}


@cache
def _squares(game: Game) -> tuple[re.Pattern[str], dict[str, Square]]:
    """A pattern that cuts a text into pieces of one number's length, and each number's square."""
    numbers = _numbers(game)
    pattern = re.compile(f".{{1,{len(numbers[0, 0])}}}", re.DOTALL)
    return pattern, {number: square for square, number in numbers.items()}


def _symbols(symbol: str, other: str) -> tuple[str, str]:
    for each in [symbol, other] if other != "" else [symbol]:
        # One that is unassigned was saved by a Python that knows a newer Unicode.
        if unicodedata.category(each) != "Cn":
            valid_symbol(each)
    check_symbols_differ(symbol, other)
    return symbol, other


def _name(stored: str) -> str:
    if name := valid_name(stored):
        return name
    raise Damaged("A name is blank.")


def _text(stored: str) -> str:
    return stored.encode().decode()


def _time(stored: float) -> float:
    if not 0 <= stored < _LATEST_TIME:
        raise Damaged(f"{stored!r} is no time.")
    return float(stored)
