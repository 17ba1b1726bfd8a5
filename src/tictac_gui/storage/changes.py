"""A batch of changes, which is written whole or not at all."""

from typing import TYPE_CHECKING, NamedTuple

from ..play.ledger import Entry, Learned, Recorded, ScoreSet, Withdrawn
from . import tables
from .rows import row_of
from .settings import Values

if TYPE_CHECKING:
    from sqlite3 import Connection


class Spare(NamedTuple):
    """All that a window knows, in case the file has been deleted under it."""

    values: Values
    score: ScoreSet


class Changes(NamedTuple):
    entries: tuple[Entry, ...] = ()
    values: Values = {}  # noqa: RUF012 (it is never changed)
    spare: Spare | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.entries or self.values)

    def then(self, later: "Changes") -> "Changes":
        values = {**self.values, **later.values}
        return Changes(self.entries + later.entries, values, later.spare or self.spare)

    def write(self, database: "Connection") -> None:
        entries = self.entries
        if self.spare and not tables.settings(database):
            tables.set_settings(database, self.spare.values)
            if any(self.spare.score.score) and not any(tables.score(database, self.spare.score[0])):
                entries += (self.spare.score,)
        tables.set_settings(database, self.values)
        for entry in entries:
            match entry:
                case Recorded(result):
                    tables.delete_game(database, result.token)  # so that a repeat does no harm
                    tables.add_missing(database, "games", [(*row_of(result), 1)])
                case Withdrawn(token):
                    tables.delete_game(database, token)
                case ScoreSet(players, score):
                    tables.set_score(database, players, score)
                case Learned(who, achievement):
                    tables.add_missing(database, "achievements", [(who.key, who.name, achievement)])
