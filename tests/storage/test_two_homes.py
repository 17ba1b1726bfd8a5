"""Any run of games, undos, resets, backups, merges and damage in two homes, against a model."""

import itertools
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from positions import DRAW, O_WINS, X_WINS
from sittings import play, seat
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved import SavedWindow
from tictac_gui.storage.transfer import back_up, merge

HOMES = st.sampled_from([0, 1])


class Game(NamedTuple):
    winner: str  # or "" for a draw
    at: int
    on_cards: bool = True


class Home:
    def __init__(self, folder):
        self.folder, self.games, self.reset_at = folder, {}, -1
        self.open()
        seat(self.sitting, "Ada", "Ben")

    def open(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("XDG_DATA_HOME", str(self.folder))
            self.saved = SavedWindow(SavedFile())
        self.sitting = self.saved.sitting


class TwoHomes(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.clock = tempfile.TemporaryDirectory(), itertools.count()
        self.patch, ticks = pytest.MonkeyPatch(), itertools.count(1_800_000_000)
        self.patch.setattr("time.time", lambda: next(ticks))  # a real clock may give one time twice
        self.homes = [Home(Path(self.folder.name, name)) for name in "ab"]
        self.backups = []

    def teardown(self):
        for home in self.homes:
            home.saved.close()
        self.patch.undo()
        self.folder.cleanup()

    def finished(self, home):
        winner = home.sitting.result.winner
        home.games[home.sitting.result.token] = Game(
            winner.name if winner else "", next(self.clock)
        )

    @rule(home=HOMES, moves=st.sampled_from([X_WINS, O_WINS, DRAW]), swaps=st.booleans())
    def play_a_game(self, home, moves, swaps):
        home = self.homes[home]
        home.sitting.new_game()
        if swaps:
            home.sitting.change_players(home.sitting.seating.swapped())
        play(home.sitting, moves)
        self.finished(home)

    @rule(home=HOMES, restarts=st.booleans())
    def undo_and_end_again(self, home, restarts):
        home = self.homes[home]
        if result := home.sitting.result:
            home.sitting.undo()
            if restarts:
                home.saved.close()
                home.open()
            home.sitting.redo()
            assert home.sitting.result.token == result.token
            self.finished(home)

    @rule(home=HOMES)
    def reset_score(self, home):
        home = self.homes[home]
        home.sitting.reset_score()
        home.games = {token: it._replace(on_cards=False) for token, it in home.games.items()}
        home.reset_at = next(self.clock)

    @rule(home=HOMES)
    def back_up(self, home):
        home, path = self.homes[home], f"{self.folder.name}/backup {len(self.backups)}"
        back_up(home.saved.ledger, path)
        self.backups.append((path, dict(home.games), home.reset_at))

    @precondition(lambda self: self.backups)
    @rule(home=HOMES, pick=st.integers(0, 9))
    def merge(self, home, pick):
        home, (path, games, reset_at) = self.homes[home], self.backups[pick % len(self.backups)]
        report = merge(home.saved.ledger, path)
        assert (int(report.text.split()[0]), report.is_whole) == (
            len(games.keys() - home.games),
            True,
        )
        for token, game in games.items():
            home.games.setdefault(
                token, game._replace(on_cards=game.on_cards and game.at > home.reset_at)
            )
        home.reset_at = max(home.reset_at, reset_at)

    @rule(home=HOMES, pick=st.integers(0, 9))
    def delete_a_game(self, home, pick):
        if (home := self.homes[home]).games:
            token = list(home.games)[pick % len(home.games)]
            home.saved.delete_game(token)
            del home.games[token]

    @rule(home=HOMES, content=st.sampled_from([None, b"", b"garbage"]))
    def restart(self, home, content):
        home = self.homes[home]
        home.saved.close()
        if content is not None and home.games:
            Path(home.saved.ledger.file.path).write_bytes(content)
        home.open()

    @invariant()
    def no_game_is_lost_or_counted_twice(self):
        for home in self.homes:
            assert {it.token for it in home.saved.ledger.scores().recent} == set(home.games)
            home.saved.catch_up()
            winners = [game.winner for game in home.games.values() if game.on_cards]
            assert home.sitting.score == tuple(
                map(winners.count, (*home.sitting.seating.names, ""))
            )


TestTwoHomes = TwoHomes.TestCase
TestTwoHomes.settings = settings(
    derandomize=True, database=None, deadline=None, max_examples=25, stateful_step_count=30
)
