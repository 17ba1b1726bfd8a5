"""The console game: a sitting of as many games as the players like."""

from __future__ import annotations

from functools import partial

from .game import Player, TicTac
from .prompts import ask_until_usable, ask_yes_or_no
from .terminal import Terminal


def play_sitting(terminal: Terminal) -> None:
    game = TicTac(terminal=terminal)
    try:
        terminal.say("Tic-Tac-Toe. At your move you can also type quit.")
        _seat_players(game)
        while True:
            winner = game.play_game()
            if winner:
                _offer_new_symbol(terminal, winner)
            if not ask_yes_or_no(terminal, "Play again?"):
                break
    except EOFError:
        pass
    finally:  # Ctrl-C too
        terminal.say("Thanks for playing!")


def _seat_players(game: TicTac) -> None:
    def seat_first(name: str) -> None:
        game.seat(Player(name, "X"), game.player2)

    def seat_second(name: str) -> None:
        game.player2 = Player(name, "O")

    ask_until_usable(game.terminal, "Player 1, what is your name? ", seat_first)
    ask_until_usable(game.terminal, "Player 2, what is your name? ", seat_second)


def _offer_new_symbol(terminal: Terminal, winner: Player) -> None:
    if ask_yes_or_no(terminal, f"{winner.name}, would you like a new symbol as your prize?"):
        ask_until_usable(terminal, "Which symbol? ", partial(setattr, winner, "symbol"))
        terminal.say(f"From now on you are {winner}.")
