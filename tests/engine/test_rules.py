from collections import Counter
from contextlib import suppress
from itertools import product

import pytest

from positions import DRAW, X_WINS, after, every_position, square
from tictac_gui.engine import games
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.classic.rules import SQUARES, Position
from tictac_gui.engine.classic.symmetry import SYMMETRIES
from tictac_gui.engine.history import History, Move
from tictac_gui.engine.rules import (
    GameOver,
    OffBoard,
    Outcome,
    OutOfTurn,
    Side,
    SquareTaken,
)
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.gui.board.faces import Surround, faces_of
from tictac_gui.gui.board.picture import Picture
from tictac_gui.gui.look.palettes import LIGHT

TRIPLES = ["123", "456", "789", "147", "258", "369", "159", "357"]


def text(position, symbols="XO"):
    faces = faces_of(Picture(position, symbols), Surround(LIGHT, LIGHT.card, position.outcome))
    return "".join(face.character for face in faces.values())


def test_there_are_5478_positions_and_958_are_final():
    outcomes = Counter(position.outcome for position in every_position())
    assert outcomes == {None: 4520, Outcome.X_WINS: 626, Outcome.O_WINS: 316, Outcome.DRAW: 16}


def test_the_game_tree_has_the_known_numbers_of_games_and_sequences():
    ways_to_reach, sequences, games = Counter([Position()]), Counter(), Counter()
    for position in every_position():
        ways = ways_to_reach[position]
        sequences[9 - position.grid.count(None)] += ways
        games[position.outcome] += ways
        for move in position.legal_moves:
            ways_to_reach[position.play(move)] += ways
    del games[None], sequences[0]
    assert games == {Outcome.X_WINS: 131_184, Outcome.O_WINS: 77_904, Outcome.DRAW: 46_080}
    assert list(sequences.values()) == [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]


def test_exactly_the_winning_squares_are_uppercase_in_every_position():
    for position in every_position():
        shown = dict(zip("123456789", text(position), strict=True))
        lines = [t for t in TRIPLES if "".join(shown[n] for n in t).lower() in ("xxx", "ooo")]
        assert {n for n in shown if shown[n].isupper()} == set("".join(lines))


def test_every_move_in_every_position_is_made_or_refused_for_the_first_fault():
    for position in every_position():
        for move in SQUARES:
            for side in Side:
                faults = [
                    (position.outcome, GameOver),
                    (side is not position.turn, OutOfTurn),
                    (position.at(move), SquareTaken),
                ]
                expected = next((fault for applies, fault in faults if applies), side)
                try:
                    result = position.play(move, side).at(move)
                except ValueError as error:
                    result = type(error)
                assert result is expected


def test_a_win_on_the_ninth_move_is_not_a_draw():
    assert after("124365897").outcome is Outcome.X_WINS


def test_one_move_can_make_two_lines():
    assert text(after("253648791")) == "XXXXooXoo"


def test_a_dead_game_goes_on_until_the_board_is_full():
    assert after(DRAW[:-1]).outcome is None
    assert after(DRAW).outcome is Outcome.DRAW


@pytest.mark.parametrize(
    "move", [(-1, 0), (0, -1), (3, 0), (0, 3), (4, 0), (0, 4), (1.0, 1), ("1", 1)]
)
def test_a_square_off_the_board_is_refused(move):
    with pytest.raises(OffBoard):
        Position().play(move)


@pytest.mark.parametrize(
    ("symbols", "shown"),
    [("éЖ", "ÉÉÉжж    "), ("ß#", "ßßß##    "), ("中İ", "中中中İİ    ")],
)
def test_a_symbol_changes_case_only_into_a_single_character(symbols, shown):
    assert text(after(X_WINS), symbols) == shown


def test_a_new_move_drops_the_undone_ones():
    history = History.replay(Position(turn=Side.O), map(square, "123")).seek(1)
    assert [move.square for move in history.moves] == [(0, 0), (0, 1), (0, 2)]
    history = history.then(Move(history.position, (2, 2)))
    assert [(move.side, move.square) for move in history.moves] == [
        (Side.O, (0, 0)),
        (Side.X, (2, 2)),
    ]


