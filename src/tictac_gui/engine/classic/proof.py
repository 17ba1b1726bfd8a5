"""The test: the questions whose answers prove that a learner cannot lose."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ..rules import Side, Square
from .puzzles import Topic, answers, by_the_rules, canonical, carried_over
from .rules import SQUARES, Position, threats

MISSES_ALLOWED = 2
ANSWERS_AFTER_A_MISS = 2


class Exam(NamedTuple):
    """A test so far. Its positions are canonical."""

    answers: Mapping[Position, Square] = {}
    owed: tuple[Position, ...] = ()  # each missed question, once for every answer that it needs
    misses: int = 0

    def __str__(self) -> str:
        answered = (f"{it.text}={SQUARES.index(square)}" for it, square in self.answers.items())
        return " ".join([str(self.misses), *answered, *(it.text for it in self.owed)])

    @classmethod
    def parse(cls, text: str) -> Exam:
        """What `str` made. Anything else gives a new test, and an unsafe answer is dropped."""
        try:
            misses, *items = (item.partition("=") for item in text.split())
            asked = [(canonical(Position.parse(board)), at) for board, _, at in items]
            given = ((position, SQUARES[int(at)]) for position, at in asked if at)
            safe = {it: square for it, square in given if square in answers(Topic.TEST, it)}
            owed = tuple(it for it, at in asked if not at and it.legal_moves)
            return cls(safe, owed, int(misses[0]))
        except (ValueError, IndexError):
            return cls()

    def after_answer(self, position: Position, square: Square) -> Exam:
        """A first right answer stands, so that asking again opens no new line of play."""
        form, owed = canonical(position), list(self.owed)
        if form in owed:
            owed.remove(form)
        given = {form: carried_over(square, position, form), **self.answers}
        return Exam(given, tuple(owed), self.misses)

    def after_miss(self, position: Position) -> Exam:
        form = canonical(position)
        others = tuple(it for it in self.owed if it != form)
        return Exam(self.answers, others + (form,) * ANSWERS_AFTER_A_MISS, self.misses + 1)

    def questions(self, *, foreseen: bool = False) -> list[Position]:
        """Those that can be asked now; or all that are left, if the lessons' rules are kept to."""
        found = dict.fromkeys(self.owed)

        @cache
        def search(position: Position, side: Side) -> None:
            moves = self.moves(position) if position.turn is side else position.legal_moves
            if not (moves or position.outcome):
                found[position] = None
                moves = by_the_rules(position)[:1] if foreseen else []
            for move in moves:
                search(_after(position, move), side)

        for side in Side:
            search(Position(), side)
        return list(found)

    @property
    def progress(self) -> tuple[int, int]:
        """How many questions are behind the learner, and of how many."""
        done = len(set(self.answers) - set(self.owed))
        return done, done + len(self.questions(foreseen=True))

    def moves(self, position: Position) -> list[Square]:
        """Where the learner might go. Nowhere, if that matters and they have not yet said."""
        form = canonical(position)
        if _urgent(position) or _is_foolproof(form, position.turn):
            return _urgent(position) or position.legal_moves
        return [carried_over(self.answers[form], form, position)] if form in self.answers else []

    def count_games(self) -> int:
        """How many different games the learner can play, as X and as O."""

        @cache
        def count(position: Position, side: Side) -> int:
            moves = self.moves(position) if position.turn is side else position.legal_moves
            return 1 if position.outcome else sum(count(_after(position, it), side) for it in moves)

        return sum(count(Position(), side) for side in Side)


@cache
def _after(position: Position, move: Square) -> Position:
    return canonical(position.play(move))


@cache
def _urgent(position: Position) -> list[Square]:
    """A win or a block, which the test makes for the learner."""
    found = threats(position, position.turn) or threats(position, position.turn.other)
    return [] if position.outcome else list(found)


@cache
def _is_foolproof(position: Position, side: Side) -> bool:
    """Whether `side` cannot lose, wherever it goes, if only it wins and blocks when it can."""
    moves = (_urgent(position) if position.turn is side else []) or position.legal_moves
    afters = (_after(position, move) for move in moves)
    return position.winner is not side.other and all(_is_foolproof(it, side) for it in afters)
