"""Any run of games, edits, backups, merges and damage in two homes keeps what merging promises.

The clocks and the files' dates are set at random, so nothing may depend on them.
"""

import itertools
import os
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from sittings import play_squares, random_game, seat
from tictac_gui.engine.games import GAMES
from tictac_gui.play.people import Who
from tictac_gui.storage import queries
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.storage.saved_window import SavedWindow
from tictac_gui.storage.transfer import back_up, merge

HOMES = st.sampled_from([0, 1])
PICKS = st.integers(0, 9)
NAMES = ["Ada", "Eve"]  # which one person goes by, in turn
BEN = Who("Ben")
TIMES = st.sampled_from([1000, 1_800_000_000, 2_100_000_000])


class Shown(NamedTuple):
    """All that a family could see of a file."""

    games: dict  # by token
    cards: dict  # by the game and the name
    notes: dict


def shown_by(folder):
    ledger = SavedLedger(SavedFile(str(folder)))
    games = {result.token: result for result in ledger.saver.read(queries.all_games)}
    cards = {}
    notes = {}
    for name in NAMES:
        ledger.look_up([Who(name), BEN])
        cards |= {(game, name): ledger.score(game, (Who(name), BEN)) for game in GAMES}
        notes[name] = dict(ledger.notes(Who(name)))
    return Shown(games, cards, notes)


class Home:
    def __init__(self, folder):
        self.folder = folder
        self.tokens = set()  # of the games that it ought to have
        self.reset = set()  # of those that are off its cards
        self.name = "Ada"
        self.open()
        seat(self.sitting, "Ada", "Ben")

    def open(self):
        self.saved = SavedWindow(SavedFile(str(self.folder)))
        self.sitting = self.saved.sitting


class Backup(NamedTuple):
    path: str
    shown: Shown
    reset: set
    home: Home


class TwoHomes(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.numbers = itertools.count()
        self.now = 1_800_000_000
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr("time.time", lambda: self.now)
        self.homes = [Home(self.new_path()) for _ in range(2)]
        self.backups = []

    def teardown(self):
        self.patch.undo()
        self.folder.cleanup()

    def new_path(self):
        return Path(self.folder.name, str(next(self.numbers)))

    @rule(now=TIMES)
    def set_the_clock(self, now):
        self.now = now

    @rule(home=HOMES)
    def rename(self, home):
        home = self.homes[home]
        before = shown_by(home.folder)
        old = home.name
        (home.name,) = set(NAMES) - {old}
        home.sitting.seats.rename(Who(old), Who(home.name))
        after = shown_by(home.folder)
        assert after.notes[old] == {}
        for game in GAMES:
            both = before.cards[game, old].added_to(before.cards[game, home.name])
            assert after.cards[game, home.name] == both

    @rule(home=HOMES, game=st.sampled_from(GAMES), seed=PICKS, swaps=st.booleans())
    def play_a_game(self, home, game, seed, swaps):
        home = self.homes[home]
        home.sitting.seats.switch_to(game)
        home.sitting.new_game()
        if swaps:
            home.sitting.seats.change_players(home.sitting.table.seating.swapped())
        play_squares(home.sitting, random_game(seed, game=game))
        home.tokens.add(home.sitting.table.result.token)

    @rule(home=HOMES, restarts=st.booleans())
    def undo_and_end_again(self, home, restarts):
        home = self.homes[home]
        if result := home.sitting.table.result:
            home.sitting.undo()
            home.reset.discard(result.token)
            if restarts:
                home.saved.close()
                home.open()
            home.sitting.redo()
            assert home.sitting.table.result.token == result.token

    @rule(home=HOMES)
    def reset_score(self, home):
        home = self.homes[home]
        for token, result in shown_by(home.folder).games.items():
            if result.game == home.sitting.table.game and result.side_of(Who(home.name)):
                home.reset.add(token)
        home.sitting.reset_score()

    @rule(home=HOMES, item=st.sampled_from(["rank", "win"]), value=st.sampled_from("123"))
    def learn(self, home, item, value):
        home = self.homes[home]
        home.saved.ledger.note(Who(home.name), item, value)
        home.saved.save()
        assert shown_by(home.folder).notes[home.name][item] == value

    @rule(home=HOMES)
    def start_over(self, home):
        self.homes[home].saved.ledger.start_over(Who(self.homes[home].name))

    @rule(home=HOMES, pick=PICKS)
    def delete_a_game(self, home, pick):
        home = self.homes[home]
        if home.tokens:
            games = shown_by(home.folder).games
            token = list(games)[pick % len(games)]
            home.saved.delete_game(token)
            home.tokens.remove(token)
            home.reset.discard(token)

    @rule(home=HOMES, content=st.sampled_from([None, b"", b"garbage"]))
    def restart_and_nothing_changes(self, home, content):
        home = self.homes[home]
        home.saved.close()
        before = shown_by(home.folder)
        if content is not None:
            Path(home.saved.saver.saved_file().path).write_bytes(content)
        home.open()
        assert shown_by(home.folder) == before

    @rule(home=HOMES, is_a_plain_copy=st.booleans(), date=TIMES)
    def back_up(self, home, is_a_plain_copy, date):
        home = self.homes[home]
        path = str(self.new_path())
        if is_a_plain_copy:
            shutil.copy(home.saved.saver.saved_file().path, path)
        else:
            back_up(home.saved.saver.saved_file(), path)
        os.utime(path, (date, date))
        self.backups.append(Backup(path, shown_by(home.folder), set(home.reset), home))

    @precondition(lambda self: self.backups)
    @rule(home=HOMES, pick=PICKS)
    def merging_loses_nothing_and_twice_is_once(self, home, pick):
        home = self.homes[home]
        backup = self.backups[pick % len(self.backups)]
        before = shown_by(home.folder)
        report = merge(home.saved.saver.saved_file(), backup.path)
        once = shown_by(home.folder)
        assert int(report.text.split()[0]) == len(backup.shown.games.keys() - home.tokens)
        if backup.home is home:
            assert once.notes == before.notes
            assert before.games.items() <= once.games.items()
        merge(home.saved.saver.saved_file(), backup.path)
        assert shown_by(home.folder) == once
        home.tokens |= backup.shown.games.keys()
        home.reset |= backup.reset
        home.saved.catch_up()

    @precondition(lambda self: self.backups)
    @rule(picks=st.lists(PICKS, min_size=1, max_size=3))
    def the_order_of_merging_does_not_matter(self, picks):
        backups = [self.backups[pick % len(self.backups)] for pick in picks]
        results = []
        for order in (backups, backups[::-1]):
            folder = self.new_path()
            for backup in order:
                merge(SavedFile(str(folder)), backup.path)
            results.append(shown_by(folder))
        assert results[0] == results[1]
        if len(backups) == 1:
            assert results[0] == backups[0].shown

    @invariant()
    def no_game_is_lost_or_counted_twice(self):
        for home in self.homes:
            home.saved.save()
            shown = shown_by(home.folder)
            assert shown.games.keys() == home.tokens
            counted = [shown.games[token] for token in home.tokens - home.reset]
            for (game, name), cards in shown.cards.items():
                theirs = [each for each in counted if each.game == game and each.side_of(Who(name))]
                winners = [result.winner for result in theirs]
                assert cards == tuple(map(winners.count, (Who(name), BEN, None)))


TestTwoHomes = TwoHomes.TestCase
TestTwoHomes.settings = settings(
    derandomize=True, database=None, deadline=None, max_examples=9, stateful_step_count=30
)
