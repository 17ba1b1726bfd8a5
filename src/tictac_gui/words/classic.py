"""What is said only of the classic game, in words that a child can follow."""

from collections.abc import Sequence
from enum import Enum

from ..engine.analysis import Finding
from ..engine.classic.coach import Consequence, Reason, Verdict
from ..engine.classic.puzzles import Miss, Topic
from ..engine.classic.rules import LINES, SQUARES, Position, threats
from ..engine.course import Puzzle
from ..engine.rules import Square
from . import console, lessons
from .game_words import GameWords, TopicWords, Voice, rows_in_words
from .languages import Text, paragraph

NAME = Text("Classic")
RULES = Text(
    "Take turns to mark an empty square. The first with three in a row, across, down or "
    "diagonally, wins, and may choose a new symbol. A full board with no line is a draw."
)
GOAL = Text("Get three in a row to win.")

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
    # Translators: "this move" is one that is marked on the board. These are no orders.
    Text("This move completes the top row, and wins."),
    Text("This move completes the middle row, and wins."),
    Text("This move completes the bottom row, and wins."),
    Text("This move completes the left column, and wins."),
    Text("This move completes the middle column, and wins."),
    Text("This move completes the right column, and wins."),
    Text("This move completes the diagonal from top left, and wins."),
    Text("This move completes the diagonal from top right, and wins."),
)
_BLOCKS = (
    Text("This move blocks the top row."),
    Text("This move blocks the middle row."),
    Text("This move blocks the bottom row."),
    Text("This move blocks the left column."),
    Text("This move blocks the middle column."),
    Text("This move blocks the right column."),
    Text("This move blocks the diagonal from top left."),
    Text("This move blocks the diagonal from top right."),
)
_ABOUT_A_LINE: dict[Enum, tuple[Text, ...]] = {
    Reason.WINS: _COMPLETES,
    Reason.BLOCKS: _BLOCKS,
    Reason.BLOCKS_BUT_LOSES: _BLOCKS,
    Reason.BLOCKS_ONE_OF_SEVERAL: _BLOCKS,
}
# These follow the sentence about a line, where there is one.
_SENTENCES: dict[Enum, Text] = {
    # Translators: {mover} is the symbol of whoever moves, such as X, and {other} the other one.
    Reason.BLOCKS_ONE_OF_SEVERAL: Text("But {other} has a fork, and one block is not enough."),
    Reason.BLOCKS_BUT_LOSES: Text("But {other} can still win by making no mistake."),
    Reason.HOLDS_OUT: Text("{other} can win whatever {mover} does, but may still make a mistake."),
    Reason.FORKS: Text("This move makes a fork: two ways to win, and {other} can block only one."),
    Reason.SETS_UP_WIN: Text("This move prepares a fork that {other} cannot stop."),
    Reason.OPENS_IN_CORNER: Text("A corner is a good start: only the centre is safe for {other}."),
    Reason.CENTRE_AFTER_CORNER: Text("{other} began in a corner, so only the centre is safe."),
    Reason.TAKES_CENTRE: Text("The centre lies on four lines, more than any other square."),
    Reason.CORNER_AFTER_CENTRE: Text("{other} began in the centre, so any corner is safe."),
    Reason.STOPS_FORK: Text("This move spoils the fork that {other} could have made."),
    Reason.STOPS_FORK_BY_THREAT: Text(
        "This move makes two in a row. {other} has to block, and has no time for a fork."
    ),
    Reason.KEEPS_DRAW: Text("This move is safe: with care, {mover} will not lose."),
    Verdict.THREW_WIN: Text("This move lets a win get away."),
    Verdict.THREW_DRAW: Text("This move is not safe."),
    Verdict.WON: Text("This move makes three in a row, and wins."),
    Verdict.DREW: Text("The board is full, and the game is a draw."),
    Verdict.SLOWER_WIN: Text("This move still wins, but another would win at once."),
    Verdict.MISSED_BLOCK: Text("The game was already lost, but this move also misses a block."),
    Verdict.KEPT_WIN: Text("A good move, on the way to a win."),
    Verdict.KEPT_DRAW: Text("A good, safe move."),
    Verdict.ALREADY_LOST: Text("Now only a mistake by {other} can save {mover}."),
    Consequence.DRAW: Text("Now the game can end in a draw."),
    Consequence.WIN_AT_ONCE: Text("Now {other} can get three in a row."),
    Consequence.FORK: Text("Now {other} can make a fork."),
    Consequence.FORCED_WIN: Text("Now {other} can prepare a fork, and win."),
    Miss.NOT_A_LINE: Text("That is not three in a row."),
    Miss.NOT_A_FORK: Text("That is not a fork: you need two ways to win."),
    Miss.NOT_THE_CENTRE: Text("But the centre is the easiest start."),
    Miss.THEY_WIN: Text("Now {other} gets three in a row."),
    Miss.THEY_FORK: Text("Now {other} makes a fork, and {mover} can block only one line."),
}
_LABELS: dict[Enum, Text] = {
    # Translators: this and the next three are rows in a list of moves.
    Verdict.THREW_WIN: Text("Missed a win"),
    Verdict.THREW_DRAW: Text("Not safe"),
    Verdict.SLOWER_WIN: Text("A slower win"),
    Verdict.MISSED_BLOCK: Text("Missed a block"),
}

