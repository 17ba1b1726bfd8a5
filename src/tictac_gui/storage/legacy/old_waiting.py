"""The changes that formats 2 to 4 put aside. What each comes to depends on what the file holds."""

import math
import zlib
from collections.abc import Sequence
from functools import partial
from typing import Any

from ...engine.games import game_named
from ...play.ledger import Rivalry
from ...play.people import Who
from .. import gathering, queries, tables
from ..contents import Contents, RowName, Values
from ..database import Damaged, Database
from ..file import Work
from ..notes import notes_in, noting
from ..rows import checked_text, who_of
from . import migrations
from .old_boards import boards_and_settings
from .old_scores import CLASSIC, rivalry_of

# A game's fields, as formats 2 and 3 listed them. Format 2 left the last out.
_EARLY_FIELDS = (
    *("token", "finished_at", "x_name", "o_name", "x_level", "o_level", "x_symbol", "o_symbol"),
    *("opener", "moves", "outcome", "helped", "x_key", "o_key", "game"),
)
_FORMAT_4_FIELDS = (
    *("token", "at", "finished_at", "game", "x_key", "o_key", "x_name", "o_name", "x_level"),
    *("o_level", "x_symbol", "o_symbol", "opener", "moves", "outcome", "helped"),
)


def read(stored: Any) -> Work[None]:
    """The work of taking those changes in. Raises one of BAD_DATA."""
    reader = _Reader(stored)
    if isinstance(stored, dict):
        for kind, *fields in stored["entries"]:
            reader.read_early_entry(kind, fields)
        reader.add_settings(stored["values"])
    else:
        for change in stored:
            reader.read_format_4_change(change)
    return reader.gather_into


class _Reader:
    """Checks each change as it is read, and keeps a step that will make it."""

    def __init__(self, stored: Any) -> None:
        self._steps: list[Work[None]] = []
        self._token = f"{zlib.crc32(ascii(stored).encode()):x}"  # the same at every reading

    def gather_into(self, database: Database) -> None:
        for step in self._steps:
            step(database)

    def read_early_entry(self, kind: str, fields: list[Any]) -> None:
        if kind == "recorded":
            self._add_game(_EARLY_FIELDS, fields)
        elif kind == "withdrawn":
            self._add_withdrawal(*fields)
        elif kind == "score":  # which was always a reset
            x, o = (who_of(game_named(CLASSIC), name, level) for name, level in fields[:2])
            self._steps.append(partial(_reset, rivalry_of(CLASSIC, x.key, o.key), math.inf))
        elif kind == "tally":
            _, game, x_key, o_key, at, _, _, _, is_reset = fields
            if is_reset:
                self._steps.append(partial(_reset, rivalry_of(game, x_key, o_key), float(at)))
        elif kind == "learned":
            name, item = fields
            self._add_note(name, item, "")
        elif kind == "note":
            _, name, item, value = fields
            self._add_note(name, item, value)
        else:
            raise Damaged(f"There is no entry of the kind {kind!r}.")

    def read_format_4_change(self, change: dict[str, Any]) -> None:
        for table, identity in change["removals"]:
            if table == "games":
                self._add_withdrawal(*identity)
            elif table == "notes":
                key, item = identity
                self._add_note(key, item, None)
            else:
                raise Damaged(f"Nothing was ever removed from {table!r}.")
        for fields in change["games"]:
            self._add_game(_FORMAT_4_FIELDS, fields)
        for game, first_key, second_key, at, *_ in change["resets"]:
            self._steps.append(partial(_reset, rivalry_of(game, first_key, second_key), float(at)))
        for _, item, _, value, name in change["notes"]:
            self._add_note(name, item, value)
        self.add_settings(change["settings"])

    def add_settings(self, values: Values) -> None:
        if not all(tables.is_setting(name, value) for name, value in values.items()):
            raise Damaged("A setting cannot be stored.")
        for note in migrations.symbols_of_seats(values):
            self._add_note(note.name, note.item, note.value)
        if values:
            self._steps.append(partial(_set, values))

    def _add_game(self, names: Sequence[str], fields: list[Any]) -> None:
        game = migrations.game_of(dict(zip(names, fields, strict=False)), is_local=True)
        self._steps.append(partial(gathering.gather, contents=Contents(games=[game])))

    def _add_withdrawal(self, token: str) -> None:
        change = Contents(removals=[RowName("games", (checked_text(token),))])
        self._steps.append(partial(gathering.gather, contents=change))

    def _add_note(self, name: str, item: str, value: str | None) -> None:
        who = Who(migrations.note_of(name, item, value or "").name)
        self._steps.append(partial(_note, who, item, value, f"{self._token}x{len(self._steps)}"))


def _reset(rivalry: Rivalry, at: float, database: Database) -> None:
    """Mark what was on the pair's cards at that time."""
    later = database.run("SELECT token FROM games WHERE finished_at > ?", [at])
    spared = {RowName("games", token) for token in later}
    marks = [row for row in queries.tally(database, rivalry).marks() if row not in spared]
    gathering.gather(database, Contents(marks=marks))


def _note(who: Who, item: str, value: str | None, token: str, database: Database) -> None:
    rows = queries.note_rows(database, who.key)
    items = [item]
    if lesson := migrations.lesson_of_named_puzzle(item):
        solved = 1 + sum(1 for known in notes_in(rows) if known.startswith(f"{lesson} "))
        items = [f"{lesson} {solved}"]
        if solved >= migrations.PUZZLES_IN_A_LESSON[lesson] and value is not None:
            items.append(lesson)
        if value is None:  # Start Over took each of them away, and so this takes the last
            items = [f"{lesson} {solved - 1}"]
    for each in items:
        gathering.gather(database, Contents(notes=noting(rows, who, each, value, token)))


def _set(values: Values, database: Database) -> None:
    present = tables.boards_and_settings(database)
    gathering.gather(database, boards_and_settings(values, present))
