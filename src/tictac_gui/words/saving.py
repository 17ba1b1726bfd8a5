"""What is said about the saved games."""

from .languages import Counted, Text

NOT_SAVING = Text("Nothing is being saved.")
WILL_WAIT = Text("New games are kept, and will be saved as soon as possible.")
REBUILT = Counted(
    "The saved games were damaged or lost, and have been rebuilt. There is {n} game now.",
    "The saved games were damaged or lost, and have been rebuilt. There are {n} games now.",
)
COPY_REBUILT = Text("The safety copy was damaged, and has been made again.")
KEPT_AS = Text("The old file is kept as {file}.")
HELD_MORE = Text(
    "The old file had something that the new one lacks, so the old one is kept as {file}."
)
WAITING_SPOILT = Text("Some waiting changes could not be read, and are kept as {file}.")

NO_SAVE_FLAG = Text("The game was started with --no-save.")
NO_HOME = Text("There is no home folder.")
NO_SQLITE = Text("This Python was built without SQLite.")
NEWER_FORMAT = Text("The saved games are from a newer version of this program.")
LOCKED = Text("Another program is holding the saved games, or their folder does not allow locks.")
FOLDER_IS_READ_ONLY = Text("The data folder is read-only.")
FILE_IS_READ_ONLY = Text("The file of saved games is read-only.")
OLD_SQLITE = Text("This Python has SQLite {found}, and saving needs {needed} or later.")
CANNOT_OPEN = Text("The file of saved games cannot be opened.")
DISK_FULL = Text("The disk is full or faulty.")
OTHER_FAULT = Text("The saved games cannot be used: {error}.")

NO_SCORES = Text("The scores cannot be shown.")
NO_GAMES = Text("No games have been finished yet.")
# Translators: this and the next three head narrow columns.
NAME = Text("Name")
WINS = Text("Wins")
DRAWS = Text("Draws")
LOSSES = Text("Losses")

FILE = Text("File")

MERGED = Counted("{n} game was added from {file}", "{n} games were added from {file}")
MERGED_PROGRESS = Counted(
    "Progress in the lessons was added for {n} learner.",
    "Progress in the lessons was added for {n} learners.",
)
INCOMPLETE = Text("The file is damaged or cut short, so what could be read of it is incomplete.")
BACKED_UP = Counted("{n} game was backed up to {file}", "{n} games were backed up to {file}")
EXPORTED = Counted("{n} game was exported to {file}", "{n} games were exported to {file}")
TABLE_EXPORTED = Text("The table was exported to {file}")
NOT_SAVED_GAMES = Text("{file} is not a file of saved games.")
ANOTHER_PROGRAMS = Text("{file} is a database of another program.")
TOO_DAMAGED = Text("{file} is so damaged that nothing in it can be read.")
TOO_LARGE = Text("{file} is too large: the limit is {most} MB.")
FROM_NEWER_VERSION = Text("{file} is from a newer version of this program.")
NOT_A_BACKUP = Text("{file} exists and is not a backup, so it is left alone. Choose another name.")
NOT_AN_EXPORT = Text(
    "{file} exists and is not an export, so it is left alone. Choose another name."
)
NOT_A_FILE = Text("{file} names a folder, and not a file.")
CANNOT_READ = Text("{file} cannot be read: {error}.")
CANNOT_WRITE = Text("{file} cannot be written: {error}.")

WHEN = Text("When")
# Translators: heads a column of those who used Hint or Undo, so it is no word for a hint.
WITH_HELP = Text("With help")
# Translators: this and the next four head columns of an exported table.
SIDE_SYMBOL = Text("Symbol {side}")
SIDE_NAME = Text("Player {side}")
OPENER = Text("First move")
MOVES = Text("Moves")
WINNER = Text("Winner")
