"""Which sentences the main window shows for the state of a sitting."""

from __future__ import annotations

from collections.abc import Callable

from ...engine.rules import GameOver, IllegalMove, OutOfTurn, Side
from ...play.seating import DEFAULT_NAMES
from ...play.sitting import ComputersSeat, Sitting
from ...words import game, people, window


def status(sitting: Sitting) -> tuple[str, Callable[[str], str]]:
    """Whose turn it is or who won: a name that may be cut short, and the sentence about it."""
    if not (side := side_in_status(sitting)):
        return "", lambda _: window.DRAW()
    who, symbol = sitting.seating.who(side), sitting.game.player(side).symbol
    name = people.COMPUTER() if who.level else str(who)
    has_name = who.name not in DEFAULT_NAMES  # "X" says more than "Player 1"
    if sitting.is_over:
        wins = window.MATCH_WON if sitting.match and sitting.match.winner else game.PLAYER_WINS
        return name, lambda it: wins(player=f"{it} ({symbol})" if has_name else symbol)
    turn = window.NAMES_TURN if has_name else window.SYMBOLS_TURN
    return name, lambda it: turn(name=it, symbol=symbol)


def side_in_status(sitting: Sitting) -> Side | None:
    position = sitting.game.position
    return position.winner if sitting.is_over else position.turn


def remark(sitting: Sitting) -> str:
    """The line under the status."""
    result, match = sitting.result, sitting.match
    if not sitting.is_counted:
        return window.NOT_COUNTED()
    if not result:
        return ""
    if result.is_best_possible:
        return game.BEST_RESULT()
    if match and (side := match.winner):
        return window.MATCH_SCORE(won=match.score.wins(side), lost=match.score.wins(side.other))
    if result.winner:
        return window.SEE_REVIEW() if result.winner.level else sitting.congratulation()
    return ""


def tally(sitting: Sitting) -> str:
    """The draws; or in a match, how it stands."""
    if not (match := sitting.match):
        return game.DRAWS(sitting.score.draws)
    is_on_the_board = sitting.result is not None and sitting.is_counted
    heading = window.MATCH_GAME(length=match.length, number=len(match.games) + 1 - is_on_the_board)
    x_wins, o_wins, draws = match.score
    return f"{heading}\n{x_wins} – {o_wins}" + f" · {game.DRAWS(draws)}" * bool(draws)


def refusal(sitting: Sitting, error: IllegalMove) -> tuple[str, str]:
    """Why a move was refused, and what to do instead."""
    if isinstance(error, GameOver):
        return window.GAME_OVER(), window.PLAY_AGAIN()
    side, symbols = sitting.game.position.turn, sitting.game.symbols
    player = sitting.seating.who(side).label(symbols[side.value])
    moves_next = window.MOVES_NEXT[side](player=player)
    if isinstance(error, ComputersSeat):
        return window.COMPUTERS_KEYPAD(), moves_next
    if isinstance(error, OutOfTurn):
        return window.NOT_YOUR_TURN(symbol=symbols[side.other.value]), moves_next
    return game.SQUARE_TAKEN(), window.CHOOSE_EMPTY(player=player)
