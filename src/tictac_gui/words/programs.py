"""What is said of programs that play: finding them, their faults, and their tournament."""

from .languages import Counted, Text

NO_SANDBOX = Text(
    "A program can do anything that you can on this computer. Run only those you trust."
)
# Translators: {code} is the first line of a Python function.
FOR_PUPILS = Text("Write a player in Python with {code}, and see where it goes wrong.")
FOR_TEACHERS = Text("Or check a whole class, and have the programs play each other.")
# Translators: keep these buttons short. A player is a program that plays.
NEW_PLAYER = Text("New Player")
OPEN_FOLDER = Text("Open Folder")
OPEN_FILES = Text("Open Files")
OPTIONS = Text("Options")
CHECK_AGAIN = Text("Check Again")
PLAY_TOURNAMENT = Text("Play Tournament")
SAVE_PAGES = Text("Save Pages")
PLAY_AGAINST = Text("Play Against")
SECONDS_A_MOVE = Text("Seconds for a move (blank for the usual)")
GAMES_OF_A_PAIR = Text("Games for each pair")
# Translators: a teacher's file, which lets the programs of another course play.
ADAPTER = Text("Adapter, for another course's programs")
NOT_SECONDS = Text("{typed} is not a number of seconds from {least} to {most}.")
NOT_A_COUNT = Text("{typed} is not a number from 1 to {most}.")
SAVING_CHECKS_IT = Text("Edit {file} in any editor. Saving it checks it again.")
NOT_SAVED = Text("The tournament has not been saved.")
ASK_DROP_RESULTS = Text("Are you sure you want to go on without its results?")

GAMES_A_PAIR = Counted("{n} game a pair", "{n} games a pair")
PROGRESS = Text("Games played: {done} of {total}")
CHECKED = Text("Programs checked: {done} of {total}")
GAMES = Counted("{n} game", "{n} games")
STOPPED = Text("Stopped before the end.")

# Translators: this and the next two head narrow columns.
RANK = Text("Rank")
POINTS = Text("Points")
# Translators: games that a program lost by a fault, such as a crash.
FORFEITS = Text("Forfeits")
COULD_NOT_PLAY = Text("Could not play")
WITHDRAWN = Text("Withdrawn after running out of time three times. Its games do not count.")

# Translators: {name} is the rival, and {symbol} is the X or O that this program played.
AGAINST = Text("Against {name}, as {symbol}")
# Translators: this and the next three say how one game ended for a program.
WON = Text("Won")
DRAWN = Text("Drawn")
LOST = Text("Lost")
FORFEIT = Text("Forfeit")
FORFEITED = Counted("Forfeited {n} game", "Forfeited {n} games")
FORFEITS_THE_GAME = Text("{name} could not move, and forfeits this game.")
NO_UNDO = Text("Moves cannot be undone against this program.")
PRINTED_BY = Text("Printed by {name}:")

PLACE = Text("{file}, line {line}")
NOT_A_MOVE = Text("The answer {answer} is not a row and a column.")
NOT_LEGAL = Text("The answer {answer} is not a legal move here.")
OFF_THE_BOARD = Text("Rows and columns go from 0 to {last}.")
ENDED = Text("The program ended without an answer.")
# Translators: {status} is a number, or the name of a signal such as SIGSEGV.
CRASHED = Text("The program crashed ({status}).")
TOO_SLOW = Text("No answer came within {seconds} s. You can allow more with --move-time.")
OUT_OF_MEMORY = Text("The program ran out of memory.")
ASKED_FOR_INPUT = Text("The program called input(), but nobody can type to it.")
CANNOT_START = Text("The program cannot be started: {error}.")
NO_JAVA = Text("Java is not installed, or is not on the PATH.")
NO_JDK = Text("A .java file needs a JDK, which has javac. None is on the PATH.")
DOES_NOT_COMPILE = Text("The program does not compile.")
NO_MAIN = Text("No class has a main method.")
MISFIT = Text("The adapter and this function do not fit each other: {error}")
ADAPTERS_FAULT = Text("The fault is in the adapter, so nobody was marked.")
NOT_AN_ADAPTER = Text("An adapter needs these two: {first} and {second}")

# Translators: {function} is the name that is looked for, such as my_move.
NO_FUNCTION = Text("There is no function {function}.")
NEAR_MISS = Text("The function is called {found}, and has to be called {function}.")
IS_A_METHOD = Text("{found} is a method of a class. {function} has to be a function outside it.")
WRONG_ENDING = Text("The name of {file} has to end in .py.")
IS_A_NOTEBOOK = Text("{file} is a notebook. Save its code as a .py file.")
IS_EMPTY = Text("The folder is empty.")
OTHER_LANGUAGE = Text("{file} is not Python. It plays only if you name or open that very file.")
NOT_A_PROGRAM = Text("{file} is not a program.")
NEEDS_COMPILING = Text("{file} has to be compiled first. Then use the program that it makes.")
NEEDS_NODE = Text("{file} has to be started by Node.js. Use a script that does so.")
DAMAGED_ZIP = Text("{file} is a damaged zip, or cannot be unpacked.")
LOCKED_ZIP = Text("{file} has a password.")
TOO_LARGE_ZIP = Text(
    "{file} is too large. The limit is {megabytes} MB and {files} files, unpacked."
)

NO_SUCH_ENTRY = Text("{entry} is not a folder, a file or a level of this kind of game.")
WRONG_NUMBER = Text("A tournament needs 2 to {most} players. Found: {found}.")
WRONG_NUMBER_TO_CHECK = Text("A check takes 1 to {most} programs. Found: {found}.")
NOT_ENOUGH_CAN_PLAY = Text("Fewer than two programs could play.")

PAGES_SAVED = Text("The pages were written to {folder}")
PAGES_KEPT = Counted(
    "{n} earlier page is kept, with the date in its name.",
    "{n} earlier pages are kept, with the date in their names.",
)
