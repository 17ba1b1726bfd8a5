"""The coach's findings in words, for any game."""

from typing import NamedTuple

from ..engine.analysis import DRAW, WIN
from ..engine.game import Prospect
from ..engine.games import game_under_way
from ..engine.rules import AnyPosition, Square
from ..engine.thinking import finish
from .game_words import Voice
from .games import WORDS
from .languages import Counted, Text

# Translators: this and the next are written in a square. {n} is a number of moves.
_WIN_IN = Counted("win in {n}", "win in {n}")
_LOSS_IN = Counted("loss in {n}", "loss in {n}")
_DRAW = Text("draw")


class Hint(NamedTuple):
    square: Square
    reason: str


def hint(position: AnyPosition) -> Hint:
    """A good square for the side on turn, and why. Raises ValueError on a finished game.

    >>> hint(Position.parse("xx..o...."))
    Hint(square=(0, 2), reason='This move blocks the top row.')
    """
    game = game_under_way(position)
    finding = finish(game.advise(position))
    return Hint(finding.square, WORDS[game].explain(finding, Voice.of(position.turn)))


def where_it_leads(prospect: Prospect) -> str:
    if prospect.chance == DRAW:
        return _DRAW()
    return _WIN_IN(prospect.moves) if prospect.chance == WIN else _LOSS_IN(prospect.moves)
