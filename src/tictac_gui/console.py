"""The console game: a sitting of as many games as the players like."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from .engine.coach import mistake_in
from .engine.opponents import Level
from .play.game import Player, TicTac
from .play.prompts import ask_until_usable, ask_yes_or_no
from .play.terminal import Terminal
from .storage.background import Saver, new_token
from .storage.records import GameRecord, Standing
from .words.layout import columns, coordinates, padded

NOTICE_PATIENCE = 0.5  # seconds for which play waits to hear whether saving worked


def play_sitting(terminal: Terminal, saver: Saver, computer: Level | None = None) -> None:
    game = TicTac(terminal=terminal)
    told = {""}

    def tell_saving_notice() -> None:
        saver.wait(NOTICE_PATIENCE)
        if (notice := saver.notice) not in told:
            told.add(notice)
            terminal.say(notice)

    try:
        terminal.say("Tic-Tac-Toe. At your move you can also type hint, undo or quit.")
        saver.start_writing()
        tell_saving_notice()
        _seat_players(game, computer)
        while True:
            winner = _play_and_record(game, saver)
            terminal.say(_turning_point(game))
            tell_saving_notice()
            if winner and not winner.level:
                _offer_new_symbol(terminal, winner)
            if not ask_yes_or_no(terminal, "Play again?"):
                break
    except EOFError:
        pass
    finally:  # Ctrl-C too
        terminal.say("Thanks for playing!")


def standings_text(standings: Sequence[Standing]) -> str:
    if not standings:
        return "No games have been finished yet."
    rows = [("Name", "Wins", "Draws", "Losses"), *standings]
    width = max(columns(name) for name, *_ in rows)
    return "\n".join(
        padded(name, width) + "".join(f"{count:>8}" for count in counts) for name, *counts in rows
    )


def _play_and_record(game: TicTac, saver: Saver) -> Player | None:
    game.reset_grid()  # so that an early Ctrl-C cannot record the last game twice
    try:
        return game.play_game()
    finally:  # a game counts even if announcing its result fails
        if game.position.outcome:
            saver.save(None, {new_token(): GameRecord.of(game)})


def _seat_players(game: TicTac, computer: Level | None) -> None:
    def seat_first(name: str) -> None:
        game.seat(Player(name, "X"), game.player2)

    def seat_second(name: str) -> None:
        game.player2 = Player(name, "O")

    ask_until_usable(game.terminal, "Player 1, what is your name? ", seat_first)
    if computer:
        game.player2 = Player("", "O", level=computer)
    else:
        ask_until_usable(game.terminal, "Player 2, what is your name? ", seat_second)


def _turning_point(game: TicTac) -> str:
    """The last mistake, which is the one that settled the result."""
    for number, move in reversed(list(enumerate(game.history.played, 1))):
        if mistake := mistake_in(move):
            return (
                f"Turning point: on move {number}, {game.player(move.side)} threw away "
                f"{mistake.thrown_away} with {coordinates(move.square)}. "
                f"Better was {coordinates(mistake.better.square)}. {mistake.better.reason}"
            )
    return "Neither side made a mistake."


def _offer_new_symbol(terminal: Terminal, winner: Player) -> None:
    if ask_yes_or_no(terminal, f"{winner.name}, would you like a new symbol as your prize?"):
        ask_until_usable(terminal, "Which symbol? ", partial(setattr, winner, "symbol"))
        terminal.say(f"From now on you are {winner}.")
