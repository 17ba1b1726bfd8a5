"""What Review says, and what is said of a game that is copied or pasted."""

from .languages import Text

WHO_WAS_AHEAD = Text("Who was ahead")
MOVES_THAT_MATTERED = Text("The moves that mattered")
# Translators: the move that settled who won. Keep it short.
TURNING_POINT = Text("The turning point")
MOVE_BY = Text("Move {number}: {player}")
THE_START = Text("Before the first move")
# Translators: a what-if is moves that are tried in Review.
WHAT_IF_MOVE = Text("What if, move {number}: {player}")
TRY_A_SQUARE = Text("Click a free square to try a move.")
FIND_BETTER = Text("Can you find a better move? Click a square.")
FOUND_BETTER = Text("Yes, that is better! You can play on.")
# Translators: {button} is what a button in view says.
NOT_BETTER = Text("Not quite. Press {button} to try again.")
PLAY_IT_OUT = Text("Press {button} again to see it played.")
# Translators: a heading. Its reason follows, such as "This move blocks the top row."
BETTER_AT = Text("Better: row {row}, column {column}.")
# Translators: this and the next are written in a square, so keep them short.
BETTER_CAPTION = Text("better")
PLAYED_CAPTION = Text("played")

# Translators: keep these buttons short.
BACK_TO_GAME = Text("Back to Game")
PLAY_FROM_HERE = Text("Play From Here")
BACK = Text("Back")
# Translators: plays the game's moves by itself, like a film.
REPLAY = Text("Replay")
STOP = Text("Stop")

# Translators: a line of a copied game. Moves such as "55 44" follow it.
MOVES_LABEL = Text("Moves (row and column):")
NOT_PASTED = Text("No game could be pasted.")
NO_MOVES = Text("The text has no moves. A move is a row and a column, such as 22.")
TOO_LONG = Text("The text is too long: the limit is {most} characters.")
# Translators: {move} is a row and a column, such as 22. The cause follows.
CANNOT_BE_PLAYED = Text("Move {number} ({move}) cannot be played.")
MOVES_ARE_MISSING = Text("The moves do not end as the text says, so some may be missing.")
NOT_A_MOVE = Text("A move is two digits: a row and a column.")
