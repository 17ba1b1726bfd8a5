"""What a game's analysis and its coach find out. The board shows it, and `words` says it."""

from collections.abc import Callable, Iterator
from enum import Enum
from typing import Any, NamedTuple

from .history import Move
from .rules import AnyPosition, Line, Side, Square
from .thinking import Thinking

# A chance is the score that a side can expect.
LOSS = 0.0
DRAW = 0.5
WIN = 1.0
SHORT_LINE = 5  # moves


class Analysis(NamedTuple):
    """The best move that was found, and the chance of the side on turn."""

    move: Square
    chance: float
    is_certain: bool  # then the chance is exactly LOSS, DRAW or WIN

    def proves(self, chance: float) -> bool:
        return self.is_certain and self.chance == chance


class Finding(NamedTuple):
    """A move, and what the coach sees in it."""

    square: Square
    reason: Enum  # of a kind that is the game's own
    lines: tuple[Line, ...] = ()  # those that the reason speaks of
    owner: Side | None = None  # whose lines they are
    asides: tuple[Enum, ...] = ()  # what else has to be said of it
    moves: int = 0  # until the win that the reason speaks of


class Judgement(NamedTuple):
    """One move of a game, reviewed. The chances are those of its maker."""

    number: int  # from 1
    move: Move[Any]
    chance_before: float
    chance_after: float
    is_mistake: bool
    finding: Finding
    suggestion: Finding | None = None  # a move that would have done better
    best: Analysis | None = None  # what it was measured against, where that is not exact
    was_too_hard_to_see: bool = False  # it costs what a mistake does, but Hint would have given it

    @property
    def better(self) -> Square | None:
        """The square to play instead, if the move is a mistake."""
        return self.suggestion.square if self.suggestion and self.is_mistake else None

    @property
    def cost(self) -> float:
        return self.chance_before - self.chance_after

    @property
    def is_sound(self) -> bool:
        """Whether it would do as the answer to "Find a better move"."""
        return not (self.matters or self.was_too_hard_to_see)

    @property
    def matters(self) -> bool:
        """Whether it is a mistake, or else a plain fault such as a slow win or a quick loss."""
        if self.was_too_hard_to_see:
            return False
        is_plain_fault = self.cost <= 0 or self.chance_after == LOSS
        return self.is_mistake or (self.suggestion is not None and is_plain_fault)


# A review judges the last move first. It gives None wherever it pauses.
Reviewing = Iterator[Judgement | None]


def turning_point(judgements: list[Judgement], winner: Side | None) -> Judgement | None:
    """The move that settled the result: the loser's last mistake, or in a draw anyone's.

    A game that slipped away with no one mistake turned on the loser's costliest move.
    """
    suspects = [judgement for judgement in judgements if judgement.move.side is not winner]
    mistakes = [judgement for judgement in suspects if judgement.is_mistake]
    if mistakes:
        return max(mistakes, key=lambda mistake: mistake.number)
    slips = [judgement for judgement in suspects if judgement.suggestion and judgement.cost > 0]
    return max(slips, key=lambda slip: slip.cost) if slips and winner else None


def best_line(
    analyse: Callable[[Any], Thinking[Analysis]], position: AnyPosition
) -> Iterator[Move[Any] | None]:
    """Best play from `position`, with None at each pause.

    A forced win is played to its end, and anything else for a few moves.
    """
    played = 0
    while not position.outcome:
        analysis = yield from analyse(position)
        if played >= SHORT_LINE and not (analysis.proves(WIN) or analysis.proves(LOSS)):
            return
        move = Move(position, analysis.move)
        yield move
        position = move.after
        played += 1
