"""What is said of programs that play, and of their tournament."""

from .languages import Counted, Text

NO_SANDBOX = Text(
    "A program can do anything that you can on this computer. Run only those you trust."
)
INVITATION = Text(
    "Choose a folder of Python players, or add programs one by one. Everyone then plays everyone."
)
CHOOSE_FOLDER = Text("Choose Folder")
ADD_PROGRAMS = Text("Add Programs")
RUN_AGAIN = Text("Run Again")
# Translators: what a program wrote with print(). Keep it short.
WHAT_IT_PRINTED = Text("What It Printed")
PLAY_AGAINST = Text("Play Against {name}")
GAMES_A_PAIR = Counted("{n} game a pair", "{n} games a pair")
PROGRESS = Text("Games played: {done} of {total}")
CHECKING = Text("Checking who never loses...")
STOPPED = Text("Stopped before the end.")

# Translators: this and the next two head narrow columns.
RANK = Text("Rank")
POINTS = Text("Points")
# Translators: games that a program lost by a fault, such as a crash.
FORFEITS = Text("Forfeits")
# Translators: beside "yes" and "no", in the column "Never loses".
PROBABLY = Text("probably")
COULD_NOT_PLAY = Text("Could not play")

CHOOSE_A_PLAYER = Text("Choose a player in the table.")
GAMES = Text("Games")
SHORTEST_LOSS = Text("Shortest loss")
# Translators: {moves} is like "11 22 13": a row and a column for each move.
SHORTEST_LOSS_IS = Text("Shortest loss, as {symbol}: {moves}")
MOVES = Counted("{n} move", "{n} moves")
# Translators: {name} is the rival, and {symbol} is the X or O that this program played.
AGAINST = Text("Against {name}, as {symbol}")
# Translators: this and the next three say how one game ended for a program.
WON = Text("Won")
DRAWN = Text("Drawn")
LOST = Text("Lost")
FORFEIT = Text("Forfeit")
# Translators: this and the next head a picture of the board.
FORFEITED_HERE = Counted(
    "Forfeited {n} game here, as {symbol}:", "Forfeited {n} games here, as {symbol}:"
)
FAILS_HERE = Text("Cannot move here, as {symbol}:")
FORFEITS_THE_GAME = Text("{name} could not move, and forfeits this game.")
NO_UNDO = Text("Moves cannot be undone against this program.")
PRINTED_BY = Text("Printed by {name}:")
PRINTED_NOTHING = Text("The program printed nothing.")
PRINTED_MORE = Text("The rest was not kept.")

PLACE = Text("{file}, line {line}")
NOT_A_MOVE = Text("The answer {answer} is not a row and a column.")
NOT_LEGAL = Text("The answer {answer} is not a legal move here.")
ENDED = Text("The program ended without an answer.")
TOO_SLOW = Text("No answer came within {seconds} s.")
TOO_OFTEN_SLOW = Text("After running out of time three times, the program forfeits the rest.")
OUT_OF_MEMORY = Text("The program ran out of memory.")
ASKED_FOR_INPUT = Text("The program called input(), but nobody can type to it.")
NO_MY_MOVE = Text("There is no function my_move(position).")
NO_JAVA = Text("Java is not installed, or is not on the PATH.")
CANNOT_START = Text("The program cannot be started: {error}.")

NO_SUCH_ENTRY = Text("{entry} is not a folder, a file or a level of this kind of game.")
WRONG_NUMBER = Text("A tournament needs 2 to {most} players. Found: {found}.")
NOT_ENOUGH_CAN_PLAY = Text("Fewer than two programs could play.")
