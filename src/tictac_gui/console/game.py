"""The console game: a sitting of as many games as the players like."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from ..engine.classic.coach import judge
from ..engine.games import Game
from ..engine.rules import IllegalMove, Level, Move, Square
from ..play.ledger import Result
from ..play.people import Who
from ..storage.saved import SavedLedger
from ..words import coaching, console, ultimate
from ..words.game import BEST_RESULT, SQUARE_TAKEN
from ..words.languages import paragraph
from .layout import about_boards
from .prompts import Prompt, Terminal, command_words, coordinates
from .tictac import Player, TicTac

NOTICE_PATIENCE = 1.0  # seconds for which play waits to hear whether saving worked


class _UltimateTicTac(TicTac):
    """The same seats, turns and score, with each move made by the full rules."""

    _game = Game.ULTIMATE

    def _move(self, player: Player, square: Square) -> str:
        try:
            self._go_to(self.history.then(Move(self.position, square)))
        except IllegalMove as error:
            where = about_boards(self.position, self.symbols)[-1]
            return paragraph(ultimate.FAULTS.get(type(error), SQUARE_TAKEN)(), where)
        return ""


def play_sitting(
    terminal: Terminal, ledger: SavedLedger, level: Level | None = None, game: Game = Game.CLASSIC
) -> None:
    board = (TicTac if game is Game.CLASSIC else _UltimateTicTac)(terminal=terminal)
    prompt = Prompt(terminal, {console.BOARD: board.in_words})
    with conversation(terminal, ledger, console.WELCOME(**command_words())) as save:
        if game is Game.ULTIMATE:
            terminal.say(ultimate.RULES())
        _seat_players(board, level)
        while True:
            if _play_and_record(board, ledger).is_best_possible:
                terminal.say(BEST_RESULT())
            elif game is Game.CLASSIC:
                terminal.say(_turning_point(board))
            save()
            if (winner := board.tic_tac_win()) and winner.is_person:
                _offer_new_symbol(prompt, winner)
            if not prompt.ask_yes_or_no(console.ASK_AGAIN()):
                break


@contextmanager
def conversation(
    terminal: Terminal, ledger: SavedLedger, hello: str
) -> Iterator[Callable[[], None]]:
    """From hello to goodbye. It gives a function that saves, and tells any new notice."""
    told = {""}

    def save(*, even_if_same: bool = False) -> None:
        ledger.save(even_if_same=even_if_same)
        ledger.wait(NOTICE_PATIENCE)
        if (notice := ledger.notice) not in told:
            told.add(notice)
            terminal.say(notice)

    try:
        with suppress(EOFError):
            terminal.say(hello)
            save(even_if_same=True)
            yield save
    finally:  # Ctrl-C too
        ledger.close()
        terminal.say(console.GOODBYE())


def _play_and_record(board: TicTac, ledger: SavedLedger) -> Result:
    def who(player: Player) -> Who:
        return Who(level=player.level) if player.level else Who.typed(player.name)

    board.reset_grid()  # so that an early Ctrl-C cannot record the last game twice
    try:
        board.play_game()
    finally:  # a game counts even if announcing its result fails
        if board.position.outcome:
            players = who(board.player1), who(board.player2)
            ledger.record(result := Result.of(board.history, players, board.symbols, board.helped))
    return result


def _seat_players(board: TicTac, computer: Level | None) -> None:
    def seat_first(name: str) -> None:
        board.seat(Player(str(Who.typed(name)), "X"), board.player2)

    def seat_second(name: str) -> None:
        board.player2 = Player(str(Who.typed(name)), "O")

    Prompt(board.terminal).ask(console.ASK_NAME(number=1), seat_first)
    if computer:
        board.player2 = Player("", "O", level=computer)
    else:
        Prompt(board.terminal).ask(console.ASK_NAME(number=2), seat_second)


def _turning_point(board: TicTac) -> str:
    """The last mistake, which is the one that settled the result, and on its own line the cure."""
    for number, move in reversed(list(enumerate(board.history.played, 1))):
        judgement = judge(move)
        if judgement.is_mistake and (better := judgement.better):
            player = board.player(move.side)
            where = console.TURNING_POINT(number=number, player=player, **coordinates(move.square))
            cure = paragraph(console.BETTER(**coordinates(better.square)), coaching.reason(better))
            return f"{where}\n{cure}"
    return console.NO_MISTAKE()


def _offer_new_symbol(prompt: Prompt, winner: Player) -> None:
    if prompt.ask_yes_or_no(console.ASK_PRIZE(name=winner.name)):
        prompt = prompt.with_help(console.HOW_TO_CHOOSE_SYMBOL)
        prompt.ask(console.ASK_SYMBOL(), partial(setattr, winner, "symbol"), takes_signs=True)
        prompt.terminal.say(console.NEW_SYMBOL(player=winner))
