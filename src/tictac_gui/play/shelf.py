"""Every pair's table, of which all but one are put away."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.game import Game
from .people import Pair
from .table import Renames, Table, TableKey


class Waiting(NamedTuple):
    """Two players who have a game or a match to finish."""

    game: Game
    players: Pair

    @classmethod
    def at(cls, table: Table) -> "Waiting":
        return cls(table.game, table.seating.players)

    @property
    def key(self) -> TableKey:
        return TableKey.of(self.game, self.players)


class Shelf:
    """The tables that are not in view, in memory. A subclass can load earlier ones."""

    def __init__(self) -> None:
        self._tables: dict[TableKey, Table] = {}

    def owners(self) -> list[TableKey]:
        return list(self._tables)

    def find(self, key: TableKey) -> Table | None:
        return self._tables.get(key)

    def put(self, table: Table) -> None:
        self._tables[table.key] = table

    def remove(self, key: TableKey) -> None:
        self._tables.pop(key, None)

    def all_tables(self) -> list[Table]:
        return [table for key in self.owners() if (table := self.find(key))]

    def games_waiting(self) -> Iterator[Waiting]:
        """The games of every kind that are under way, the latest first."""
        tables = reversed(self._tables.values())
        return (Waiting.at(table) for table in tables if table.is_under_way)

    def lost_by(self, renames: Renames) -> list[Table]:
        """The unfinished games and matches that those renames would drop."""
        _, dropped = self._resolve_clashes(renames)
        return [table for table in dropped if table.is_under_way]

    def rename(self, renames: Renames) -> None:
        kept, dropped = self._resolve_clashes(renames)
        for table in kept + dropped:
            self.remove(table.key)
        for table in kept:
            table.rename(renames)
            self.put(table)

    def _resolve_clashes(self, renames: Renames) -> tuple[list[Table], list[Table]]:
        """The tables that those renames touch: those that stay, and those that have to go.

        Of two that come to the same players, the shorter game goes. Nobody can play themselves.
        """
        touched = {*renames, *(who.key for who in renames.values())}
        claims: dict[TableKey, list[Table]] = defaultdict(list)
        for key in self.owners():
            if touched & {key.first, key.second} and (table := self.find(key)):
                x, o = (renames.get(who.key, who) for who in table.seating.players)
                claims[TableKey.of(table.game, (x, o))].append(table)
        kept = []
        dropped = []
        for key, tables in claims.items():
            tables.sort(key=_length)
            if key.first != key.second:
                kept.append(tables.pop())
            dropped += tables
        return kept, dropped


def _length(table: Table) -> tuple[bool, int, int]:
    match_games = len(table.match.games) if table.match else 0
    return table.is_under_way, table.history.cursor, match_games
