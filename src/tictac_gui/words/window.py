"""What the window, its menus and its dialogs say."""

from ..engine.rules import Side
from .languages import Counted, Text

# Translators: {symbol} is a character such as X.
SYMBOLS_TURN = Text("{symbol}'s turn")
NAMES_TURN = Text("{name}'s turn ({symbol})")
DRAW = Text("It's a draw")
YOUR_TURN = Text("Your turn")
THINKING = Text("Thinking...")
SEE_REVIEW = Text("Good try! Review shows where the game turned.")
BEAT_LEVEL = Text("You beat this level without help!")
BEAT_EVERY_LEVEL = Text("You beat the highest level without help!")
TOUGH_LEVEL = Text("This level is tough. Try an easier level first.")
# Translators: a button. {level} is a name such as Easy, or a level with its number.
TRY_LEVEL = Text("Try {level}")
# Translators: beside a level that this player has won against. Keep it short.
BEATEN = Text("beaten")
END_AS_DRAW = Text("New Game ends this game as a draw.")
PRACTICE = Text("Practice: this game is not counted.")
END_PRACTICE = Text("End Practice")
NOT_COUNTED = Text("The sides or the level changed during this game, so the game is not counted.")
# Translators: names cannot be inflected. "{first} - {second}" will do.
PAIR = Text("{first} against {second}")
# Translators: {pair} is the sentence above, and {button} is what a button in view says.
KEPT_PRESS = Text("Game kept: {pair}. To go back, press {button}.")
# Translators: the name is at the top of a player's card, and opens a list.
KEPT_CLICK = Text("Game kept: {pair}. To go back, click a name.")
# Translators: heads a list of pairs, who each have a game to finish.
GAMES_WAITING = Text("Games waiting")
AGAINST_COMPUTER = Text("{name} against the computer")
ANOTHER_NAME = Text("New name")
CHANGED_ELSEWHERE = Text("This game has changed in another window.")
MATCH_NOT_OVER = Text("The match is not over.")
ASK_END_MATCH = Text("Are you sure you want to end this match?")
ASK_DROP_GAME = Text("Drop an unfinished game?")
DROP_GAME_DETAIL = Text(
    "Two players can have only one game waiting. With the new name, this one is lost: {pairs}."
)

# Translators: a match that ends once someone has won most of {length} games.
BEST_OF = Text("Best of {length}")
MATCH_GAME = Text("Best of {length} · game {number}")
MATCH_WINS = Counted("{n} win in this match", "{n} wins in this match")
MATCH_WON = Text("{player} wins the match!")
MATCH_SCORE = Text("The final score is {won}–{lost}. New Game starts another match.")

CHOOSE_SYMBOL = Text("Choose a new symbol")

GAME = Text("Game")
NEW_GAME = Text("New Game")
MATCH = Text("Match")
SINGLE_GAMES = Text("Single Games")
TAKE_TURNS = Text("Take turns opening")
PLAYERS = Text("Players")
SCORES = Text("Scores")
TOURNAMENT = Text("Tournament")
# Translators: the window for players that pupils have written.
PROGRAMS = Text("Programs")
SAVED_GAMES = Text("Saved Games")
RESET_SCORE = Text("Reset Score")
# Translators: a noun. It names a menu.
MOVE = Text("Move")
REDO = Text("Redo")
COPY_GAME = Text("Copy Game")
PASTE_GAME = Text("Paste Game")
COPIED = Text("The game is copied. Paste the text into a message.")
# Translators: going through a game, move by move.
REVIEW = Text("Review")
OPPONENT = Text("Opponent")
TWO_PLAYERS = Text("Two Players")
VIEW = Text("View")
SHOW_VALUES = Text("Show where each move leads")
KEY_LETTERS = Text("Key Letters")
ANIMATIONS = Text("Animations")
# Translators: the look or the language that the desktop has.
SYSTEM = Text("System")
LOOKS = {
    "system": SYSTEM,
    "light": Text("Light"),
    "dark": Text("Dark"),
    "high contrast": Text("High Contrast"),
}
LANGUAGE = Text("Language")
KEYBOARD = Text("Keyboard")
FULL_SCREEN = Text("Full Screen")
WINDOW = Text("Window")
LEARN = Text("Learn")
RULES_AND_KEYS = Text("Rules and Keys")
ABOUT = Text("About")

OK = Text("OK")
CANCEL = Text("Cancel")
CLOSE = Text("Close")

NOT_OVER = Text("The game is not over.")
ASK_NEW_GAME = Text("Are you sure you want to start a new game?")
END_GAME = Text("End the game")
ASK_END_GAME = Text("Are you sure you want to end the game?")
ASK_RESET = Text("Reset the score?")
RESET_DETAIL = Text("These two players go back to zero. Past games stay in Scores.")

ILLEGAL_MOVE = Text("Illegal move")
GAME_OVER = Text("The game is over.")
PLAY_AGAIN = Text("Press New Game to play again.")
NOT_YOUR_TURN = Text("It is not {symbol}'s turn.")
MOVES_NEXT = {
    Side.X: Text("{player} moves next, with the keypad on the left."),
    Side.O: Text("{player} moves next, with the keypad on the right."),
}
COMPUTERS_KEYPAD = Text("That is the computer's keypad.")
CHOOSE_EMPTY = Text("{player}, choose an empty square.")

ERROR = Text("Something went wrong.")


# Translators: heads the choice of who has this symbol.
PLAYING = Text("Playing {symbol}")
PERSON = Text("Person")
SWAP_SIDES = Text("Swap Sides")
# Translators: a box to tick, for someone who has just typed their name in place of "Player 1".
THESE_ARE_MINE = Text("These are mine: the games, prize and lessons so far")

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
CLEAR_DETAIL = Text(
    "Every finished game and every score will be deleted for good. "
    "Unfinished games, lessons, and your own backups and exports stay."
)
BACK_UP = Text("Back Up")
# Translators: add the games of another file to these.
MERGE = Text("Merge")
EXPORT = Text("Export")
ASK_SEPARATOR = Text("What does your spreadsheet expect between columns?")
SEPARATORS = {",": Text("Comma"), ";": Text("Semicolon")}
NOT_DONE = Text("That could not be done.")
ASK_REPLACE = Text("Replace this file?")
WORKING = Text("Working...")
FOLDER = Text("Folder:")
FILE_NAME = Text("File name:")
FILE_TYPE = Text("Type:")
ALL_FILES = Text("All files")
OPEN = Text("Open")
SAVE = Text("Save")

RULES_HEADING = Text("Rules")
MOVING_HEADING = Text("Making a move")
MOVING = Text(
    "Click the board or your keypad, or type. Each player has a block of keys, one on the left "
    "of the keyboard and one on the right. The arrows work too, with Space or Enter."
)
EITHER_PLAYER = Text("Either player")
SHORTCUTS = Text("Shortcuts")
VERSION = Text("Version {version}")
