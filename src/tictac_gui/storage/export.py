"""Every game as a table, in which a spreadsheet finds nothing to compute."""

import csv
import re
import time
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

from ..engine.rules import Side
from ..play.results import Result
from ..words import languages, saving, window
from ..words.games import WORDS
from .keeping import replacing
from .rows import letters_of, numbers_of

Rows = list[list[str]]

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


def rows_of(results: Iterable[Result]) -> Rows:
    """The titles, and then a row for each game."""
    return [[*titles_of_games(), window.GAME()], *map(_cells, results)]


def write(rows: Rows, path: str, separator: str) -> None:
    # Excel reads a file as UTF-8 only if it starts with a byte-order mark.
    with replacing(path) as draft, open(draft, "w", encoding="utf-8-sig", newline="") as sheet:
        csv.writer(sheet, delimiter=separator).writerows(rows)


def is_export(path: str, first_titles: Callable[[], list[str]]) -> bool:
    """Whether a file begins with those titles, in any language."""
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        titles = re.split(f"[{SEPARATORS}]", file.readline(1000).replace('"', "").rstrip())
    for language in languages.LANGUAGES:
        with languages.using(language):
            if titles[:5] == first_titles()[:5]:
                return True
    return False


def has_more_than(path: str, rows: Rows) -> bool:
    """Whether an earlier export has any cell that these rows lack, such as a teacher's marks."""
    with open(path, encoding="utf-8-sig", errors="replace", newline="") as sheet:
        separator = ";" if ";" in sheet.readline(1000) else ","
        sheet.seek(0)
        try:
            old_rows = [tuple(row) for row in csv.reader(sheet, delimiter=separator) if row]
        except csv.Error:
            return True
    width = len(old_rows[0])  # an earlier release wrote fewer columns
    return bool(Counter(old_rows) - Counter(tuple(row[:width]) for row in rows))


def titles_of_games() -> list[str]:
    """The column titles that every release has written. New ones go at the end."""
    names = [saving.SIDE_NAME(side=side.name) for side in Side]
    symbols = [saving.SIDE_SYMBOL(side=side.name) for side in Side]
    rest = [saving.WINNER(), saving.OPENER(), saving.MOVES(), saving.WITH_HELP()]
    return [saving.WHEN(), *names, *symbols, *rest]


def _cells(result: Result) -> list[str]:
    typed_by_people = [*map(str, result.players), *result.symbols, str(result.winner or "")]
    return [
        time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(result.finished_at)),
        *map(as_text, typed_by_people),
        result.opener.name,
        " ".join(numbers_of(result.game, result.squares)),
        " ".join(letters_of(result.helped)),
        WORDS[result.game].name(),
    ]


@lru_cache(1024)
def as_text(name: str) -> str:
    """Guard each part of a name: a spreadsheet may split on either separator, quoted or not."""
    guarded = ""
    for part in re.split(f"([{SEPARATORS}])", name):
        would_be_computed = _FORMULA.match(part) or _VALUE.fullmatch(part)
        guarded += f"'{part}" if would_be_computed else part
    return guarded
