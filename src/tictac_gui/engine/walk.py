"""Every line of play against one player, each as a whole game from the empty board."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from .rules import AnyPosition, Square


class Rival:
    """The other side of one game. It makes the choices it was given, and then takes what is first.

    A choice is a place in the list of legal moves.
    """

    def __init__(self, choices: tuple[int, ...] = ()) -> None:
        self.choices = choices
        self._widths: list[int] = []  # how many moves it had, at each of its turns so far

    def move(self, position: AnyPosition) -> Square:
        moves = position.legal_moves
        turn = len(self._widths)
        self._widths.append(len(moves))
        return moves[self.choices[turn] if turn < len(self.choices) else 0]

    def others(self) -> Iterator[Rival]:
        """The rivals that choose otherwise, at one of the turns where this one was free to."""
        choices = self.choices
        for width in self._widths[len(choices) :]:
            for choice in range(1, width):
                yield Rival((*choices, choice))
            choices += (0,)


def every_rival() -> Iterator[Rival]:
    """One rival for each line of play. Play its game before taking the next.

    All the openings come early, so a walk that is cut short has still seen each of them.
    """
    waiting = deque([Rival()])
    while waiting:
        rival = waiting.popleft()
        yield rival
        waiting.extend(rival.others())
