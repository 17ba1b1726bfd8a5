"""Every game as a table, in which a spreadsheet finds nothing to compute."""

import csv
import re
import time
from functools import lru_cache

from ..engine.rules import Side
from ..play.ledger import Result
from ..words import languages, saving, window
from ..words.game import GAMES
from ..words.languages import Language
from . import tables
from .database import Database, replacing
from .rows import letters_of, numbers_of
from .saved_ledger import SavedLedger
from .transfer import Report, blaming, check_replaceable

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
    def write(database: Database) -> int:
        with (
            blaming(path, saving.CANNOT_WRITE),
            replacing(path) as draft,
            # Excel reads a file as UTF-8 only if it starts with a byte-order mark.
            open(draft, "w", encoding="utf-8-sig", newline="") as sheet,
        ):
            writer = csv.writer(sheet, delimiter=separator)
            writer.writerow([*_first_titles(), window.GAME()])
            writer.writerows(map(_cells, tables.all_games(database)))
        return tables.count_games(database)

    file = ledger.file
    check_replaceable(file, path, _is_export, saving.NOT_AN_EXPORT)
    with languages.using(language):
        games = file.read(write)
    return Report(saving.EXPORTED(games, file=path))


def _first_titles() -> list[str]:
    """Those that every release has written. New columns go at the end."""
    sides = [text(side=it.name) for text in (saving.SIDE_NAME, saving.SIDE_SYMBOL) for it in Side]
    rest = saving.WINNER, saving.OPENER, saving.MOVES, saving.WITH_HELP
    return [saving.WHEN(), *sides, *(text() for text in rest)]


def _cells(result: Result) -> list[str]:
    x, o, winner = (
        who.named(result.game) if who else "" for who in (*result.players, result.winner)
    )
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
