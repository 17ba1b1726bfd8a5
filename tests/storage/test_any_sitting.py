"""Any run of moves, undos, seat changes, edits and restarts, against a plain model."""

import os
import tempfile
from types import SimpleNamespace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from sittings import seat
from tictac_gui import Level, Position, Side
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.classic.rules import SQUARES
from tictac_gui.play.people import Who
from tictac_gui.storage.database import Unavailable
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_window import SavedWindow

NAMES = ["Ada", "ADA", "Ben", "Cy", "Computer"]
SEATS = st.sampled_from(["\t\0", *NAMES, Level.EASY, Level.PERFECT])


def identity(who):
    return Level(who.opponent.key) if who.opponent else who.name.casefold()


def pair_of(seated):
    return frozenset(Level if isinstance(each, Level) else each for each in seated)


class AnySitting(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        os.environ["XDG_DATA_HOME"] = self.folder.name
        self.open()
        seat(self.sitting, "Ada", "Ben")
        self.games = []  # every counted game
        self.put_away = {}  # by the pair
        self.clear_board(Side.X)

    def teardown(self):
        self.saved.close()
        del os.environ["XDG_DATA_HOME"]
        self.folder.cleanup()

    def open(self):
        self.saved = SavedWindow(SavedFile())
        self.sitting = self.saved.sitting
        self.sitting.rng.seed(0)

    def clear_board(self, opener=None):
        self.opener = opener or self.sitting.table.position.turn
        self.played, self.undone, self.on_board = [], [], None

    def seated(self):
        return [identity(who) for who in self.sitting.table.seating.players]

    def position(self):
        position = Position(turn=self.opener)
        for move in self.played:
            position = position.play(move.square)
        return position

    def is_computers_turn(self):
        return isinstance(self.seated()[self.position().turn.value], Level)

    def made(self, square):
        side = self.position().turn
        self.undone.clear()
        self.forward(SimpleNamespace(square=square, side=side, by=self.seated()[side.value]))

    def is_counted(self):
        """The design's ruling: no move was made by the rival, or by another level."""
        return all(move.by == self.seated()[move.side.value] for move in self.played)

    def forward(self, move):
        self.played.append(move)
        if self.position().outcome and self.is_counted():
            players = self.seated()
            token, winner = self.sitting.table.result.token, self.position().winner
            self.on_board = SimpleNamespace(
                players=players, winner=winner, token=token, on_cards=True
            )
            self.games.append(self.on_board)

    def back(self):
        self.undone.append(self.played.pop())
        self.games = [game for game in self.games if game is not self.on_board]

    def follow_seats(self, before):
        now = self.seated()
        if now == before:
            return
        opener = self.opener
        if self.position().outcome:
            self.clear_board()
            opener = None  # which only their next board can show
        if pair_of(now) != pair_of(before):
            board = SimpleNamespace(
                opener=opener, played=self.played, undone=self.undone, seats=before
            )
            self.put_away[pair_of(before)] = board
            self.clear_board()
            if board := self.put_away.pop(pair_of(now), None):
                self.played, self.undone = board.played, board.undone
                self.opener = board.opener or self.sitting.table.position.turn
                if board.seats == now:
                    return
        self.undone.clear()
        if not self.played:
            self.clear_board()

    @rule(square=st.sampled_from(SQUARES), side=st.sampled_from([None, *Side]))
    def press(self, square, side):
        position = self.position()
        if (
            square in position.legal_moves
            and side is not position.turn.other
            and not self.is_computers_turn()
        ):
            self.sitting.press(square, side)
            self.made(square)
        else:
            with pytest.raises(ValueError, match=r"over|turn|taken|^$"):
                self.sitting.press(square, side)

    @rule(picks=st.lists(st.integers(0, 8), min_size=1, max_size=9), to_the_end=st.booleans())
    def play_on(self, picks, to_the_end):
        for pick in picks * (9 if to_the_end else 1):
            if not (moves := self.position().legal_moves):
                break
            if self.is_computers_turn():
                while self.sitting.think():
                    pass
                self.sitting.move_for_computer()
                self.made(self.sitting.table.history.played[-1].square)
            else:
                self.press(moves[pick % len(moves)], None)

    @rule()
    def undo(self):
        self.sitting.undo()
        if len(self.played) > isinstance(self.seated()[self.opener.value], Level):
            self.back()
            if self.is_computers_turn():
                self.back()

    @rule()
    def redo(self):
        self.sitting.redo()
        if self.undone:
            self.forward(self.undone.pop())
            if self.undone and self.is_computers_turn():
                self.forward(self.undone.pop())

    @rule(takes_turns=st.booleans())
    def new_game(self, takes_turns):
        self.sitting.seats.takes_turns = takes_turns
        self.sitting.new_game()
        expected = self.opener.other if takes_turns else Side.X
        self.clear_board(None if self.sitting.table.match else expected)

    @rule(x=SEATS, o=SEATS)
    def change_players(self, x, o):
        before = self.seated()
        try:
            seat(self.sitting, x, o)
        except ValueError:
            assert self.seated() == before
        else:
            assert set(self.seated()) == {
                name if name in list(Level) else name.casefold() for name in (x, o)
            }
            self.follow_seats(before)

    @rule(level=st.sampled_from([None, "swap", *Level]))
    def choose_opponent_or_swap(self, level):
        before, seating = self.seated(), self.sitting.table.seating
        if level == "swap":
            self.sitting.seats.change_players(seating.swapped())
        elif level or not any(Who(name).is_nameless for name in seating.names):
            self.sitting.seats.face(CLASSIC.find_opponent(level))
        assert set(self.sitting.table.seating.names) == set(seating.names)
        self.follow_seats(before)

    @rule(length=st.sampled_from([0, 3]))
    def start_match(self, length):
        is_change = bool(length) != bool(self.sitting.table.match)
        if is_change:
            self.sitting.start_match(length)
        if is_change and self.position().outcome:
            self.clear_board()

    @rule()
    def reset_score(self):
        self.sitting.reset_score()
        for game in self.games:
            game.on_cards &= set(game.players) != set(self.seated())
        if self.position().outcome:
            self.clear_board()

    @precondition(lambda self: self.games)
    @rule(pick=st.integers(0, 99))
    def delete_game(self, pick):
        game = self.games.pop(pick % len(self.games))
        self.saved.delete_game(game.token)
        if game is self.on_board:
            self.clear_board()

    @rule(old=st.sampled_from(NAMES), new=st.sampled_from(NAMES))
    def rename(self, old, new):
        def renamed(players):
            return [new.casefold() if key == old.casefold() else key for key in players]

        before = self.seated()
        if any(len(set(renamed(game.players))) == 1 for game in self.games):
            with pytest.raises(Unavailable, match="have played each other"):
                self.sitting.seats.rename(Who(old), Who(new))
            return
        pairs = [pair_of(before), *self.put_away]
        if len({frozenset(renamed(pair)) for pair in pairs if len(set(renamed(pair))) == 2}) < len(
            pairs
        ):
            return  # boards would be dropped, which `test_tables.py` covers
        self.sitting.seats.rename(Who(old), Who(new))
        for game in self.games:
            game.players = renamed(game.players)
        for board in self.put_away.values():
            board.seats = renamed(board.seats)
        put_away = [
            move for board in self.put_away.values() for move in board.played + board.undone
        ]
        for move in self.played + self.undone + put_away:
            (move.by,) = renamed([move.by])
        self.put_away = {frozenset(renamed(pair)): board for pair, board in self.put_away.items()}
        assert self.seated() == renamed(before)

    @rule()
    def restart(self):
        before = self.sitting
        self.saved.close()
        self.open()
        assert self.sitting.table.seating.players == before.table.seating.players
        assert self.sitting.symbols == before.symbols
        if self.position().outcome:
            self.clear_board()
        else:
            assert self.sitting.table.position == before.table.position

    @invariant()
    def the_board_the_cards_and_the_saved_games_agree_with_the_model(self):
        self.saved.save()
        seated = self.seated()
        assert self.sitting.table.position == self.position()
        assert self.sitting.is_counted == self.is_counted()
        theirs = [game for game in self.games if game.on_cards and set(game.players) == set(seated)]
        winners = [game.winner and game.players[game.winner.value] for game in theirs]
        assert self.sitting.score == tuple(map(winners.count, [*seated, None]))
        stored = {
            result.token: (list(map(identity, result.players)), result.outcome.winner)
            for result in self.saved.ledger.scores(CLASSIC).recent
        }
        assert stored == {game.token: (game.players, game.winner) for game in self.games}
        if match := self.sitting.table.match:
            assert {token for token, _ in match.games} <= {game.token for game in theirs}


TestAnySitting = AnySitting.TestCase
TestAnySitting.settings = settings(
    derandomize=True, database=None, deadline=None, max_examples=20, stateful_step_count=40
)
