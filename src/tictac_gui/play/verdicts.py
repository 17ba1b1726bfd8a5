"""All that the coach has concluded about one game, and about the moves that were tried from it.

Two searches of one position can disagree. So each verdict is reached once, is kept while the
program runs, and is passed on to Review and to Learn.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from ..engine.analysis import Analysis, Finding, Judgement, best_line
from ..engine.game import Game
from ..engine.history import History, Move
from ..engine.rules import AnyPosition, Side, Square
from ..engine.thinking import Thinking, advance
from .results import Result

GAMES_KEPT = 500


class Verdicts:
    """The game's own moves are judged backwards from the last, a little at a time."""

    def __init__(self, game: Game, history: History[Any]) -> None:
        self.game = game
        self.moves = history.moves
        self.judgements: dict[int, Judgement] = {}  # of the game's own moves, by number from 1
        self._numbers = {move.before: number for number, move in enumerate(self.moves, 1)}
        self._of_moves: dict[tuple[AnyPosition, Square], Judgement] = {}
        self._analyses: dict[AnyPosition, Analysis] = {}
        self._advice: dict[AnyPosition, Finding] = {}
        self._reviewing = self._review()

    @property
    def is_whole(self) -> bool:
        return len(self.judgements) == len(self.moves)

    def think(self) -> bool:
        """Work for a millisecond or so on the game's moves, and return whether there is more."""
        return advance(self._reviewing)

    def known(self, move: Move[Any]) -> Judgement | None:
        return self._of_moves.get((move.before, move.square))

    def judge(self, move: Move[Any]) -> Thinking[Judgement]:
        """The verdict on any move, of the game or not."""
        yield from self.review_back_to(move.before)
        if known := self.known(move):
            return known
        if self.game.judge:
            best = yield from self.analyse(move.before)
            reply = None if move.after.outcome else (yield from self.analyse(move.after))
            judgement = yield from self.game.judge(move, best, reply)
        else:
            (judgement,) = filter(None, self.game.review([move]))
        return self._of_moves.setdefault((move.before, move.square), judgement)

    def analyse(self, position: AnyPosition) -> Thinking[Analysis]:
        """The coach's move in any position. In the game's own it is the one that Review names."""
        yield from self.review_back_to(position)
        if position not in self._analyses:
            analysis = yield from self.game.analyse(position)
            self._analyses.setdefault(position, analysis)
        return self._analyses[position]

    def advise(self, position: AnyPosition) -> Thinking[Finding]:
        """A good move and its reason: the cure that Review names there, or else Hint's."""
        yield from self.review_back_to(position)
        judgement = self.judgements.get(self._numbers.get(position, 0))
        if judgement and judgement.suggestion:
            return judgement.suggestion
        if position not in self._advice:
            self._advice[position] = yield from self.game.advise(position)
        return self._advice[position]

    def best_play(self, position: AnyPosition) -> Iterator[Move[Any] | None]:
        """The coach's moves for both sides from there, with None at each pause."""
        return best_line(self.analyse, position)

    def review_back_to(self, position: AnyPosition) -> Thinking[None]:
        """Think until the move from that position has been judged, if the game came through it."""
        number = self._numbers.get(position)
        while number and number not in self.judgements and self.think():
            yield

    def _review(self) -> Thinking[None]:
        for judgement in self.game.review(self.moves):
            if not judgement:
                yield
                continue
            move = judgement.move
            self.judgements[judgement.number] = judgement
            self._of_moves[move.before, move.square] = judgement
            if judgement.best:
                self._analyses[move.before] = judgement.best


def verdicts_on(result: Result) -> Verdicts:
    return kept_verdicts(result.game, result.opener, result.squares)


@lru_cache(GAMES_KEPT)
def kept_verdicts(game: Game, opener: Side, squares: tuple[Square, ...]) -> Verdicts:
    return Verdicts(game, History.replay(game.start(opener), squares))
