"""What a move in Ultimate does that anyone can check on the board."""

from ..classic.rules import LINES, ROWS, threats
from ..rules import Line, Side, Square
from .rules import UltimatePosition, joined, split


def wins_board(position: UltimatePosition, square: Square) -> bool:
    board, within = split(square)
    return within in threats(position.board(board), position.turn)


def board_winning_moves(position: UltimatePosition) -> list[Square]:
    """The legal moves that win a small board."""
    moves = []
    for board in position.open_boards:
        moves += [joined(board, gap) for gap in threats(position.board(board), position.turn)]
    return moves


def game_winning_moves(position: UltimatePosition) -> list[Square]:
    return [move for move in board_winning_moves(position) if position.play(move).winner]


def hands_over_board(position: UltimatePosition, square: Square) -> bool:
    """Whether the other side can then win a board at once."""
    return bool(board_winning_moves(position.play(square)))


def gives_free_move(position: UltimatePosition, square: Square) -> bool:
    """Whether the other side can then choose among several boards."""
    return len(position.play(square).open_boards) > 1


def gives_nothing(position: UltimatePosition, square: Square) -> bool:
    return not (hands_over_board(position, square) or gives_free_move(position, square))


def line_through(position: UltimatePosition, square: Square, side: Side) -> tuple[Line, ...]:
    """A line of a small board that `side` would complete on that square, if there is one."""
    board, within = split(square)
    lines = threats(position.board(board), side).get(within, ())
    return tuple(in_board(board, line) for line in lines[:1])


def leaves_a_threat(position: UltimatePosition, square: Square) -> bool:
    """Whether the other side could still win that small board with one move."""
    board, _ = split(square)
    after = position.play(square)
    return not after.outcome_of(board) and bool(threats(after.board(board), after.turn))


def two_in_a_row(position: UltimatePosition, square: Square) -> tuple[Line, ...]:
    """A line that the move leaves one mark short, if there is one."""
    board, within = split(square)
    for lines in threats(position.play(square).board(board), position.turn).values():
        for line in lines:
            if within in line:
                return (in_board(board, line),)
    return ()


def board_sent_to(position: UltimatePosition, square: Square) -> tuple[Line, ...]:
    """The rows of the small board that the other side then has to play in, if there is one."""
    board = position.play(square).sent_to
    return tuple(in_board(board, row) for row in ROWS) if board else ()


def sends_where_every_move_gives(position: UltimatePosition, square: Square) -> bool:
    """Whether each reply in the small board that it sends to gives a board or a free move back."""
    after = position.play(square)
    if not after.sent_to or board_winning_moves(after):
        return False
    return not any(gives_nothing(after, reply) for reply in after.legal_moves)


def sends_where_they_have_nothing(position: UltimatePosition, square: Square) -> bool:
    """Whether the other side has no mark in the small board that it sends to."""
    after = position.play(square)
    return after.sent_to is not None and not after.board(after.sent_to).squares_of(after.turn)


def sends_where_they_make_no_two(position: UltimatePosition, square: Square) -> bool:
    """Whether no reply in the small board that it sends to wins that, or makes two in a row."""
    after = position.play(square)
    if not after.sent_to or board_winning_moves(after):
        return False
    return not any(two_in_a_row(after, reply) for reply in after.legal_moves)


def line_of_boards(position: UltimatePosition, square: Square) -> Line | None:
    """Three small boards in a row that the mover has begun, can still get, and here works on."""
    me = position.turn
    board, _ = split(square)
    found = []
    for line in LINES:
        if board in line and all(position.could_have(other, me) for other in line):
            found.append((sum(position.winner_of(other) is me for other in line), line))
    won, line = max(found, default=(0, ()))
    return line if won else None


def begun_line(position: UltimatePosition, square: Square, side: Side) -> tuple[Line, ...]:
    """A line through that square in which `side` has one mark, and its rival none."""
    board, within = split(square)
    small = position.board(board)
    for line in LINES:
        owners = [small.at(other) for other in line]
        if within in line and owners.count(side) == 1 and side.other not in owners:
            return (in_board(board, line),)
    return ()


def in_board(board: Square, line: Line) -> Line:
    return tuple(joined(board, within) for within in line)
