"""What a teacher can choose for a check or a tournament."""

from contextlib import suppress
from typing import NamedTuple

from ..engine.game import Game
from ..words import programs as words
from ..words.languages import number

MOST_GAMES = 1000  # for each pair
SHORTEST_MOVE_TIME = 0.01  # seconds
LONGEST_MOVE_TIME = 600
START_TIME = 10.0


class Rules(NamedTuple):
    """None stands for the usual."""

    game: Game
    games: int | None = None
    move_time: float | None = None
    seed: str | None = None

    @property
    def games_a_pair(self) -> int:
        return self.games or (2 if self.game.is_long else 10)

    def time_to_move(self, is_its_first: bool) -> float:
        """In a small game a beginner searches all of it for the first move, which can take long."""
        if self.move_time or self.game.is_long:
            return self.move_time or 1
        return 120 if is_its_first else 5

    @property
    def time_to_start(self) -> float:
        return max(START_TIME, self.time_to_move(is_its_first=True))


def read_games(typed: str) -> int:
    """Raises ValueError."""
    if not (typed.strip().isdecimal() and 1 <= int(typed.strip()[:20]) <= MOST_GAMES):
        raise ValueError(words.NOT_A_COUNT(typed=repr(typed[:20]), most=number(MOST_GAMES)))
    return int(typed)


def read_seconds(typed: str) -> float:
    """Read a time such as "0.5", "0,5" or "2s". Raises ValueError."""
    with suppress(ValueError):
        seconds = float(typed.strip().lower().removesuffix("s").replace(",", "."))
        if SHORTEST_MOVE_TIME <= seconds <= LONGEST_MOVE_TIME:
            return seconds
    limits = {"least": SHORTEST_MOVE_TIME, "most": LONGEST_MOVE_TIME}
    raise ValueError(words.NOT_SECONDS(typed=repr(typed[:20]), **limits))
