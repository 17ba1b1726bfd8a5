"""What the flags print about the saved games."""

from collections.abc import Iterator, Mapping, Sequence

from ..engine.classic.puzzles import LESSONS, Topic
from ..engine.games import Game
from ..play.ledger import SYMBOL, Notes
from ..play.people import Who
from ..play.tutor import progress_text
from ..storage import tables
from ..storage.database import Unavailable
from ..storage.saved_ledger import SavedLedger
from ..storage.transfer import Report, notes_in
from ..words import lessons, saving
from .layout import table_text


def standings(ledger: SavedLedger, game: Game) -> Report:
    header = saving.NAME(), saving.WINS(), saving.DRAWS(), saving.LOSSES()
    rows = [(who.named(game), *map(str, counts)) for who, *counts in ledger.scores(game).standings]
    return Report(table_text([header, *rows]) if rows else saving.NO_GAMES())


def progress(ledger: SavedLedger) -> Report:
    return Report(_progress_table([saving.NAME()], _learners(ledger.file.read(tables.notes))))


def progress_in(paths: Sequence[str]) -> Iterator[Report]:
    """The table, and then whatever could not be read. No file is changed."""
    rows, faults = [], []
    for path in paths:
        try:
            notes, losses = notes_in(path)
        except Unavailable as error:
            faults.append(str(error))
        else:
            nobody = ["-"] + [""] * len(_TOPICS)
            rows += [[path, *row] for row in _learners(notes) or [nobody]]
            faults += [f"{path}: {loss}" for loss in losses]
    if rows:
        yield Report(_progress_table([saving.FILE(), saving.NAME()], rows))
    yield from (Report(fault, is_whole=False) for fault in faults)


_TOPICS = *LESSONS, Topic.TEST


def _learners(notes: Mapping[Who, Notes]) -> list[list[str]]:
    learners = sorted((who for who in notes if set(notes[who]) - {SYMBOL}), key=lambda it: it.key)
    return [
        [str(who), *(progress_text(notes[who], it) or "-" for it in _TOPICS)] for who in learners
    ]


def _progress_table(first_titles: list[str], rows: list[list[str]]) -> str:
    header = [*first_titles, *(lessons.TITLES[topic]() for topic in _TOPICS)]
    return table_text([header, *rows], len(first_titles)) if rows else lessons.NO_LEARNERS()
