"""What the main window says about the game."""

from __future__ import annotations

from ..game import TicTac
from ..rules import GameOver, IllegalMove, OutOfTurn, Side
from ..session import Session
from ..wording import counted


def status(game: TicTac) -> tuple[str, str]:
    """Whose turn it is or who won, as a name that may be cut short and the words after it."""
    if winner := game.tic_tac_win():
        if winner.given_name:
            return winner.name, f" ({winner.symbol}) wins!"
        return winner.symbol, " wins!"
    if game.position.outcome:
        return "", "It's a draw"
    player = game.player(game.position.turn)
    if player.given_name:
        return player.name, f"'s turn ({player.symbol})"
    return player.symbol, "'s turn"


def remark(session: Session) -> str:
    """The line under the status."""
    if winner := session.game.tic_tac_win():
        return f"{session.congratulation} That makes {counted(winner.wins, 'win')}."
    return ""


def refusal(game: TicTac, error: IllegalMove) -> tuple[str, str]:
    """Why a move was refused, and what to do instead."""
    if isinstance(error, GameOver):
        return str(error), "Press New Game to play again."
    side = game.position.turn
    if isinstance(error, OutOfTurn):
        return (
            f"It is not {game.player(side.other).symbol}'s turn.",
            f"{game.player(side)} moves next, with the keypad on the "
            f"{'left' if side is Side.X else 'right'}.",
        )
    return str(error), f"{game.player(side)}, choose an empty square."
