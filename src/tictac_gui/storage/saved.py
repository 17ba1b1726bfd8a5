"""What the games resume from and save to: the ledger, and the window's settings and sitting."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ..engine.games import Game
from ..engine.rules import T
from ..play.ledger import GAMES_REMEMBERED, Ledger, Result, Standing
from ..play.people import Pair, Who
from ..words import saving
from ..words.languages import paragraph
from . import tables
from .changes import BackgroundWriter, Changes, Step, Withdrawn
from .database import Database, Unavailable, remove
from .file import COPY_NAME, SavedFile
from .rows import GameRow, NoteRow, TallyRow
from .settings import Settings, Values, seating_of, sitting_of, values_of

NO_CHANGES = Changes()
RECENT_GAMES = 100
LOOKUP_PATIENCE = 0.3  # seconds. Play waits for these, and can do without them.
SLOW_DISK_PATIENCE = 15.0


class Scores(NamedTuple):
    standings: list[Standing]
    recent: list[Result]
    notes: dict[Who, dict[str, str]]


class SavedLedger(Ledger):
    def __init__(self, file: SavedFile | None) -> None:
        """With no file, nothing is read or written."""
        super().__init__()
        self._file, self._writer = file, BackgroundWriter(lambda it: not file or file.write(it))
        self._steps: list[Step] = []
        self._loaded: set[tuple[str, ...]] = set()
        self._patience = LOOKUP_PATIENCE

    @property
    def notice(self) -> str:
        """What the player should know about saving; usually nothing."""
        if failure := self._writer.failure:
            return paragraph(saving.NOT_SAVING(), str(failure) or repr(failure))
        if self._writer.is_held_up:
            return saving.WAITING()
        return paragraph(*(notice() for notice in self._file.notices)) if self._file else ""

    def record(self, result: Result) -> None:
        super().record(result)
        self._steps.append(GameRow.of(result))

    def withdraw(self, result: Result) -> None:
        super().withdraw(result)
        self._steps.append(Withdrawn(result.token))

    def reset(self, game: Game, players: Pair) -> None:
        super().reset(game, players)
        self._steps.append(TallyRow.of(game, [who.key for who in players], time.time(), None))

    def note(self, who: Who, item: str, value: str | None = "") -> None:
        super().note(who, item, value)
        self._steps.append(NoteRow(who.key, who.name, item, value))

    def save(self, more: Changes = NO_CHANGES, *, even_if_same: bool = False) -> None:
        """Hand what is new over, to be written together with `more`, and return at once."""
        changes, self._steps = Changes(tuple(self._steps)).then(more), []
        if even_if_same or not changes.is_empty:
            self._writer.write(changes)

    def wait(self, seconds: float) -> bool:
        """Wait that long at most for the writing to end, and return whether it has."""
        return self._writer.idle.wait(seconds)

    def flush(self) -> None:
        """Try once more to write all that is unwritten, and wait for that."""
        self.save(even_if_same=bool(self._writer.failure))
        self.wait(SLOW_DISK_PATIENCE)

    def close(self) -> None:
        self.flush()
        if self._file:
            self._file.refresh_copy()

    def look_up(self, people: Sequence[Who]) -> None:
        if tuple(who.key for who in people) not in self._loaded:
            self._read_if_free(partial(self.load, people))

    def catch_up(self, players: Pair) -> None:
        """Learn what other copies of the game have added, once the file has all of ours."""

        def reload(database: Database) -> None:
            self._forget()
            self.load(players, database)

        if not (self._steps or self._writer.has_unwritten):
            self._read_if_free(reload)
        self.look_up(players)

    def load(self, people: Sequence[Who], database: Database) -> None:
        """What is already known stands, since it may not be in the file yet."""
        keys = tuple(who.key for who in people)
        for who in people:
            self._notes.setdefault(who.key, tables.notes(database, who).get(who, {}))
        for game in Game:
            if len(keys) == 2 and (game, *keys) not in self._scores:
                self._keep(game, people, tables.score(database, game, keys))
        self._loaded.add(keys)

    def people(self) -> list[Who]:
        def read(database: Database) -> list[Who]:
            played = (it.who for game in Game for it in tables.standings(database, game))
            return [*tables.notes(database), *(who for who in played if not who.level)]

        everyone = *(self._read_if_free(read) or ()), *super().people()
        return list({who.key: who for who in everyone}.values())

    def games_of(self, who: Who) -> list[Result]:
        read = partial(tables.recent_games, game=Game.CLASSIC, count=GAMES_REMEMBERED, key=who.key)
        games = {it.token: it for it in (*(self._read_if_free(read) or ()), *super().games_of(who))}
        return sorted(games.values(), key=lambda it: -it.finished_at)

    # The rest raise Unavailable.

    @property
    def file(self) -> SavedFile:
        """The file, with everything in it that can be written."""
        if not self._file:
            raise Unavailable(saving.NO_SAVE_FLAG)
        self.flush()
        return self._file

    def scores(self, game: Game = Game.CLASSIC) -> Scores:
        def read(database: Database) -> Scores:
            recent = tables.recent_games(database, game, RECENT_GAMES)
            return Scores(tables.standings(database, game), recent, tables.notes(database))

        return self.file.read(read)

    def edit(self, work: Callable[[Database], T]) -> T:
        """Change the past. Nothing may be left unwritten, or it would escape the change."""
        file = self.file
        if self._writer.has_unwritten:
            failure = self._writer.failure
            raise failure if isinstance(failure, Unavailable) else Unavailable(saving.DISK_FULL)
        result = file.edit(work)
        self._results.clear()
        self._noted.clear()
        self._forget()
        return result

    def _forget(self) -> None:
        self._scores, self._notes, self._loaded = {}, {}, set()

    def _read_if_free(self, work: Callable[[Database], T]) -> T | None:
        """Once a file has kept play waiting, it is not waited for until it has answered again."""
        try:
            if self._file and not self._file.is_unused():
                result, self._patience = self._file.read(work, self._patience), LOOKUP_PATIENCE
                return result
        except Unavailable:
            self._patience = 0
        return None


class SavedWindow:
    def __init__(self, file: SavedFile | None) -> None:
        """With no file, nothing is read or written."""

        def read(database: Database) -> Values:
            values = tables.settings(database)
            self.ledger.load(seating_of(Settings(values)).players, database)
            return values

        self.ledger, self._has_resumed = SavedLedger(file), True
        try:
            stored = file.read(read) if file and not file.is_unused() else {}
        except Unavailable:
            stored, self._has_resumed = {}, False
        self.settings = Settings(stored)
        self.sitting = sitting_of(self.settings, self.ledger)
        self._saved_settings, self._saved_sitting = stored, values_of(self.sitting)

    @property
    def notice(self) -> str:
        return self.ledger.notice or ("" if self._has_resumed else saving.NOT_RESUMED())

    def save(self, *, even_if_same: bool = False) -> None:
        """Only what has changed is written, so that an idle window spoils no other's game."""
        sitting = self.sitting
        self.settings.takes_turns_opening = sitting.takes_turns
        self.settings.shades_squares = sitting.shows_values
        settings, state = dict(self.settings.values), values_of(sitting)
        changed = dict(settings.items() - self._saved_settings.items())
        spare = None
        if self._has_resumed:  # or else the game that could not be read would be lost
            changed |= state if state != self._saved_sitting else {}
            keys = [who.key for who in sitting.seating.players]
            tally = TallyRow.of(sitting.game, keys, time.time(), sitting.score)
            spare = Changes((tally,), {**settings, **state})
        self._saved_settings, self._saved_sitting = settings, state
        self.ledger.save(Changes((), changed, spare), even_if_same=even_if_same)

    def catch_up(self) -> None:
        """Learn what other copies of the game have added for the two who are seated."""
        self.ledger.catch_up(self.sitting.seating.players)

    def close(self) -> None:
        self.save(even_if_same=True)
        self.ledger.close()

    # These raise Unavailable.

    def rename(self, old: Who, new: Who) -> None:
        self.ledger.edit(partial(tables.rename, old=old, new=new))
        self.sitting.follow_rename(old, new)
        self.catch_up()

    def delete_game(self, token: str) -> None:
        self.ledger.edit(partial(tables.delete_game, token=token))
        self.sitting.follow_deletion(token)
        self.catch_up()

    def clear_games(self) -> None:
        self.ledger.edit(tables.clear_games)
        file = self.ledger.file
        remove(file.beside(COPY_NAME))  # even if no new one can be made
        file.refresh_copy()
        self.sitting.restart_match()
        self.catch_up()
