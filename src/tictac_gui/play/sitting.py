"""The window's sitting: what the players can do at the table in view."""

from enum import Enum
from random import Random
from typing import Any

from ..engine.game import Game
from ..engine.history import History
from ..engine.rules import AnyPosition, IllegalMove, Side, Square, check_turn
from ..words.common import WIN_MESSAGES
from .ledger import SYMBOL, Ledger
from .names import check_symbols_differ, symbols_clash, valid_symbol
from .offers import Offer, offer_after
from .results import Result, Score, Sides, Symbols
from .seats import Seats
from .shelf import Shelf
from .table import Table
from .thoughts import Thoughts


class ComputersSeat(IllegalMove):
    """A person tried to move for the computer."""


class Sitting:
    thoughts: Thoughts  # this and the next hold for the position in view
    offer: Offer | None

    def __init__(self, ledger: Ledger, shelf: Shelf | None = None) -> None:
        self.ledger = ledger
        self.seats = Seats(ledger, shelf or Shelf(), on_change=self._reload_players)
        self.rng = Random()
        # Learn keeps these two between its visits, by the learner's key.
        self.open_puzzles: dict[tuple[str, Enum], Any] = {}
        self.last_topics: dict[tuple[str, Game], Enum | None] = {}
        self.shows_values = False
        self.congratulation = WIN_MESSAGES[0]
        self._reset_thoughts()

    # What is in view.

    @property
    def table(self) -> Table:
        return self.seats.table

    @property
    def is_counted(self) -> bool:
        return self.table.is_counted and not self.seats.practice

    @property
    def score(self) -> Score:
        return self.ledger.score(self.table.game, self.table.seating.players)

    @property
    def symbols(self) -> Symbols:
        """The two symbols. In a clash the seat's letter is used, and player 2 gives way first."""
        x = self.ledger.notes(self.table.seating.who(Side.X)).get(SYMBOL) or Side.X.name
        o = self.ledger.notes(self.table.seating.who(Side.O)).get(SYMBOL) or Side.O.name
        if symbols_clash(x, o):
            o = Side.O.name
        if symbols_clash(x, o):
            x = Side.X.name
        return x, o

    @property
    def values_are_shown(self) -> bool:
        return (
            self.shows_values
            and self.table.game.prospects is not None
            and self.table.is_persons_turn
        )

    @property
    def prize_winner(self) -> Side | None:
        if self.seats.practice or not self.table.result:
            return None
        winner = self.table.result.outcome.winner
        return None if winner is self.table.seating.computers_side else winner

    # Moves.

    def play(self, square: Square, side: Side | None = None) -> None:
        """Make a person's move, for `side` or else for the person on turn. Raises IllegalMove."""
        self._check_seat(side)
        self._go_to(self.table.after_move(square))

    def press(self, key: Square, side: Side | None = None) -> None:
        """Take a key of `side`'s keypad, or with no side of anyone's. Raises IllegalMove."""
        self._check_seat(side)
        square = self.table.position.keypad(self.thoughts.picked)[key].square
        if square:
            self._go_to(self.table.after_move(square))
        else:
            self.thoughts.picked = key

    def take_pick_back(self) -> None:
        self.thoughts.picked = None

    def think(self) -> bool:
        """Work for a millisecond or so on a move or a hint, and return whether there is more."""
        return self.thoughts.think()

    def move_for_computer(self) -> None:
        """Make the move that `think` has found."""
        if self.thoughts.reply:
            self._go_to(self.table.after_move(self.thoughts.reply))

    def undo(self) -> None:
        if history := self.table.undone:
            self.table.helped |= {history.position.turn}
            self._go_to(history)

    def redo(self) -> None:
        if history := self.table.redone:
            self._go_to(history)

    def ask_for_hint(self) -> None:
        if self.table.is_persons_turn and not self.thoughts.wants_hint:
            self.table.helped |= {self.table.position.turn}
            self.thoughts.seek_hint(self.table.game)

    def show_values(self, is_wanted: bool) -> None:
        self.shows_values = is_wanted
        if (
            self.values_are_shown and self.table.position.marks
        ):  # on an empty board they say nothing
            self.table.helped |= {self.table.position.turn}

    def claim_prize(self, symbol: str) -> None:
        """Give the winner a symbol. The seat's own letter gives it back. Raises ValueError."""
        if side := self.prize_winner:
            symbol = valid_symbol(symbol)
            check_symbols_differ(symbol, self.symbols[side.other.value])
            self.ledger.note(
                self.table.seating.who(side), SYMBOL, "" if symbol == side.name else symbol
            )

    # Games and matches.

    def new_game(self) -> None:
        """Start another game at the table in view, scoring a dead one as a draw."""
        if self.table.position.is_dead and not self.seats.practice:
            self._end_the_game()
        self.seats.stop_any_program()  # so that its file is read again
        self.table.clear(self.seats.takes_turns)
        self._reset_thoughts()

    def game_so_far(self) -> Result:
        """The game in view, finished or not, as Review and Copy Game take it."""
        if self.table.result:
            return self.table.result
        return Result.of(
            self.table.game, self.table.history, self.table.seating.players, self.symbols, Sides()
        )

    def note_review_of(self, result: Result) -> None:
        """An unfinished game that is reviewed is played with help, however it got there."""
        table = self.seats.own_table
        if (
            not table.is_over
            and result.squares
            and table.history.position == result.history.position
        ):
            table.helped |= set(table.seating.peoples_sides)

    def take_turns(self, is_wanted: bool) -> None:
        self.seats.takes_turns = is_wanted

    def start_match(self, length: int) -> None:
        """Begin a match for the two who are seated. With no length, go back to single games."""
        if length != self.seats.own_table.match_length:
            self.seats.own_table.start_match(length, self.seats.takes_turns)
            self._reload_players()

    def reset_score(self) -> None:
        self.ledger.reset(self.table.game, self.table.seating.players)
        self.table.restart_match(self.seats.takes_turns)
        self._reload_players()

    # Edits of the past, which reach every table.

    def follow_deletion(self, token: str) -> None:
        for table in self.seats.shelf.all_tables():
            table.forget_game(token, self.seats.takes_turns)
        self._reload_players()

    def restart_matches(self) -> None:
        for table in self.seats.shelf.all_tables():
            table.restart_match(self.seats.takes_turns)
        self._reload_players()

    # What follows from any change.

    def _reload_players(self) -> None:
        """Reload the seated pair's score, and drop any hint."""
        self.ledger.look_up(self.table.seating.players)
        self._reset_thoughts()

    def _check_seat(self, side: Side | None) -> None:
        if side and side is self.table.seating.computers_side and not self.table.is_over:
            raise ComputersSeat
        check_turn(self.table.position, side or self.table.persons_side)

    def _go_to(self, history: History[AnyPosition]) -> None:
        """Move within this game, and make its result or withdraw it to agree with the board."""
        table = self.table
        if table.result and self.is_counted:
            table.take_back(table.result, self.ledger)
        table.result = None
        table.history = history
        self._reset_thoughts()
        if self.table.is_over:
            self._end_the_game()

    def _end_the_game(self) -> None:
        result = self.table.make_result(self.symbols, self.ledger)
        self.congratulation = self.rng.choice(WIN_MESSAGES)
        if self.is_counted:
            self.table.score(result, self.ledger)
            if self.table.seating.computer and not self.table.match:
                self.offer = offer_after(result, self.table.seating.people[0], self.ledger)

    def _reset_thoughts(self) -> None:
        """Drop whatever was picked, hinted, offered or told for the position before."""
        self.thoughts = Thoughts(self.table.history)
        self.offer = None
        self.seats.just_put_away = None
        self.seats.was_just_reloaded = False
        if self.table.is_computers_turn:
            self.thoughts.seek_reply(self.table.seating.opponent, self.rng)
        self.show_values(self.shows_values)
