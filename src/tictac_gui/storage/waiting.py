"""Changes that were still unwritten at an exit, in a file beside the saved games."""

import json
import os
import time
from collections.abc import Sequence
from typing import Any

from . import gathering, migrations, tables
from .contents import Contents, Removal
from .database import Damaged, Database
from .keeping import replacing
from .rows import GameRow, NoteRow, ResetRow, checking, is_storable


def put_aside(changes: Sequence[Contents], folder: str) -> None:
    """The files' names sort in the order in which they were written. Raises OSError."""
    path = os.path.join(folder, f"waiting-{time.time_ns():020}-{os.getpid()}.json")
    with replacing(path) as draft, open(draft, "w", encoding="ascii") as file:
        json.dump([change._asdict() for change in changes], file)


def read(path: str) -> list[Contents]:
    """The changes, in their order. Raises OSError and Damaged."""
    with open(path, encoding="ascii") as file, checking(path):
        stored = json.load(file)
        if isinstance(stored, dict):
            return migrations.read_waiting(stored, written_at=os.path.getmtime(path))
        return [_change(change) for change in stored]


def take_in(changes: Sequence[Contents], database: Database) -> None:
    for change in changes:
        gathering.gather(database, change)
    # An old release may have put aside the last puzzles of a lesson that the file has begun.
    lessons = migrations.finished_lessons(tables.select(database, NoteRow))
    gathering.gather(database, Contents(notes=lessons))


def _change(stored: dict[str, Any]) -> Contents:
    change = Contents(
        games=[GameRow(*row).checked() for row in stored["games"]],
        resets=[ResetRow(*row).checked() for row in stored["resets"]],
        notes=[NoteRow(*row).checked() for row in stored["notes"]],
        settings=dict(stored["settings"]),
        removals=[Removal(table, tuple(identity)) for table, identity in stored["removals"]],
    )
    settings_are_sound = all(
        tables.is_setting(name, value) for name, value in change.settings.items()
    )
    if not (settings_are_sound and all(map(_is_sound, change.removals))):
        raise Damaged("It holds what cannot be stored.")
    return change


def _is_sound(removal: Removal) -> bool:
    lengths = {table.name: len(table.identity) for table in tables.TABLES.values()}
    is_complete = len(removal.identity) == lengths.get(removal.table)
    return is_complete and all(map(is_storable, removal.identity))
