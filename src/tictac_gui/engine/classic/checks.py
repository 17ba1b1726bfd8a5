"""What one move of a program shows, by the coach's judgement of it."""

from ..analysis import LOSS, WIN, Judgement
from ..checks import Check
from .rules import threats


def checks_of(judgement: Judgement) -> dict[Check, bool]:
    """Each check that comes up at this move, and whether the move passes it."""
    move = judgement.move
    was_lost = judgement.chance_before == LOSS
    still_wins = judgement.chance_after == WIN
    dangers = threats(move.before, move.side.other)

    passes = {Check.NEVER_LOSES: was_lost or judgement.chance_after > LOSS}
    if threats(move.before, move.side):
        passes[Check.TAKES_WINS] = still_wins
    elif judgement.chance_before == WIN:
        passes[Check.MAKES_FORKS] = still_wins
    if dangers and not (was_lost or move.after.winner):
        passes[Check.BLOCKS] = move.square in dangers
    return passes
