"""Changes that wait in small files beside the saved games, while another program holds those."""

from __future__ import annotations

import json
import os
import time
from typing import Any

from ..play.ledger import Entry, Learned, Recorded, ScoreSet, Withdrawn
from ..play.results import Score
from .changes import Changes
from .replacing import replacing
from .rows import result_of, row_of, who_of
from .settings import is_count


def put_aside(prefix: str, changes: Changes) -> None:
    """The files' names sort in the order in which they were written. Raises OSError."""
    content = {"entries": list(map(_plain, changes.entries)), "values": changes.values}
    path = f"{prefix}{time.time_ns():020}-{os.getpid()}.json"
    with replacing(path) as draft, open(draft, "w", encoding="ascii") as file:
        json.dump(content, file)


def read(path: str) -> Changes | None:
    """None for a file that is not what `put_aside` wrote."""
    try:
        with open(path, encoding="ascii") as file:
            content = json.load(file)
        values = content["values"].items()
        return Changes(
            tuple(_entry(*plain) for plain in content["entries"]),
            {name: value for name, value in values if isinstance(value, int | str | None)},
        )
    except (ValueError, TypeError, LookupError, AttributeError):
        return None


def _plain(entry: Entry) -> tuple[object, ...]:
    match entry:
        case Recorded(result):
            return "recorded", *row_of(result)
        case Withdrawn(token):
            return "withdrawn", token
        case ScoreSet(players, score):
            seats = ((who.name, who.level.value if who.level else "") for who in players)
            return "score", *seats, *score
        case Learned(learner, achievement):
            return "learned", learner.name, achievement


def _entry(kind: str, *rest: Any) -> Entry:
    if kind == "recorded":
        return Recorded(result_of(rest))
    if kind == "withdrawn":
        return Withdrawn(str(rest[0]))
    if kind == "score" and all(map(is_count, rest[2:])):
        return ScoreSet((who_of(*rest[0]), who_of(*rest[1])), Score(*rest[2:]))
    if kind == "learned":
        return Learned(who_of(rest[0], ""), str(rest[1]))
    raise ValueError(f"There is no entry of the kind {kind!r}.")
