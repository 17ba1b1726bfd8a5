"""Changes on their way to the file: written whole on a thread, or else waiting beside it."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from ..engine.games import Game
from . import tables, upgrades
from .database import Database, replacing
from .rows import GameRow, NoteRow, TallyRow, is_storable, who_of
from .settings import Values

WAITING_PREFIX = "waiting-"


class Withdrawn(NamedTuple):
    token: str


Step = GameRow | Withdrawn | TallyRow | NoteRow
_KINDS = {GameRow: "recorded", Withdrawn: "withdrawn", TallyRow: "tally", NoteRow: "note"}


class Changes(NamedTuple):
    steps: tuple[Step, ...] = ()
    values: Values = {}  # noqa: RUF012 (it is never changed)
    spare: Changes | None = None  # all that a window knows, in case the file is deleted under it

    @property
    def is_empty(self) -> bool:
        return not (self.steps or self.values)

    def then(self, later: Changes) -> Changes:
        values = {**self.values, **later.values}
        return Changes(self.steps + later.steps, values, later.spare or self.spare)

    def write(self, database: Database, was_lost: bool = False) -> None:
        """Writing them twice does no harm."""
        spare = self.spare if was_lost or not tables.settings(database) else None
        tables.set_settings(database, self.values)
        for step in self.steps:
            match step:
                case GameRow():
                    tables.insert(database, GameRow, [step], "REPLACE")
                case Withdrawn(token):
                    tables.delete_game(database, token)
                case TallyRow():
                    tables.add_tally(database, step)
                case NoteRow():
                    tables.set_note(database, step)
        if spare:
            spare.write(database)

    def put_aside(self, folder: str) -> None:
        """The files' names sort in the order in which they were written. Raises OSError."""
        import json  # 3 ms, and only a locked file needs it

        entries = [(_KINDS[type(step)], *step) for step in self.steps]
        path = os.path.join(folder, f"{WAITING_PREFIX}{time.time_ns():020}-{os.getpid()}.json")
        with replacing(path) as draft, open(draft, "w", encoding="ascii") as file:
            json.dump({"entries": entries, "values": self.values}, file)


class BackgroundWriter:
    """It has a thread of its own, so that neither a slow disk nor a failure stops play.

    What cannot be written is kept, and tried again ahead of the next change.
    """

    def __init__(self, write: Callable[[Changes], bool]) -> None:
        self._write = write
        self.failure: Exception | None = None
        self.is_held_up = False  # the last changes wait beside a locked file
        self.idle = threading.Event()
        self.idle.set()
        self._lock = threading.Lock()  # guards what follows
        self._is_due = False
        self._pending = Changes()

    @property
    def has_unwritten(self) -> bool:
        return not (self.idle.is_set() and self._pending.is_empty)

    def write(self, changes: Changes) -> None:
        """Return at once. Empty changes retry what failed, and find out whether saving works."""
        with self._lock:
            self._pending, self._is_due = self._pending.then(changes), True
            if self.idle.is_set():
                self.idle.clear()
                threading.Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._is_due:
                    self.idle.set()
                    return
                changes, self._pending, self._is_due = self._pending, Changes(), False
            try:
                self.is_held_up = not self._write(changes)
                self.failure = None
            except Exception as error:  # on this thread, anything else would go unseen
                self.failure = error
                with self._lock:
                    self._pending = changes.then(self._pending)


def waiting_files(folder: str) -> list[str]:
    try:
        names = sorted(os.listdir(folder))
    except (FileNotFoundError, NotADirectoryError):
        return []
    ours = (it for it in names if it.startswith(WAITING_PREFIX) and it.endswith(".json"))
    return [os.path.join(folder, name) for name in ours]


def take_in(path: str, database: Database) -> bool:
    """Write the changes of a waiting file. False if it is not what `put_aside` wrote."""
    import json

    try:
        with open(path, encoding="ascii") as file:
            content, written_at = json.load(file), os.path.getmtime(path)
        steps = tuple(_step(kind, fields, written_at) for kind, *fields in content["entries"])
        changes = Changes(steps, dict(content["values"]))
        if not all(is_storable(it) for row in (*steps, *changes.values.items()) for it in row):
            return False
    except (ValueError, TypeError, LookupError):
        return False
    changes.write(database)
    upgrades.give_symbols_to_people(database)
    upgrades.mark_finished_lessons(database)
    return True


def _step(kind: str, fields: list[Any], written_at: float) -> Step:
    if kind == "learned":  # this and the next are format 2's
        return NoteRow("", *fields).checked()
    if kind == "score":  # which was always a reset
        return TallyRow.of(Game.CLASSIC, [who_of(*it).key for it in fields[:2]], written_at, None)
    if kind == _KINDS[Withdrawn]:
        return Withdrawn(*fields)
    for row in (GameRow, TallyRow, NoteRow):
        if kind == _KINDS[row]:
            return row(*fields).checked()
    raise ValueError(f"There is no entry of the kind {kind!r}.")
