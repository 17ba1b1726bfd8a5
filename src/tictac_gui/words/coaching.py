"""The coach's findings, in words that a child can follow."""

from typing import NamedTuple

from ..engine.classic.coach import Advice, Consequence, Judgement, Reason, Verdict, advise, explain
from ..engine.classic.rules import LINES, SQUARES, Position
from ..engine.classic.solver import Value, Worth
from ..engine.history import Move
from ..engine.rules import Square
from .text import Counted, Text, paragraph


class Hint(NamedTuple):
    square: Square
    reason: str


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
# These follow the sentence about a line, where there is one.
_REASONS = {
    Reason.BLOCKS_AND_FORKS: Text("It also makes two threats at once."),
    Reason.BLOCKS_ONE_OF_SEVERAL: Text("But there are two threats, and you can stop only one."),
    Reason.BLOCKS_BUT_LOSES: Text("The game is still lost against best play."),
    Reason.HOLDS_OUT: Text("The game is lost against best play, but no move holds out longer."),
    Reason.FORKS: Text("It makes two threats at once, and the other side can stop only one."),
    Reason.SETS_UP_WIN: Text("It sets up a win that the other side cannot escape."),
    Reason.OPENS_IN_CORNER: Text("After a corner, every reply but the centre loses."),
    Reason.CENTRE_AFTER_CORNER: Text(
        "The centre lies on four lines. After a corner, any other reply loses."
    ),
    Reason.CENTRE_AFTER_EDGE: Text("The centre lies on four lines, more than any other square."),
    Reason.CORNER_AFTER_CENTRE: Text("After the centre, only a corner is safe."),
    Reason.STOPS_FORK: Text(
        "It stops the other side's fork, a move that would threaten two lines."
    ),
    Reason.STOPS_FORK_BY_THREAT: Text(
        "It stops the other side's fork: they must answer your threat instead."
    ),
    Reason.KEEPS_DRAW: Text("It keeps the draw, which is the most you can be sure of."),
}
_VERDICTS = {
    Verdict.THREW_WIN: Text("This move throws away a win."),
    Verdict.THREW_DRAW: Text("This move throws away a draw."),
    Verdict.DREW: Text("The board is full, and the game is a draw."),
    Verdict.SLOWER_WIN: Text("This still wins, but another move would win at once."),
    Verdict.MISSED_BLOCK: Text("The game was already lost, but this move also misses a block."),
    Verdict.KEPT_WIN: Text("A good move: it keeps the win in hand."),
    Verdict.KEPT_DRAW: Text("A good move: it keeps the draw."),
    Verdict.ALREADY_LOST: Text("No move could save the game against best play."),
}
CONSEQUENCES = {
    Consequence.DRAW: Text("Now the other side can hold a draw."),
    Consequence.WIN_AT_ONCE: Text("Now the other side can win at once."),
    Consequence.FORK: Text("Now the other side can make two threats at once."),
    Consequence.FORCED_WIN: Text("Now the other side can force a win."),
}
# Translators: this and the next are written in a square. {n} is a number of moves.
_WIN_IN = Counted("win in {n}", "win in {n}")
_LOSS_IN = Counted("loss in {n}", "loss in {n}")
_DRAW = Text("draw")
# Translators: this and the next five are written in a square, so keep them short.
HINT_CAPTION = Text("hint")
BETTER_CAPTION = Text("better")
MISTAKE_CAPTION = Text("mistake")
YOURS_CAPTION = Text("your move")
TRAP_CAPTION = Text("trap")
PLAYED_CAPTION = Text("played")


def hint(position: Position) -> Hint:
    """A best square for the side on turn, and why. Raises ValueError on a finished game."""
    advice = advise(position)
    return Hint(advice.effect.square, reason(advice))


def reason(advice: Advice) -> str:
    effect = advice.effect
    if advice.reason is Reason.WINS:
        return _COMPLETES[LINES.index(effect.made[0])]()
    block = _BLOCKS[LINES.index(effect.blocked[0])]() if effect.blocked and not advice.traps else ""
    return paragraph(block, "" if advice.reason is Reason.BLOCKS else _REASONS[advice.reason]())


def suggestion(advice: Advice) -> str:
    return paragraph(_TRY[SQUARES.index(advice.effect.square)](), reason(advice))


def verdict(move: Move, judgement: Judgement) -> str:
    if judgement.verdict is Verdict.WON:
        return reason(explain(move.before, move.square))
    consequence = CONSEQUENCES[judgement.consequence]() if judgement.consequence else ""
    return paragraph(_VERDICTS[judgement.verdict](), consequence)


def square_name(square: Square) -> str:
    return _SQUARE_NAMES[SQUARES.index(square)]()


def where_it_leads(position: Position, worth: Worth) -> str:
    if worth.value is Value.DRAW:
        return _DRAW()
    return (_WIN_IN if worth.value is Value.WIN else _LOSS_IN)(worth.moves_to_end(position))
