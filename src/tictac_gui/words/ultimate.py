"""What is said only of Ultimate."""

from ..engine.rules import IllegalMove
from ..engine.ultimate.rules import BoardClosed, WrongBoard
from .languages import Text

RULES = Text(
    "Ultimate has nine small boards: win one with three in a row, as usual. "
    "The square that you choose sends the other player to the board in the same place. "
    "If that board is won or full, they may play in any other. "
    "Win three boards in a row to win the game."
)
FIRST_MOVE = Text("Play anywhere. Win three small boards in a row to win the game.")
SENT = Text("Play in the marked board: the last move sent you there.")
FREE = Text("You were sent to a finished board, so play in any open one.")
PICKED = Text("Now choose a square in the marked board. Escape takes the choice back.")
SENDS_TO = (
    Text("This square sends the other player to the top left board."),
    Text("This square sends the other player to the top middle board."),
    Text("This square sends the other player to the top right board."),
    Text("This square sends the other player to the middle left board."),
    Text("This square sends the other player to the centre board."),
    Text("This square sends the other player to the middle right board."),
    Text("This square sends the other player to the bottom left board."),
    Text("This square sends the other player to the bottom middle board."),
    Text("This square sends the other player to the bottom right board."),
)
SENDS_ANYWHERE = Text("This square lets the other player choose any open board.")
PICKS_BOARD = Text("The first key picks a board, and the second a square.")
FAULTS: dict[type[IllegalMove], Text] = {
    WrongBoard: Text("That square is in another board."),
    BoardClosed: Text("That board is already won or full."),
}
# Translators: a small board of Ultimate. It heads a column.
BOARD = Text("Board")

PLAY_IN = Text("Play in rows {top} to {bottom}, columns {left} to {right}.")
WON_BOARD = Text("{symbol} has won rows {top} to {bottom}, columns {left} to {right}.")
