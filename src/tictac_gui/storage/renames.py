"""Keeps a merge from undoing a rename that was made in this home.

A rename raises the revision of each row that it touches, and so travels with a merge. Where both
homes have renamed the players of one row, the revisions cannot say which is meant. So each home
notes the names that were given in it, among its settings, which are never merged.
"""

from ..play.people import Who
from . import tables
from .contents import Contents, Values
from .database import Database
from .rows import CarriedRow, GameRow

_GIVEN_HERE = "renamed to "


def given_here(new: Who) -> Values:
    """The setting that says that somebody was renamed so in this home."""
    return {_GIVEN_HERE + new.key: 1}


def with_local_renames(offered: Contents, database: Database) -> Contents:
    """Another file's contents, with this home's names wherever they would undo its renames."""
    settings = tables.settings(database)
    given = {name.removeprefix(_GIVEN_HERE) for name in settings if name.startswith(_GIVEN_HERE)}
    renamed = "WHERE revision > 0"
    games = {row.token: row for row in tables.select(database, GameRow, renamed)}
    carried = {row.token: row for row in tables.select(database, CarriedRow, renamed)}
    return offered._replace(
        games=[_game(row, games.get(row.token), given) for row in offered.games],
        carried=[_carried(row, carried.get(row.token), given) for row in offered.carried],
    )


def _game(offered: GameRow, own: GameRow | None, given: set[str]) -> GameRow:
    if not own or (own.finished_at, own.moves) != (offered.finished_at, offered.moves):
        return offered  # it is new here, or it was undone and has ended anew
    seats = [(own.x_key, own.x_name, offered.x_name), (own.o_key, own.o_name, offered.o_name)]
    changed = {key for key, own_name, offered_name in seats if own_name != offered_name}
    if changed & given or offered.revision == own.revision:
        return own._replace(is_reset=offered.is_reset)
    return offered


def _carried(offered: CarriedRow, own: CarriedRow | None, given: set[str]) -> CarriedRow:
    if not own:
        return offered
    changed = {own.first_key, own.second_key} - {offered.first_key, offered.second_key}
    if changed & given or offered.revision == own.revision:
        return offered._replace(first_key=own.first_key, second_key=own.second_key)
    return offered
