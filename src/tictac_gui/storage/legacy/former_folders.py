"""The folders in which releases before 4.0.0 saved on Windows. Each is brought along once."""

import os
from contextlib import suppress

from ...system import folders
from ...words import saving
from .. import queries, tables
from ..contents import Contents
from ..database import Unavailable
from ..file import SavedFile
from ..transfer import with_waiting_files

_MARKER = "moved-to.txt"  # which 4.0.0 left in a folder that it had brought along


def import_former_files(file: SavedFile, timeout: float) -> None:
    """Gather each into `file`. One that cannot be read costs only itself. Raises Unavailable."""
    for former in _with_games():
        done = f"brought along from {former.folder!a}"
        own_settings = file.read(tables.settings, timeout)
        if done in own_settings or os.path.exists(os.path.join(former.folder, _MARKER)):
            continue
        try:
            # Reading upgrades it where it is, so that an old release says that it cannot save.
            contents = with_waiting_files(former.read(tables.everything, timeout), former.folder)
        except (OSError, Unavailable) as error:
            file.tell(saving.CANNOT_READ, file=former.path, error=str(error).rstrip(".。"))
            continue
        file.notices += former.notices
        if own_settings:
            own_boards = file.read(tables.boards, timeout)
            contents = contents._replace(boards=[*contents.boards, *own_boards])
        file.write([contents, Contents(settings={**own_settings, done: 1})], timeout, to_both=True)


def clear_games() -> None:
    """Have Clear History reach those folders too, as far as they can be written."""
    for former in _with_games():
        with suppress(Unavailable):
            former.edit(queries.clear_games)


def _with_games() -> list[SavedFile]:
    files = [SavedFile(folder) for folder in folders.former_saved_games()]
    return [file for file in files if os.path.exists(file.path) or os.path.exists(file.copy_path)]
