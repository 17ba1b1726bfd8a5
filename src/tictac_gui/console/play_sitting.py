"""The console assignment's Part E: a sitting of as many games as the players like."""

from contextlib import suppress
from functools import partial

from ..engine.analysis import turning_point
from ..engine.game import Game
from ..engine.games import GAMES
from ..engine.opponents import Forfeit, Opponent
from ..play.people import Pair, Who
from ..play.results import Result
from ..storage.saved_ledger import SavedLedger
from ..words import console, programs, window
from ..words.common import BEST_RESULT
from ..words.game_words import Voice
from ..words.games import WORDS
from ..words.languages import paragraph
from .conversation import Conversation, conversing
from .moves import coordinates
from .other_games import board_for
from .player import Player
from .prompts import Prompt, check_for_quit, command_words
from .terminal import Terminal
from .tictac import TicTac


def play_sitting(
    terminal: Terminal, ledger: SavedLedger, computer: Opponent | None = None, game: Game = GAMES[0]
) -> None:
    board = board_for(game, terminal)
    board.on_game_over = partial(_save_result, board, ledger)
    prompt = Prompt(terminal, describe=board.in_words)
    with conversing(terminal, ledger, console.WELCOME(**command_words())) as conversation:
        if introduction := WORDS[game].introduction():
            terminal.say(introduction)
        if computer and computer.is_program:
            terminal.say(paragraph(window.PRACTICE(), programs.NO_SANDBOX()))
        _seat_players(board, computer)
        while True:
            try:
                _play_and_look_back(board, prompt, conversation)
            except Forfeit as forfeit:
                terminal.say(f"{programs.FORFEITS_THE_GAME(name=board.player2.name)}\n{forfeit}")
            finally:
                if computer and computer.leave:  # so that its file is read again
                    computer.leave()
            if not prompt.ask_yes_or_no(console.ASK_AGAIN()):
                break


def _play_and_look_back(board: TicTac, prompt: Prompt, conversation: Conversation) -> None:
    winner = _play_a_game(board, conversation.ledger)
    if _result_of(board).is_best_possible:
        board.terminal.say(BEST_RESULT())
    else:
        board.terminal.say(_turning_point(board))
    conversation.tell_any_notice()
    if winner and winner.is_person:
        _offer_new_symbol(prompt, winner)


def _play_a_game(board: TicTac, ledger: SavedLedger) -> Player | None:
    try:
        return board.play_game()
    except EOFError:
        if board.position.is_dead:
            _save_result(board, ledger)
            board.terminal.say(console.TIE())
        raise


def _save_result(board: TicTac, ledger: SavedLedger) -> None:
    ledger.look_up(_players_at(board))
    ledger.record(_result_of(board))
    ledger.saver.save()


def _result_of(board: TicTac) -> Result:
    return Result.of(board.game, board.history, _players_at(board), board.symbols, board.helped)


def _players_at(board: TicTac) -> Pair:
    x, o = (
        Who(opponent=player.opponent) if player.opponent else Who.typed(player.name)
        for player in (board.player1, board.player2)
    )
    return x, o


def _seat_players(board: TicTac, computer: Opponent | None) -> None:
    def seat_first(name: str) -> None:
        board.seat(Player(str(Who.typed(name)), "X"), board.player2)

    def seat_second(name: str) -> None:
        board.player2 = Player(str(Who.typed(name)), "O")

    Prompt(board.terminal).ask(console.ASK_NAME(number=1), seat_first)
    if computer:
        board.player2.computer = computer
        if computer.is_program:
            with suppress(ValueError):  # its maker may go by the same name
                board.player2.name = computer.name
    else:
        Prompt(board.terminal).ask(console.ASK_NAME(number=2), seat_second)


def _turning_point(board: TicTac) -> str:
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
