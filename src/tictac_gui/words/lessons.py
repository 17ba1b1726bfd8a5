"""What Learn says. It is written for a seven-year-old."""

from ..engine.classic.puzzles import Lesson
from .text import Counted, Text

TITLES = {
    Lesson.WIN: Text("Three in a row"),
    Lesson.BLOCK: Text("Block"),
    Lesson.FORK: Text("Two threats at once"),
    Lesson.STOP_FORK: Text("Stop the trap"),
    Lesson.FIRST_REPLY: Text("The first reply"),
    None: Text("Never lose: the test"),
}
INTRODUCTIONS = {
    Lesson.WIN: Text("Do you have two in a line, and is the third square free? Take it and win!"),
    Lesson.BLOCK: Text(
        "Two in a line with a free square is a threat. If they have one, take that square first."
    ),
    Lesson.FORK: Text(
        "One move can make two threats. That is a fork: they can block only one, so you win."
    ),
    Lesson.STOP_FORK: Text(
        "They want a fork too! Spoil it, or make a threat that they must block somewhere safe."
    ),
    Lesson.FIRST_REPLY: Text(
        "If they start, take the centre. If they start in the centre, take a corner."
    ),
    None: Text(
        "Show how you play against every reply. Wins and blocks are made for you. "
        "Pass, and nobody can beat you."
    ),
}
TASKS = {
    Lesson.WIN: Text("You are {symbol}. Get three in a row."),
    Lesson.BLOCK: Text("You are {symbol}. Block the threat."),
    Lesson.FORK: Text("You are {symbol}. Make two threats at once."),
    Lesson.STOP_FORK: Text("You are {symbol}. Stop the trap."),
    Lesson.FIRST_REPLY: Text("You are {symbol}. Find a safe reply."),
    None: Text("You are {symbol}. Where do you go?"),
}
QUESTION = Text("Question {number}")
# Translators: puzzles solved, out of those that finish the lesson.
PROGRESS = Text("{solved} of {goal}")
DONE = Text("done")
PASSED = Text("passed")

RIGHT = Text("Yes!")
LESSON_DONE = Text("Lesson done!")
COMES_BACK = Text("This puzzle will come back later.")
NOT_A_LINE = Text("That is not three in a row.")
NO_THREAT = Text("That makes no threat.")
ONE_THREAT = Text("That makes only one threat, and {symbol} blocks it.")
THEY_WIN = Text("Now {symbol} gets three in a row.")
THEY_FORK = Text("Now {symbol} makes two threats at once, and you can block only one.")
TEST_LOST = Text("That move loses: {symbol} wins like this. The test starts again.")
TEST_PASSED = Text("You cannot be beaten!")
PROOF = Counted(
    "This is a proof: your answers, with win and block, do not lose the {n} possible game.",
    "This is a proof: your answers, with win and block, lose none of the {n} possible games.",
)

START = Text("Start")
NEXT = Text("Next")
NEXT_LESSON = Text("Next Lesson")
TRY_AGAIN = Text("Try Again")
# Translators: also a word to type in the console.
SHOW_ME = Text("Show Me")
