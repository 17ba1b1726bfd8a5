"""What a program's report card says, and the comments of the first player."""

from ..engine.checks import Check
from .languages import Counted, Text
from .lessons import BADGE

TITLES = {
    # Translators: this and the next three say what a program does. They head narrow columns.
    Check.RUNS: Text("Runs"),
    Check.TAKES_WINS: Text("Takes wins"),
    Check.BLOCKS: Text("Blocks"),
    Check.MAKES_FORKS: Text("Makes forks"),
    Check.NEVER_LOSES: BADGE,
}
# Translators: beside "yes" and "no", for a check that no game failed but that is not proved.
PROBABLY = Text("probably")
# Translators: heads the column that has the number of checks that were passed.
PASSED = Text("Passed")
NOTES = Text("Notes")
# Translators: the highest level of the computer that a program has beaten.
LEVEL_BEATEN = Text("Level beaten")
CHECKS_PASSED = Text("{passed} of {total} checks")

# Translators: this and the next three stand beside a check that failed.
MISSED_IN = Counted("missed in {n} position", "missed in {n} positions")
FAILS_IN = Counted("fails in {n} position", "fails in {n} positions")
LOSES = Counted("loses {lost} of {n} game", "loses {lost} of {n} games")
HAS_A_FAULT = Text("has a fault")

# Translators: this and the next two go with a picture of the board. {symbol} is X or O.
A_LOSS = Text("A game that it loses, as {symbol}:")
WENT_WRONG_AT = Text("It went wrong at move {number}:")
TO_MOVE = Text("It plays {symbol} here.")
# Translators: {square} is like (2, 0). A reason follows, such as "This move blocks the top row."
PLAYED = Text("Played: {square}.")
BETTER = Text("Better: {square}.")
TO_TRY_AGAIN = Text("To try it again:")
IT_PRINTED = Text("It printed:")
MATCH_LOST = Text("Against {level}: {wins} won, {draws} drawn, {losses} lost.")

SLOWEST_MOVE = Text("Slowest move: {seconds} s.")
ANSWERS_VARY = Text("Its answers can vary, so no number of games is a proof.")
NOT_ALL_TRIED = Text("Not every game could be tried in full.")
CALLS_OURS = Text("It calls the game's own {names}.")
SAME_CODE = Text("Same code as: {names}.")
PRINTING_HELD_BACK = Text("The rest of what it prints is not shown.")

# Translators: these are help for a beginner. What is in braces is Python.
HELP_RETURN = Text("Every way through the function has to end with {code}.")
HELP_NUMBER = Text("Answer with a row and a column. For a number from 1 to 9, use {code}.")
HELP_FROM_ONE = Text("Count rows and columns from 0, and not from 1.")
HELP_SUBSCRIPT = Text("A position is not a list of rows. Use {code}.")
HELP_AT = Text("A square is one pair, so it needs two sets of brackets: {code}.")
HELP_LETTER = Text("A Side is never equal to a letter. For letters, use {code}.")
HELP_FLUSH = Text("Does the program flush its output after each move?")

# Translators: these are the comments in a pupil's first file. What is in braces is Python.
STARTER_RUN = Text("Change the function, and run this file to see its report card.")
STARTER_ROWS = Text('The board, as a list of rows. Each square is "X", "O" or " ".')
STARTER_ME = Text('Your letter: "X" or "O".')
STARTER_FREE = Text("The squares where you may play, each as (row, column), counted from 0.")
STARTER_SENT_TO = Text(
    "The small board that you must play in, such as (0, 2), or None if you may choose."
)
STARTER_TRY = Text("Try this first: if a move wins, play it. You can tell by {code}.")
STARTER_TRY_ULTIMATE = Text(
    "Try this first: if a move wins a small board, play it. You can tell by {code}."
)
STARTER_ANSWER = Text("Answer with one of those squares.")
STARTER_LEAVE = Text("Leave the rest as it is.")
STARTER_NO_GAME = Text("To check this file, start Tic-Tac-Toe and open it in Game > Programs.")
STARTER_WRITTEN = Text("{file} is ready. Edit it, and run it to see its report card.")
ALREADY_EXISTS = Text("{file} exists, so it is left alone. Choose another name.")
