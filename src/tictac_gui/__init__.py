"""Tic-tac-toe for a window and a console, on one small engine."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .console.tictac import Player, TicTac
    from .engine.classic.opponents import find_loss
    from .engine.classic.rules import Position
    from .engine.games import choose_move
    from .engine.rules import Level, Side
    from .engine.ultimate.rules import UltimatePosition
    from .words.coaching import hint

__all__ = [
    "Level",
    "Player",
    "Position",
    "Side",
    "TicTac",
    "UltimatePosition",
    "choose_move",
    "find_loss",
    "hint",
]
__version__ = "3.0.0"

_HOMES = ".engine.games", ".engine.classic.opponents", ".words.coaching", ".console.tictac"


def __getattr__(name: str) -> object:
    """The names load on first use, so that `cli` handles Ctrl-C from the first moment."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    homes = (import_module(home, __name__) for home in _HOMES)
    return next(getattr(home, name) for home in homes if hasattr(home, name))


def __dir__() -> list[str]:
    return [*globals(), *__all__]
