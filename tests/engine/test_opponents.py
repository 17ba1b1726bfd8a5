import random
from collections import Counter
from fractions import Fraction
from functools import cache
from math import factorial
from types import SimpleNamespace

import pytest

import oracle
from oracle import best_result, forking_moves, result, winning_moves
from positions import DRAW, X_WINS, after, unfinished_positions
from screen import PROJECT
from tictac_gui import Level, Position, Side, choose_move, hint
from tictac_gui.engine.classic import solver


class EveryChoice:
    """In place of a random generator: it hands back all that there was to choose from."""

    def choice(self, options):
        return options

    def random(self):
        return 0.0


def considered(position, level):
    return choose_move(position, level, EveryChoice())


@cache
def odds(position, level, computer):
    """The chance of each winner (None for a draw), against someone who moves at random."""
    if position.outcome:
        return Counter({position.winner: Fraction(1)})
    moves = considered(position, level) if position.turn is computer else position.legal_moves
    total = sum((odds(position.play(move), level, computer) for move in moves), Counter())
    return Counter({winner: chance / len(moves) for winner, chance in total.items()})


@cache
def most_wins_without_losing_ground(position, computer):
    if position.outcome:
        return Fraction(position.winner is computer)
    moves = position.legal_moves
    chance = {
        move: most_wins_without_losing_ground(position.play(move), computer) for move in moves
    }
    if position.turn is not computer:
        return sum(chance.values()) / len(moves)
    return max(chance[m] for m in moves if result(position, m)[0] == best_result(position)[0])


@pytest.mark.parametrize("opener", Side)
def test_perfect_gives_nothing_away_and_wins_soonest_in_every_position(opener):
    for position in unfinished_positions(opener):
        results = {result(position, move) for move in considered(position, Level.PERFECT)}
        assert results == {best_result(position)}


@pytest.mark.parametrize(("side", "wins"), [(Side.X, "191/192"), (Side.O, "866/945")])
def test_perfect_beats_a_random_mover_as_often_as_is_possible(side, wins):
    assert odds(Position(), Level.PERFECT, side) == {side: Fraction(wins), None: 1 - Fraction(wins)}
    assert most_wins_without_losing_ground(Position(), side) == Fraction(wins)


def test_perfect_varies_among_ties():
    rng = random.Random(0)
    openings = {choose_move(Position(), Level.PERFECT, rng) for _ in range(50)}
    assert openings == {(0, 0), (0, 2), (2, 0), (2, 2)}


def test_medium_takes_every_win_and_else_blocks():
    for position in unfinished_positions():
        urgent = winning_moves(position, position.turn) or winning_moves(
            position, position.turn.other
        )
        assert set(considered(position, Level.MEDIUM)) == (urgent or set(position.legal_moves))


def test_medium_can_be_forked():
    assert odds(Position(), Level.MEDIUM, Side.O)[Side.X] > 0


def test_easy_loses_more_often_than_not_to_a_child_who_opens_at_random():
    assert odds(Position(), Level.EASY, Side.O)[Side.X] > Fraction(1, 2)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("side", "order"), [(Side.X, "first"), (Side.O, "second")])
def test_the_manual_gives_the_exact_odds(level, side, order):
    chances = [odds(Position(), level, side)[winner] for winner in (side, None, side.other)]
    cells = [f"{chance} ({float(chance):.1%})" if chance else "0" for chance in chances]
    row = f"| {level.value.title()} | {order} | {' | '.join(cells)} |"
    assert row in (PROJECT / "docs/computer.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("moves", [X_WINS, DRAW])
def test_a_finished_game_has_no_move_and_no_hint(moves):
    for level in Level:
        with pytest.raises(ValueError, match="over"):
            choose_move(after(moves), level, random.Random(0))
    with pytest.raises(ValueError, match="over"):
        hint(after(moves))


def test_hard_wins_blocks_forks_takes_their_fork_and_takes_the_centre():
    for position in unfinished_positions():
        me, them, free = position.turn, position.turn.other, set(position.legal_moves)
        rules = [winning_moves(position, me), winning_moves(position, them)]
        rules += [forking_moves(position, me), forking_moves(position, them), free & {(1, 1)}, free]
        assert set(considered(position, Level.HARD)) == next(filter(None, rules))


def test_the_opposite_corners_trap_beats_hard():
    assert considered(after("1"), Level.HARD) == [(1, 1)]
    assert {result(after("159"), move)[0] for move in considered(after("159"), Level.HARD)} == {-1}


@pytest.mark.parametrize("ask", [hint, lambda text: choose_move(text, Level.EASY, random.Random())])
def test_text_in_place_of_a_position_is_told_what_to_pass(ask):
    with pytest.raises(ValueError, match=r"Pass a Position, such as Position\.parse"):
        ask("xx..o....")


def test_expert_is_another_name_for_the_fourth_level():
    assert Level.EXPERT is Level.PERFECT is Level(" expert")
    assert len(Level) == 4


@pytest.mark.parametrize("rng", [None, 7, "seed", random.Random])
def test_a_wrong_rng_is_told_what_to_pass(rng):
    with pytest.raises(ValueError, match=r"Pass a random\.Random"):
        choose_move(Position(), Level.EASY, rng)


@pytest.mark.parametrize("level", [4, 0, "tough", None])
def test_classic_has_only_its_four_levels(level):
    with pytest.raises(ValueError, match="no level"):
        choose_move(Position(), level, random.Random())


@pytest.mark.parametrize("method", ["choice", "random"])
def test_half_an_rng_is_refused(method):
    with pytest.raises(ValueError, match="as the rng"):
        choose_move(Position(), Level.EASY, SimpleNamespace(**{method: print}))


def test_the_odds_of_beating_a_random_mover_are_exact():
    @cache
    def odds_of(position, move):
        """For whoever makes the move, and then plays as well as can be."""
        then = position.play(move)
        if then.outcome:
            return Fraction(bool(then.winner))
        return sum(best_odds(then.play(reply)) for reply in then.legal_moves) / len(
            then.legal_moves
        )

    def best_odds(position):
        if position.outcome:
            return Fraction(0)
        best = oracle.best_result(position)
        moves = [move for move in position.legal_moves if oracle.result(position, move) == best]
        return max(odds_of(position, move) for move in moves)

    for position in unfinished_positions()[::9]:
        for move, worth in solver.worths(position).items():
            assert worth.traps == odds_of(position, move) * factorial(9)
