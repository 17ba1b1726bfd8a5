"""The ledger, kept in the file. What cannot be written yet stays in memory, and is tried again."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from ..engine.game import Game
from ..engine.games import GAMES
from ..engine.opponents import Opponent
from ..play.ledger import GAMES_REMEMBERED, Ledger, Rivalry
from ..play.people import Pair, Who
from ..play.results import Result
from ..words import saving
from ..words.languages import paragraph
from . import gathering, queries
from .contents import Contents, Removal, Values
from .database import Database, Locked, NewerFormat, Unavailable
from .file import PATIENCE, SavedFile, Work
from .queries import Scores, Tally
from .rows import GameRow, NoteRow, ResetRow

RECENT_GAMES = 100
# Seconds to wait for another program's lock.
BRIEF_PATIENCE = 0.02  # in the midst of play, or once the file has already kept us waiting
ASKED_PATIENCE = 0.6  # for what was asked for, and at the exit
A_MOMENT = 0.001

T = TypeVar("T")


class SavedLedger(Ledger):
    def __init__(self, file: SavedFile | None, patience: float = PATIENCE) -> None:
        """With no file, nothing is read or written."""
        super().__init__()
        self.failure: Unavailable | None = None  # why the last attempt to save failed
        self._file = file
        self._patience = patience
        self._unwritten: list[Contents] = []
        self._has_taken_in = False  # what was waiting beside the file
        self._copy_is_behind = False
        # A clock can be set back. These times keep what is new later than what it follows.
        self._tallies: dict[Rivalry, Tally] = {}
        self._noted_at: dict[str, float] = {}

    @property
    def notice(self) -> str:
        """What the player should know about saving; usually nothing."""
        if isinstance(self.failure, Locked):
            return paragraph(str(self.failure), saving.WILL_WAIT())
        if self.failure:
            return paragraph(saving.NOT_SAVING(), str(self.failure))
        return paragraph(*(notice() for notice in self._file.notices)) if self._file else ""

    def record(self, result: Result) -> None:
        super().record(result)
        tally = self._tallies.get(Rivalry.of(result.game, result.players))
        if tally and result.finished_at <= tally.reset_at:
            result = result._replace(finished_at=tally.reset_at + A_MOMENT)
        self._change(Contents(games=[GameRow.of(result)]))

    def withdraw(self, result: Result) -> None:
        super().withdraw(result)
        self._change(Contents(removals=[Removal("games", (result.token,))]))

    def reset(self, game: Game, players: Pair) -> None:
        self.look_up(players)
        super().reset(game, players)
        rivalry = Rivalry.of(game, players)
        tally = self._tallies.get(rivalry, Tally(self.score(game, players), 0, 0))
        at = max(time.time(), tally.reset_at + A_MOMENT, tally.last_game_at)
        self._tallies[rivalry] = self._tallies[rivalry.swapped()] = tally._replace(reset_at=at)
        self._change(Contents(resets=[ResetRow.of(rivalry, at)]))

    def note(self, who: Who, item: str, value: str | None = "") -> None:
        super().note(who, item, value)
        if value is None:
            self._change(Contents(removals=[Removal("notes", (who.key, item))]))
        else:
            at = max(time.time(), self._noted_at.get(who.key, 0) + A_MOMENT)
            self._noted_at[who.key] = at
            self._change(Contents(notes=[NoteRow(who.key, item, at, value, who.name)]))

    def change_settings(self, values: Values) -> None:
        self._change(Contents(settings=values))

    def _change(self, change: Contents) -> None:
        if self._file:
            self._unwritten.append(change)

    @property
    def has_unwritten_past(self) -> bool:
        """Whether more than settings is waiting to be written."""
        return any(change.rows or change.removals for change in self._unwritten)

    def save(self, patience: float | None = None, *, to_both: bool = False) -> None:
        """Write what is unwritten, or note why that failed.

        `to_both` writes even if nothing has changed. That finds out whether saving works, and
        brings the safety copy's settings up to date.
        """
        if not self._file:
            return
        patience = patience or self._usual_patience
        try:
            if not self._has_taken_in:
                self._file.take_in_what_waits(patience)
                self._has_taken_in = True
            if self._unwritten:
                self._file.write(self._unwritten, patience)
                self._copy_is_behind = not self.has_unwritten_past
                self._unwritten = []
            elif isinstance(self.failure, Locked):
                to_both = True  # to see whether it is free again
            elif not to_both:
                return
            if to_both:
                self._file.edit(lambda _database: None, patience)
                self._copy_is_behind = False
            self.failure = None
        except Unavailable as error:
            self.failure = error

    def close(self) -> None:
        """Try once more. What is still unwritten is put beside the file, for the next start."""
        if self._unwritten or self._copy_is_behind:
            self.save(ASKED_PATIENCE, to_both=True)
        is_ours = not isinstance(self.failure, NewerFormat)
        if self._file and self._unwritten and is_ours:
            from .waiting import put_aside  # with json, 3 ms

            with suppress(OSError, Unavailable):  # the notice has said that nothing is saved
                put_aside(self._unwritten, self._file.folder)
                self._unwritten = []

    def catch_up(self, people: Sequence[Who]) -> None:
        """Learn what other copies of the game have saved, or have put aside."""
        self._has_taken_in = False
        self.look_up(people)

    def look_up(self, people: Sequence[Who]) -> None:
        self.read_if_free(partial(self._load, people))

    def _load(self, people: Sequence[Who], database: Database) -> None:
        """While something is unwritten, what is known in memory is the later, and stands."""
        file_is_later = not self.has_unwritten_past
        for who in people:
            rows = queries.notes_of(database, who)
            if file_is_later or who.key not in self._notes:
                self._notes[who.key] = {row.item: row.value for row in rows}
                self._noted_at[who.key] = max((row.at for row in rows), default=0)
        for game in GAMES if len(people) == 2 else []:
            rivalry = Rivalry.of(game, people)
            if file_is_later or rivalry not in self._scores:
                self._tallies[rivalry] = queries.tally(database, rivalry)
                self._keep(rivalry, self._tallies[rivalry].score)

    def people(self) -> list[Who]:
        everyone = [*(self.read_if_free(queries.everyone) or []), *super().people()]
        return list({who.key: who for who in everyone}.values())

    def games_of(self, who: Who, game: Game, count: int = GAMES_REMEMBERED) -> list[Result]:
        stored = self.read_if_free(partial(queries.games_of, who=who, game=game, count=count))
        both = [*super().games_of(who, game, count), *(stored or [])]
        games = {result.token: result for result in both}.values()
        return sorted(games, key=lambda result: result.finished_at, reverse=True)[:count]

    def levels_beaten(self, who: Who, game: Game) -> set[Opponent]:
        stored = self.read_if_free(partial(queries.levels_beaten, who=who, game=game))
        return super().levels_beaten(who, game) | (stored or set())

    def is_unused(self, token: str) -> bool:
        if not self._file:
            return super().is_unused(token)
        return self.read_if_free(partial(queries.has_game, token=token)) is False

    def read_if_free(self, work: Work[T], patience: float | None = None) -> T | None:
        """Ask the file something that play can do without."""
        if self._file:
            self.save(patience)
            with suppress(Unavailable):
                return self._file.read(work, patience or self._usual_patience)
        return None

    @property
    def _usual_patience(self) -> float:
        return BRIEF_PATIENCE if self.failure else self._patience

    # The rest raise Unavailable.

    @property
    def file(self) -> SavedFile:
        """The file, with everything in it that can be written."""
        if not self._file:
            raise Unavailable(saving.NO_SAVE_FLAG)
        self.save(self._asked_patience)
        return self._file

    def scores(self, game: Game) -> Scores:
        read = partial(queries.scores, game=game, recent_count=RECENT_GAMES)
        return self.file.read(read, self._asked_patience)

    def rename(self, old: Who, new: Who) -> None:
        if self._file:
            self._edit(partial(queries.rename, old=old, new=new, now=time.time()))
        super().rename(old, new)

    def delete_game(self, token: str) -> None:
        self._edit(
            partial(gathering.gather, contents=Contents(removals=[Removal("games", (token,))]))
        )

    def clear_games(self) -> None:
        self._edit(queries.clear_games)

    def _edit(self, work: Work[None]) -> None:
        """Change the past. Nothing may be left unwritten, or it would escape the change."""
        file = self.file
        if self.failure and self._unwritten:
            raise self.failure
        file.edit(work, self._asked_patience)
        self._results.clear()
        self._scores.clear()

    @property
    def _asked_patience(self) -> float:
        return max(self._patience, ASKED_PATIENCE)
