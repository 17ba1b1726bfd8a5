"""Ultimate's rules, against the known counts and a plain second set of them."""

import pickle
from itertools import product

import pytest

from positions import DEAD_GAME, ultimate_after, ultimate_squares
from sittings import random_game
from tictac_gui import Side, UltimatePosition
from tictac_gui.engine.rules import Outcome
from ultimate_oracle import Naive, open_squares, positions_of


def lines_of_play(position, moves):
    if moves == 1:
        return len(position.legal_moves)
    return sum(lines_of_play(position.play(move), moves - 1) for move in position.legal_moves)


def test_the_known_numbers_of_lines_of_play():
    assert [lines_of_play(UltimatePosition(), n) for n in range(1, 6)] == [
        81,
        720,
        6336,
        55080,
        473256,
    ]


def test_seeded_random_games_agree_with_the_naive_rules_on_every_square():
    endings = set()
    for seed in range(60):
        position, naive = UltimatePosition(), Naive()
        for square in random_game(seed):
            assert position.legal_moves == naive.legal()
            assert position.outcome is None
            for other in set(product(range(9), repeat=2)) - set(naive.legal()) if seed < 4 else ():
                with pytest.raises(ValueError, match=r"another board|won or full|taken"):
                    position.play(other)
            position = position.play(square)
            naive.play(square)
        assert position.legal_moves == []
        assert naive.legal() == []
        assert getattr(position.winner, "name", None) == naive.winner()
        assert {place: position.at(place).name for place in naive.marks} == naive.marks
        endings.add(position.outcome)
    assert endings == set(Outcome)


def test_a_position_is_immutable_hashable_and_prints_as_a_board():
    start = UltimatePosition()
    position = start.play((0, 4)).play([1, 5])
    assert start == UltimatePosition()
    assert position.turn == Side.X
    assert position.winner is None
    assert len({start, position, start.play((0, 4)).play((1, 5))}) == 2
    assert str(position).split("\n")[:4] == [
        ". . . | . X . | . . .",
        ". . . | . . O | . . .",
        ". . . | . . . | . . .",
        "------+-------+------",
    ]
    with pytest.raises(AttributeError):
        position.turn = Side.O


@pytest.mark.parametrize("arguments", [((9, 0),), ((0, -1),), (4, 4), ("a1",)])
def test_a_square_off_the_board_is_told_what_to_pass(arguments):
    with pytest.raises(ValueError, match=r"\(row, col\) pair"):
        UltimatePosition().play(*arguments)


def test_a_position_is_read_back_from_its_printed_form():
    for position in positions_of(0):
        assert UltimatePosition.parse(str(position), position.sent_to) == position
    assert UltimatePosition.parse(position.text.upper(), position.sent_to) == position
    assert pickle.loads(pickle.dumps(position)) == position


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ([None], "must be text"),
        (["." * 80], "81 squares, not 80"),
        (["xx" + "." * 79], "take turns"),
        (["oo" + "." * 79], "take turns"),
        (["xxx......ooo" + "." * 69], "Both sides"),
        (["." * 81, (3, 0)], "each from 0 to 2"),
    ],
)
def test_parse_names_what_is_wrong(arguments, fault):
    with pytest.raises(ValueError, match=fault):
        UltimatePosition.parse(*arguments)


@pytest.mark.parametrize("arguments", [{"turn": "x"}, {"grids": None}, {"grids": [[None] * 9]}])
def test_a_wrong_argument_is_told_what_to_pass(arguments):
    with pytest.raises(ValueError, match="Pass "):
        UltimatePosition(**arguments)


def test_a_small_board_has_a_winner_and_being_sent_there_frees_the_choice():
    position = ultimate_after(ultimate_squares("44 22 54 52 64"))
    assert position.winner_of((1, 1)) is Side.X
    assert position.winner_of((0, 0)) is None
    assert UltimatePosition.parse(str(position), (1, 1)).sent_to is None


def test_a_game_is_dead_exactly_when_neither_side_has_a_line_left():
    dead = 0
    for seed in range(40):
        for position in positions_of(seed)[-15:]:
            naive = Naive(position)
            assert position.is_dead == (not naive.could_win("X") and not naive.could_win("O"))
            assert position.open_squares == open_squares(position)
            dead += position.is_dead
    assert dead > 10
    assert ultimate_after(DEAD_GAME).is_dead
    assert ultimate_after(DEAD_GAME).legal_moves
    assert not ultimate_after(DEAD_GAME[:-1]).is_dead


def test_the_winning_squares_are_the_lines_within_the_three_boards():
    end = ultimate_after(random_game(0, Outcome.X_WINS))
    boards = {(row // 3, col // 3) for row, col in end.winning_squares}
    assert boards == end.overview.winning_squares
    assert {end.at(square) for square in end.winning_squares} == {Side.X}
    assert len(end.winning_squares) >= 9


def test_a_keypad_is_the_board_in_play_or_the_one_picked_or_else_the_nine_boards():
    sent = ultimate_after(ultimate_squares("44 22 54"))
    assert sent.keypad()[0, 2].square == (3, 2)
    free = ultimate_after(ultimate_squares("44 22 54 52 64 82"))
    assert free.keypad((0, 0))[1, 1] == ((1, 1), Side.O, False, False)
    assert free.keypad()[0, 0] == (None, None, True, False)
    assert free.keypad()[1, 1] == ((4, 4), Side.X, False, False)


def test_there_are_exactly_nine_boards():
    with pytest.raises(ValueError, match="nine grids"):
        UltimatePosition([(None,) * 9] * 10)


def test_a_printed_position_has_a_rule_after_every_third_row():
    lines = str(UltimatePosition()).splitlines()
    assert [number for number, line in enumerate(lines) if "+" in line] == [3, 7]


def test_rows_are_nine_lists_of_nine_letters():
    rows = UltimatePosition().play((3, 5)).play((0, 7)).rows
    expected = [[" "] * 9 for _ in range(9)]
    expected[3][5], expected[0][7] = "X", "O"
    assert rows == expected
