"""What the main window and its menus say."""

from ..engine.rules import Side
from .text import Counted, Text

# Translators: {symbol} is a character such as X.
SYMBOLS_TURN = Text("{symbol}'s turn")
NAMES_TURN = Text("{name}'s turn ({symbol})")
DRAW = Text("It's a draw")
YOUR_TURN = Text("Your turn")
THINKING = Text("Thinking...")
SEE_REVIEW = Text("Review shows where the game turned.")
NOT_COUNTED = Text("The players changed during this game, so it is not counted.")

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
SAVED_GAMES = Text("Saved Games")
RESET_SCORE = Text("Reset Score")
# Translators: a noun. It names a menu and a narrow column.
MOVE = Text("Move")
REDO = Text("Redo")
# Translators: going through a finished game, move by move.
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
