"""Remembers a program's slow answers, so that a thousand whole games can be afforded."""

from random import Random

from ..engine.rules import AnyPosition
from .answers import Answer

SLOW = 0.01  # seconds


class Memory:
    """An answer is remembered once its position has been asked twice, and was slow each time.

    Once is not enough, since the first call of a player with a cache is slow too.
    """

    def __init__(self) -> None:
        self.varies = False  # it has used chance, or has given two answers to one position
        self._answers: dict[AnyPosition, list[Answer]] = {}
        self._quick: set[AnyPosition] = set()

    def note(self, position: AnyPosition, answer: Answer) -> None:
        earlier = self._answers.setdefault(position, [])
        if answer.used_chance or (earlier and answer.square != earlier[0].square):
            self.varies = True
        if answer.seconds < SLOW:
            self._quick.add(position)
        if not (earlier and position in self._quick):
            earlier.append(answer)

    def recall(self, position: AnyPosition, throw: str, *, exactly: bool) -> Answer | None:
        """One of its answers, or None if it has to be asked.

        `exactly` takes only the one that it would give for this throw, as a seed has to promise.
        """
        answers = self._answers.get(position, [])
        if len(answers) < 2 or position in self._quick:
            return None
        if exactly and any(answer.used_chance for answer in answers):
            return next((answer for answer in answers if answer.throw == throw), None)
        return Random(throw).choice(answers)
