"""The console game: a sitting of as many games as the players like."""

from __future__ import annotations

from functools import partial

from .coach import mistake_in
from .game import Player, TicTac
from .opponent import Level
from .prompts import ask_until_usable, ask_yes_or_no
from .terminal import Terminal
from .wording import coordinates


def play_sitting(terminal: Terminal, computer: Level | None = None) -> None:
    game = TicTac(terminal=terminal)
    try:
        terminal.say("Tic-Tac-Toe. At your move you can also type hint, undo or quit.")
        _seat_players(game, computer)
        while True:
            winner = game.play_game()
            terminal.say(_turning_point(game))
            if winner and not winner.level:
                _offer_new_symbol(terminal, winner)
            if not ask_yes_or_no(terminal, "Play again?"):
                break
    except EOFError:
        pass
    finally:  # Ctrl-C too
        terminal.say("Thanks for playing!")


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
