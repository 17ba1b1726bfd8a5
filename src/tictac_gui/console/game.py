"""The console game: a sitting of as many games as the players like."""

from ..engine.analysis import turning_point
from ..engine.game import Game
from ..engine.games import GAMES
from ..engine.opponents import Opponent
from ..engine.rules import AnyPosition, Square
from ..play.people import Pair, Who
from ..play.results import Result
from ..storage.saved_ledger import SavedLedger
from ..words import console
from ..words.game import BEST_RESULT
from ..words.game_words import Voice
from ..words.games import WORDS
from ..words.languages import paragraph
from .board import GameBoard
from .conversation import conversing
from .moves import coordinates
from .player import Player
from .prompts import Prompt, check_for_quit, command_words
from .terminal import Terminal


class _RecordedBoard(GameBoard):
    """It saves a result as the last move is made, and so before that is announced."""

    def __init__(self, game: Game, terminal: Terminal, ledger: SavedLedger) -> None:
        super().__init__(game, terminal=terminal)
        self._ledger = ledger
        self.result: Result | None = None

    def record(self) -> None:
        players = _players_at(self)
        self._ledger.look_up(players)
        self.result = Result.of(self.game, self.history, players, self.symbols, self.helped)
        self._ledger.record(self.result)
        self._ledger.saver.save()

    def _play(self, position: AnyPosition, square: Square) -> None:
        super()._play(position, square)
        if self.position.outcome:
            self.record()


def play_sitting(
    terminal: Terminal, ledger: SavedLedger, computer: Opponent | None = None, game: Game = GAMES[0]
) -> None:
    board = _RecordedBoard(game, terminal, ledger)
    prompt = Prompt(terminal, describe=board.in_words)
    with conversing(terminal, ledger, console.WELCOME(**command_words())) as conversation:
        if introduction := WORDS[game].introduction():
            terminal.say(introduction)
        _seat_players(board, computer)
        while True:
            winner = _play_a_game(board)
            if board.result and board.result.is_best_possible:
                terminal.say(BEST_RESULT())
            else:
                terminal.say(_turning_point(board))
            conversation.tell_any_notice()
            if winner and winner.is_person:
                _offer_new_symbol(prompt, winner)
            if not prompt.ask_yes_or_no(console.ASK_AGAIN()):
                break


def _play_a_game(board: _RecordedBoard) -> Player | None:
    try:
        return board.play_game()
    except EOFError:
        if board.position.is_dead:
            board.record()
            board.terminal.say(console.TIE())
        raise


def _players_at(board: GameBoard) -> Pair:
    x, o = (
        Who(opponent=player.opponent) if player.opponent else Who.typed(player.name)
        for player in (board.player1, board.player2)
    )
    return x, o


def _seat_players(board: GameBoard, computer: Opponent | None) -> None:
    def seat_first(name: str) -> None:
        board.seat(Player(str(Who.typed(name)), "X"), board.player2)

    def seat_second(name: str) -> None:
        board.player2 = Player(str(Who.typed(name)), "O")

    Prompt(board.terminal).ask(console.ASK_NAME(number=1), seat_first)
    if computer:
        board.player2.computer = computer
    else:
        Prompt(board.terminal).ask(console.ASK_NAME(number=2), seat_second)


def _turning_point(board: GameBoard) -> str:
    """The move that settled the result, and on a line of its own the cure."""
    judgements = []
    turn = None
    for judgement in filter(None, board.game.review(board.history.played)):
        judgements.append(judgement)
        turn = turning_point(judgements, board.position.winner)
        if turn and turn.is_mistake:  # no earlier move can take its place
            break
    if not (turn and turn.suggestion):
        return console.NO_MISTAKE()
    player = board.player(turn.move.side)
    where = console.TURNING_POINT(
        number=turn.number, player=player, **coordinates(turn.move.square)
    )
    better = console.BETTER(**coordinates(turn.suggestion.square))
    why = WORDS[board.game].explain(turn.suggestion, Voice.of(turn.move.side, board.symbols))
    return f"{where}\n{paragraph(better, why)}"


def _offer_new_symbol(prompt: Prompt, winner: Player) -> None:
    def take(symbol: str) -> None:
        if len(symbol) > 1:  # "q" alone is as good a symbol as any
            check_for_quit(symbol)
        winner.symbol = symbol

    if prompt.ask_yes_or_no(console.ASK_PRIZE(name=winner.name)):
        prompt = prompt.with_help(console.HOW_TO_CHOOSE_SYMBOL)
        prompt.ask(console.ASK_SYMBOL(), take, takes_signs=True)
        prompt.terminal.say(console.NEW_SYMBOL(player=winner))
