"""What Learn says. It is written for a seven-year-old."""

from ..engine.classic.puzzles import Topic
from .languages import Counted, Text

TITLES = {
    Topic.WIN: Text("Three in a row"),
    Topic.BLOCK: Text("Block"),
    Topic.FORK: Text("Make a fork"),
    Topic.STOP_FORK: Text("Stop a fork"),
    Topic.FIRST_MOVE: Text("Your first move"),
    Topic.TEST: Text("Never lose: the test"),
    Topic.OWN_GAMES: Text("Your own games"),
}
# Those of the lessons are the rules of `by_the_rules`, in its order.
INTRODUCTIONS = {
    Topic.WIN: Text("If you have two in a row, take the third square and win."),
    # Translators: here and below, "they" is the other player.
    Topic.BLOCK: Text("If you cannot win, and they have two in a row, block them."),
    Topic.FORK: Text(
        "A fork is two ways to win at once. If there is nothing to win or block, make a fork."
    ),
    Topic.STOP_FORK: Text(
        "If they could make a fork, make two in a row, so that they have to block. "
        "Look first: their block must not make the fork!"
    ),
    Topic.FIRST_MOVE: Text(
        "When you start, or no other rule fits, take the centre. If it is taken, take a corner."
    ),
    Topic.TEST: Text(
        "Show where you would go, as X and as O. Wins and blocks are made for you. "
        "Pass, and nobody can beat you."
    ),
    Topic.OWN_GAMES: Text("These puzzles come from games that you played. Find a better move!"),
}
TASKS = {
    Topic.WIN: Text("You are {symbol}. Get three in a row."),
    Topic.BLOCK: Text("You are {symbol}. Block them."),
    Topic.FORK: Text("You are {symbol}. Make a fork."),
    Topic.STOP_FORK: Text("You are {symbol}. Stop their fork."),
    Topic.FIRST_MOVE: Text("You are {symbol}. Make your first move."),
    Topic.TEST: Text("You are {symbol}. Where do you go?"),
    Topic.OWN_GAMES: Text("You are {symbol}. Find a better move."),
}
# Translators: puzzles solved, out of those that finish the lesson.
PROGRESS = Text("{solved} of {goal}")
DONE = Text("done")
PASSED = Text("passed")
# Translators: how many of the learner's mistakes are left to put right. Keep it short.
TO_FIX = Counted("{n} to fix", "{n} to fix")

RIGHT = Text("Yes!")
WRONG = Text("Not quite")
LESSON_DONE = Text("Lesson done!")
COMES_BACK = Text("This puzzle will come back later.")
SEEN_BEFORE = Text("You have met this one before.")
NOT_A_LINE = Text("That is not three in a row.")
NOT_A_FORK = Text("That is not a fork: you need two ways to win.")
NOT_THE_CENTRE = Text("That can work too, but the centre is the easiest start.")
THEY_WIN = Text("Now {symbol} gets three in a row.")
THEY_FORK = Text("Now {symbol} makes a fork, and you can block only one line.")
GO_BACK = Text("Practise the lesson once more, and then start the test again.")
NOTHING_TO_FIX = Text("There is nothing to fix. If you slip in a game, it becomes a puzzle here.")
TEST_PASSED = Text("You cannot be beaten!")
PROOF = Counted(
    "Your answers were tried in the {n} game that can happen, and you did not lose!",
    "Your answers were tried in all {n} games that can happen, and you did not lose one!",
)
# Translators: a small badge for whoever has passed the test. Keep it short.
BADGE = Text("Never loses")

START = Text("Start")
NEXT = Text("Next")
NEXT_LESSON = Text("Next Lesson")
TO_THE_LESSON = Text("To the Lesson")
TRY_AGAIN = Text("Try Again")
# Translators: also a word to type in the console.
SHOW_ME = Text("Show Me")

ASK_LEARNER = Text("What is your name?")
WHO_LEARNS = Text("Who is learning?")
START_OVER = Text("Start Over")
ASK_START_OVER = Text("Start over?")
START_OVER_DETAIL = Text('The lessons and the test of "{name}" go back to the beginning.')
NO_LEARNERS = Text("Nobody has started the lessons yet.")
