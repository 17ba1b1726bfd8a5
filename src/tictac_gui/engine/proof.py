"""Proving that a way to play cannot lose, for a program's strategy or a learner's answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from .rules import IllegalMove, Position, Side, Square, threats
from .symmetry import canonical, carried_over

Strategy = Callable[[Position], Square]
Answers = Mapping[Position, Square]  # by canonical position

# With so few squares free the opponent has one move left, and a block is all that can be needed.
_TOO_FEW_TO_LOSE = 3


def find_loss(strategy: Strategy, side: Side) -> list[Square] | None:
    """The moves of a game, opened by X, that `strategy` loses as `side`; None if it loses none."""
    check_strategy(strategy)
    if not isinstance(side, Side):
        raise ValueError(f"Pass Side.X or Side.O as the side, not {side!r}.")
    games = _games(lambda position: [move_of(strategy, position)], side)
    return next((moves for moves, end in games if end.winner is side.other), None)


def check_strategy(strategy: object) -> None:
    if not callable(strategy):
        raise ValueError(
            f"Pass a function from a Position to a (row, col) as the strategy, not {strategy!r}."
        )


def move_of(strategy: Strategy, position: Position) -> Square:
    """The strategy's answer. Raises ValueError, showing the position, if it is no legal move."""
    answer = strategy(position)
    try:
        position.play(answer)
    except IllegalMove as error:
        raise ValueError(
            f"The strategy answered {answer!r} for {position.turn.name}. {error}\n{position}"
        ) from None
    return answer[0], answer[1]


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
    return sum(1 for side in Side for _ in _games(partial(learners_moves, answers), side))


def _games(
    own_moves: Callable[[Position], list[Square]], side: Side
) -> Iterator[tuple[list[Square], Position]]:
    """The moves and the end of each game in which the other side tries everything."""
    unfinished: list[tuple[list[Square], Position]] = [([], Position())]
    while unfinished:
        moves, position = unfinished.pop()
        if position.outcome:
            yield moves, position
            continue
        replies = own_moves(position) if position.turn is side else position.legal_moves
        unfinished += [([*moves, square], position.play(square)) for square in reversed(replies)]
