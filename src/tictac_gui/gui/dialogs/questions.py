"""What is asked before a change would cost a match or an unfinished game."""

from collections.abc import Iterable
from functools import partial

from ...engine.opponents import Opponent
from ...play.people import Pair
from ...play.sitting import Sitting
from ...play.table import Renames
from ...words import window
from ..timers import Action
from .messages import Message, ask
from .slot import DialogSlot


def change_level(slot: DialogSlot, sitting: Sitting, opponent: Opponent) -> None:
    if sitting.table.seating.computer not in (None, opponent):
        _unless_it_ends_a_match(slot, sitting, partial(sitting.seats.change_level, opponent))


def start_match(slot: DialogSlot, sitting: Sitting, length: int) -> None:
    if length != sitting.seats.own_table.match_length:
        _unless_it_ends_a_match(slot, sitting, partial(sitting.start_match, length))


def ask_to_drop_games(slot: DialogSlot, sitting: Sitting, renames: Renames, go_on: Action) -> None:
    """Ask whether to make renames that `Shelf.lost_by` has something to say of."""
    pairs = listed(table.seating.players for table in sitting.seats.shelf.lost_by(renames))
    detail = window.DROP_GAME_DETAIL(pairs=pairs)
    ask(slot, Message(window.RENAME(), window.ASK_DROP_GAME(), detail), go_on)


def listed(pairs: Iterable[Pair]) -> str:
    names = [window.PAIR(first=x.short_name, second=o.short_name) for x, o in pairs]
    return "; ".join(dict.fromkeys(names))


def _unless_it_ends_a_match(slot: DialogSlot, sitting: Sitting, change: Action) -> None:
    if sitting.table.has_match_under_way:
        question = Message(window.MATCH(), window.MATCH_NOT_OVER(), window.ASK_END_MATCH())
        ask(slot, question, sitting.seats.for_this_table(change))
    else:
        change()
