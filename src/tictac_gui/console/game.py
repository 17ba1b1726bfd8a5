"""The console game: a sitting of as many games as the players like."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from ..engine.classic.coach import judge
from ..engine.rules import Level
from ..play.results import Result, Standing, Who
from ..storage.saved_ledger import SavedLedger
from ..words import coaching, console, saving
from ..words.game import BEST_RESULT
from ..words.people import shown_name, stored_name
from ..words.text import paragraph
from .columns import table_text
from .prompts import ask_until_usable, ask_yes_or_no, command_words, coordinates
from .terminal import Terminal
from .tictac import Player, TicTac

NOTICE_PATIENCE = 1.0  # seconds for which play waits to hear whether saving worked


def play_sitting(terminal: Terminal, ledger: SavedLedger, computer: Level | None = None) -> None:
    game = TicTac(terminal=terminal)
    with conversation(terminal, ledger, console.WELCOME(**command_words())) as save:
        _seat_players(game, computer)
        while True:
            result = _play_and_record(game, ledger)
            terminal.say(BEST_RESULT() if result.is_best_possible else _turning_point(game))
            save()
            if (winner := game.tic_tac_win()) and winner.is_person:
                _offer_new_symbol(terminal, winner)
            if not ask_yes_or_no(terminal, console.ASK_AGAIN()):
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
        ledger.flush()
        terminal.say(console.GOODBYE())


def standings_text(standings: Sequence[Standing]) -> str:
    if not standings:
        return saving.NO_GAMES()
    header = saving.NAME(), saving.WINS(), saving.DRAWS(), saving.LOSSES()
    return table_text([header, *([str(cell) for cell in standing] for standing in standings)])


def _play_and_record(game: TicTac, ledger: SavedLedger) -> Result:
    game.reset_grid()  # so that an early Ctrl-C cannot record the last game twice
    try:
        game.play_game()
    finally:  # a game counts even if announcing its result fails
        if game.position.outcome:
            ledger.record(result := Result.of(game, (Who.of(game.player1), Who.of(game.player2))))
    return result


def _seat_players(game: TicTac, computer: Level | None) -> None:
    def seat_first(name: str) -> None:
        game.seat(Player(shown_name(stored_name(name)), "X"), game.player2)

    def seat_second(name: str) -> None:
        game.player2 = Player(shown_name(stored_name(name)), "O")

    ask_until_usable(game.terminal, console.ASK_NAME(number=1), seat_first)
    if computer:
        game.player2 = Player("", "O", level=computer)
    else:
        ask_until_usable(game.terminal, console.ASK_NAME(number=2), seat_second)


def _turning_point(game: TicTac) -> str:
    """The last mistake, which is the one that settled the result."""
    for number, move in reversed(list(enumerate(game.history.played, 1))):
        judgement = judge(move)
        if judgement.is_mistake and judgement.better:
            player = game.player(move.side)
            return paragraph(
                console.TURNING_POINT(number=number, player=player, **coordinates(move.square)),
                coaching.verdict(move, judgement),
                console.BETTER(**coordinates(judgement.better.effect.square)),
                coaching.reason(judgement.better),
            )
    return console.NO_MISTAKE()


def _offer_new_symbol(terminal: Terminal, winner: Player) -> None:
    if ask_yes_or_no(terminal, console.ASK_PRIZE(name=winner.name)):
        ask_until_usable(terminal, console.ASK_SYMBOL(), partial(setattr, winner, "symbol"))
        terminal.say(console.NEW_SYMBOL(player=winner))
