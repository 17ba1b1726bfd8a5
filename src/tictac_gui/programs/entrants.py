"""A program that has been entered, and all that its check has found."""

from collections.abc import Sequence

from ..engine.game import Game
from ..words import cards as words
from .card import Card
from .child import Printed
from .faults import Fault
from .games import Player
from .program import Program


class Entrant:
    def __init__(self, program: Program, game: Game) -> None:
        self.program = program
        self.name = program.name
        self.player = Player(program, game)
        self.printed = Printed()
        self.card: Card | None = None  # until it has been checked

    @property
    def fault_that_bars_it(self) -> Fault | None:
        """Why it cannot play at all, once that is known."""
        if self.card and not self.card.can_play:
            return self.card.first_fault
        return self.program.fault


def notes_on(entrant: Entrant, classmates: Sequence[Entrant] = ()) -> list[str]:
    """Facts for the teacher, which change no mark."""
    traits = entrant.program.traits
    notes = []
    if traits.calls_ours:
        notes.append(words.CALLS_OURS(names=", ".join(traits.calls_ours)))
    twins = [
        other.name
        for other in classmates
        if other is not entrant and other.program.traits.fingerprint == traits.fingerprint
    ]
    if twins and traits.fingerprint:
        notes.append(words.SAME_CODE(names=", ".join(twins)))
    return notes
