"""What format 1 held, and what it means in the current one."""

from __future__ import annotations

from collections.abc import Iterator

from ..engine.rules import Side
from ..play.ledger import ScoreSet
from ..play.results import Score
from .resuming import seating_of
from .settings import Setting, Values, is_count

COLUMNS = {
    "games": (
        *("id", "token", "finished_at", "x_name", "o_name", "x_symbol", "o_symbol"),
        *("opener", "moves", "outcome"),
    ),
    # One row. Apart from the score, each column is now the setting of the same name.
    "window_state": (
        *("id", "x_name", "o_name", "x_symbol", "o_symbol"),
        *("x_wins", "o_wins", "computer_wins", "draws", "computer_side", "computer_level"),
        *("opener", "moves", "moves_played", "takes_turns_opening", "shades_squares"),
        *("look", "width", "height"),
    ),
}
# It did not know levels or help. The computer's games stay under the name "Computer".
GAME_DEFAULTS = {"x_level": "", "o_level": "", "helped": "", "on_cards": 1}

_COUNTS = "x_wins", "o_wins", "computer_wins", "draws"


def settings_in(window_state: Values) -> Values:
    return {name: it for name, it in window_state.items() if name not in ("id", *_COUNTS)}


def scores_in(window_state: Values) -> Iterator[ScoreSet]:
    """It kept one count for each person and one for the computer, whoever they had played."""
    x, o, computer, draws = (Setting(name, 0, is_count).read(window_state) for name in _COUNTS)
    seating = seating_of(window_state)
    yield ScoreSet(seating.with_computer(None).players, Score(x, o, draws))
    if seating.computers_side is Side.X:
        yield ScoreSet(seating.players, Score(computer, o, draws))
    elif seating.computers_side is Side.O:
        yield ScoreSet(seating.players, Score(x, computer, draws))
    else:
        yield ScoreSet(seating.with_computer(seating.level).players, Score(0, computer, 0))
