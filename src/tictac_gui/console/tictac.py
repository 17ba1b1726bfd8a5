"""The console assignment's Player and TicTac. Each knows the other, so they share a file."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any

from ..engine.classic.opponents import Strategy, check_strategy, move_of
from ..engine.classic.rules import ROWS, SIZE, Position
from ..engine.games import Game, choose_move
from ..engine.rules import AnyPosition, GameOver, History, IllegalMove, Level, Move, Side, Square
from ..play import people
from ..words import coaching, console, ultimate
from ..words.game import HELP, HINT, PLAYER_WINS, SQUARE_TAKEN, UNDO, WIN_MESSAGES
from ..words.languages import paragraph
from ..words.people import COMPUTER, NUMBERED_COMPUTERS, NUMBERED_PLAYERS, PLAYER
from .layout import about_boards, board_in_words, board_text
from .prompts import Prompt, StandardTerminal, Terminal, command_words, coordinates

BLANK = " "


class Player:
    """A person, or with a `level` or a `strategy` the computer. Bad values raise ValueError."""

    def __init__(
        self,
        name: str,
        symbol: str,
        *,
        level: Level | None = None,
        strategy: Strategy | None = None,
    ) -> None:
        if strategy is not None:
            check_strategy(strategy)
            if level is not None:
                raise ValueError("Pass a level or a strategy, not both.")
        self.level, self.strategy = level, strategy
        self.board: TicTac | None = None
        self.wins = 0
        self._name = people.valid_name(name)
        self._symbol = people.valid_symbol(symbol)

    def __str__(self) -> str:
        return f"{self.name} ({self.symbol})"

    def __repr__(self) -> str:
        return f"Player({self.name!r}, {self.symbol!r})"

    @property
    def name(self) -> str:
        return self._name or self._default_name()

    @name.setter
    def name(self, name: str) -> None:
        name = people.valid_name(name)
        if rival := self._rival:
            people.check_names_differ(name, rival.name)
        self._name = name

    @property
    def given_name(self) -> str:
        """The name as it was set: "" while the player goes by a default."""
        return self._name

    @property
    def symbol(self) -> str:
        return self._symbol

    @symbol.setter
    def symbol(self, symbol: str) -> None:
        symbol = people.valid_symbol(symbol)
        if rival := self._rival:
            people.check_symbols_differ(symbol, rival.symbol)
        self._symbol = symbol

    @property
    def level(self) -> Level | None:
        return self._level

    @level.setter
    def level(self, level: Level | None) -> None:
        self._level = None if level is None else Level(level)

    @property
    def is_person(self) -> bool:
        return not (self.level or self.strategy)

    def user_move(self) -> None:
        """Show the board and ask for a move until one is made. Raises EOFError on "quit"."""
        board, side = self.board, self._side
        if not (board and side):
            raise ValueError(f"{self} has no seat at a board.")
        board.take_turn(side)

    @property
    def _side(self) -> Side | None:
        return next((side for side in Side if self.board and self.board.player(side) is self), None)

    @property
    def _rival(self) -> Player | None:
        side = self._side
        return self.board.player(side.other) if self.board and side else None

    def _default_name(self) -> str:
        side, rival = self._side, self._rival
        if not (side and rival):
            return PLAYER() if self.is_person else COMPUTER()
        numbered = NUMBERED_PLAYERS if self.is_person else NUMBERED_COMPUTERS
        name = people.default_name(side, rival.given_name, [text() for text in numbered])
        is_the_computer = rival.is_person and not self.is_person
        return people.first_free([COMPUTER(), name], rival.given_name) if is_the_computer else name


class TicTac:
    """A board with two seated players."""

    _game = Game.CLASSIC

    def __init__(self, *, terminal: Terminal | None = None, rng: Random | None = None) -> None:
        self.terminal, self.rng = terminal or StandardTerminal(), rng or Random()
        self.win_messages = [message() for message in WIN_MESSAGES]
        self.draws = 0
        self._players: dict[Side, Player] = {}
        self.seat(Player("", "X"), Player("", "O"))
        self.reset_grid()

    def __str__(self) -> str:
        position, symbols = self.position, self.symbols
        return "\n".join([board_text(position, symbols), *about_boards(position, symbols)])

    @property
    def player1(self) -> Player:
        return self.player(Side.X)

    @player1.setter
    def player1(self, player: Player) -> None:
        self.seat(_newcomer(player, facing=self.player2), self.player2)

    @property
    def player2(self) -> Player:
        return self.player(Side.O)

    @player2.setter
    def player2(self, player: Player) -> None:
        self.seat(self.player1, _newcomer(player, facing=self.player1))

    @property
    def symbols(self) -> tuple[str, str]:
        return self.player1.symbol, self.player2.symbol

    def player(self, side: Side) -> Player:
        return self._players[side]

    def seat(self, player1: Player, player2: Player) -> None:
        """Fill both seats at once, so that the newcomers need only differ from each other."""
        if not (isinstance(player1, Player) and isinstance(player2, Player)):
            raise ValueError("Only a Player can take a seat.")
        people.check_symbols_differ(player1.symbol, player2.symbol)
        people.check_names_differ(player1.given_name, player2.given_name)
        for leaver in self._players.values():
            if leaver.board is self:
                leaver.board = None
        self._players = {Side.X: player1, Side.O: player2}
        player1.board = player2.board = self

    @property
    def position(self) -> Position:
        position: Position = self._history.position
        return position

    @property
    def history(self) -> History[Any]:
        """The game so far. Setting it resumes another game, and never scores."""
        return self._history

    @history.setter
    def history(self, history: History[Any]) -> None:
        self._history = history
        self.helped: frozenset[Side] = frozenset()  # who has had a hint or an undo in this game
        # Who has this game's point, even if they leave their seat: the board itself for a draw.
        self._scorer: Player | TicTac | None = None

    @property
    def grid(self) -> list[list[str]]:
        """A copy of the squares, as symbols and spaces."""
        marks = {side: mark for mark, side in self._sides_by_mark().items()}
        return [[marks[self.position.at(square)] for square in row] for row in ROWS]

    @grid.setter
    def grid(self, grid: Sequence[Sequence[str]]) -> None:
        if not (_is_three(grid) and all(map(_is_three, grid))):
            raise ValueError("A grid must be 3 rows of 3 squares.")
        sides, marks = self._sides_by_mark(), [mark for row in grid for mark in row]
        for mark in marks:
            if not isinstance(mark, str) or mark not in sides:
                raise ValueError(f"A square must be one of {list(sides)}, not {mark!r}.")
        squares = tuple(sides[mark] for mark in marks)
        turn = Side.O if squares.count(Side.X) > squares.count(Side.O) else Side.X
        self.history = History(Position(squares, turn))

    @property
    def moves_left(self) -> int:
        return self.position.grid.count(None)

    def reset_grid(self) -> None:
        self.history = History(self._game.start())

    def tic_tac_win(self) -> Player | None:
        winner = self.position.winner
        return self.player(winner) if winner else None

    def make_move(self, row: int, col: int, player: Player) -> bool:
        """Mark the square if it is on the grid and free, whoever's turn it is."""
        side = self._sides_by_mark().get(player.symbol) if isinstance(player, Player) else None
        if not side:
            raise ValueError(f"{player} is not playing at this board.")
        try:
            position = self.position.place((row, col), side)
        except IllegalMove:
            return False
        self._go_to(self._history.then(Move(self.position, (row, col), position)))
        return True

    def play_game(self) -> Player | None:
        """Play one game at the terminal from an empty grid, and return the winner."""
        self.reset_grid()
        while not self.position.outcome:
            player = self.player(self.position.turn)
            latest_board, player.board = player.board, self  # they may have joined another since
            try:
                player.user_move()
            finally:
                player.board = latest_board
        self.terminal.say(f"\n{self}")
        if winner := self.tic_tac_win():
            congratulation = self.rng.choice(self.win_messages)
            self.terminal.say(paragraph(PLAYER_WINS(player=winner), congratulation))
            self.terminal.say(console.HAS_WON(winner.wins, name=winner.name))
        else:
            self.terminal.say(console.TIE())
        return winner

    def take_turn(self, side: Side) -> None:
        """Show the board, and have that side's player move or undo."""
        if self.position.outcome:
            raise GameOver
        self.terminal.say(f"\n{self}")
        player, position = self.player(side), self.position._replace(turn=side)
        if player.level:
            square = choose_move(position, player.level, self.rng)
        elif player.strategy:
            square = move_of(player.strategy, position)
        else:
            while complaint := self._ask_for_move(player, position):
                self.terminal.say(complaint)
            return
        self._move(player, square)
        self.terminal.say(console.PLAYS(player=player, **coordinates(square)))

    def in_words(self) -> str:
        return board_in_words(self.position, self.symbols)

    def undo(self) -> bool:
        """Take back a person's last move, with the computer's reply. False if there is none."""
        if history := self._history.undone(self._people):
            self.helped |= {history.moves[history.cursor].side}
            self._go_to(history)
        return history is not None

    def redo(self) -> bool:
        """Make an undone move again, with the computer's reply. False if there is none."""
        if history := self._history.redone(self._people):
            self._go_to(history)
        return history is not None

    @property
    def _people(self) -> list[Side]:
        return [side for side in Side if self.player(side).is_person]

    def _ask_for_move(self, player: Player, position: AnyPosition) -> str:
        """Return what to say before asking again, or "" when the turn is done."""
        prompt = Prompt(self.terminal, {HELP: self._help, console.BOARD: self.in_words})
        answer = prompt.ask_move(str(player), position.size, (HINT, UNDO))
        if isinstance(answer, tuple):
            return self._move(player, answer)
        if answer is UNDO:
            return "" if self.undo() else console.NOTHING_TO_UNDO()
        self.helped |= {position.turn}
        square, reason = coaching.hint(position)
        return paragraph(console.TRY(**coordinates(square)), reason)

    def _move(self, player: Player, square: Square) -> str:
        """Return why it cannot be made, or ""."""
        return "" if self.make_move(*square, player) else SQUARE_TAKEN()

    def _help(self) -> str:
        rules = console.HOW_TO_PLAY if self._game is Game.CLASSIC else ultimate.RULES
        how = paragraph(rules(), console.HOW_TO_MOVE(last=self.position.size))
        return f"{how}\n{console.COMMANDS(**command_words())}"

    def _sides_by_mark(self) -> dict[str, Side | None]:
        return {BLANK: None, self.player1.symbol: Side.X, self.player2.symbol: Side.O}

    def _go_to(self, history: History[Any]) -> None:
        """Every change of position passes here, so that the score follows it."""
        was_over = self.position.outcome is not None
        self._history = history
        if self.position.outcome and not was_over:
            self._scorer = self.tic_tac_win() or self
            self._add_to_score(1)
        elif not self.position.outcome:
            self._add_to_score(-1)
            self._scorer = None

    def _add_to_score(self, points: int) -> None:
        if isinstance(self._scorer, Player):
            self._scorer.wins = max(0, self._scorer.wins + points)
        elif self._scorer:
            self.draws = max(0, self.draws + points)


def _newcomer(player: Player, facing: Player) -> Player:
    """Someone who joins alone must not take even the default name of whoever is there."""
    if isinstance(player, Player):
        people.check_names_differ(player.given_name, facing.name)
    return player


def _is_three(items: object) -> bool:
    return isinstance(items, Sequence) and len(items) == SIZE
