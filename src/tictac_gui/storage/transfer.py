"""Merging other files, and backing up and exporting to them. Each raises Unavailable."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from ..play.ledger import SYMBOL
from ..words import languages, saving
from ..words.languages import Language, Text
from . import export as sheets
from . import gathering, queries, tables, waiting
from .contents import Contents
from .database import Damaged, Database, Unavailable, size_of
from .file import SavedFile
from .keeping import keep_a_copy
from .mending import write_backup
from .reading import read_file
from .renames import with_local_renames


class Report(NamedTuple):
    """What to tell the player, a sentence or so to a line."""

    text: str
    is_whole: bool = True  # nothing was left out


class _Gains(NamedTuple):
    games: int
    learners: int


def merge(file: SavedFile, path: str) -> Report:
    contents = contents_of(path)
    gains = file.edit(partial(_gather, contents))
    lines = [saving.MERGED(gains.games, file=path)]
    if gains.learners:
        lines.append(saving.MERGED_PROGRESS(gains.learners))
    if not contents.is_whole:
        lines.append(saving.INCOMPLETE())
    return Report("\n".join(lines), contents.is_whole)


def _gather(contents: Contents, database: Database) -> _Gains:
    games_before = queries.count_games(database)
    notes_before = _progress_in(database)
    gathering.gather(database, with_local_renames(contents, database))
    learners = {key for key, _, _ in _progress_in(database) - notes_before}
    return _Gains(queries.count_games(database) - games_before, len(learners))


def _progress_in(database: Database) -> set[tuple[str, str, str]]:
    found = set()
    for who, notes in queries.notes(database).items():
        found |= {(who.key, item, value) for item, value in notes.items() if item != SYMBOL}
    return found


def contents_of(path: str) -> Contents:
    """All that can be read of a file and of what waits beside it, but for boards and settings."""
    with errors_as_unavailable_file(path, saving.CANNOT_READ):
        contents = read_file(path)
        # Only a file that is in use has changes waiting. Those beside a backup are another's.
        if not tables.is_backup(path):
            contents = with_waiting_files(contents, os.path.dirname(os.path.abspath(path)))
    return contents._replace(boards=(), settings={})


def with_waiting_files(contents: Contents, folder: str) -> Contents:
    """A file's contents, as they will be once what waits in its folder is in. Raises OSError."""
    paths = waiting.paths_in(folder)
    if not paths:
        return contents
    is_whole = contents.is_whole
    with gathering.gathered([contents]) as scratch:
        for path in paths:
            try:
                waiting.read(path)(scratch)
            except (OSError, Damaged):
                is_whole = False
        return tables.everything(scratch)._replace(is_whole=is_whole)


def back_up(file: SavedFile, path: str) -> Report:
    def would_lose_something(target: str) -> bool:
        try:
            old = read_file(target)
        except Unavailable:
            return True
        return not old.is_whole or gathering.holds_more(old, contents)

    _refuse_the_saved_games(file, path, saving.NOT_A_BACKUP)
    target = checked_target(path, tables.is_backup, saving.NOT_A_BACKUP)
    contents = file.read(tables.everything)
    with errors_as_unavailable_file(path, saving.CANNOT_WRITE):
        kept = _keep_if(would_lose_something, target)
        write_backup(contents, target)
    return Report("\n".join([saving.BACKED_UP(len(contents.games), file=path), *kept]))


def export(file: SavedFile, path: str, language: Language, separator: str) -> Report:
    _refuse_the_saved_games(file, path, saving.NOT_AN_EXPORT)
    check_export(path, sheets.titles_of_games)
    results = file.read(queries.all_games)
    with languages.using(language):
        rows = sheets.rows_of(results)
    kept = write_export(rows, path, separator)
    return Report("\n".join([saving.EXPORTED(len(results), file=path), *kept]))


def check_export(path: str, titles: Callable[[], list[str]]) -> None:
    """Refuse a path, unless it is free or is an earlier export with those titles."""
    is_ours = partial(sheets.is_export, first_titles=titles)
    checked_target(path, is_ours, saving.NOT_AN_EXPORT)


def write_export(rows: sheets.Rows, path: str, separator: str) -> list[str]:
    """Write the rows, and return the words that say if the old file had to be kept."""
    target = os.path.realpath(path)
    with errors_as_unavailable_file(path, saving.CANNOT_WRITE):
        kept = _keep_if(lambda old: sheets.has_more_than(old, rows), target)
        sheets.write(rows, target, separator)
    return kept


def _refuse_the_saved_games(file: SavedFile, path: str, complaint: Text) -> None:
    if os.path.realpath(path) in map(os.path.realpath, (file.path, file.copy_path)):
        raise Unavailable(complaint, file=path)


def checked_target(path: str, is_ours: Callable[[str], bool], complaint: Text) -> str:
    """The very file that writing to `path` would replace, if that is free or is of our kind."""
    target = os.path.realpath(path)
    if os.path.basename(path) in ("", ".", "..") or os.path.isdir(target):
        raise Unavailable(saving.NOT_A_FILE, file=path)
    with errors_as_unavailable_file(path, saving.CANNOT_READ):
        is_replaceable = size_of(target) is None or (os.path.isfile(target) and is_ours(target))
    if not is_replaceable:
        raise Unavailable(complaint, file=path)
    return target


def _keep_if(would_lose_something: Callable[[str], bool], target: str) -> list[str]:
    """Keep the old file beside the new one if need be, and return the words that say so."""
    if size_of(target) is not None and would_lose_something(target):
        return [saving.HELD_MORE(file=keep_a_copy(target))]
    return []


@contextmanager
def errors_as_unavailable_file(path: str, complaint: Text) -> Iterator[None]:
    """Lay a fault within this to the chosen file, and not to the saved games."""
    try:
        yield
    except OSError as error:
        raise Unavailable(complaint, file=path, error=error.strerror) from error
