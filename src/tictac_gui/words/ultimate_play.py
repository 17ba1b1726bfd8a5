"""What is said of Ultimate's rules, and of where to play."""

from collections.abc import Sequence

from ..engine.classic.rules import SQUARES
from ..engine.rules import IllegalMove, Outcome, Square
from ..engine.ultimate.rules import BoardClosed, UltimatePosition, WrongBoard, joined
from . import console
from .game_words import rows_in_words
from .languages import Text, paragraph
from .squares import square_name

# Translators: the game of nine small boards. Keep it short.
NAME = Text("Ultimate")
RULES = Text(
    "Ultimate has nine small boards: win one with three in a row, as usual. "
    "Your square sends the other player to the small board in the same place. "
    "Whoever is sent to a won or full small board may play in any open one. "
    "Three small boards in a row win the game."
)
DRAW_RULES = Text(
    "A full small board with no line counts for nobody. "
    "When neither player can get three small boards in a row any more, the game is a draw."
)
FIRST_MOVE = Text("Play anywhere. Win three small boards in a row to win the game.")
SENT = Text("Play in the marked small board: the last move sent you there.")
FREE = Text("You were sent to a finished small board, so play in any open one.")
PICKED = Text("Now choose a square in the marked small board. Escape takes the choice back.")
SENDS_TO = (
    Text("This square sends the other player to the top left small board."),
    Text("This square sends the other player to the top middle small board."),
    Text("This square sends the other player to the top right small board."),
    Text("This square sends the other player to the middle left small board."),
    Text("This square sends the other player to the centre small board."),
    Text("This square sends the other player to the middle right small board."),
    Text("This square sends the other player to the bottom left small board."),
    Text("This square sends the other player to the bottom middle small board."),
    Text("This square sends the other player to the bottom right small board."),
)
SENDS_ANYWHERE = Text("This square lets the other player choose any open small board.")
PICKS_BOARD = Text("The first key picks a small board, and the second a square.")
FAULTS: dict[type[IllegalMove], Text] = {
    WrongBoard: Text("That square is in another small board."),
    BoardClosed: Text("That small board is already won or full."),
}

PLAY_IN = Text("Play in rows {top} to {bottom}, columns {left} to {right}.")
WON_BOARD = Text("{symbol} has won rows {top} to {bottom}, columns {left} to {right}.")
# Translators: this and the next four are read aloud. {board} is a name such as "top left".
BOARD_IN_PLAY = Text("Small board in play: {board}.")
BOARD_NAMED = Text("Small board: {board}.")
# Translators: {boards} is a list of such names.
BOARDS_WON = Text("Won by {symbol}: {boards}.")
BOARDS_DRAWN = Text("Drawn: {boards}.")
BOARDS_OPEN = Text("Open small boards: {boards}.")
# Translators: {command} is what to type, such as "board top left".
ASK_FOR_ANOTHER = Text("For another small board, type for example: {command}")


def where_to_play(position: UltimatePosition, picked: Square | None) -> str:
    if picked:
        return PICKED()
    if position.sent_to:
        return SENT()
    return FREE() if position.marks else FIRST_MOVE()


def guidance(
    position: UltimatePosition, picked: Square | None, pointed: Square | None, uses_keys: bool
) -> str:
    """Say where the side on turn may play, and where the square pointed at would lead."""
    where = where_to_play(position, picked)
    if pointed:
        return paragraph(where, where_it_sends(position, pointed))
    if position.sent_to or picked or not uses_keys:
        return where
    return paragraph(where, PICKS_BOARD())


def where_it_sends(position: UltimatePosition, square: Square) -> str:
    after = position.play(square)
    if after.outcome:
        return ""
    return SENDS_TO[SQUARES.index(after.sent_to)]() if after.sent_to else SENDS_ANYWHERE()


def under_the_board(position: UltimatePosition, symbols: Sequence[str]) -> list[str]:
    """Say who has won which small board, and last where the next move goes."""
    lines = []
    for board in SQUARES:
        if winner := position.winner_of(board):
            lines.append(WON_BOARD(symbol=symbols[winner.value], **_bounds(board)))
    if position.outcome:
        return lines
    if position.sent_to:
        return [*lines, PLAY_IN(**_bounds(position.sent_to))]
    return [*lines, where_to_play(position, None)]


def _bounds(board: Square) -> dict[str, int]:
    """A small board's rows and columns, as people count them."""
    top, left = joined(board, (1, 1))
    return {"top": top, "bottom": top + 2, "left": left, "right": left + 2}


def in_words(position: UltimatePosition, symbols: Sequence[str], asked: Square | None) -> list[str]:
    """One small board, which is the one in play unless another is asked for, and how all stand."""
    lines = []
    board = asked or position.sent_to
    if board:
        heading = BOARD_IN_PLAY if board == position.sent_to else BOARD_NAMED
        lines.append(heading(board=square_name(board)))
        lines += rows_in_words(position.board(board), symbols)
    if asked:
        return lines
    for outcome in Outcome:
        boards = [board for board in SQUARES if position.outcome_of(board) is outcome]
        if boards and outcome.winner:
            lines.append(BOARDS_WON(symbol=symbols[outcome.winner.value], boards=_listed(boards)))
        elif boards:
            lines.append(BOARDS_DRAWN(boards=_listed(boards)))
    if position.open_boards and not position.sent_to:
        lines.append(BOARDS_OPEN(boards=_listed(position.open_boards)))
    lines.append(ASK_FOR_ANOTHER(command=f"{console.BOARD()} {square_name(SQUARES[0])}"))
    return lines


def _listed(boards: list[Square]) -> str:
    return "; ".join(map(square_name, boards))  # in some languages a name has a comma in it
