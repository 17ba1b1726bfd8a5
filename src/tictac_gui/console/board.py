"""What a TicTac has beyond the assignment: undo, hints, the computer, and a score that follows."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from ..engine.game import Game
from ..engine.games import check_rng
from ..engine.history import History
from ..engine.opponents import Opponent
from ..engine.rules import KEYPAD, AnyPosition, GameOver, IllegalMove, Side, Square, SquareTaken
from ..engine.thinking import finish
from ..play import names
from ..words import console, programs
from ..words.common import HELP, HINT, NOBODY_CAN_WIN, UNDO
from ..words.game_words import Voice
from ..words.games import WORDS
from ..words.languages import paragraph
from ..words.squares import square_name
from .layout import board_text, quoted
from .moves import ask_move, coordinates
from .player import Player
from .prompts import Prompt, command_words
from .terminal import StandardTerminal, Terminal


class GameBoard:
    game: Game

    def __init__(self, terminal: Terminal | None, rng: Random | None) -> None:
        if rng is not None:
            check_rng(rng)
        self.terminal = terminal or StandardTerminal()
        self.rng = rng or Random()
        self.draws = 0
        self.on_game_over: Callable[[], object] | None = None  # called before it is announced
        self._players: dict[Side, Player] = {}

    # The seats.

    @property
    def symbols(self) -> tuple[str, str]:
        return self.player(Side.X).symbol, self.player(Side.O).symbol

    def player(self, side: Side) -> Player:
        return self._players[side]

    def side_of(self, player: Player) -> Side:
        """The side that has this player's symbol. Raises ValueError."""
        if not (isinstance(player, Player) and player.symbol in self.symbols):
            raise ValueError(f"{player} is not playing at this board.")
        return Side(self.symbols.index(player.symbol))

    def seat(self, player1: Player, player2: Player) -> None:
        """Fill both seats at once, so that the newcomers need only differ from each other."""
        if not (isinstance(player1, Player) and isinstance(player2, Player)):
            raise ValueError("Only a Player can take a seat.")
        names.check_symbols_differ(player1.symbol, player2.symbol)
        names.check_names_differ(player1.given_name, player2.given_name)
        for leaver in self._players.values():
            if leaver.board is self:
                leaver.board = None
        self._players = {Side.X: player1, Side.O: player2}
        player1.board = player2.board = self

    @contextmanager
    def seated(self, side: Side) -> Iterator[Player]:
        """That side's player, at this board for the while, though they may have joined another."""
        player = self.player(side)
        latest_board = player.board
        player.board = self
        try:
            yield player
        finally:
            player.board = latest_board

    # The game so far.

    @property
    def position(self) -> Any:
        return self._history.position

    @property
    def history(self) -> History[Any]:
        """Setting it resumes another game, and never scores."""
        return self._history

    @history.setter
    def history(self, history: History[Any]) -> None:
        self._history = history
        self.helped: frozenset[Side] = frozenset()  # who has had a hint or an undo in this game
        # Who has this game's point, even if they leave their seat: the board itself for a draw.
        self._scorer: Player | GameBoard | None = None

    def go_to(self, history: History[Any]) -> None:
        """Move within this game. Every change passes here, so that the score follows it."""
        was_over = self.position.outcome is not None
        self._history = history
        if not self.position.outcome:
            self._add_to_score(-1)
            self._scorer = None
        elif not was_over:
            self._scorer = self.player(self.position.winner) if self.position.winner else self
            self._add_to_score(1)
            if self.on_game_over:
                self.on_game_over()

    def undo(self) -> bool:
        """Take back a person's last move, with the computer's reply. False if there is none."""
        history = self._history.undone(self._peoples_sides)
        if history:
            self.helped |= {history.moves[history.cursor].side}
            self.go_to(history)
        return history is not None

    def redo(self) -> bool:
        """Make an undone move again, with the computer's reply. False if there is none."""
        history = self._history.redone(self._peoples_sides)
        if history:
            self.go_to(history)
        return history is not None

    @property
    def _peoples_sides(self) -> list[Side]:
        return [side for side in Side if self.player(side).is_person]

    def _add_to_score(self, points: int) -> None:
        if isinstance(self._scorer, Player):
            self._scorer.wins = max(0, self._scorer.wins + points)
        elif self._scorer:
            self.draws = max(0, self.draws + points)

    # What is said and asked.

    def drawing(self) -> str:
        notes = WORDS[self.game].under_the_board(self.position, self.symbols)
        return "\n".join([board_text(self.position, self.symbols), *notes])

    def in_words(self, part: Square | None = None) -> str:
        return "\n".join(WORDS[self.game].in_words(self.position, self.symbols, part))

    def show_to(self, player: Player) -> None:
        """Show the board to someone who is to move. Raises GameOver."""
        if self.position.outcome:
            raise GameOver
        self.terminal.say(f"\n{self}")
        if self.position.is_dead and player.is_person:
            self.terminal.say(paragraph(NOBODY_CAN_WIN(), console.QUIT_AS_DRAW(**command_words())))

    def ask_for_square(self, player: Player) -> Square | None:
        """Ask until a square is typed, giving any hint. None, if a move was undone instead."""
        position = self._position_for(player)
        prompt = Prompt(self.terminal, {HELP: self._help}, describe=self.in_words)
        rival = self.player(position.turn.other).opponent
        while True:
            answer = ask_move(prompt, str(player), position, commands=(HINT, UNDO))
            if isinstance(answer, tuple):
                return answer
            if answer is HINT:
                self.terminal.say(self._hint(position))
            elif rival and not rival.allows_undo:
                self.terminal.say(programs.NO_UNDO())
            elif self.undo():
                return None
            else:
                self.terminal.say(console.NOTHING_TO_UNDO())

    def say_why_not(self, square: Square) -> None:
        error: IllegalMove = SquareTaken()
        try:
            self.position.play(square)
        except IllegalMove as found:
            error = found
        self.terminal.say(refusal_of_move(self.game, self.position, error))

    def move_for_computer(self, player: Player, opponent: Opponent) -> None:
        position = self._position_for(player)
        history = self._history if position == self.position else History(position)
        try:
            row, col = finish(opponent.think(history, self.rng))
        finally:
            if printed := opponent.printed():
                self.terminal.say(quoted(printed))
        if not self.make_move(row, col, player):
            raise SquareTaken
        self.terminal.say(console.PLAYS(player=player, **coordinates((row, col))))

    def make_move(self, row: int, col: int, player: Player) -> bool:
        raise NotImplementedError

    def _position_for(self, player: Player) -> Any:
        """The assignment lets either player be asked for a move, whoever's turn it is."""
        side = self.side_of(player)
        return self.position if self.position.turn is side else self.position._replace(turn=side)

    def _hint(self, position: AnyPosition) -> str:
        self.helped |= {position.turn}
        finding = finish(self.game.advise(position))
        reason = WORDS[self.game].explain(finding, Voice.of(position.turn, self.symbols))
        return paragraph(console.TRY(**coordinates(finding.square)), reason)

    def _help(self) -> str:
        how = paragraph(
            WORDS[self.game].rules_in_brief(), console.HOW_TO_MOVE(last=self.position.size)
        )
        by_name = console.OR_A_NAME(name=square_name(KEYPAD[0]))
        return "\n".join([how, by_name, console.COMMANDS(**command_words())])


def refusal_of_move(game: Game, position: AnyPosition, error: IllegalMove) -> str:
    """Why a move was refused, and where to play instead."""
    words = WORDS[game]
    return paragraph(words.why_illegal(error), *words.under_the_board(position, "XO")[-1:])
