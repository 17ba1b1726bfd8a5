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


def by_the_lessons(position):
    """Every move that the lessons' sentences allow, read apart from the program's own rules."""
    me, them, free = position.turn, position.turn.other, set(position.legal_moves)
    two_in_a_row = {
        move
        for move in free
        if forking_moves(position, them)
        and winning_moves(position.play(move), me) - forking_moves(position.play(move), them)
    }
    rules = winning_moves(position, me), winning_moves(position, them), forking_moves(position, me)
    return sorted(
        next(filter(None, (*rules, two_in_a_row, free & {CENTRE}, free & set(CORNERS), free)))
    )
