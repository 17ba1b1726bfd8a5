"""What the flags print about the saved games."""

from collections.abc import Mapping, Sequence

from ..engine.classic.puzzles import LESSONS, Topic
from ..engine.games import Game
from ..play.ledger import SYMBOL, Notes
from ..play.people import Who
from ..play.tutor import progress_text
from ..storage import tables
from ..storage.database import Unavailable
from ..storage.saved import SavedLedger
from ..storage.transfer import Report, notes_in
from ..words import lessons, saving
from .layout import table_text

_TOPICS = *LESSONS, Topic.TEST


def standings(ledger: SavedLedger, game: Game) -> Report:
    header = saving.NAME(), saving.WINS(), saving.DRAWS(), saving.LOSSES()
    rows = [(who.named(game), *map(str, counts)) for who, *counts in ledger.scores(game).standings]
    return Report(table_text([header, *rows]) if rows else saving.NO_GAMES())


def progress(ledger: SavedLedger, paths: Sequence[str]) -> Report:
    """Here, or else in those files, and then whatever could not be read. No file is changed."""
    rows, faults = [] if paths else _learners(ledger.file.read(tables.notes)), []
    for path in paths:
        try:
            notes, losses = notes_in(path)
        except Unavailable as error:
            faults.append(str(error))
        else:
            nobody = ["-"] + [""] * len(_TOPICS)
            rows += [[path, *row] for row in _learners(notes) or [nobody]]
            faults += [f"{path}: {loss}" for loss in losses]
    names = [saving.FILE(), saving.NAME()] if paths else [saving.NAME()]
    header = [*names, *(lessons.TITLES[topic]() for topic in _TOPICS)]
    table = [table_text([header, *rows], len(names))] if rows else []
    return Report("\n".join(table + faults) or lessons.NO_LEARNERS(), is_whole=not faults)


def _learners(notes: Mapping[Who, Notes]) -> list[list[str]]:
    people = sorted((who for who in notes if set(notes[who]) - {SYMBOL}), key=lambda it: it.key)
    return [[str(who), *(progress_text(notes[who], it) or "-" for it in _TOPICS)] for who in people]
