"""Short ways to play at a sitting, and to see what has been saved."""

import random
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from positions import DRAW, O_WINS, X_WINS, square
from screen import PROJECT, run
from tictac_gui import Level
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.people import Who
from tictac_gui.storage import queries
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.rows import numbers_of
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.storage.saved_window import SavedWindow

FIXTURES = {number: PROJECT / f"tests/fixtures/version-{number}.sqlite3" for number in range(1, 6)}
OLD_FORMATS = [1, 2, 3]

TABLE_LEAF = 13  # the first byte of a page of rows
WAITING_FIXTURE = PROJECT / "tests/fixtures/version-2-waiting/waiting-1.json"


def seat(sitting, x, o):
    """Each is a name, or else a Level or a level's number."""
    choices = [
        sitting.table.game.find_opponent(choice) if isinstance(choice, Level | int) else choice
        for choice in (x, o)
    ]
    seating = sitting.table.seating.with_choices(*choices)
    sitting.seats.change_players(seating)
    sitting.seats.change_level(seating.opponent)


def play(sitting, numbers):
    play_squares(sitting, map(square, numbers))


def play_squares(sitting, squares):
    """For whoever is on turn, the computer too."""
    for move in squares:
        if sitting.table.is_computers_turn:
            sitting.thoughts.reply = move
            sitting.move_for_computer()
        else:
            sitting.play(move)


def think(thinker):
    while thinker.think():
        pass


def random_game(seed, outcome=None, game=ULTIMATE):
    """The moves of a game, if need be one that ends so."""
    rng = random.Random(seed)
    while True:
        position = game.start()
        moves = []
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
    return SavedFile().read(queries.notes).get(Who(name), {})


def standings(ledger=None, game=CLASSIC):
    found = (ledger or SavedLedger(SavedFile())).scores(game).standings
    return {str(who): tuple(counts) for who, *counts in found}


def recorded(ledger=None, game=CLASSIC):
    """The moves of each game, the oldest first."""
    recent = (ledger or SavedLedger(SavedFile())).scores(game).recent
    return ["".join(numbers_of(game, result.squares)) for result in reversed(recent)]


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
        tokens = [
            token.encode()
            for (token,) in database.execute("SELECT token FROM games ORDER BY rowid")
        ]
    content = path.read_bytes()
    pages = [content[at : at + 4096] for at in range(0, len(content), 4096)]
    (page,) = (page for page in pages if page[0] == TABLE_LEAF and tokens[0] in page)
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
