"""Other files: merging them, backing up to them, and reading them. Each raises Unavailable."""

import math
import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..play.people import Who
from ..words import saving
from ..words.languages import Text
from . import tables
from .changes import take_in, waiting_files
from .database import Database, Header, Unavailable, is_backup
from .file import COPY_NAME, SavedFile
from .reading import DAMAGED_PREFIX, Reading
from .saved_ledger import SavedLedger

LARGEST_FILE_MB = 500  # about a million and a half games


class Report(NamedTuple):
    """What to tell the player, a sentence or so to a line."""

    text: str
    is_whole: bool = True  # nothing was left out


def merge(ledger: SavedLedger, path: str) -> Report:
    with _contents(path, ledger.file.folder) as (contents, losses):
        games, learners = ledger.edit(partial(tables.add_missing, contents))
    progress = [saving.MERGED_PROGRESS(learners)] if learners else []
    return Report("\n".join([saving.MERGED(games, file=path), *progress, *losses]), not losses)


def notes_in(path: str) -> tuple[dict[Who, dict[str, str]], list[str]]:
    """Each person's, and what could not be read."""
    with _contents(path) as (contents, losses):
        return tables.notes(contents), losses


def back_up(ledger: SavedLedger, path: str) -> Report:
    def copy(database: Database) -> int:
        games = tables.count_games(database)
        if os.path.exists(path) and _has_lost_games(path, database, file.folder):
            raise Unavailable(saving.HAS_LOST_GAMES, file=path)
        with blaming(path, saving.CANNOT_WRITE):
            database.copy_to(path)
        return games

    file = ledger.file
    check_replaceable(file, path, is_backup, saving.NOT_A_BACKUP)
    return Report(saving.BACKED_UP(file.read(copy), file=path))


def check_replaceable(
    file: SavedFile, path: str, is_ours: Callable[[str], bool], complaint: Text
) -> None:
    in_use = (os.path.realpath(it) for it in (file.path, file.beside(COPY_NAME)))
    with blaming(path, saving.CANNOT_READ):
        is_free = is_ours(path) if os.path.isfile(path) else not os.path.lexists(path)
    if not is_free or os.path.realpath(path) in in_use:
        raise Unavailable(complaint, file=path)


@contextmanager
def blaming(path: str, complaint: Text) -> Iterator[None]:
    """A fault here lies with the chosen file, and not with the saved games."""
    try:
        yield
    except OSError as error:
        raise Unavailable(complaint, file=path, error=error.strerror) from error


def _has_lost_games(backup: str, database: Database, folder: str) -> bool:
    """Since a rescue, an older backup may be the only place that some games are left."""
    rescues = Path(folder).glob(f"{DAMAGED_PREFIX}*")
    if not any(it.stat().st_mtime >= os.path.getmtime(backup) for it in rescues):
        return False
    with _contents(backup, folder) as (contents, _):
        tokens = contents.each("SELECT token FROM games")
        return not all(database.run("SELECT 1 FROM games WHERE token = ?", [*it]) for it in tokens)


@contextmanager
def _contents(path: str, own_folder: str = "") -> Iterator[tuple[Database, list[str]]]:
    """All that can be read of a file and of what waits beside it, and sentences on the rest."""
    with closing(tables.scratch()) as contents:
        with blaming(path, saving.CANNOT_READ):
            reading = _read(path, contents)
            folder = os.path.dirname(os.path.abspath(path))
            is_own = os.path.realpath(folder) == os.path.realpath(own_folder or os.devnull)
            taken = [take_in(it, contents) for it in waiting_files(folder) if not is_own]
        losses = [saving.LOST_GAMES(reading.lost_games)] if reading.lost_games else []
        if reading.missing_share:
            losses.append(saving.CUT_SHORT(percent=math.ceil(100 * reading.missing_share)))
        elif (reading.is_damaged and not losses) or not all(taken):
            losses.append(saving.PARTLY_DAMAGED())
        yield contents, losses


def _read(path: str, contents: Database) -> Reading:
    if os.path.getsize(path) > LARGEST_FILE_MB * 10**6:
        raise Unavailable(saving.TOO_LARGE, file=path, most=LARGEST_FILE_MB)
    if not (os.path.isfile(path) and Header.of(path)):
        raise Unavailable(saving.NOT_SAVED_GAMES, file=path)
    reading = Reading(path, contents)
    if not reading.is_ours:
        complaint = saving.TOO_DAMAGED if reading.is_damaged else saving.ANOTHER_PROGRAMS
        raise Unavailable(complaint, file=path)
    if reading.version > tables.FORMAT_VERSION:
        raise Unavailable(saving.FROM_NEWER_VERSION, file=path)
    return reading
