"""What has been picked, asked or thought of for one position."""

from random import Random

from ..engine.analysis import Finding
from ..engine.game import Game
from ..engine.history import History
from ..engine.opponents import Forfeit, Opponent
from ..engine.rules import AnyPosition, Square
from ..engine.thinking import Thinking, advance, at_once


class Thoughts:
    """The hint and the computer's reply for one position.

    Each position in view gets new ones, so a late answer cannot land on another.
    """

    def __init__(self, history: History[AnyPosition]) -> None:
        self.picked: Square | None = None  # the part of the board that a first key has chosen
        self.wants_hint = False
        self.hint: Finding | None = None
        self.reply: Square | None = None  # the computer's
        self.forfeit: Forfeit | None = None  # in place of a program's reply
        self._history = history
        self._work = at_once(None)

    def think(self) -> bool:
        """Work for a millisecond or so on a move or a hint, and return whether there is more."""
        return advance(self._work)

    def seek_reply(self, opponent: Opponent, rng: Random) -> None:
        self._work = self._find_reply(opponent, rng)

    def seek_hint(self, game: Game) -> None:
        self.wants_hint = True
        self.picked = None
        self._work = self._find_hint(game)
        self.think()  # which is all that a small game needs

    def _find_reply(self, opponent: Opponent, rng: Random) -> Thinking[None]:
        try:
            self.reply = yield from opponent.think(self._history, rng)
        except Forfeit as forfeit:
            self.forfeit = forfeit

    def _find_hint(self, game: Game) -> Thinking[None]:
        self.hint = yield from game.advise(self._history.position)
