"""Files of many seeded games among 200 names, in each format, for the benchmark."""

import random
import shutil
import sqlite3
from contextlib import closing
from functools import cache
from itertools import combinations
from pathlib import Path

from tictac_gui.engine.history import History, Move
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.people import Seating, Who
from tictac_gui.play.results import Result
from tictac_gui.play.table import Table
from tictac_gui.storage.board_rows import row_of
from tictac_gui.storage.contents import Contents
from tictac_gui.storage.mending import write_backup
from tictac_gui.storage.rows import GameRow
from tictac_gui.storage.tables import FORMAT_VERSION

FIXTURES = Path(__file__).resolve().parent.parent / "tests/fixtures"
DIFFERENT_GAMES = 2500  # nothing that reads them gains by their coming again
NAMES = ["Player 1", "Player 2", *(f"Pupil {number}" for number in range(198))]


@cache
def _random_results(game):
    rng = random.Random(0)
    results = []
    for _ in range(DIFFERENT_GAMES):
        history = History(game.start())
        while moves := history.position.legal_moves:
            history = history.then(Move(history.position, rng.choice(moves)))
        results.append(Result.of(game, history, (Who(), Who()), ("X", "O"), frozenset()))
    return results


def rows(game, count):
    """One in ten is between the two who are seated at a first start."""
    rng = random.Random(game.key)
    for number in range(count):
        names = rng.sample(NAMES, 2) if number % 10 else NAMES[:2]
        result = rng.choice(_random_results(game))._replace(
            token=rng.randbytes(16).hex(),
            finished_at=1_700_000_000 + number,
            players=tuple(map(Who, names)),
        )
        yield GameRow.of(result)


def boards(count):
    """Unfinished games of Ultimate, each between another pair."""
    pairs = combinations(NAMES[2:], 2)
    for result, names in zip(_random_results(ULTIMATE)[:count], pairs, strict=False):
        table = Table(ULTIMATE, Seating(ULTIMATE.opponents[0], names))
        table.begin(result.history.seek(20).then())
        yield row_of(table, takes_turns=False)


def write(path, games, version):
    """Write those rows as a file of that format, and return its path."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if version == FORMAT_VERSION:
        write_backup(Contents(games=list(games)), str(path))
        return path
    shutil.copy(FIXTURES / f"version-{version}.sqlite3", path)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("DELETE FROM games")
        stored = [row[1] for row in database.execute("PRAGMA table_info(games)")]
        columns = [name for name in stored if name in GameRow._fields]
        blanks = ", ".join(f":{name}" for name in columns)
        statement = f"INSERT INTO games ({', '.join(columns)}) VALUES ({blanks})"
        database.executemany(statement, (row._asdict() for row in games))
    return path
