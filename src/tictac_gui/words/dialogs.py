"""What Players, Scores, Review and Help say."""

from ..engine.classic.coach import Verdict
from .text import Text

# Translators: heads the choice of who has this symbol.
PLAYING = Text("Playing {symbol}")
PERSON = Text("Person")
SWAP_SIDES = Text("Swap Sides")

PRIZE = Text("Your prize: a new symbol!")
OWN_SYMBOL = Text("Pick one, or type your own.")
SYMBOL = Text("Symbol:")
# Translators: {symbol} is X or O.
PLAIN_LETTER = Text("Back to {symbol}")

STANDINGS = Text("Standings")
RECENT_GAMES = Text("Recent games")
RESULT = Text("Result")
# Translators: a date and time in digits. Put the parts in your language's order.
DATE = Text("{year}-{month}-{day} {time}")
# Translators: names cannot be inflected. A score such as "{winner} 1:0 {loser}" will do.
BEAT = Text("{winner} beat {loser}")
DREW = Text("{first} and {second} drew")
RENAME = Text("Rename")
NEW_NAME = Text("A new name for this player: {name}")
ASK_MERGE_PLAYERS = Text("Make these two one player?")
MERGE_PLAYERS_DETAIL = Text(
    'All the games and lessons of "{old}" will go to "{new}". This cannot be undone.'
)
DELETE_GAME = Text("Delete Game")
ASK_DELETE = Text("Delete this game for good?")
CLEAR_HISTORY = Text("Clear History")
ASK_CLEAR = Text("Clear the history?")
CLEAR_DETAIL = Text("Every past game, and so every score, will be deleted for good.")
BACK_UP = Text("Back Up")
# Translators: add the games of another file to these.
MERGE = Text("Merge")
EXPORT = Text("Export")
NOT_DONE = Text("That could not be done.")
ASK_REPLACE = Text("Replace this file?")
WORKING = Text("Working...")
FOLDER = Text("Folder:")
FILE_NAME = Text("File name:")
FILE_TYPE = Text("Type:")
ALL_FILES = Text("All files")
OPEN = Text("Open")
SAVE = Text("Save")

SQUARE = Text("Square")
NOTE = Text("Note")
VERDICTS = {
    Verdict.THREW_WIN: Text("missed a win"),
    Verdict.THREW_DRAW: Text("not safe"),
    Verdict.SLOWER_WIN: Text("a slower win"),
    Verdict.MISSED_BLOCK: Text("missed a block"),
}
MOVE_BY = Text("Move {number}: {player}")
# Translators: opens the learner's own mistakes as puzzles.
PRACTISE = Text("Practise This")
BACK = Text("Back")

RULES_HEADING = Text("Rules")
RULES = Text(
    "Take turns to mark an empty square. The first with three in a row, across, down or "
    "diagonally, wins, and may choose a new symbol. A full board with no line is a draw."
)
MOVING_HEADING = Text("Making a move")
MOVING = Text(
    "Click the board or your keypad, or type. Each player has a block of keys, one on the left "
    "of the keyboard and one on the right. The arrows work too, with Space or Enter."
)
EITHER_PLAYER = Text("Either player")
SHORTCUTS = Text("Shortcuts")
VERSION = Text("Version {version}")
