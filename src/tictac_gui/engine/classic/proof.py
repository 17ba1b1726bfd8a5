"""The test: the questions whose answers prove that a learner cannot lose."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from ..rules import Side, Square
from .rules import Position, threats
from .strategies import every_game
from .symmetry import canonical, carried_over

Answers = Mapping[Position, Square]  # by canonical position

# With so few squares free the opponent has one move left, and a block is all that can be needed.
_TOO_FEW_TO_LOSE = 3


def next_question(answers: Answers) -> Position | None:
    """The first position that a learner can meet and has not answered; None when there is none."""
    seen: set[Position] = set()

    def search(position: Position, side: Side) -> Position | None:
        if position.outcome or canonical(position) in seen:
            return None
        seen.add(canonical(position))
        moves = learners_moves(answers, position) if position.turn is side else position.legal_moves
        if not moves:
            return position
        return next(filter(None, (search(position.play(it), side) for it in moves)), None)

    for side in Side:
        seen.clear()
        if question := search(Position(), side):
            return question
    return None


def with_answer(answers: Answers, position: Position, square: Square) -> Answers:
    form = canonical(position)
    return {**answers, form: carried_over(square, position, form)}


def learners_moves(answers: Answers, position: Position) -> list[Square]:
    """Where the learner might go: a win, a block, or their answer. Nowhere, until they give it."""
    me, free, form = position.turn, position.legal_moves, canonical(position)
    if forced := threats(position, me) or threats(position, me.other):
        return list(forced)
    if len(free) <= _TOO_FEW_TO_LOSE:
        return free
    return [carried_over(answers[form], form, position)] if form in answers else []


def count_games(answers: Answers) -> int:
    """How many different games the learner can play, as X and as O."""
    return sum(1 for side in Side for _ in every_game(partial(learners_moves, answers), side))
