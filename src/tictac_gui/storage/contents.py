"""What a file holds, or what is to go into one. A change, a merge and a rescue are all this."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .board_rows import BoardRow
from .rows import CarriedRow, GameRow, NoteRow, Row

Values = Mapping[str, object]


class RowName(NamedTuple):
    table: str
    identity: tuple[str, ...]


class Contents(NamedTuple):
    games: Sequence[GameRow] = ()
    carried: Sequence[CarriedRow] = ()
    notes: Sequence[NoteRow] = ()
    boards: Sequence[BoardRow] = ()
    settings: Values = {}  # noqa: RUF012 (it is never changed)
    # These two are only in a change, and never in a file.
    removals: Sequence[RowName] = ()
    marks: Sequence[RowName] = ()  # the rows whose mark is to be set
    is_whole: bool = True  # nothing in its file was unreadable

    @property
    def by_table(self) -> dict[str, Sequence[Row]]:
        """The rows that are gathered."""
        return {"games": self.games, "carried": self.carried, "notes": self.notes}

    @property
    def changes_results(self) -> bool:
        """Whether it has more than boards and settings, and so has to reach the safety copy."""
        removes_a_game = any(removal.table != "boards" for removal in self.removals)
        return any(self.by_table.values()) or bool(self.marks) or removes_a_game
