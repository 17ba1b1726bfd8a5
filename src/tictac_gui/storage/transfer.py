"""Other files: merging them, and backing up and exporting to them. Each raises Unavailable."""

import csv
import math
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from ..engine.rules import Side
from ..play.ledger import Result
from ..words import languages, saving, window
from ..words.game import GAMES
from ..words.languages import Language, Text
from . import tables
from .changes import take_in, waiting_files
from .database import Database, Header, Unavailable, is_backup, replacing
from .file import COPY_NAME, SavedFile
from .reading import DAMAGED_PREFIX, Reading
from .rows import letters_of, numbers_of
from .saved import SavedLedger

LARGEST_FILE_MB = 500  # about a million and a half games


class Report(NamedTuple):
    """What to tell the player, a sentence or so to a line."""

    text: str
    is_whole: bool = True  # nothing was left out


def merge(ledger: SavedLedger, path: str) -> Report:
    with contents_of(path, ledger.file.folder) as (contents, losses):
        games, learners = ledger.edit(partial(tables.add_missing, contents))
    progress = [saving.MERGED_PROGRESS(learners)] if learners else []
    return Report("\n".join([saving.MERGED(games, file=path), *progress, *losses]), not losses)


def back_up(ledger: SavedLedger, path: str) -> Report:
    def copy(database: Database) -> int:
        games = tables.count_games(database)
        if os.path.exists(path) and _has_lost_games(path, database, file.folder):
            raise Unavailable(saving.HAS_LOST_GAMES, file=path)
        with _blaming(path, saving.CANNOT_WRITE):
            database.copy_to(path)
        return games

    file = ledger.file
    _check_replaceable(file, path, is_backup, saving.NOT_A_BACKUP)
    return Report(saving.BACKED_UP(file.read(copy), file=path))


def _check_replaceable(
    file: SavedFile, path: str, is_ours: Callable[[str], bool], complaint: Text
) -> None:
    in_use = (os.path.realpath(it) for it in (file.path, file.beside(COPY_NAME)))
    with _blaming(path, saving.CANNOT_READ):
        is_free = is_ours(path) if os.path.isfile(path) else not os.path.lexists(path)
    if not is_free or os.path.realpath(path) in in_use:
        raise Unavailable(complaint, file=path)


@contextmanager
def _blaming(path: str, complaint: Text) -> Iterator[None]:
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
    with contents_of(backup, folder) as (contents, _):
        tokens = contents.each("SELECT token FROM games")
        return not all(database.run("SELECT 1 FROM games WHERE token = ?", [*it]) for it in tokens)


@contextmanager
def contents_of(path: str, own_folder: str = "") -> Iterator[tuple[Database, list[str]]]:
    """All that can be read of a file and of what waits beside it, and sentences on the rest."""
    with closing(tables.scratch()) as contents:
        with _blaming(path, saving.CANNOT_READ):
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


SEPARATORS = ",;"
# How months begin in the languages that the game speaks, and the other words of dates and times.
_DATE_WORDS = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mär|mrz|mai|okt|dez|ene|abr|ago|dic|fév|avr|"
    "jui|aoû|déc|gen|mag|giu|lug|set|ott|fev|out|sty|lut|kwi|maj|cze|lip|sie|wrz|paź|lis|gru|"
    "янв|фев|мар|апр|май|мая|июн|июл|авг|сен|окт|ноя|дек|mon|tue|wed|thu|fri|sat|sun"
)
_UNITS = "e|t|am|pm|st|nd|rd|th|de|[年月日년월일]"
_TRUTHS = (
    "true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|vero|prawda|fałsz|истина|ложь"
)
_FORMULA = re.compile(r"""[\s"]*[=+\-@＝＋－＠]""")
_VALUE = re.compile(
    rf"(?i)\s*({_TRUTHS})\s*|(?=.*\d)([\W\d_]|({_UNITS}|({_DATE_WORDS})[^\W\d]*)(?![^\W\d]))+"
)


def export(ledger: SavedLedger, path: str, language: Language, separator: str) -> Report:
    """Every game as a table, in which a spreadsheet finds nothing to compute."""

    def write(database: Database) -> int:
        with (
            _blaming(path, saving.CANNOT_WRITE),
            replacing(path) as draft,
            # Excel reads a file as UTF-8 only if it starts with a byte-order mark.
            open(draft, "w", encoding="utf-8-sig", newline="") as sheet,
        ):
            writer = csv.writer(sheet, delimiter=separator)
            writer.writerow([*_first_titles(), window.GAME()])
            writer.writerows(map(_cells, tables.all_games(database)))
        return tables.count_games(database)

    file = ledger.file
    _check_replaceable(file, path, _is_export, saving.NOT_AN_EXPORT)
    with languages.using(language):
        games = file.read(write)
    return Report(saving.EXPORTED(games, file=path))


def _first_titles() -> list[str]:
    """Those that every release has written. New columns go at the end."""
    sides = [text(side=it.name) for text in (saving.SIDE_NAME, saving.SIDE_SYMBOL) for it in Side]
    rest = saving.WINNER, saving.OPENER, saving.MOVES, saving.WITH_HELP
    return [saving.WHEN(), *sides, *(text() for text in rest)]


def _cells(result: Result) -> list[str]:
    people = *result.players, result.winner
    x, o, winner = (who.named(result.game) if who else "" for who in people)
    return [
        time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(result.finished_at)),
        *map(_as_text, (x, o, *result.symbols, winner)),
        result.opener.name,
        " ".join(numbers_of(result.game, result.squares)),
        " ".join(letters_of(result.helped)),
        GAMES[result.game](),
    ]


@lru_cache(1024)
def _as_text(name: str) -> str:
    """Each part is guarded, since a spreadsheet may split on either separator, quoted or not."""
    parts = re.split(f"([{SEPARATORS}])", name)
    return "".join(f"'{it}" if _FORMULA.match(it) or _VALUE.fullmatch(it) else it for it in parts)


def _is_export(path: str) -> bool:
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        titles = re.split(f"[{SEPARATORS}]", file.readline(1000).replace('"', "").rstrip())
    for language in (languages.ENGLISH, *languages.LANGUAGES):
        with languages.using(language):
            if titles[:5] == _first_titles()[:5]:
                return True
    return False
