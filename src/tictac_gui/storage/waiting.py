"""Changes that could not be written, in a file beside the saved games until they can be.

Each program has one such file at most. Any program takes in the others' when it starts.
"""

import json
import os
from collections.abc import Sequence
from functools import partial
from typing import Any

from ..words import saving
from . import gathering, tables
from .board_rows import BoardRow
from .contents import Contents, RowName
from .database import Damaged, Database
from .file import SavedFile, Work
from .keeping import replacing
from .rows import CarriedRow, GameRow, NoteRow, checking, is_storable

ENDING = ".jsonl"  # a change to a line. Releases before format 5 look only for ".json".


def new_path(folder: str) -> str:
    """A path that sorts after those of the files that are waiting already. Raises OSError."""
    numbers = [os.path.basename(path).replace(".", "-").split("-")[1] for path in paths_in(folder)]
    last = max((int(number) for number in numbers if number.isdecimal()), default=0)
    return os.path.join(folder, f"waiting-{last + 1:020}-{os.urandom(4).hex()}{ENDING}")


def paths_in(folder: str) -> list[str]:
    """The files that are waiting there, the oldest first. Raises OSError."""
    try:
        names = sorted(os.listdir(folder))
    except FileNotFoundError:
        return []
    ours = [name for name in names if name.startswith("waiting-")]
    return [os.path.join(folder, name) for name in ours if name.endswith((".json", ENDING))]


def put_aside(changes: Sequence[Contents], path: str) -> None:
    """Write the changes, in place of any that were there. Raises OSError."""
    with replacing(path) as draft, open(draft, "w", encoding="ascii") as file:
        for change in changes:
            print(json.dumps(change._asdict()), file=file)


def read(path: str) -> Work[None]:
    """The work of taking a file's changes in. Raises OSError and Damaged."""
    with open(path, encoding="ascii") as file, checking(path):
        if not path.endswith(ENDING):
            from .legacy import old_waiting

            return old_waiting.read(json.load(file))
        return partial(_gather_all, [_change(json.loads(line)) for line in file])


def gather_file(file: SavedFile, path: str, timeout: float) -> None:
    """Gather one file's changes, and remove it. One that cannot be read costs only itself."""
    try:
        work = read(path)
    except FileNotFoundError:  # another copy of the game has taken it
        return
    except OSError as error:
        file.tell(saving.CANNOT_READ, file=os.path.basename(path), error=error.strerror)
    except Damaged:
        os.replace(path, f"{path}.damaged")
        file.tell(saving.WAITING_SPOILT, file=f"{os.path.basename(path)}.damaged")
    else:
        file.edit(work, timeout)
        os.remove(path)


def _gather_all(changes: Sequence[Contents], database: Database) -> None:
    for change in changes:
        gathering.gather(database, change)


def _change(stored: dict[str, Any]) -> Contents:
    settings = dict(stored["settings"])
    if not all(tables.is_setting(name, value) for name, value in settings.items()):
        raise Damaged("A setting cannot be stored.")
    return Contents(
        games=[GameRow(*row).checked() for row in stored["games"]],
        carried=[CarriedRow(*row).checked() for row in stored["carried"]],
        notes=[NoteRow(*row).checked() for row in stored["notes"]],
        boards=[BoardRow(*row).checked() for row in stored["boards"]],
        settings=settings,
        removals=[_row_name(*name) for name in stored["removals"]],
        marks=[_row_name(*name) for name in stored["marks"]],
    )


def _row_name(table: str, identity: list[str]) -> RowName:
    is_complete = len(identity) == tables.LAYOUTS[table].identity_length
    if not (is_complete and all(map(is_storable, identity))):
        raise Damaged("It names no row.")
    return RowName(table, tuple(identity))
