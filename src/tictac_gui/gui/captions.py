"""What the main window says about the game."""

from __future__ import annotations

from ..engine.rules import GameOver, IllegalMove, OutOfTurn, Side
from ..play.game import Player
from ..words.layout import counted, square_name
from .sitting import ComputersSeat, Session

_PLACES = {Side.X: "left", Side.O: "right"}


def status(session: Session) -> tuple[str, str]:
    """Whose turn it is or who won, as a name that may be cut short and the words after it."""
    game = session.game
    if (winner := session.winner) and (side := game.position.winner):
        symbol = game.player(side).symbol
        return (winner.name, f" ({symbol}) wins!") if _has_name(winner) else (symbol, " wins!")
    if game.position.outcome:
        return "", "It's a draw"
    player = game.player(game.position.turn)
    if _has_name(player):
        return player.name, f"'s turn ({player.symbol})"
    return player.symbol, "'s turn"


def remark(session: Session) -> str:
    """The line under the status."""
    if winner := session.winner:
        count = f" That makes {counted(winner.wins, 'win')}." if winner.wins else ""
        advice = " Review shows where the game turned." if winner.level else ""
        return session.congratulation + count + advice
    if hint := session.hint:
        square, reason = hint
        return f"Try the {square_name(square)}. {reason}"
    return ""


def refusal(session: Session, error: IllegalMove) -> tuple[str, str]:
    """Why a move was refused, and what to do instead."""
    if isinstance(error, GameOver):
        return str(error), "Press New Game to play again."
    game, side = session.game, session.game.position.turn
    player = game.player(side)
    if isinstance(error, ComputersSeat):
        return str(error), f"Yours is on the {_PLACES[session.persons_side]}."
    if player.level:
        return "It is the computer's turn.", "Wait a moment for its move."
    if isinstance(error, OutOfTurn):
        return (
            f"It is not {game.player(side.other).symbol}'s turn.",
            f"{player} moves next, with the keypad on the {_PLACES[side]}.",
        )
    return str(error), f"{player}, choose an empty square."


def _has_name(player: Player) -> bool:
    """For two people who gave no names, "X" says more than "Player 1"."""
    return bool(player.given_name or player.level)
