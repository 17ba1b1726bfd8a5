"""Players that are programs."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from random import Random
from typing import Any, NamedTuple

from .history import History
from .rules import Square
from .thinking import Thinking


class Level(Enum):
    """The four levels that every game has a name for."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"
    EXPERT = PERFECT  # its name in a game where nothing proves it perfect

    @classmethod
    def _missing_(cls, value: object) -> Level:
        """Take a level's name in any case."""
        if isinstance(value, str) and value.strip().upper() in cls.__members__:
            return cls[value.strip().upper()]
        raise ValueError(f"There is no level {value!r}. Pass one of {', '.join(map(str, cls))}.")


class Opponent(NamedTuple):
    key: str  # stored with its games, and typed after --computer
    name: str  # in English. It is blank for one that goes by its number.
    think: Callable[[History[Any], Random], Thinking[Square]]  # it is given the game so far
    number: int = 0  # from 1, in a game whose levels are numbered
    is_flawless: bool = False
    # These are for a pupil's program. `leave` ends its process, until it next has to think.
    leave: Callable[[], object] | None = None
    allows_undo: bool = True
    printed: Callable[[], str] = str  # what it printed while it last thought

    @property
    def is_program(self) -> bool:
        return self.leave is not None


class Forfeit(Exception):
    """A program has no move to give. Its text is the report."""
