"""What is said outside the window: in the console, of the launcher, and of a start that fails."""

from .languages import Counted, Text

WELCOME = Text(
    "Tic-Tac-Toe. At your move you can also type {hint}, {undo}, {board}, {help} or {quit}."
)
HOW_TO_MOVE = Text("Type a row and a column, each from 1 to {last}, such as: 2 3")
# Translators: {name} is the name of a square, such as "top left".
OR_A_NAME = Text("Or name a square, such as: {name}")
COMMANDS = Text(
    "Type {hint} for a good move, {undo} to take a move back, {board} for the board in words, "
    "or {quit} to stop."
)
HOW_TO_ANSWER = Text("Type {yes} or {no}, or {quit} to stop.")
HOW_TO_CHOOSE_SYMBOL = Text("Type one letter, digit or sign that the other player does not have.")
# Translators: a word to type in the console, to have the position read out.
BOARD = Text("board")
# Translators: {squares} is a list such as "X, empty, O".
ROW_IN_WORDS = Text("Row {row}: {squares}.")
EMPTY = Text("empty")
GOODBYE = Text("Thanks for playing!")

QUIT_AS_DRAW = Text("Type {quit} to end the game as a draw.")

ASK_NAME = Text("Player {number}, what is your name?")
ASK_ROW = Text("{player}, which row?")
ASK_COLUMN = Text("{player}, which column?")
# Translators: {board} is the name of the small board that has just been chosen.
ASK_SQUARE = Text("{player}, which square of this small board: {board}?")
ASK_PRIZE = Text("{name}, would you like a new symbol as your prize?")
ASK_SYMBOL = Text("Which symbol?")
ASK_AGAIN = Text("Play again?")

PLAYS = Text("{player} plays row {row}, column {column}.")
TRY = Text("Try row {row}, column {column}.")
NOTHING_TO_UNDO = Text("There is no move to undo.")
HAS_WON = Counted("{name} has won {n} time.", "{name} has won {n} times.")
TIE = Text("It's a tie.")
TURNING_POINT = Text("The turning point was move {number}: {player}, row {row}, column {column}.")
BETTER = Text("Better was row {row}, column {column}.")
NO_MISTAKE = Text("Neither side made a mistake.")
NEW_SYMBOL = Text("From now on you are {player}.")

UNREADABLE = Text("That answer has bytes that are not readable text (UTF-8).")
TOO_LONG = Text("That line is too long: the limit is {most} characters.")
NOT_YES_OR_NO = Text("{answer} is not {yes} or {no}.")
NOT_A_ROW = Text("{answer} is not a row. Type a number from 1 to {last}.")
NOT_A_COLUMN = Text("{answer} is not a column. Type a number from 1 to {last}.")
TOO_MANY_NUMBERS = Text("{answer} is more than a row and a column.")
ROW_IS_CHOSEN = Text("You have chosen the row already. Type just the column.")
NO_ANSWER = Text("You typed nothing.")

ASK_LESSON = Text("Which lesson? Type a number from 1 to {last}, or {quit}.")
NOT_A_LESSON = Text("{answer} is not a lesson.")
ASK_TO_GO_ON = Text("Press Enter to go on, or type {lessons} to choose another lesson.")
LEARN_COMMANDS = Text(
    "Type a row and a column, {show} for the answer, {board} for the board in words, "
    "{lessons} for the list, or {quit} to stop."
)
# Translators: a word to type in the console.
LESSONS = Text("Lessons")
COULD_WIN_AT = Text("{player} could win at row {row}, column {column}.")
NO_HELP_IN_TEST = Text("The test does not show its answers.")


# Translators: search words for the applications menu, each followed by a semicolon.
KEYWORDS = Text("noughts;crosses;tictactoe;")
INSTALLED = Text("Tic-Tac-Toe is in the applications menu: {file}")
REMOVED = Text("The launcher is removed.")
NOTHING_TO_REMOVE = Text("There was no launcher to remove.")
NO_LAUNCHER_FROM_STORE = Text(
    "The Microsoft Store's Python cannot add to the Start menu. "
    "Use Python from python.org, or make a shortcut to this command: {command}"
)
NO_LAUNCHER_ON_MACOS = Text("On macOS, drag the app to the Applications folder instead.")
FOLDER_NOT_UTF8 = Text("A launcher cannot name a folder whose name is not UTF-8.")

NO_TK = Text(
    "This Python has no Tk, which the window needs ({error}). "
    "Install Tk and start the game again, or play in a terminal with --console."
)
TK_ON_WINDOWS = Text('Run the installer of Python again, and tick "tcl/tk and IDLE".')
NO_DISPLAY = Text(
    "The window cannot be opened: {error}. "
    "Start the game from a desktop, or play in a terminal with --console."
)
NO_TERMINAL = Text(
    "The console game needs a terminal, and this program was started without one. "
    "Open a terminal, and run: {command}"
)
