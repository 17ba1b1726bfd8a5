"""Which sentences the main window shows for the state of a sitting."""

from collections.abc import Callable

from ...engine.classic.rules import SQUARES
from ...engine.games import Game
from ...engine.rules import GameOver, IllegalMove, OutOfTurn, Side, Square
from ...engine.ultimate.rules import UltimatePosition
from ...play.sitting import ComputersSeat, Sitting
from ...words import coaching, game, people, ultimate, window
from ...words.languages import paragraph


def status(sitting: Sitting) -> tuple[Side | None, str, Callable[[str], str]]:
    """Whose turn it is or who won, their name, which may be cut short, and the sentence for it."""
    if not (side := sitting.position.winner if sitting.is_over else sitting.position.turn):
        return None, "", lambda _: window.DRAW()
    who, symbol = sitting.seating.who(side), sitting.symbols[side.value]
    if sitting.is_over:
        text = window.MATCH_WON if sitting.match and sitting.match.winner else game.PLAYER_WINS
    else:
        text = window.SYMBOLS_TURN if who.is_nameless else window.NAMES_TURN

    def sentence(name: str) -> str:
        # For a nameless player, "X" says more than "Player 1".
        player = symbol if who.is_nameless else f"{name} ({symbol})"
        return text(name=name, symbol=symbol, player=player)

    return side, who.short_name, sentence


def score(sitting: Sitting, side: Side) -> list[str]:
    """Ways to put a card's one score, the fullest first. In a match it is that of the match."""
    level, overall = sitting.seating.who(side).level, sitting.score
    named = [people.level_name(level, sitting.game)] if level else []
    if sitting.match:
        wins = sitting.match.score.wins(side)
        ways = [[window.MATCH_WINS(wins)], [game.WINS(wins)]]
    else:
        won = game.WINS(overall.wins(side))
        ways = [[won, game.DRAWS(overall.draws)]] * bool(overall.draws) + [[won]]
    return [" · ".join(named + way) for way in ways]


def remark(sitting: Sitting, pointed: Square | None) -> str:
    """The line under the status."""
    result, match = sitting.result, sitting.match
    if sitting.wants_hint:
        return coaching.suggestion(sitting.hint) if sitting.hint else window.THINKING()
    if match and (side := match.winner):
        return window.MATCH_SCORE(won=match.score.wins(side), lost=match.score.wins(side.other))
    if not sitting.is_counted:
        return paragraph(window.NOT_COUNTED(), _rule(sitting, pointed))
    if result and result.is_best_possible:
        return game.BEST_RESULT()
    if result and (winner := result.winner):
        can_tell_why = sitting.game is Game.CLASSIC
        return window.SEE_REVIEW() * can_tell_why if winner.level else sitting.congratulation()
    if not match or (pointed and sitting.game is Game.ULTIMATE):  # two sentences fill the room
        return _rule(sitting, pointed)
    number = match.score.x_wins + match.score.o_wins + 1  # a draw is replayed
    heading = window.MATCH_GAME(length=match.length, number=number)
    return " · ".join(filter(None, [heading, _rule(sitting, pointed)]))


def refusal(sitting: Sitting, error: IllegalMove) -> tuple[str, str]:
    """Why a move was refused, and what to do instead."""
    if isinstance(error, GameOver):
        return window.GAME_OVER(), window.PLAY_AGAIN()
    if fault := ultimate.FAULTS.get(type(error)):
        return fault(), _rule(sitting, None)
    side, symbols = sitting.position.turn, sitting.symbols
    player = sitting.seating.who(side).label(symbols[side.value])
    moves_next = window.MOVES_NEXT[side](player=player)
    if isinstance(error, ComputersSeat):
        return window.COMPUTERS_KEYPAD(), moves_next
    if isinstance(error, OutOfTurn):
        return window.NOT_YOUR_TURN(symbol=symbols[side.other.value]), moves_next
    return game.SQUARE_TAKEN(), window.CHOOSE_EMPTY(player=player)


def _rule(sitting: Sitting, pointed: Square | None) -> str:
    """In Ultimate: where the person on turn may play, and where that square would lead."""
    position = sitting.position
    if not (isinstance(position, UltimatePosition) and sitting.is_persons_turn):
        return ""
    free = ultimate.FREE if position.marks else ultimate.FIRST_MOVE
    where = ultimate.PICKED if sitting.picked else ultimate.SENT if position.sent_to else free
    if not pointed:
        needs_board = not (position.sent_to or sitting.picked)
        return paragraph(where(), ultimate.PICKS_BOARD() * needs_board)
    after = position.play(pointed)
    board = after.sent_to
    leads = ultimate.SENDS_TO[SQUARES.index(board)] if board else ultimate.SENDS_ANYWHERE
    return paragraph(where(), "" if after.outcome else leads())
