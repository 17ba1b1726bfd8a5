"""The rows that are gathered, and the checks that a row from any file has to pass.

Each kind begins with the fields that say which row it is, and ends with a mark that is only ever
set. Of two versions of one row, the one whose other fields are greater stays.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from ..engine.game import Game
from ..engine.games import game_named
from ..engine.rules import Outcome, Side, Square
from ..play.ledger import SYMBOL, Rivalry
from ..play.names import check_symbols_differ, name_key, valid_name, valid_symbol
from ..play.people import Who
from ..play.results import Result, Score, Sides
from .database import Damaged

BAD_DATA = ValueError, TypeError, LookupError, AttributeError, OverflowError  # what it leads to
_LATEST_TIME = 2**34  # far enough off, yet one that every platform can print


class GameRow(NamedTuple):
    """A game is stored as its moves. A player has a name or a level, and a key made from that."""

    token: str
    revision: int
    finished_at: float  # in Unix seconds. It is only shown, and decides nothing.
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
    is_reset: int = 0  # Reset Score has taken it off the cards

    @classmethod
    def of(cls, result: Result, is_reset: int = 0) -> GameRow:
        x, o = result.players
        x_symbol, o_symbol = result.symbols
        return cls(
            token=result.token,
            revision=result.revision,
            finished_at=float(result.finished_at),
            game=result.game.key,
            x_key=x.key,
            o_key=o.key,
            x_name=x.name,
            o_name=o.name,
            x_level=level_of(x),
            o_level=level_of(o),
            x_symbol=x_symbol,
            o_symbol=o_symbol,
            opener=result.opener.name,
            moves="".join(numbers_of(result.game, result.squares)),
            outcome=result.outcome.value,
            helped=letters_of(result.helped),
            is_reset=is_reset,
        )

    def result(self) -> Result:
        """The game that this row holds, without playing it through. Raises Damaged."""
        with checking(self):
            game = game_named(self.game)
            x = who_of(game, self.x_name, self.x_level)
            o = who_of(game, self.o_name, self.o_level)
            if not (is_token(self.token) and 0 <= self.finished_at < _LATEST_TIME):
                raise ValueError
            return Result(
                token=self.token,
                finished_at=self.finished_at,
                game=game,
                players=(x, o),
                symbols=(_symbol(self.x_symbol), _symbol(self.o_symbol)),
                opener=Side[self.opener],
                squares=squares_of(game, self.moves),
                outcome=Outcome(self.outcome),
                helped=sides_of(self.helped),
                revision=_count(self.revision),
            )

    def checked(self) -> GameRow:
        """This row with its keys worked out again, if the rules accept it. Raises Damaged."""
        result = self.result()
        with checking(self):
            check_symbols_differ(*result.symbols)
            end = result.history.position
            if result.outcome is not (Outcome.DRAW if end.is_dead else end.outcome):
                raise ValueError
        return GameRow.of(result, _mark(self.is_reset))


class CarriedRow(NamedTuple):
    """What an old format's cards showed for a pair, beyond what its games account for."""

    token: str
    revision: int
    game: str
    first_key: str
    second_key: str
    first_wins: int
    second_wins: int
    draws: int
    is_reset: int = 0

    @classmethod
    def of(cls, rivalry: Rivalry, score: Score, is_reset: int = 0) -> CarriedRow:
        """A score as a row. Its token comes from the pair, so two copies are not added up."""
        if rivalry.x_key > rivalry.o_key:
            return cls.of(rivalry.swapped(), score.swapped(), is_reset)
        pair = rivalry.game.key, rivalry.x_key, rivalry.o_key
        return cls("\t".join(pair), 0, *pair, *score, is_reset)

    @property
    def score(self) -> Score:
        return Score(self.first_wins, self.second_wins, self.draws)

    def checked(self) -> CarriedRow:
        """This row, if it is sound. Raises Damaged."""
        with checking(self):
            game_named(self.game)
            for text in (self.token, self.first_key, self.second_key):
                checked_text(text)
            for number in (self.revision, *self.score):
                _count(number)
            return self._replace(is_reset=_mark(self.is_reset))


