"""Two players at the window's board: their game, its result, and their match."""

from __future__ import annotations

from ..console.tictac import Player, TicTac
from ..engine.classic.rules import Position
from ..engine.games import choose_move
from ..engine.history import History
from ..engine.rules import IllegalMove, Side, Square
from ..words.game import WIN_MESSAGES
from .ledger import Ledger
from .match import Match
from .results import Result, Score, Who
from .seating import Seating


class ComputersSeat(IllegalMove):
    """A person tried to move for the computer."""


class Sitting:
    def __init__(self, ledger: Ledger, seating: Seating | None = None) -> None:
        self.ledger, self.game = ledger, TicTac()
        self.match: Match | None = None
        self.result: Result | None = None  # of the game on the board, once it is over
        self.congratulation = WIN_MESSAGES[0]
        # The first move that was made for a seat by someone who cannot pass it on.
        self.foreign_move: int | None = None
        self._hinted: History | None = None
        self._seat(seating or Seating())

    @property
    def score(self) -> Score:
        return self.ledger.score(self.seating.players)

    @property
    def is_over(self) -> bool:
        return self.game.position.outcome is not None

    @property
    def is_counted(self) -> bool:
        return self.foreign_move is None or self.game.history.cursor <= self.foreign_move

    @property
    def persons_side(self) -> Side:
        """The side of the person who will move next."""
        computers = self.seating.computers_side
        return computers.other if computers else self.game.position.turn

    @property
    def is_computers_turn(self) -> bool:
        return self.game.position.turn is self.seating.computers_side and not self.is_over

    @property
    def is_persons_turn(self) -> bool:
        return not (self.is_over or self.is_computers_turn)

    @property
    def prize_winner(self) -> Side | None:
        side = self.result and self.result.outcome.winner
        return side if side and side is not self.seating.computers_side else None

    @property
    def shows_hint(self) -> bool:
        return self._hinted is self.game.history

    def press(self, square: Square, side: Side | None = None) -> None:
        """A person's move on `side`'s keypad, or with no side on the board. Raises IllegalMove."""
        if side and side is self.seating.computers_side and not self.is_over:
            raise ComputersSeat
        self._play(square, side or self.persons_side)

    def move_for_computer(self) -> None:
        if self.is_computers_turn:
            position = self.game.position
            self._play(choose_move(position, self.seating.level, self.game.rng), position.turn)

    def undo(self) -> None:
        self.game.undo()
        self._settle()

    def redo(self) -> None:
        self.game.redo()
        self._settle()

    def ask_for_hint(self) -> None:
        if self.is_persons_turn:
            self._hinted = self.game.history
            self.note_help()

    def note_help(self) -> None:
        """The person on turn has been shown something."""
        if self.is_persons_turn:
            self.game.helped |= {self.game.position.turn}

    def claim_prize(self, symbol: str) -> None:
        """Raises ValueError."""
        if side := self.prize_winner:
            self.game.player(side).symbol = symbol

    def new_game(self, *, takes_turns: bool = False) -> None:
        if self.match and self.match.winner:
            self.match = Match(self.match.length, self.match.first_opener.other)
        opener = self.game.history.start.turn.other if takes_turns else Side.X
        self.game.history = History(Position(turn=self.match.next_opener if self.match else opener))
        self.result = self.foreign_move = None

    def start_match(self, length: int | None) -> None:
        """A game under way becomes its first. With no length, go back to single games."""
        if length == (self.match.length if self.match else None):
            return
        opener = Side.X if self.is_over else self.game.history.start.turn
        self.match = Match(length, opener) if length else None
        self._clear_finished_game()

    def reset_score(self) -> None:
        self.ledger.reset(self.seating.players)
        self.restart_match()

    def restart_match(self) -> None:
        if self.match:
            opener = Side.X if self.is_over else self.game.history.start.turn
            self.match = Match(self.match.length, opener)
        self._clear_finished_game()

    def change_players(self, seating: Seating) -> None:
        old, new = ([who.key for who in it.players] for it in (self.seating, seating))
        before = self.seating
        self._seat(seating)
        if old == new:
            return
        # An undone move belongs to whoever made it, so nobody else may redo it.
        history, helped = self.game.history, self.game.helped
        self.game.history = history.then()
        self.game.helped = helped if history.cursor else frozenset()
        changed_sides = old[0] == new[1] or old[1] == new[0]
        foreign = [
            index
            for index, move in enumerate(history.played)
            if changed_sides
            or index == self.foreign_move
            or before.who(move.side).level is not seating.who(move.side).level
        ]
        self.foreign_move = min(foreign, default=None)
        self.restart_match()

    def follow_rename(self, old: Who, new: Who) -> None:
        """The same person under another name: their game and their match go on."""
        renamed = self.seating.renamed(old, new)
        expected = [new if who.key == old.key else who for who in self.seating.players]
        if [who.key for who in expected] != [who.key for who in renamed.players]:
            self.change_players(renamed)
            return
        self._seat(renamed)
        if self.result:
            self.result = self.result._replace(players=renamed.players)

    def follow_deletion(self, token: str) -> None:
        if self.match:
            self.match = self.match.without(token)
        if self.result and self.result.token == token:
            self.new_game()

    def _clear_finished_game(self) -> None:
        """Its result stands: with the game gone from the board, Undo cannot withdraw it."""
        if self.is_over:
            self.new_game()

    def _seat(self, seating: Seating) -> None:
        """Symbols stay with the seats, so that the board does not change under the players."""
        self.seating = seating
        seats = zip(seating.players, self.game.symbols, strict=True)
        self.game.seat(*(Player(who.name, symbol, level=who.level) for who, symbol in seats))

    def _play(self, square: Square, side: Side) -> None:
        was_counted = self.is_counted
        self.game.play(*square, side)
        if was_counted:  # the foreign move was undone, and now cannot be redone
            self.foreign_move = None
        self._settle()

    def _settle(self) -> None:
        """Make the result, or withdraw it, to agree with the board."""
        if self.is_over and not self.result:
            self.result = Result.of(self.game, self.seating.players)
            self.congratulation = self.game.rng.choice(WIN_MESSAGES)
            if self.is_counted:
                self.ledger.record(self.result)
                self.match = self.match and self.match.including(self.result)
        elif self.result and not self.is_over:
            if self.foreign_move is None:
                self.ledger.withdraw(self.result)
                self.match = self.match and self.match.without(self.result.token)
            self.result = None
