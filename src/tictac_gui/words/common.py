"""What the window and the console both say while any game is played."""

from .languages import Counted, Text

# Translators: the game's own name in your language.
TITLE = Text("Tic-Tac-Toe")
TAGLINE = Text("Play a friend or the computer, and learn never to lose.")

# Translators: these six are also the words to type in the console.
HINT = Text("Hint")
UNDO = Text("Undo")
HELP = Text("Help")
QUIT = Text("Quit")
YES = Text("Yes")
NO = Text("No")

SQUARE_TAKEN = Text("That square is already taken.")
NO_SUCH_SQUARE = Text("There is no such square.")
# Translators: {player} is a symbol such as X, or a name with its symbol.
PLAYER_WINS = Text("{player} wins!")
BEST_RESULT = Text("A draw against Perfect, with no help: that is the best result there is!")
NOBODY_CAN_WIN = Text("Nobody can win any more.")
WINS = Counted("{n} win", "{n} wins")
DRAWS = Counted("{n} draw", "{n} draws")
WIN_MESSAGES = (
    # Translators: a congratulation, like the eleven that follow. Write your own.
    Text("Three in a row, and neat as a pin!"),
    Text("Beautifully played!"),
    Text("A line to be proud of!"),
    Text("That is how it is done!"),
    Text("Sharp eyes and a steady hand!"),
    Text("Tic, tac, triumph!"),
    Text("Straight to the point!"),
    Text("What a finish!"),
    Text("One, two, three. Hooray!"),
    Text("Everything lined up!"),
    Text("We have a champion!"),
    Text("Take a bow!"),
)
