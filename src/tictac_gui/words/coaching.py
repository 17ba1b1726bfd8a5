"""The coach's findings, in words that a child can follow."""

from enum import Enum
from typing import NamedTuple

from ..engine.classic.coach import Consequence, Judgement, Reason, Verdict
from ..engine.classic.rules import LINES, SQUARES, Position
from ..engine.classic.solver import Value, Worth
from ..engine.games import find_advice
from ..engine.rules import Advice, AnyPosition, Move, Square, finish
from ..engine.ultimate.coach import Point
from .languages import Counted, Text, paragraph


class Hint(NamedTuple):
    square: Square
    reason: str


# Translators: this and the next eight name a square, alone in a table.
_SQUARE_NAMES = (
    Text("top left"),
    Text("top middle"),
    Text("top right"),
    Text("middle left"),
    Text("centre"),
    Text("middle right"),
    Text("bottom left"),
    Text("bottom middle"),
    Text("bottom right"),
)
_TRY = (
    Text("Try the top left."),
    Text("Try the top middle."),
    Text("Try the top right."),
    Text("Try the middle left."),
    Text("Try the centre."),
    Text("Try the middle right."),
    Text("Try the bottom left."),
    Text("Try the bottom middle."),
    Text("Try the bottom right."),
)
_COMPLETES = (
    # Translators: "it" is a suggested move, which has not been made yet. These are no orders.
    Text("It wins, by completing the top row."),
    Text("It wins, by completing the middle row."),
    Text("It wins, by completing the bottom row."),
    Text("It wins, by completing the left column."),
    Text("It wins, by completing the middle column."),
    Text("It wins, by completing the right column."),
    Text("It wins, by completing the diagonal from top left."),
    Text("It wins, by completing the diagonal from top right."),
)
_BLOCKS = (
    Text("It blocks the top row."),
    Text("It blocks the middle row."),
    Text("It blocks the bottom row."),
    Text("It blocks the left column."),
    Text("It blocks the middle column."),
    Text("It blocks the right column."),
    Text("It blocks the diagonal from top left."),
    Text("It blocks the diagonal from top right."),
)
_ABOUT_A_LINE: dict[Enum, tuple[Text, ...]] = {
    Reason.WINS: _COMPLETES,
    Reason.BLOCKS: _BLOCKS,
    Reason.BLOCKS_BUT_LOSES: _BLOCKS,
    Reason.BLOCKS_ONE_OF_SEVERAL: _BLOCKS,
}
# These follow the sentence about a line, where there is one.
_REASONS: dict[Enum, Text] = {
    # Translators: here and below, "they" is the other player.
    Reason.BLOCKS_ONE_OF_SEVERAL: Text("But they have a fork, and one block is not enough."),
    Reason.BLOCKS_BUT_LOSES: Text("But they can still win, if they make no mistake."),
    Reason.HOLDS_OUT: Text("They can win whatever you do, but they may still make a mistake."),
    Reason.FORKS: Text("It makes a fork: two ways to win, and they can block only one."),
    Reason.SETS_UP_WIN: Text("It gets a fork ready, and they cannot stop it."),
    Reason.OPENS_IN_CORNER: Text("A corner is a strong start: only the centre is safe for them."),
    Reason.CENTRE_AFTER_CORNER: Text("They began in a corner, so only the centre is safe."),
    Reason.TAKES_CENTRE: Text("The centre lies on four lines, more than any other square."),
    Reason.CORNER_AFTER_CENTRE: Text("They began in the centre, so any corner is safe."),
    Reason.STOPS_FORK: Text("It spoils the fork that they could have made."),
    Reason.STOPS_FORK_BY_THREAT: Text(
        "It makes two in a row. They have to block, and have no time for a fork."
    ),
    Reason.KEEPS_DRAW: Text("It is a safe move: with care, you will not lose."),
    Point.WINS_GAME: Text("It wins this board, and with it the game."),
    Point.WINS_BOARD: Text("It wins this board."),
    Point.BLOCKS_BOARD: Text("It blocks their line in this board."),
    Point.MAKES_TWO: Text("It makes two in a row in this board."),
    Point.SENDS_SAFELY: Text("It sends them to a board that they cannot win with one move."),
    Point.LOOKS_BEST: Text("It is the best move that the computer can find."),
}
_TRY_MARKED = Text("Try the marked square.")
_VERDICTS = {
    Verdict.THREW_WIN: Text("This move lets a win get away."),
    Verdict.THREW_DRAW: Text("This move is not safe."),
    Verdict.WON: Text("This move makes three in a row, and wins."),
    Verdict.DREW: Text("The board is full, and the game is a draw."),
    Verdict.SLOWER_WIN: Text("This still wins, but another move would win at once."),
    Verdict.MISSED_BLOCK: Text("The game was already lost, but this move also misses a block."),
    Verdict.KEPT_WIN: Text("A good move, on the way to a win."),
    Verdict.KEPT_DRAW: Text("A good, safe move."),
    Verdict.ALREADY_LOST: Text("Now only a mistake by the other player can save the game."),
}
_CONSEQUENCES = {
    Consequence.DRAW: Text("Now the game can end in a draw."),
    Consequence.WIN_AT_ONCE: Text("Now the other player can get three in a row."),
    Consequence.FORK: Text("Now the other player can make a fork."),
    Consequence.FORCED_WIN: Text("Now the other player can get a fork ready, and win."),
}
# Translators: this and the next are written in a square. {n} is a number of moves.
_WIN_IN = Counted("win in {n}", "win in {n}")
_LOSS_IN = Counted("loss in {n}", "loss in {n}")
_DRAW = Text("draw")
# Translators: this and the next two are written in a square, so keep them short.
BETTER_CAPTION = Text("better")
MISTAKE_CAPTION = Text("mistake")
PLAYED_CAPTION = Text("played")


def hint(position: AnyPosition) -> Hint:
    """A good square for the side on turn, and why. Raises ValueError on a finished game."""
    advice = finish(find_advice(position))
    return Hint(advice.square, reason(advice))


def reason(advice: Advice) -> str:
    by_line = _ABOUT_A_LINE.get(advice.reason)
    first = by_line[LINES.index(advice.lines[0])]() if by_line else ""
    return paragraph(first, _REASONS.get(advice.reason, str)())


def suggestion(advice: Advice) -> str:
    where = _TRY_MARKED if isinstance(advice.reason, Point) else _TRY[SQUARES.index(advice.square)]
    return paragraph(where(), reason(advice))


def verdict(move: Move[Position], judgement: Judgement) -> str:
    consequence = _CONSEQUENCES[judgement.consequence]() if judgement.consequence else ""
    return paragraph(_VERDICTS[judgement.verdict](), consequence)


def square_name(square: Square) -> str:
    return _SQUARE_NAMES[SQUARES.index(square)]()


def where_it_leads(position: Position, worth: Worth) -> str:
    if worth.value is Value.DRAW:
        return _DRAW()
    return (_WIN_IN if worth.value is Value.WIN else _LOSS_IN)(worth.moves_to_end(position))
