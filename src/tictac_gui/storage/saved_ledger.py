"""The ledger that both games use: it has the saved games for its past, and adds to them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..play.ledger import Entry, Ledger
from ..play.results import Pair, Result, Score, Standing, Who
from ..words import saving
from ..words.text import paragraph
from . import tables
from .background import BackgroundWriter
from .changes import Changes, Spare
from .errors import Unavailable
from .file import SavedFile
from .settings import Values

if TYPE_CHECKING:
    from sqlite3 import Connection

RECENT_GAMES = 100
LOOKUP_PATIENCE = 0.3  # seconds. Play waits for these, and can do without them.
SLOW_DISK_PATIENCE = 15.0

T = TypeVar("T")


class Scores(NamedTuple):
    standings: list[Standing]
    recent: list[Result]


class SavedLedger(Ledger):
    def __init__(self, file: SavedFile | None) -> None:
        """With no file, nothing is read or written."""
        super().__init__()
        self._file, self._writer = file, BackgroundWriter(file) if file else None
        self._entries: list[Entry] = []
        self._has_missed_a_lookup = False

    @property
    def notice(self) -> str:
        """What the player should know about saving; usually nothing."""
        if not (self._file and self._writer):
            return ""
        if failure := self._writer.failure:
            return paragraph(saving.NOT_SAVING(), str(failure) or repr(failure))
        if self._writer.is_held_up:
            return saving.WAITING()
        return self._file.rescue_notice() if self._file.rescue_notice else ""

    def save(
        self,
        values: Values | None = None,
        spare: Spare | None = None,
        *,
        even_if_same: bool = False,
    ) -> None:
        """Hand the new entries over, to be written together with `values`, and return at once."""
        changes, self._entries = Changes(tuple(self._entries), values or {}, spare), []
        if not (writer := self._writer):
            return
        is_working = not (writer.has_unwritten or writer.failure or writer.is_held_up)
        if even_if_same or not changes.is_empty:
            writer.write(changes)
        elif self._has_missed_a_lookup and is_working:
            self._has_missed_a_lookup = False
            self.forget()

    def wait(self, seconds: float) -> bool:
        """Wait that long at most for the writing to end, and return whether it has."""
        return not self._writer or self._writer.wait(seconds)

    def flush(self) -> None:
        """Try once more to write all that is unwritten, and wait for that."""
        if self._writer:
            self.save(even_if_same=bool(self._writer.failure))
            self._writer.wait(SLOW_DISK_PATIENCE)

    def people(self) -> list[Who]:
        standings: list[Standing] = self._look_up(tables.standings, [])
        earlier = [it.who for it in standings if not it.who.level]
        return list({who.key: who for who in (*earlier, *super().people())}.values())

    # The rest raise Unavailable.

    @property
    def file(self) -> SavedFile:
        """The file, with everything in it that can be written."""
        if not self._file:
            raise Unavailable(saving.NO_SAVE_FLAG)
        self.flush()
        return self._file

    def scores(self) -> Scores:
        def read(database: "Connection") -> Scores:
            return Scores(tables.standings(database), tables.recent_games(database, RECENT_GAMES))

        return self.file.read(read)

    def edit(self, work: "Callable[[Connection], T]") -> T:
        """Change the past. Nothing may be left unwritten, or it would escape the change."""
        file = self.file
        if self._writer and self._writer.has_unwritten:
            failure = self._writer.failure
            raise failure if isinstance(failure, Unavailable) else Unavailable(saving.DISK_FULL)
        result = file.edit(work)
        self.forget()
        return result

    def _enter(self, entry: Entry) -> None:
        self._entries.append(entry)

    def _earlier_score(self, players: Pair) -> Score:
        return self._look_up(partial(tables.score, players=players), Score())

    def _earlier_achievements(self, learner: Who) -> frozenset[str]:
        return self._look_up(partial(tables.achievements, learner=learner), frozenset())

    def _look_up(self, work: "Callable[[Connection], T]", otherwise: T) -> T:
        try:
            if self._file and not self._file.is_unused():
                return self._file.read(work, 0 if self._has_missed_a_lookup else LOOKUP_PATIENCE)
        except Unavailable:
            self._has_missed_a_lookup = True
        return otherwise
