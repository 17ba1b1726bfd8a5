"""A board at a terminal, for any game: its two seats, their turns and their score."""

from __future__ import annotations

from random import Random
from typing import Any

from ..engine.game import Game
from ..engine.games import check_rng
from ..engine.history import History, Move
from ..engine.rules import KEYPAD, AnyPosition, GameOver, IllegalMove, Side, Square
from ..engine.thinking import finish
from ..play import names
from ..words import console, programs
from ..words.common import HELP, HINT, NOBODY_CAN_WIN, PLAYER_WINS, UNDO, WIN_MESSAGES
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
    def __init__(
        self, game: Game, *, terminal: Terminal | None = None, rng: Random | None = None
    ) -> None:
        if rng is not None:
            check_rng(rng)
        self.game = game
        self.terminal = terminal or StandardTerminal()
        self.rng = rng or Random()
        self.win_messages = [message() for message in WIN_MESSAGES]
        self.draws = 0
        self._players: dict[Side, Player] = {}
        self.seat(Player("", "X"), Player("", "O"))
        self.reset_grid()

    def __str__(self) -> str:
        notes = WORDS[self.game].under_the_board(self.position, self.symbols)
        return "\n".join([board_text(self.position, self.symbols), *notes])

    @property
    def player1(self) -> Player:
        return self.player(Side.X)

    @player1.setter
    def player1(self, player: Player) -> None:
        _check_newcomer(player, facing=self.player2)
        self.seat(player, self.player2)

    @property
    def player2(self) -> Player:
        return self.player(Side.O)

    @player2.setter
    def player2(self, player: Player) -> None:
        _check_newcomer(player, facing=self.player1)
        self.seat(self.player1, player)

    @property
    def symbols(self) -> tuple[str, str]:
        return self.player1.symbol, self.player2.symbol

    def player(self, side: Side) -> Player:
        return self._players[side]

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

    @property
    def position(self) -> AnyPosition:
        position: AnyPosition = self._history.position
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
        self._scorer: Player | GameBoard | None = None

    def reset_grid(self) -> None:
        self.history = History(self.game.start())

    def tic_tac_win(self) -> Player | None:
        winner = self.position.winner
        return self.player(winner) if winner else None

    def play_game(self) -> Player | None:
        """Play one game at the terminal from an empty grid, and return the winner."""
        self.reset_grid()
        while not self.position.outcome:
            player = self.player(self.position.turn)
            latest_board = player.board  # they may have joined another since
            player.board = self
            try:
                player.user_move()
            finally:
                player.board = latest_board
        self.terminal.say(f"\n{self}")
        winner = self.tic_tac_win()
        if winner:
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
        player = self.player(side)
        position = self._position_for(side)
        if player.opponent:
            history = self.history if position == self.position else History(position)
            try:
                square = finish(player.opponent.think(history, self.rng))
            finally:
                if printed := player.opponent.printed():
                    self.terminal.say(quoted(printed))
            self._play(position, square)
            self.terminal.say(console.PLAYS(player=player, **coordinates(square)))
            return
        if position.is_dead:
            self.terminal.say(paragraph(NOBODY_CAN_WIN(), console.QUIT_AS_DRAW(**command_words())))
        while complaint := self._ask_for_move(player, position):
            self.terminal.say(complaint)

    def in_words(self, part: Square | None = None) -> str:
        return "\n".join(WORDS[self.game].in_words(self.position, self.symbols, part))

    def undo(self) -> bool:
        """Take back a person's last move, with the computer's reply. False if there is none."""
        history = self._history.undone(self._peoples_sides)
        if history:
            self.helped |= {history.moves[history.cursor].side}
            self._go_to(history)
        return history is not None

    def redo(self) -> bool:
        """Make an undone move again, with the computer's reply. False if there is none."""
        history = self._history.redone(self._peoples_sides)
        if history:
            self._go_to(history)
        return history is not None

    @property
    def _peoples_sides(self) -> list[Side]:
        return [side for side in Side if self.player(side).is_person]

    def _position_for(self, side: Side) -> AnyPosition:
        """The position that `side` is to move from."""
        return self.position

    def _ask_for_move(self, player: Player, position: AnyPosition) -> str:
        """Return what to say before asking again, or "" when the turn is done."""
        words = WORDS[self.game]
        prompt = Prompt(self.terminal, {HELP: self._help}, describe=self.in_words)
        answer = ask_move(prompt, str(player), position, commands=(HINT, UNDO))
        rival = self.player(position.turn.other).opponent
        if answer is UNDO and rival and not rival.allows_undo:
            return programs.NO_UNDO()
        if answer is UNDO:
            return "" if self.undo() else console.NOTHING_TO_UNDO()
        if not isinstance(answer, tuple):
            self.helped |= {position.turn}
            finding = finish(self.game.advise(position))
            voice = Voice.of(position.turn, self.symbols)
            return paragraph(
                console.TRY(**coordinates(finding.square)), words.explain(finding, voice)
            )
        try:
            self._play(position, answer)
        except IllegalMove as error:
            return refusal_of_move(self.game, position, error)
        return ""

    def _play(self, position: AnyPosition, square: Square) -> None:
        """Make the move for the side on turn. Raises IllegalMove."""
        self._go_to(self._history.then(Move(self.position, square, position.play(square))))

    def _help(self) -> str:
        how = paragraph(
            WORDS[self.game].rules_in_brief(), console.HOW_TO_MOVE(last=self.position.size)
        )
        by_name = console.OR_A_NAME(name=square_name(KEYPAD[0]))
        return "\n".join([how, by_name, console.COMMANDS(**command_words())])

    def _go_to(self, history: History[Any]) -> None:
        """Change the position. Every change passes here, so that the score follows it."""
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


def refusal_of_move(game: Game, position: AnyPosition, error: IllegalMove) -> str:
    """Why a move was refused, and where to play instead."""
    words = WORDS[game]
    return paragraph(words.why_illegal(error), *words.under_the_board(position, "XO")[-1:])


def _check_newcomer(player: Player, facing: Player) -> None:
    """Someone who joins alone must not take even the default name of whoever is there."""
    if isinstance(player, Player):
        names.check_names_differ(player.given_name, facing.name)
