"""Merge, back up and export. Each returns what to tell the player, or raises Unavailable."""

from __future__ import annotations

import csv
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from ..engine.rules import Side
from ..play.results import Result
from ..words import languages, saving
from ..words.text import Text
from . import tables
from .database import connect, is_damage, reason_for
from .errors import Unavailable
from .replacing import replacing
from .rows import numbers_of
from .saved_ledger import SavedLedger

if TYPE_CHECKING:
    from sqlite3 import Connection

_BACKUP_MARK, _MARK_OFFSET = b"TTTB", 68  # SQLite's application id, in the file's header
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_PLAIN_TEXT = re.compile(r"(?i)[=+\-@＝＋－＠].*|[\W_]*\d[\W\d_e]*|true|false")


def merge(ledger: SavedLedger, path: str) -> str:
    def add(database: Connection) -> int:
        from .reading import Source, add_missing

        source = Source(path)
        added = add_missing(source, database)
        if not source.holds_games:
            raise Unavailable(saving.NOT_SAVED_GAMES, file=path)
        return added

    if os.path.exists(path) and not os.path.isfile(path):
        raise Unavailable(saving.NOT_SAVED_GAMES, file=path)
    with _blaming(path, saving.CANNOT_READ):
        open(path, "rb").close()
    return saving.MERGED(ledger.edit(add), file=path)


def back_up(ledger: SavedLedger, path: str) -> str:
    def copy(database: Connection) -> int:
        games = tables.count_games(database)
        with _writing(path) as draft, closing(connect(draft)) as backup:
            database.backup(backup)
            backup.execute(f"PRAGMA application_id = {int.from_bytes(_BACKUP_MARK, 'big')}")
        return games

    file = ledger.file
    is_the_live_file = os.path.realpath(path) == os.path.realpath(file.path)
    if is_the_live_file or not _may_replace(path, _is_backup):
        raise Unavailable(saving.NOT_A_BACKUP, file=path)
    return saving.BACKED_UP(file.read(copy), file=path)


def export(ledger: SavedLedger, path: str, language: languages.Language) -> str:
    def write(database: Connection) -> int:
        # Excel reads a file as UTF-8 only if it starts with a byte-order mark.
        with _writing(path) as draft, open(draft, "w", encoding="utf-8-sig", newline="") as sheet:
            writer = csv.writer(sheet)
            writer.writerow(_header())
            writer.writerows(map(_cells, tables.all_games(database)))
        return tables.count_games(database)

    file = ledger.file
    if os.path.realpath(path) == os.path.realpath(file.path) or not _may_replace(path, _is_export):
        raise Unavailable(saving.NOT_AN_EXPORT, file=path)
    with languages.using(language):
        games = file.read(write)
    return saving.EXPORTED(games, file=path)


def _header() -> list[str]:
    sides = [text(side=it.name) for text in (saving.SIDE_NAME, saving.SIDE_SYMBOL) for it in Side]
    rest = saving.WINNER, saving.OPENER, saving.MOVES, saving.WITH_HELP
    return [saving.WHEN(), *sides, *(text() for text in rest)]


def _cells(game: Result) -> list[str]:
    names = [*map(str, game.players), *game.symbols, str(game.winner or "")]
    return [
        time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(game.finished_at)),
        *(f"'{name}" if _NOT_PLAIN_TEXT.fullmatch(name) else name for name in names),
        game.opener.name,
        " ".join(numbers_of(game.squares)),
        " ".join(side.name for side in Side if side in game.helped),
    ]


def _may_replace(path: str, is_ours: Callable[[bytes], bool]) -> bool:
    if not os.path.isfile(path):
        return not os.path.lexists(path)
    with _blaming(path, saving.CANNOT_READ), open(path, "rb") as file:
        return is_ours(file.read(1000))


def _is_backup(start: bytes) -> bool:
    return start.startswith(b"SQLite format 3") and start[_MARK_OFFSET:].startswith(_BACKUP_MARK)


def _is_export(start: bytes) -> bool:
    header = next(
        csv.reader(start.decode("utf-8-sig", "replace").replace("\0", "").splitlines()), []
    )
    for language in dict.fromkeys([languages.ENGLISH, *languages.LANGUAGES]):
        with languages.using(language):
            if header == _header():
                return True
    return False


@contextmanager
def _writing(path: str) -> Iterator[str]:
    with _blaming(path, saving.CANNOT_WRITE), replacing(os.path.realpath(path)) as draft:
        yield draft


@contextmanager
def _blaming(path: str, complaint: Text) -> Iterator[None]:
    """A fault here lies with the chosen file, and not with the saved games."""
    try:
        yield
    except Exception as error:
        if is_damage(error) or not reason_for(error):
            raise
        cause = error.strerror if isinstance(error, OSError) else error
        raise Unavailable(complaint, file=path, error=cause) from error
