"""The test: the questions whose answers prove that a learner cannot lose."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ..rules import Side, Square
from .opponents import block, win
from .puzzles import Topic, answers, by_the_rules
from .rules import SQUARES, Position, forks
from .symmetry import canonical, carried_over

MISSES_ALLOWED = 2
ANSWERS_AFTER_A_MISS = 2


class Exam(NamedTuple):
    """A test so far. Its positions are canonical."""

    answers: Mapping[Position, Square] = {}
    owed: tuple[Position, ...] = ()  # each missed question, once for every answer that it needs
    misses: int = 0

    def __str__(self) -> str:
        """The misses, each answer as "position=square", and each position that is owed."""
        words = [str(self.misses)]
        for position, square in self.answers.items():
            words.append(f"{position.text}={SQUARES.index(square)}")
        words += [position.text for position in self.owed]
        return " ".join(words)

    @classmethod
    def parse(cls, text: str) -> Exam:
        """Read what `str` made. Anything else gives a new test, and an unsafe answer is dropped."""
        safe_answers = {}
        owed = []
        try:
            misses, *words = text.split()
            for word in words:
                board, _, answer = word.partition("=")
                position = canonical(Position.parse(board))
                if not answer and position.legal_moves:
                    owed.append(position)
                elif answer and SQUARES[int(answer)] in answers(Topic.TEST, position):
                    safe_answers[position] = SQUARES[int(answer)]
            return cls(safe_answers, tuple(owed), int(misses))
        except (ValueError, IndexError):
            return cls()

    @property
    def misses_left(self) -> int:
        """How many more are allowed. Below zero, the test is failed."""
        return MISSES_ALLOWED - self.misses

    def after_answer(self, position: Position, square: Square) -> Exam:
        """Take a right answer. The first one stands, so that asking again opens no new line."""
        form = canonical(position)
        owed = list(self.owed)
        if form in owed:
            owed.remove(form)
        given = {form: carried_over(square, position, form), **self.answers}
        return Exam(given, tuple(owed), self.misses)

    def after_miss(self, position: Position) -> Exam:
        form = canonical(position)
        others = tuple(question for question in self.owed if question != form)
        return Exam(self.answers, others + (form,) * ANSWERS_AFTER_A_MISS, self.misses + 1)

    def questions(self, *, foreseen: bool = False) -> list[Position]:
        """The positions to ask now; or all that are left, if the lessons' rules are kept to."""
        found = list(dict.fromkeys(self.owed))

        @cache
        def search(position: Position, side: Side) -> None:
            moves = self._possible_moves(position, side)
            if not (moves or position.outcome):
                if position not in found:
                    found.append(position)
                if foreseen:
                    moves = by_the_rules(position)[:1]
            for move in moves:
                search(_after(position, move), side)

        for side in Side:
            search(Position(), side)
        return found

    @property
    def percent_done(self) -> int:
        """A share, since how many questions there are depends on the answers."""
        done = len(set(self.answers) - set(self.owed))
        return 100 * done // (done + len(self.questions(foreseen=True)))

    def count_games(self) -> int:
        """How many different games the learner can play, as X and as O."""

        @cache
        def count(position: Position, side: Side) -> int:
            if position.outcome:
                return 1
            moves = self._possible_moves(position, side)
            return sum(count(_after(position, move), side) for move in moves)

        return sum(count(Position(), side) for side in Side)

    @staticmethod
    def lesson_for(question: Position) -> Topic:
        """The lesson that covers a question. Wins and blocks never come up."""
        if forks(question, question.turn):
            return Topic.FORK
        return Topic.FIRST_MOVE if question.marks < 2 else Topic.STOP_FORK

    def _possible_moves(self, position: Position, learner: Side) -> list[Square]:
        """The squares where the side on turn might go. None, if the learner has yet to say."""
        if position.turn is not learner:
            return position.legal_moves
        if _urgent(position):
            return _urgent(position)
        if _is_foolproof(position, learner):
            return position.legal_moves
        return [self.answers[position]] if position in self.answers else []


@cache
def _after(position: Position, move: Square) -> Position:
    return canonical(position.play(move))


@cache
def _urgent(position: Position) -> list[Square]:
    """A win or a block, which the test makes for the learner."""
    return [] if position.outcome else win(position) or block(position)


@cache
def _is_foolproof(position: Position, side: Side) -> bool:
    """Whether `side` cannot lose, wherever it goes, if only it wins and blocks when it can."""
    if position.winner is side.other:
        return False
    moves = position.legal_moves
    if position.turn is side and _urgent(position):
        moves = _urgent(position)
    return all(_is_foolproof(_after(position, move), side) for move in moves)
