"""Short ways to play at a sitting, and to see what has been saved."""

import sqlite3
from contextlib import closing

from positions import square
from screen import PROJECT
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.rows import numbers_of
from tictac_gui.storage.saved_ledger import SavedLedger

FIXTURES = {version: PROJECT / f"tests/fixtures/version-{version}.sqlite3" for version in (1, 2)}


def seat(sitting, x, o):
    sitting.change_players(sitting.seating.with_choices(x, o))


def play(sitting, numbers):
    """For whoever is on turn, the computer too."""
    for number in numbers:
        if sitting.is_computers_turn:
            sitting.game.rng.choice = lambda options, number=number: (
                square(number) if isinstance(options, list) else options[0]
            )
            sitting.move_for_computer()
            del sitting.game.rng.choice
        else:
            sitting.press(square(number))


def play_games(sitting, *games):
    for moves in games:
        play(sitting, moves)
        sitting.new_game()


def standings(ledger=None):
    found = (ledger or SavedLedger(SavedFile())).scores().standings
    return {str(who): tuple(counts) for who, *counts in found}


def recorded(ledger=None):
    """The moves of each game, the oldest first."""
    recent = (ledger or SavedLedger(SavedFile())).scores().recent
    return [numbers_of(game.squares) for game in reversed(recent)]


def alter(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statement)


def locked(path, how="EXCLUSIVE"):
    database = sqlite3.connect(path, isolation_level=None)
    database.execute(f"BEGIN {how}")
    return closing(database)


def kept_files(saved_file):
    return [path.read_bytes() for path in sorted(saved_file.parent.glob("damaged-*"))]