class NoteRow(NamedTuple):
    """One value that a person's note has had. `notes.py` says which of them holds."""

    key: str
    item: str
    token: str
    value: str
    name: str
    is_replaced: int = 0

    def checked(self) -> NoteRow:
        """This row with its key worked out again, if it is sound. Raises Damaged."""
        with checking(self):
            name = _name(self.name)
            if self.item == SYMBOL and self.value:
                _symbol(self.value)
            for text in (self.item, self.token, self.value):
                checked_text(text)
            return self._replace(key=name_key(name), name=name, is_replaced=_mark(self.is_replaced))


Row = GameRow | CarriedRow | NoteRow
R = TypeVar("R", GameRow, CarriedRow, NoteRow)


@contextmanager
def checking(stored: object) -> Iterator[None]:
    """Take any error within this as a sign that what was stored is damaged."""
    try:
        yield
    except BAD_DATA as error:
        raise Damaged(f"{stored!r} breaks the rules.") from error


def is_token(token: str) -> bool:
    return token.isascii() and token.isalnum()


def is_count(number: object) -> bool:
    return type(number) is int and 0 <= number < 2**31


def is_storable(value: object) -> bool:
    """Whether SQLite takes it. A bad byte in a text may be a lone surrogate, which it won't."""
    if isinstance(value, str):
        return not any("\ud800" <= character <= "\udfff" for character in value)
    return value is None or (isinstance(value, int | float) and abs(value) < 2**63)


def numbers_of(game: Game, squares: Iterable[Square]) -> list[str]:
    """The squares, numbered by rows from 1, each with as many digits as the last one has."""
    size = game.start().size
    digits = len(str(size * size))
    return [str(row * size + col + 1).zfill(digits) for row, col in squares]


def squares_of(game: Game, moves: str) -> tuple[Square, ...]:
    """The squares that such numbers stand for, when they are joined. Raises ValueError."""
    size = game.start().size
    digits = len(str(size * size))
    numbers = [int(moves[start : start + digits]) for start in range(0, len(moves), digits)]
    if len(moves) % digits or not all(1 <= number <= size * size for number in numbers):
        raise Damaged(f"{moves!r} are not squares.")
    return tuple(divmod(number - 1, size) for number in numbers)


def letters_of(sides: Sides) -> str:
    return "".join(side.name for side in Side if side in sides)


def sides_of(letters: str) -> Sides:
    if letters not in ("", "X", "O", "XO"):
        raise Damaged(f"{letters!r} are not sides.")
    return frozenset(Side[letter] for letter in letters)


def level_of(who: Who) -> str:
    return who.opponent.key if who.opponent else ""


def who_of(game: Game, name: str, level: str) -> Who:
    """The person of that name, or else the computer at that level. Raises ValueError."""
    if level == "":
        return Who(_name(name))
    opponent = game.find_opponent(level)
    if not opponent or opponent.key != level:
        raise Damaged(f"There is no level {level!r}.")
    return Who(opponent=opponent)


def checked_text(stored: str) -> str:
    """The text, if it is text and has no bad byte. Raises one of BAD_DATA."""
    return stored.encode().decode()


def _symbol(stored: str) -> str:
    # One that is unassigned was saved by a Python that knows a newer Unicode.
    return stored if unicodedata.category(stored) == "Cn" else valid_symbol(stored)


def _name(stored: str) -> str:
    if name := valid_name(stored):
        return name
    raise Damaged("A name is blank.")


def _count(stored: int) -> int:
    if not is_count(stored):
        raise Damaged(f"{stored!r} is no count.")
    return stored


def _mark(stored: object) -> int:
    return 1 if stored else 0
