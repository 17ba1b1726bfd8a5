"""Tic-tac-toe for a window and a console, on one small engine."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import (
        Level,
        Player,
        Position,
        Side,
        TicTac,
        UltimatePosition,
        analyse,
        check,
        choose_move,
        find_loss,
        hint,
        review,
    )

__all__ = [
    "Level",
    "Player",
    "Position",
    "Side",
    "TicTac",
    "UltimatePosition",
    "analyse",
    "check",
    "choose_move",
    "find_loss",
    "hint",
    "review",
]
__version__ = "6.0.0"


def __getattr__(name: str) -> object:
    """Load the public names on first use, so that `cli` handles Ctrl-C from the first moment."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from . import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