# The lessons' introductions are the rules of `by_the_rules`, in its order.
_TOPICS: dict[Enum, TopicWords] = {
    Topic.WIN: TopicWords(
        Text("Three in a row"), Text("If you have two in a row, take the third square and win.")
    ),
    Topic.BLOCK: TopicWords(
        Text("Block"),
        Text("If you cannot win, and the other player has two in a row, block that line."),
    ),
    Topic.FORK: TopicWords(
        Text("Make a fork"),
        Text(
            "A fork is two ways to win at once. If there is nothing to win or block, make a fork."
        ),
    ),
    Topic.STOP_FORK: TopicWords(
        Text("Stop a fork"),
        Text(
            "If the other player could make a fork, make two in a row that must be blocked. "
            "Look first: the block must not make the fork!"
        ),
    ),
    Topic.FIRST_MOVE: TopicWords(
        Text("Your first move"),
        Text(
            "When you start, or no other rule fits, take the centre. "
            "If the centre is taken, take a corner."
        ),
    ),
    Topic.TEST: TopicWords(
        Text("Never lose: the test"),
        Text(
            "Show where you would go, as X and as O. Wins and blocks are made for you. "
            "Pass, and nobody can beat you. A third miss starts the test again."
        ),
    ),
    Topic.OWN_GAMES: TopicWords(lessons.OWN_GAMES, lessons.OWN_GAMES_INTRODUCTION),
}
_TASKS: dict[Enum, Text] = {
    Topic.WIN: Text("You are {symbol}. Get three in a row."),
    Topic.BLOCK: Text("You are {symbol}. Block {other}."),
    Topic.FORK: Text("You are {symbol}. Make a fork."),
    Topic.STOP_FORK: Text("You are {symbol}. Do not let {other} make a fork."),
    Topic.FIRST_MOVE: Text("You are {symbol}. Make your first move."),
    Topic.TEST: Text("You are {symbol}. Where do you go?"),
    Topic.OWN_GAMES: lessons.OWN_GAMES_TASK,
}


def explain(finding: Finding, voice: Voice) -> str:
    sentences = []
    if finding.reason in _ABOUT_A_LINE:
        by_line = _ABOUT_A_LINE[finding.reason]
        sentences.append(by_line[LINES.index(finding.lines[0])]())
    for reason in (finding.reason, *finding.asides):
        if reason in _SENTENCES:
            sentences.append(_SENTENCES[reason](**voice._asdict()))
    return paragraph(*sentences)


def point_at(square: Square) -> str:
    return _TRY[SQUARES.index(square)]()


def label(finding: Finding) -> str:
    return _LABELS[finding.reason]() if finding.reason in _LABELS else ""


def task(puzzle: Puzzle, voice: Voice) -> str:
    return _TASKS[puzzle.goal](symbol=voice.mover, other=voice.other)


def in_words(position: Position, symbols: Sequence[str], _part: Square | None) -> list[str]:
    return rows_in_words(position, symbols)


def dangers(position: Position, symbols: Sequence[str]) -> list[str]:
    """Say where the side that has just moved could win next."""
    mover = position.turn.other
    gaps = {} if position.outcome else threats(position, mover)
    return [
        console.COULD_WIN_AT(player=symbols[mover.value], row=row + 1, column=col + 1)
        for row, col in gaps
    ]


WORDS = GameWords(
    name=NAME,
    rules=RULES,
    rules_in_brief=GOAL,
    explain=explain,
    point_at=point_at,
    label=label,
    in_words=in_words,
    dangers=dangers,
    topics=_TOPICS,
    task=task,
)
