"""What is said about the launcher, and about a start that fails."""

from .text import Text

# Translators: search words for the applications menu, each followed by a semicolon.
KEYWORDS = Text("noughts;crosses;tictactoe;")
INSTALLED = Text("Tic-Tac-Toe is in the applications menu: {file}")
REMOVED = Text("The launcher is removed.")
NOTHING_TO_REMOVE = Text("There was no launcher to remove.")
NO_LAUNCHER_ON_MACOS = Text("On macOS, drag the app to the Applications folder instead.")
FOLDER_NOT_UTF8 = Text("A launcher cannot name a folder whose name is not UTF-8.")

NO_TK = Text(
    "This Python has no Tk, which the window needs ({error}). "
    "Install it and start the game again, or play in a terminal with --console."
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