def test_parse_accepts_exactly_the_positions_that_can_arise():
    parsed = set()
    for marks in product("xo.", repeat=9):
        with suppress(ValueError):
            parsed.add(Position.parse("".join(marks)))
    assert parsed == set(every_position())


@pytest.mark.parametrize(
    "typed", ["XX.OO....", " xx. oo. ...\r\n", "xx./oo./...", "x|x|.\no|o|.\n.|.|."]
)
def test_parse_takes_either_case_and_separators(typed):
    assert Position.parse(typed) == after("1425")


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("xx.oo...", "9 squares, not 8"),
        ("xx.00....", "not '0'"),
        ("o........", "X opens"),
        ("xxxoo.o..", "after X had won"),
        (None, "must be text"),
    ],
)
def test_parse_names_what_is_wrong(typed, fault):
    with pytest.raises(ValueError, match=fault):
        Position.parse(typed)


def test_a_square_may_be_a_list():
    assert Position().play([0, 1]) == after("2")


@pytest.mark.parametrize("arguments", [(0, 0), (4,), ("11",), ((0, 0, 0),), (None,)])
def test_anything_but_a_pair_is_told_what_to_pass(arguments):
    with pytest.raises(ValueError, match=r"\(row, col\) pair"):
        Position().play(*arguments)


def test_a_position_prints_as_a_board_that_parse_reads_back():
    assert str(after("152")) == "X | X | .\n. | O | .\n. | . | ."
    assert all(Position.parse(str(position)) == position for position in every_position())


def test_a_grid_may_be_any_sequence():
    position = Position([None] * 9, Side.X)
    assert position == Position()
    assert hash(position) == hash(Position())
    assert position.legal_moves == list(SQUARES)


@pytest.mark.parametrize("arguments", [([None] * 8,), ("x........",), (None,), ([None] * 9, "X")])
def test_a_grid_or_a_turn_that_is_none_is_refused_at_once(arguments):
    with pytest.raises(ValueError, match=r"Side\.X"):
        Position(*arguments)


@pytest.mark.parametrize("count", [8, 10])
def test_a_position_has_exactly_nine_squares(count):
    with pytest.raises(ValueError, match="9 squares"):
        Position([None] * count)
    with pytest.raises(ValueError, match=f"9 squares, not {count}"):
        Position.parse("." * count)


def test_the_board_has_eight_symmetries():
    assert len(SYMMETRIES) == len({tuple(form.values()) for form in SYMMETRIES}) == 8


def test_the_last_square_is_the_one_before_the_cursor():
    history = History.replay(Position(), map(square, DRAW))
    lasts = [history.seek(cursor).last_square for cursor in range(10)]
    assert lasts == [None, *map(square, DRAW)]


def test_only_ultimate_is_long_and_numbered_and_only_classic_can_be_played_flawlessly():
    assert [game for game in games.GAMES if game.is_long] == [ULTIMATE]
    assert [opponent.number for opponent in CLASSIC.opponents] == [0] * 4
    everyone = [*CLASSIC.opponents, *ULTIMATE.opponents]
    assert [opponent.name for opponent in everyone if opponent.is_flawless] == ["Perfect"]


def test_a_position_of_a_derived_class_belongs_to_the_later_game(monkeypatch):
    class Derived(Position):
        pass

    later = CLASSIC._replace(key="later", position_class=Derived)
    monkeypatch.setattr(games, "GAMES", [CLASSIC, later])
    assert games.game_of(Derived()) is later
    assert games.game_of(Position()) is CLASSIC


def test_rows_are_letters_in_fresh_lists():
    position = Position.parse("x...o...x")
    position.rows[0][0] = "?"
    assert position.rows == [["X", " ", " "], [" ", "O", " "], [" ", " ", "X"]]
