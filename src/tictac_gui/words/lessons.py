"""What Learn says in every game. It is written for a seven-year-old."""

from .languages import Counted, Text

OWN_GAMES = Text("Your own games")
OWN_GAMES_INTRODUCTION = Text("These puzzles come from games that you played. Find a better move!")
OWN_GAMES_TASK = Text("You are {symbol}. Find a better move.")
# Translators: puzzles solved, out of those that finish the lesson.
PROGRESS = Text("{solved} of {goal}")
# xgettext: no-python-format
PERCENT = Text("{percent}%")
# Translators: how many puzzles the learner has got right. Keep it short.
SOLVED = Counted("{n} solved", "{n} solved")
DIFFICULTY = Text("Difficulty {rank} of {top}.")
DONE = Text("done")
PASSED = Text("passed")
# Translators: how many of the learner's mistakes are left to put right. Keep it short.
TO_FIX = Counted("{n} to fix", "{n} to fix")

RIGHT = Text("Yes!")
WRONG = Text("Not quite")
NEARLY = Text("That can work too")
THE_ANSWER = Text("The answer")
NO_OTHER = Text("No other puzzle is left here. You can try the same one again.")
LESSON_DONE = Text("Lesson done!")
YOU_KNOW = Text("Now you know this rule:")
COMES_BACK = Text("This puzzle will come back later.")
SEEN_BEFORE = Text("You have met this puzzle before.")
LAST_CHANCE = Text("One more miss, and the test starts again.")
GO_BACK = Text("Do the lesson once more, and then start the test again.")
NOTHING_TO_FIX = Text(
    "There is nothing to fix. A mistake in one of your games becomes a puzzle here."
)
SEARCHING = Text("Looking through your games...")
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
# Translators: heads a column with the highest level that each learner has won against.
LEVEL_BEATEN = Text("Level beaten")
NO_LEARNERS = Text("Nobody has started the lessons yet.")
