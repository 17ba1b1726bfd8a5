"""What is written for a class: a table for a spreadsheet, pages, and a first player.

Each raises Unavailable, and keeps to the rules of any export.
"""

import errno
import os
import re
from collections.abc import Callable, Sequence
from functools import partial

from ..engine.game import Game
from ..play.names import name_key
from ..programs import page, tables
from ..programs.entrants import Entrant
from ..programs.starter import starter_for
from ..programs.tournament import Tournament
from ..words import cards, languages, saving
from ..words import programs as words
from ..words.languages import Language
from . import export as sheets
from .database import Unavailable
from .keeping import keep_a_copy, replacing
from .transfer import Report, check_export, checked_target, errors_as_unavailable_file, write_export

INDEX = "index.html"
_NO_FILE_MAY_BE_CALLED = re.compile(r"(?i)index|con|prn|aux|nul|com\d|lpt\d")


def card_titles(game: Game) -> list[str]:
    return [saving.NAME(), *tables.check_titles(game), cards.PASSED(), cards.NOTES()]


def check_it_can_be_exported(path: str, titles: Callable[[], list[str]]) -> None:
    check_export(path, titles)
    if not os.path.isdir(os.path.dirname(os.path.realpath(path))):
        raise Unavailable(saving.CANNOT_WRITE, file=path, error=os.strerror(errno.ENOENT))


def export_cards(
    entrants: Sequence[Entrant],
    game: Game,
    path: str,
    language: Language,
    separator: str,
    tournament: Tournament | None = None,
) -> Report:
    """Write a row for every program, with its points at the end if there was a tournament."""
    check_export(path, partial(card_titles, game))
    with languages.using(language):
        rows = [card_titles(game) + [words.POINTS()] * bool(tournament)]
        for entrant in tables.in_order(entrants):
            passed = str(entrant.card.passed) if entrant.card else ""
            notes = sheets.as_text(" ".join(tables.remarks_on(entrant, entrants)))
            rows.append(
                [sheets.as_text(entrant.name), *tables.check_cells(entrant, game), passed, notes]
            )
            if tournament:
                points = tables.points_text(tournament.standings[entrant])
                rows[-1].append(points.replace(".", _decimal_point(separator)))
    return _write_table(rows, path, separator)


def export_standings(
    tournament: Tournament, path: str, language: Language, separator: str
) -> Report:
    check_export(path, tables.standing_titles)
    with languages.using(language):
        rows = [tables.standing_titles()]
        for line in tournament.table():
            rank, name, *rest = tables.standing_cells(line, _decimal_point(separator))
            rows.append([rank, sheets.as_text(name), *rest])
    return _write_table(rows, path, separator)


def check_pages(folder: str, entrants: Sequence[Entrant]) -> None:
    """Refuse a folder in which a page would take the place of something else."""
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise Unavailable(saving.CANNOT_WRITE, file=folder, error=os.strerror(errno.ENOTDIR))
    for file in (INDEX, *_files_of_pupils(entrants).values()):
        checked_target(os.path.join(folder, file), _is_our_page, saving.NOT_AN_EXPORT)


def write_pages(
    folder: str, entrants: Sequence[Entrant], game: Game, tournament: Tournament | None
) -> Report:
    check_pages(folder, entrants)
    files = _files_of_pupils(entrants)
    lines = {line.standing.entrant: line for line in tournament.table()} if tournament else {}
    in_order = list(lines) or tables.in_order(entrants)
    pages = {INDEX: page.class_page(game, in_order, lines, files)}
    for pupil, file in files.items():
        pages[file] = page.pupils_page(
            [each for each in entrants if each.program.pupil == pupil], lines
        )

    with errors_as_unavailable_file(folder, saving.CANNOT_WRITE):
        os.makedirs(folder, exist_ok=True)
        kept = sum(_write_page(os.path.join(folder, file), text) for file, text in pages.items())
    return Report(
        "\n".join([words.PAGES_SAVED(folder=folder), *[words.PAGES_KEPT(kept)] * bool(kept)])
    )


def write_starter(path: str, game: Game) -> str:
    """Write a first player, where there is no file yet, and return its path."""
    if os.path.basename(path) in ("", ".", "..") or os.path.isdir(path):
        raise Unavailable(saving.NOT_A_FILE, file=path)
    if not path.lower().endswith((".py", ".pyw")):
        path += ".py"
    if os.path.lexists(path):
        raise Unavailable(cards.ALREADY_EXISTS, file=path)
    with (
        errors_as_unavailable_file(path, saving.CANNOT_WRITE),
        open(path, "x", encoding="utf-8") as file,
    ):
        file.write(starter_for(game))
    return path


def _write_table(rows: sheets.Rows, path: str, separator: str) -> Report:
    kept = write_export(rows, path, separator)
    return Report("\n".join([saving.TABLE_EXPORTED(file=path), *kept]))


def _decimal_point(separator: str) -> str:
    return "," if separator == ";" else "."


def _files_of_pupils(entrants: Sequence[Entrant]) -> dict[str, str]:
    """A name for each pupil's page, which any system takes, and which no other page has."""
    files = {}
    taken = set()
    for pupil in sorted({each.program.pupil for each in entrants if not each.program.level}):
        stem = re.sub(r'[<>:"/\\|?*]', "_", pupil).strip(". ")
        while not stem or name_key(stem) in taken or _NO_FILE_MAY_BE_CALLED.fullmatch(stem):
            stem += "_"
        taken.add(name_key(stem))
        files[pupil] = f"{stem}.html"
    return files


def _is_our_page(path: str) -> bool:
    with open(path, "rb") as file:
        return page.OUR_MARK.encode() in file.read(1000)


def _write_page(path: str, text: str) -> bool:
    """Write it, and return whether an earlier one had to be kept."""
    target = os.path.realpath(path)
    content = text.encode("utf-8", "replace")
    old_lines = set()
    if os.path.exists(target):
        with open(target, "rb") as file:
            old_lines = set(file.read().splitlines())
    must_keep = not old_lines <= set(content.splitlines())
    if must_keep:
        keep_a_copy(target)
    with replacing(target) as draft, open(draft, "wb") as file:
        file.write(content)
    return must_keep
