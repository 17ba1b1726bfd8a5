"""Tic-tac-toe for a window and a console, on one small engine."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .console.tictac import Player, TicTac
    from .engine.classic.opponents import Level, choose_move
    from .engine.classic.rules import Position, Side
    from .engine.classic.strategies import find_loss
    from .words.coaching import hint

__all__ = ["Level", "Player", "Position", "Side", "TicTac", "choose_move", "find_loss", "hint"]
__version__ = "2.0.0"


def __getattr__(name: str) -> object:
    """The names load on first use, so that `cli` handles Ctrl-C from the first moment."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from . import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
