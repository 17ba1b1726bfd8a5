"""Which level to offer after a game against the computer."""

from typing import NamedTuple

from ..engine.opponents import Opponent
from .ledger import Ledger
from .people import Who
from .results import Result

LOSSES_IN_A_ROW = 3


class Offer(NamedTuple):
    opponent: Opponent | None  # None: the highest level was beaten


def offer_after(result: Result, person: Who, ledger: Ledger) -> Offer | None:
    """The next level after a win without help, or the one below after several losses."""
    levels = result.game.opponents
    beaten = result.level_beaten_by(person)
    if beaten and beaten.opponent:
        higher = levels[levels.index(beaten.opponent) + 1 :]
        return Offer(higher[0] if higher else None)

    winner = result.winner
    if not (winner and winner.opponent) or winner.opponent == levels[0]:
        return None
    latest = ledger.games_of(person, result.game, LOSSES_IN_A_ROW)
    if [game.winner for game in latest] == [winner] * LOSSES_IN_A_ROW:
        return Offer(levels[levels.index(winner.opponent) - 1])
    return None
