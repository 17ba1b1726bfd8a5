"""Two players' table at one game: their board, their match and their level."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..engine.game import Game
from ..engine.history import History, Move
from ..engine.opponents import Opponent
from ..engine.rules import AnyPosition, Side, Square
from .ledger import Ledger
from .people import Pair, Seating, Who
from .results import Match, Result, Sides, Symbols

Renames = Mapping[str, Who]  # who takes the place of each key


class TableKey(NamedTuple):
    """Whose a table is. The seats make no difference, and nor does the computer's level."""

    game: str
    first: str
    second: str

    @classmethod
    def of(cls, game: Game, players: Pair) -> TableKey:
        first, second = sorted(who.key_at_any_level for who in players)
        return cls(game.key, first, second)


class Table:
    """The board, match and level of two players at one kind of game.

    It changes only while it is in view, or when a name or a past game is edited.
    Swapping sides or changing the level does not stop a game, but may stop it counting. So
    `makers` has the key of whoever made X's first move, and O's. `mixed_from` is how many moves
    came before the first one that somebody else made for a side, if there is such a move.
    """

    def __init__(self, game: Game, seating: Seating) -> None:
        self.game = game
        self.seating = seating
        self.match: Match | None = None
        self.begin(History(game.start()))

    def begin(self, history: History[AnyPosition]) -> None:
        """Put a game on the board, new or resumed. This never scores."""
        self.history = history
        self.makers = self.seating.keys
        self.mixed_from: int | None = None
        self.helped = Sides()
        self.token = ""  # given when the game first ends, and kept if that ending is undone
        self.revision = 0  # of the result under that token
        self.result: Result | None = None

    @property
    def key(self) -> TableKey:
        return TableKey.of(self.game, self.seating.players)

    @property
    def is_over(self) -> bool:
        return self.position.outcome is not None

    @property
    def has_match_under_way(self) -> bool:
        return bool(self.match and self.match.games and not self.match.winner)

    @property
    def is_under_way(self) -> bool:
        """Whether its players have a game or a match to finish."""
        return self.has_match_under_way or (bool(self.history.moves) and not self.is_over)

    @property
    def is_counted(self) -> bool:
        """Whether every move on the board was made by whoever now has its side."""
        if self.mixed_from is not None and self.history.cursor > self.mixed_from:
            return False
        seated = self.seating.keys
        return all(self.makers[side.value] == seated[side.value] for side in self._sides_that_moved)

    @property
    def _sides_that_moved(self) -> set[Side]:
        return {move.side for move in self.history.played[:2]}

    @property
    def position(self) -> AnyPosition:
        return self.history.position

    @property
    def match_length(self) -> int:
        return self.match.length if self.match else 0

    @property
    def program(self) -> Opponent | None:
        """The pupil's program that has a seat, if one has."""
        computer = self.seating.computer
        return computer if computer and computer.is_program else None

    @property
    def persons_side(self) -> Side:
        """The side of the person who will move next."""
        computers = self.seating.computers_side
        return computers.other if computers else self.position.turn

    @property
    def is_computers_turn(self) -> bool:
        return self.position.turn is self.seating.computers_side and not self.is_over

    @property
    def is_persons_turn(self) -> bool:
        return not (self.is_over or self.is_computers_turn)

    @property
    def undone(self) -> History[AnyPosition] | None:
        if self.program and not self.program.allows_undo:
            return None
        return self.history.undone(self.seating.peoples_sides)

    @property
    def redone(self) -> History[AnyPosition] | None:
        return self.history.redone(self.seating.peoples_sides)

    # Moves and results.

    def after_move(self, square: Square) -> History[AnyPosition]:
        """Note who makes this move, and return the game with it. Raises IllegalMove."""
        move = Move(self.position, square)
        maker = self.seating.who(move.side).key
        if self.mixed_from is not None and self.mixed_from >= self.history.cursor:
            self.mixed_from = None  # that move was undone, and this one takes its place
        if move.side not in self._sides_that_moved:
            self.makers[move.side.value] = maker
        elif maker != self.makers[move.side.value] and self.mixed_from is None:
            self.mixed_from = self.history.cursor
        return self.history.then(move)

    def make_result(self, symbols: Symbols, ledger: Ledger) -> Result:
        """Give the game on the board its result, under its old token if it has ended before."""
        result = Result.of(self.game, self.history, self.seating.players, symbols, self.helped)
        # Another window may have resumed this same game, and finished it under its token.
        if self.token and ledger.is_unused(self.token):
            result = result._replace(token=self.token, revision=self.revision + 1)
        self.token = result.token
        self.revision = result.revision
        self.result = result
        return result

    def score(self, result: Result, ledger: Ledger) -> None:
        ledger.record(result)
        if self.match:
            self.match = self.match.including(result)

    def take_back(self, result: Result, ledger: Ledger) -> None:
        ledger.withdraw(result)
        if self.match:
            self.match = self.match.without(result.token)

    # Games and matches.

    def next_opener(self, takes_turns: bool) -> Side:
        """The one place that says who opens the next game."""
        last = self.history.start.turn
        if self.match and not (self.result or self.is_over):
            return last  # leaving a game of a match unfinished does not pass the opening
        if takes_turns or (self.match and self.match.games):
            return last.other
        return Side.X

    def clear(self, takes_turns: bool) -> None:
        """Put an empty board on it. After the end of a match, another starts."""
        opener = self.next_opener(takes_turns)
        if self.match and self.match.winner:
            self.match = Match(self.match.length)
        self.begin(History(self.game.start(opener)))

    def clear_if_over(self, takes_turns: bool) -> None:
        """Let a result stand: with its game gone from the board, Undo cannot withdraw it."""
        if self.is_over:
            self.clear(takes_turns)

    def start_match(self, length: int, takes_turns: bool) -> None:
        """Begin a match, or with no length single games. A game under way becomes its first."""
        self.match = Match(length) if length else None
        self.clear_if_over(takes_turns)

    def restart_match(self, takes_turns: bool) -> None:
        self.start_match(self.match_length, takes_turns)

    def forget_game(self, token: str, takes_turns: bool) -> None:
        """Follow the deletion of a past game."""
        if self.match:
            self.match = self.match.without(token)
        if self.result and self.result.token == token:
            self.clear(takes_turns)

    # Players.

    def has_the_seats_of(self, seating: Seating) -> bool:
        """Whether the same one of its two players has X there."""
        return seating.who(Side.X).key_at_any_level == self.seating.who(Side.X).key_at_any_level

    def swap_sides(self, takes_turns: bool) -> None:
        """The match's score and the marks for help go with the players."""
        self.clear_if_over(takes_turns)
        self._drop_undone_moves()
        self.seating = self.seating.swapped()
        self.helped = Sides(side.other for side in self.helped)
        if self.match:
            self.match = self.match.swapped()
        if self.has_match_under_way and not self.history.moves:  # the same player is to open
            self.history = History(self.game.start(self.history.start.turn.other))

    def change_level(self, opponent: Opponent, takes_turns: bool) -> None:
        """Seat another level. It is another opponent in the scores, so a match starts again."""
        if opponent != self.seating.opponent:
            self.restart_match(takes_turns)
            self._drop_undone_moves()
            self.seating = self.seating._replace(opponent=opponent)

    def rename(self, renames: Renames) -> None:
        """Go on with the same game and match under other names."""
        for key, new in renames.items():
            self.makers = [new.key if maker == key else maker for maker in self.makers]
            if self.result:
                self.result = self.result.renamed(key, new)
        self.seating = self.seating.renamed(renames)
        self.revision += 1

    def _drop_undone_moves(self) -> None:
        """An undone move is its maker's, so nobody else may redo it."""
        self.history = self.history.then()
