"""What a file holds, or what is to go into one. A change, a merge and a rescue are all this."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .rows import GameRow, NoteRow, R, ResetRow, Row

Values = Mapping[str, object]


class Removal(NamedTuple):
    table: str
    identity: tuple[str, ...]


class Contents(NamedTuple):
    games: Sequence[GameRow] = ()
    resets: Sequence[ResetRow] = ()
    notes: Sequence[NoteRow] = ()
    settings: Values = {}  # noqa: RUF012 (it is never changed)
    removals: Sequence[Removal] = ()  # only in a change, and never in a file
    is_whole: bool = True  # nothing in its file was unreadable

    @property
    def rows(self) -> list[Row]:
        return [*self.games, *self.resets, *self.notes]

    @property
    def by_kind(self) -> dict[type[Row], Sequence[Row]]:
        return {GameRow: self.games, ResetRow: self.resets, NoteRow: self.notes}

    def has_more_than(self, other: Contents) -> bool:
        """Whether anything would be lost if `other` took its place. Settings do not count."""
        theirs = {(type(row), row.identity): row for row in other.rows}
        for row in self.rows:
            match = theirs.get((type(row), row.identity))
            if match is None or (row.at > match.at and row._replace(at=match.at) != match):
                return True
        return not self.is_whole

    def after(self, change: Contents) -> Contents:
        """These rows with a change made to them. Gathering settles any that are there twice."""

        def kept(table: str, rows: Sequence[R]) -> list[R]:
            gone = {removal.identity for removal in change.removals if removal.table == table}
            return [row for row in rows if row.identity not in gone]

        return self._replace(
            games=[*kept("games", self.games), *change.games],
            resets=[*self.resets, *change.resets],
            notes=[*kept("notes", self.notes), *change.notes],
        )
