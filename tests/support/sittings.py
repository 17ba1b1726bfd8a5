"""Short ways to play at a sitting, and to see what has been saved."""

import random
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from positions import DRAW, O_WINS, X_WINS, square
from screen import PROJECT, run
from tictac_gui import UltimatePosition
from tictac_gui.engine.games import Game
from tictac_gui.play.people import Who
from tictac_gui.storage import tables
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.rows import numbers_of
from tictac_gui.storage.saved import SavedLedger, SavedWindow

FIXTURES = {version: PROJECT / f"tests/fixtures/version-{version}.sqlite3" for version in (1, 2, 3)}

WAITING_FIXTURE = PROJECT / "tests/fixtures/version-2-waiting/waiting-1.json"


def seat(sitting, x, o):
    sitting.change_players(sitting.seating.with_choices(x, o))


def play(sitting, numbers):
    """For whoever is on turn, the computer too."""
    for number in numbers:
        if sitting.is_computers_turn:
            sitting._move(square(number))
        else:
            sitting.play(square(number))


def random_game(seed, outcome=None):
    """The moves of a game of Ultimate, if need be one that ends so."""
    rng = random.Random(seed)
    while True:
        position, moves = UltimatePosition(), []
        while not position.outcome:
            moves.append(rng.choice(position.legal_moves))
            position = position.play(moves[-1])
        if outcome in (None, position.outcome):
            return moves


def play_games(sitting, *games):
    for moves in games:
        play(sitting, moves)
        sitting.new_game()


def notes(name):
    return SavedFile().read(tables.notes).get(Who(name), {})


def standings(ledger=None, game=Game.CLASSIC):
    found = (ledger or SavedLedger(SavedFile())).scores(game).standings
    return {str(who): tuple(counts) for who, *counts in found}


def recorded(ledger=None):
    """The moves of each game, the oldest first."""
    recent = (ledger or SavedLedger(SavedFile())).scores().recent
    return ["".join(numbers_of(game.game, game.squares)) for game in reversed(recent)]


def alter(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statement)


def locked(path, how="EXCLUSIVE"):
    database = sqlite3.connect(path, isolation_level=None)
    database.execute(f"BEGIN {how}")
    return closing(database)


def kept_files(saved_file):
    return [path.read_bytes() for path in sorted(saved_file.parent.glob("damaged-*"))]


def save_many_games():
    """150, which fill several pages."""
    with closing(SavedWindow(SavedFile())) as saved:
        seat(saved.sitting, "Ada", "Ben")
        play_games(saved.sitting, *[X_WINS, O_WINS, DRAW] * 50)


def zero_oldest_games(path):
    """One page of them. Return how many were on it."""
    with closing(sqlite3.connect(path)) as database:
        tokens = [it.encode() for (it,) in database.execute("SELECT token FROM games ORDER BY id")]
    content = path.read_bytes()
    pages = [content[at : at + 4096] for at in range(0, len(content), 4096)]
    (page,) = (it for it in pages if it[0] == 13 and tokens[0] in it)
    path.write_bytes(content.replace(page, bytes(4096)))
    return sum(token in page for token in tokens)


def leave_a_journal(path):
    """As a kill in the middle of a write does."""
    code = f"""
import os, sqlite3
database = sqlite3.connect({str(path)!r}, isolation_level=None)
database.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM games")
database.execute("CREATE TABLE a AS SELECT zeroblob(999999)")
os._exit(0)
"""
    run(sys.executable, "-c", code)
    assert Path(f"{path}-journal").stat().st_size
