"""A tournament's table as a file for a spreadsheet, by the same rules as any export."""

from ..programs import entrants
from ..programs.tournament import Tournament
from ..words import languages, saving
from ..words.languages import Language
from . import export as sheets
from .transfer import Report, check_export, write_export


def export_standings(
    tournament: Tournament, path: str, language: Language, separator: str
) -> Report:
    """Write a tournament's table. Where ";" parts the columns, a comma is the decimal point."""
    check_export(path, entrants.titles)
    with languages.using(language):
        rows = [entrants.titles()]
        for line in tournament.table():
            rank, name, *rest = line.cells(decimal_point="," if separator == ";" else ".")
            rows.append([rank, sheets.as_text(name), *rest])
    kept = write_export(rows, path, separator)
    return Report("\n".join([saving.TABLE_EXPORTED(file=path), *kept]))
