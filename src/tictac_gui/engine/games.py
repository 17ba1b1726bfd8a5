"""The list of games, and the public functions that take a position of any of them."""

from collections.abc import Iterable
from random import Random

from .analysis import Analysis, Judgement
from .classic.classic_game import CLASSIC
from .game import Game
from .history import History
from .opponents import Level
from .rules import AnyPosition, GameOver, Square
from .thinking import finish
from .ultimate.ultimate_game import ULTIMATE

GAMES: list[Game] = [CLASSIC, ULTIMATE]  # a first start opens on the first


def game_named(key: object) -> Game:
    """The game that has this key. Raises ValueError."""
    for game in GAMES:
        if game.key == key:
            return game
    raise ValueError(f"There is no game {key!r}.")


def game_of(position: object) -> Game:
    """The game that a position belongs to. Raises ValueError for anything but a position."""
    for game in GAMES[::-1]:  # a later game's class may be derived from an earlier one's
        if isinstance(position, game.position_class):
            return game
    raise ValueError(f'Pass a Position, such as Position.parse("xx..o...."), not {position!r}.')


def game_under_way(position: AnyPosition) -> Game:
    """The game of a position that has a move to find. Raises ValueError."""
    game = game_of(position)
    if position.outcome:
        raise GameOver
    return game


def choose_move(position: AnyPosition, level: Level | int, rng: Random) -> Square:
    """The computer's move, as (row, col) from 0. Raises ValueError on a finished game.

    >>> choose_move(Position.parse("xx.oo...."), Level.PERFECT, Random())
    (0, 2)
    """
    game = game_under_way(position)
    opponent = game.find_opponent(level)
    if not opponent and isinstance(level, int) and game.opponents[-1].number:
        raise ValueError(f"There is no level {level}. Pass 1 to {game.opponents[-1].number}.")
    opponent = opponent or game.find_opponent(Level(level))
    if not opponent:
        raise ValueError(f"This game has no level {level!r}.")
    check_rng(rng)
    return finish(opponent.think(History(position), rng))


def check_rng(rng: object) -> None:
    if isinstance(rng, type) or not (hasattr(rng, "choice") and hasattr(rng, "random")):
        raise ValueError(f"Pass a random.Random() as the rng, not {rng!r}.")


def analyse(position: AnyPosition) -> Analysis:
    """The best move, and the chance of the side on turn. Raises ValueError on a finished game.

    >>> analysis = analyse(Position.parse("xx.oo...."))
    >>> analysis.move, analysis.chance
    ((0, 2), 1.0)
    """
    return finish(game_under_way(position).analyse(position))


def review(start: AnyPosition, moves: Iterable[Square]) -> list[Judgement]:
    """Judge each of the moves, played in turn from `start`. Raises ValueError.

    >>> corner, edge = review(Position(), [(0, 0), (0, 1)])
    >>> corner.is_mistake, edge.is_mistake, edge.better
    (False, True, (1, 1))
    """
    game = game_of(start)
    if not isinstance(moves, Iterable):
        raise ValueError(f"Pass the moves as a list of (row, col) pairs, not {moves!r}.")
    history = History.replay(start, moves)
    judgements = [judgement for judgement in game.review(history.moves) if judgement]
    return judgements[::-1]
