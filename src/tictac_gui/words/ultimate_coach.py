"""What the coach says of Ultimate, in words that a ten-year-old can read."""

from enum import Enum

from ..engine.analysis import Finding
from ..engine.classic.rules import SQUARES
from ..engine.rules import Square
from ..engine.ultimate.reasons import Consequence, Point, Price, Remark, Verdict
from ..engine.ultimate.rules import split
from .common import NOBODY_CAN_WIN
from .game_words import Voice
from .languages import Counted, Text, paragraph
from .ultimate_play import SENDS_TO

_TRY_MARKED = Text("Try the marked square.")
_SENTENCES: dict[Enum, Text] = {
    # Translators: {mover} is the symbol of whoever moves, such as X, and {other} the other one.
    Point.WINS_GAME: Text("This move wins a small board, and the game."),
    Point.FORCES_WIN: Text("After this move, {other} cannot stop {mover} from winning."),
    Point.GAME_IS_LOST: Text(
        "{other} can win whatever {mover} does, but may still make a mistake."
    ),
    Point.NOBODY_CAN_WIN: NOBODY_CAN_WIN,
    Point.ONLY_MOVE: Text("There is no other move."),
    Point.ONLY_SAFE_MOVE: Text("Every other move loses."),
    Point.HOLDS_DRAW: Text("This move is safe: with care, {mover} will not lose."),
    Point.WINS_BOARD: Text("This move wins a small board."),
    Point.ONLY_ONE_TO_GIVE_NOTHING: Text(
        "Every other move gives {other} a small board or a free move."
    ),
    Point.BLOCKS_BOARD: Text("This move stops {other} from winning this small board."),
    Point.BLOCKS_ONE_LINE: Text("This move blocks one of {other}'s lines in this small board."),
    Point.MAKES_TWO: Text("This move makes two in a row in this small board."),
    Point.SENDS_SAFELY: Text("After this move, {other} cannot win a small board at once."),
    Point.GIVES_NO_FREE_MOVE: Text("This move gives {other} no free move."),
    Point.SENDS_INTO_A_TRAP: Text(
        "This move sends {other} where every square gives {mover} a small board or a free move."
    ),
    Point.SENDS_WHERE_THEY_HAVE_NOTHING: Text(
        "This move sends {other} to a small board with no {other} in it yet."
    ),
    Point.SENDS_WHERE_THEY_MAKE_NO_TWO: Text(
        "This move sends {other} to a small board where {other} cannot make two in a row."
    ),
    Point.SPOILS_A_LINE: Text("This move spoils a line that {other} has begun."),
    Point.WORKS_ON_A_LINE_OF_BOARDS: Text(
        "This small board can help {mover} to get three small boards in a row."
    ),
    Point.TAKES_CENTRE: Text("The centre of a small board lies on four of its lines."),
    Point.AS_GOOD_AS_OTHERS: Text("Several moves are about as good here."),
    Point.LOOKS_BETTER: Text("This move seems to leave {mover} the better chance."),
    Price.TAKING_LOSES: Text("Winning a small board now would lose the game."),
    Price.TAKING_HANDS_OVER: Text("Winning a small board now would let {other} win one too."),
    Price.TAKING_GIVES_FREE_MOVE: Text("Winning a small board now would give {other} a free move."),
    Price.TAKING_IS_WORTH_LESS: Text(
        "{mover} could win a small board now, but this move looks better."
    ),
    Price.EVERY_MOVE_GIVES: Text("{other} can win a small board next, but every move allows that."),
    Price.GIVES_A_USELESS_BOARD: Text(
        "{other} can win a small board next, but cannot use it for a line."
    ),
    Price.GIVES_AND_GETS: Text(
        "{other} can win a small board next, but then {mover} gets one too, or a free move."
    ),
    Price.GIVING_IS_WORTH_IT: Text(
        "{other} can win a small board next, but the other moves look worse."
    ),
    Price.WIN_IS_WORTH_IT: Text("{mover} gives up a small board, because the game is worth more."),
    Verdict.WON: Text("This move wins the game."),
    Verdict.DREW: NOBODY_CAN_WIN,
    Verdict.GOOD: Text("A good move."),
    Verdict.KEPT_WIN: Text("A good move, on the way to a win."),
    Verdict.ALREADY_LOST: Text("Now only a mistake by {other} can save {mover}."),
    Verdict.NOT_THE_BEST: Text("Another move looks a little better."),
    Verdict.SLOWER_WIN: Text("This move still wins, but another would win at once."),
    Verdict.TOO_HARD_TO_SEE: Text(
        "This move turned out badly, but that was too hard to see. Hint would have played it too."
    ),
    Verdict.MISSED_WIN: Text("This move lets a win get away."),
    Verdict.GAVE_FREE_MOVE: Text("This move gives {other} a free move, in any open small board."),
    Verdict.HANDED_OVER_BOARD: Text(
        "This move sends {other} to a small board that {other} can win."
    ),
    Verdict.MISSED_BOARD: Text("This move misses a small board that {mover} could win."),
    Verdict.MISSED_BLOCK: Text("This move does not block {other}, who has two in a row."),
    Verdict.ALLOWED_STRONG_REPLY: Text("After this move, {other} has a very good move."),
    Consequence.NOW_LOST: Text("Now {other} can win, whatever {mover} does."),
    Consequence.WIN_AT_ONCE: Text("Now {other} can win the game with one move."),
    Consequence.NOW_DRAWN: Text("Now the game can end in a draw."),
    Consequence.SEEMS_COSTLY: Text("{other} probably has a much better chance now."),
    Remark.NOT_A_BOARD: Text("This move does not win a small board."),
    Remark.NOT_THE_GAME: Text(
        "This move does not win the game: you need three small boards in a row."
    ),
    Remark.THEY_TAKE_BOARD: Text("Now {other} wins a small board."),
    Remark.THEY_TAKE_GAME: Text("Now {other} wins the game."),
    Remark.STILL_WINNING: Text("{other} has answered, and you can still win. Go on!"),
}
# These take the place of those above when the moves to the win have been counted.
_COUNTED_SENTENCES: dict[Enum, Counted] = {
    # Translators: here and below, {n} counts the winner's own moves.
    Point.FORCES_WIN: Counted(
        "{mover} wins in {n} move, whatever {other} does.",
        "{mover} wins in {n} moves, whatever {other} does.",
    ),
    Verdict.MISSED_WIN: Counted(
        "This move misses a win in {n} move.", "This move misses a win in {n} moves."
    ),
    Verdict.ALLOWED_WIN: Counted(
        "This move lets {other} win in {n} move.", "This move lets {other} win in {n} moves."
    ),
}
_LABELS: dict[Enum, Text] = {
    Verdict.MISSED_WIN: Text("Missed a win"),
    # Translators: these are rows in a list of moves, and say what a move did. Keep them short.
    Verdict.ALLOWED_WIN: Text("Allowed a win"),
    Verdict.GAVE_FREE_MOVE: Text("Gave a free move"),
    Verdict.HANDED_OVER_BOARD: Text("Gave away a small board"),
    Verdict.MISSED_BOARD: Text("Missed a small board"),
    Verdict.MISSED_BLOCK: Text("Missed a block"),
    Verdict.ALLOWED_STRONG_REPLY: Text("Allowed a very good move"),
    Verdict.NOT_THE_BEST: Text("Not the best move"),
    Verdict.SLOWER_WIN: Text("A slower win"),
    Verdict.TOO_HARD_TO_SEE: Text("Too hard to see"),
}


def explain(finding: Finding, voice: Voice) -> str:
    blanks = voice._asdict()
    if finding.reason is Remark.SENDS_TO:
        _, board = split(finding.square)
        first = SENDS_TO[SQUARES.index(board)]()
    elif finding.moves:
        first = _COUNTED_SENTENCES[finding.reason](finding.moves, **blanks)
    else:
        first = _SENTENCES[finding.reason](**blanks)
    return paragraph(first, *(_SENTENCES[aside](**blanks) for aside in finding.asides))


def point_at(_square: Square) -> str:
    return _TRY_MARKED()


def label(finding: Finding) -> str:
    if finding.reason is Verdict.ALLOWED_STRONG_REPLY and Consequence.NOW_LOST in finding.asides:
        return _LABELS[Verdict.ALLOWED_WIN]()
    return _LABELS[finding.reason]() if finding.reason in _LABELS else ""
