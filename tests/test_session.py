"""Any mix of moves, undo, redo, new games and changes of players, against a simple model."""

from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from positions import X_WINS, square
from tictac_gui import Level, Position, Side
from tictac_gui.engine.rules import SQUARES
from tictac_gui.gui.sitting import Session
from tictac_gui.storage.background import Saver

SEATS = st.sampled_from(["", "Ada", "ADA", "Ben", "Player 1", "Computer", "\t\0", *Level])


class Sitting(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.session = self.start()
        self.game.rng.seed(0)
        self.opener, self.played, self.undone = Side.X, [], []
        self.points, self.scorer = Counter(), None  # by player, or "draw"

    def start(self):
        return Session(Saver(None))

    @property
    def game(self):
        return self.session.game

    def expected(self):
        position = Position(turn=self.opener)
        for move in self.played:
            position = position.play(move)
        return position

    def is_computers_turn(self):
        return self.game.player(self.expected().turn).level is not None

    def forward(self, move):
        self.played.append(move)
        if (position := self.expected()).outcome:
            self.scorer = self.game.player(position.winner) if position.winner else "draw"
            self.points[self.scorer] += 1

    def back(self):
        self.undone.append(self.played.pop())
        self.points[self.scorer] -= 1
        self.scorer = None

    @rule(move=st.sampled_from(SQUARES), side=st.sampled_from([None, *Side]))
    def press(self, move, side):
        position = self.expected()
        if (
            move in position.legal_moves
            and side is not position.turn.other
            and not self.is_computers_turn()
        ):
            self.session.press(move, side)
            self.forward(move)
            self.undone.clear()
        else:
            with pytest.raises(ValueError, match=r"over|turn|taken|keypad"):
                self.session.press(move, side)

    @rule(picks=st.lists(st.integers(0, 8), min_size=1, max_size=9))
    def play_on(self, picks):
        for pick in picks:
            if not (moves := self.expected().legal_moves):
                break
            if self.is_computers_turn():
                self.session.move_for_computer()
                self.forward(self.game.history.played[-1].square)
                self.undone.clear()
            else:
                self.press(moves[pick % len(moves)], None)

    @rule()
    def undo(self):
        computer_opened = self.game.player(self.opener).level is not None
        possible = len(self.played) > computer_opened
        assert self.game.undo() == possible
        if possible:
            self.back()
            if self.is_computers_turn():
                self.back()

    @rule()
    def redo(self):
        assert self.game.redo() == bool(self.undone)
        if self.undone:
            self.forward(self.undone.pop())
            if self.undone and self.is_computers_turn():
                self.forward(self.undone.pop())

    @rule(takes_turns=st.booleans())
    def new_game(self, takes_turns):
        self.session.takes_turns_opening = takes_turns
        self.session.new_game()
        self.opener = self.opener.other if takes_turns else Side.X
        self.played, self.undone, self.scorer = [], [], None

    @rule(first=SEATS, second=SEATS)
    def change_players(self, first, second):
        before = str(self.game.player1), str(self.game.player2), self.game.symbols
        try:
            self.session.change_players({Side.X: first, Side.O: second})
        except ValueError:
            assert (str(self.game.player1), str(self.game.player2)) == before[:2]
        else:
            seated = self.game.player1, self.game.player2
            assert [it.level or it.given_name for it in seated] == [first, second]
        assert self.game.symbols == before[2]

    @rule(level=st.sampled_from([None, *Level]))
    def choose_opponent(self, level):
        self.session.choose_opponent(level)
        assert self.session.level is level

    @precondition(lambda self: self.session.prize_winner)
    @rule(symbol=st.sampled_from("XOxo#中"))
    def claim_prize(self, symbol):
        winner = self.expected().winner
        if symbol.lower() == self.game.player(winner.other).symbol.lower():
            with pytest.raises(ValueError, match="other player"):
                self.session.claim_prize(symbol)
        else:
            self.session.claim_prize(symbol)
            assert self.game.player(winner).symbol == symbol

    @rule()
    def reset_score(self):
        self.session.reset_score()
        self.points, self.scorer = Counter(), None

    @invariant()
    def the_game_and_the_score_are_the_models(self):
        first, second = self.game.player1, self.game.player2
        assert self.game.position == self.expected()
        assert (first.wins, second.wins) == (self.points[first], self.points[second])
        assert self.game.draws == self.points["draw"]
        assert first.name.casefold() != second.name.casefold()
        assert first.board is second.board is self.game


TestSitting = Sitting.TestCase
TestSitting.settings = settings(
    derandomize=True, database=None, deadline=None, max_examples=80, stateful_step_count=40
)


def test_people_keep_their_names_and_wins_when_they_move_or_sit_out():
    session = Session(Saver(None))
    session.change_players({Side.X: "Ada", Side.O: "Ben"})
    for number in X_WINS:
        session.press(square(number))

    def seats():
        return [(str(it), it.wins) for it in map(session.game.player, Side)]

    session.change_players({Side.X: Level.EASY, Side.O: "Ada"})
    assert seats() == [("Computer (X)", 0), ("Ada (O)", 1)]
    session.choose_opponent(None)
    assert seats() == [("Ben (X)", 0), ("Ada (O)", 1)]
    session.choose_opponent(Level.EASY, Side.X)
    session.choose_opponent(Level.EASY, Side.O)
    assert seats() == [("Ada (X)", 1), ("Computer (O)", 0)]
