"""The tables that --scores and --progress print."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from ..engine.game import Game
from ..play.learn.progress import progress_text
from ..storage import queries, transfer
from ..storage.database import Database, Unavailable
from ..storage.file import query_in_memory
from ..storage.saved_ledger import SavedLedger
from ..storage.transfer import Report
from ..words import lessons, saving
from ..words.games import WORDS
from .layout import table_text

NOTHING = "-"


def standings(ledger: SavedLedger, game: Game) -> Report:
    rows = [[saving.NAME(), saving.WINS(), saving.DRAWS(), saving.LOSSES()]]
    for standing in ledger.scores(game).standings:
        rows.append(
            [str(standing.who), str(standing.wins), str(standing.draws), str(standing.losses)]
        )
    return Report(table_text(rows) if rows[1:] else saving.NO_GAMES())


def progress(ledger: SavedLedger, game: Game, paths: Sequence[str]) -> Report:
    """The report on each learner here or in those files, and on what could not be read."""
    titles = _progress_titles(game)
    read = partial(_learners, game)
    rows = [] if paths else ledger.saver.saved_file().read(read)
    faults = []
    for path in paths:
        try:
            contents = transfer.contents_of(path)
        except Unavailable as error:
            faults.append(str(error))
            continue
        nobody = [NOTHING, *("" for _ in titles)]
        rows += [[path, *row] for row in query_in_memory([contents], read) or [nobody]]
        if not contents.is_whole:
            faults.append(f"{path}: {saving.INCOMPLETE()}")
    names = [saving.FILE(), saving.NAME()] if paths else [saving.NAME()]
    table = [table_text([[*names, *titles], *rows], len(names))] if rows else []
    return Report("\n".join(table + faults) or lessons.NO_LEARNERS(), is_whole=not faults)


def _topics(game: Game) -> list[Enum]:
    course = game.course
    return [topic for topic in course.topics if topic is not course.own_games] if course else []


def _has_a_ladder(game: Game) -> bool:
    return game.opponents[0].number > 0


def _progress_titles(game: Game) -> list[str]:
    titles = [WORDS[game].topics[topic].title() for topic in _topics(game)]
    return [*titles, lessons.LEVEL_BEATEN()] if _has_a_ladder(game) else titles


def _learners(game: Game, database: Database) -> list[list[str]]:
    """A row for each who has begun this game's topics, or has beaten one of its numbered levels."""
    notes = {who.key: items for who, items in queries.notes(database).items()}
    rows = []
    for who in sorted(queries.everyone(database), key=lambda who: who.key):
        own_notes = notes.get(who.key, {})
        cells = [
            progress_text(own_notes, game.course, topic) for topic in _topics(game) if game.course
        ]
        blank_cells = [
            progress_text({}, game.course, topic) for topic in _topics(game) if game.course
        ]
        level = max(
            (beaten.number for beaten in queries.levels_beaten(database, who, game)), default=0
        )
        if cells != blank_cells or level:
            if _has_a_ladder(game):
                cells.append(str(level) if level else "")
            rows.append([str(who), *(cell or NOTHING for cell in cells)])
    return rows
