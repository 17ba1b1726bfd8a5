"""A person's symbol and progress, as rows that are never changed or deleted.

A new value is a new row, and marks the rows that it replaces. So an earlier backup can bring back
neither an earlier value nor what Start Over took away. Rows that never knew of each other, as from
two computers, are all unmarked, and then the furthest holds. No clock has a say.
"""

from collections.abc import Iterable, Sequence

from ..play.learn.progress import how_far
from ..play.people import Who
from .rows import NoteRow

# Tokens that are not random. Files before format 5 had none.
OLD = "old"  # from such a file
UPGRADED = "upgraded"  # this home's own symbol, which outranks that of an old backup
CLEARED = "cleared"  # the note was taken away, and so was whatever an old file has for it


def notes_in(rows: Iterable[NoteRow]) -> dict[str, str]:
    """The value that holds for each of one person's notes."""
    by_item: dict[str, list[NoteRow]] = {}
    for row in _unreplaced(rows):
        by_item.setdefault(row.item, []).append(row)
    return {item: _furthest(rivals).value for item, rivals in by_item.items()}


def noting(
    rows: Sequence[NoteRow], who: Who, item: str, value: str | None, token: str
) -> list[NoteRow]:
    """The rows that give a note a new value, or with None take it away. `rows` are the person's."""
    if value is None:
        new = NoteRow(who.key, item, CLEARED, "", who.name, is_replaced=1)
    else:
        new = NoteRow(who.key, item, token, value, who.name)
    earlier = [row for row in rows if row.item == item and not row.is_replaced and row != new]
    return [*(row._replace(is_replaced=1) for row in earlier), new]


def _unreplaced(rows: Iterable[NoteRow]) -> list[NoteRow]:
    rows = list(rows)
    cleared = {row.item for row in rows if row.token == CLEARED}
    unmarked = [row for row in rows if not row.is_replaced]
    return [row for row in unmarked if not (row.token == OLD and row.item in cleared)]


def _furthest(rivals: list[NoteRow]) -> NoteRow:
    if len(rivals) == 1:  # and measuring a test takes a while
        return rivals[0]
    return max(rivals, key=lambda row: (how_far(row.item, row.value), row.token != OLD, row.value))
