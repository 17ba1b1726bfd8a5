"""A learner's own mistakes, found by reviewing their latest games, the newest first."""

from typing import NamedTuple

from ...engine.analysis import Judgement
from ...engine.course import Course, Puzzle
from ...engine.game import Game
from ...engine.thinking import Thinking, advance
from ..ledger import Ledger
from ..people import Who
from ..results import Result, Symbols
from ..verdicts import Verdicts, verdicts_on


class Mistake(NamedTuple):
    """One that Review names, with all else that is known of its game."""

    judgement: Judgement
    verdicts: Verdicts
    symbols: Symbols

    def puzzle(self, course: Course) -> Puzzle:
        earlier = self.verdicts.moves[: self.judgement.number - 1]
        last_move = earlier[-1].square if earlier else None
        return Puzzle(
            self.judgement.move.before, course.own_games, last_move=last_move, symbols=self.symbols
        )


def note_for(course: Course, mistake: Judgement) -> str:
    """The note that says that a learner has found a better move than this."""
    return f"{course.own_games.value} {course.name_of(mistake.move.before)}"


class Mistakes:
    """Reviews that need no pause are all made at once. The others wait until one is needed."""

    def __init__(self, ledger: Ledger, learner: Who, game: Game, course: Course) -> None:
        self.waiting: list[Mistake] = []
        self._ledger = ledger
        self._learner = learner
        self._game = game
        self._course = course
        self._met: set[str] = set()
        self._search = self._look_through_games()
        self.is_complete = not advance(self._search)

    def find(self, count: int) -> Thinking[None]:
        """Go on looking until so many are waiting, or there are no more."""
        while len(self.waiting) < count and not self.is_complete:
            self.is_complete = not advance(self._search)
            yield

    def _look_through_games(self) -> Thinking[None]:
        for result in self._ledger.games_of(self._learner, self._game):
            if self._note_for_game(result) not in self._ledger.notes(self._learner):
                yield from self._look_through(result)

    def _look_through(self, result: Result) -> Thinking[None]:
        verdicts = verdicts_on(result)
        side = result.side_of(self._learner)
        has_unsolved = False
        for number in range(len(verdicts.moves), 0, -1):
            yield from verdicts.review_back_to(verdicts.moves[number - 1].before)
            mistake = Mistake(verdicts.judgements[number], verdicts, result.symbols)
            if mistake.judgement.is_mistake and mistake.judgement.move.side is side:
                note = note_for(self._course, mistake.judgement)
                if note not in self._ledger.notes(self._learner):
                    has_unsolved = True
                    if note not in self._met:
                        self._met.add(note)
                        self.waiting.append(mistake)
        if self._game.is_long and not has_unsolved:  # so that it is not reviewed at every start
            self._ledger.note(self._learner, self._note_for_game(result))

    def _note_for_game(self, result: Result) -> str:
        return f"{self._course.own_games.value}-game {result.token}"
