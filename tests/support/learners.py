"""Ways to play that tests give to the program, as a pupil would."""

from oracle import forking_moves, winning_moves
from positions import square

CENTRE, CORNERS = square(5), [square(number) for number in "1379"]


def five_rules(position):
    me, them, free = position.turn, position.turn.other, position.legal_moves

    def makes_two_safely(move):
        then = position.play(move)
        blocks = winning_moves(then, me)
        return len(blocks) > 1 or (blocks and not blocks & forking_moves(then, them))

    return [
        *sorted(winning_moves(position, me)),
        *sorted(winning_moves(position, them)),
        *(move for move in free if move == CENTRE),
        *filter(makes_two_safely, free),
        *(move for move in CORNERS if move in free),
        *free,
    ][0]


def textbook(position):
    """Take the square where they would fork, before all but a win, a block and a fork."""
    me, them = position.turn, position.turn.other
    urgent = winning_moves(position, me) or winning_moves(position, them)
    return min(
        urgent or forking_moves(position, me) or forking_moves(position, them),
        default=five_rules(position),
    )
