import traceback
from types import SimpleNamespace

import pytest

from learners import five_rules, textbook
from tictac_gui import Position, Side, find_loss
from tictac_gui.engine.classic import strategies
from tictac_gui.engine.walk import every_rival


def first_free(position):
    return position.legal_moves[0]


@pytest.mark.parametrize("side", Side)
def test_five_rules_never_lose(side):
    assert find_loss(five_rules, side) is None


@pytest.mark.parametrize(
    ("strategy", "side"), [(textbook, Side.O), (first_free, Side.X), (first_free, Side.O)]
)
def test_a_loss_is_a_whole_game_that_the_strategy_really_plays(strategy, side):
    position = Position()
    for move in find_loss(strategy, side):
        assert position.turn is not side or strategy(position) == move
        position = position.play(move)
    assert position.winner is side.other


def test_a_list_is_as_good_an_answer_as_a_tuple():
    assert {
        type(move) for move in find_loss(lambda position: list(first_free(position)), Side.X)
    } == {tuple}


@pytest.mark.parametrize("answer", [(0, 0), (3, 3), None, 4, "a1"])
def test_an_illegal_answer_shows_the_position(answer):
    with pytest.raises(ValueError, match=r"(?s)answered .* for O.*\nX \| \. \| \.\n"):
        find_loss(lambda position: answer, Side.O)


@pytest.mark.parametrize("arguments", [(None, Side.X), (five_rules, "X")])
def test_a_wrong_argument_is_told_what_to_pass(arguments):
    with pytest.raises(ValueError, match="Pass "):
        find_loss(*arguments)


def test_a_strategy_that_raises_keeps_its_error_and_is_shown_the_position():
    def broken(position):
        return position.legal_moves[0] if position.marks < 3 else [][0]

    with pytest.raises(IndexError) as caught:
        find_loss(broken, Side.O)
    told = "".join(traceback.format_exception(caught.value))
    assert "with O to move:\nX | O | X\n. | . | ." in told


@pytest.mark.parametrize(
    ("version", "has_notes"), [((3, 10, 9), False), ((3, 11, 0), True), ((3, 12, 0), True)]
)
def test_the_position_is_a_note_where_python_has_them_and_else_a_cause(
    monkeypatch, version, has_notes
):
    notes = []

    class Slip(Exception):
        add_note = staticmethod(notes.append)

    def slips(_position):
        raise Slip

    monkeypatch.setattr(strategies, "sys", SimpleNamespace(version_info=version))
    with pytest.raises(Slip) as raised:
        find_loss(slips, Side.X)
    assert ("X to move" in str(notes)) == has_notes
    assert ("X to move" in str(raised.value.__cause__)) != has_notes


@pytest.mark.parametrize("side", Side)
def test_a_strategy_that_keeps_its_own_board_is_asked_in_whole_games(side):
    kept = []

    def keeps_a_board(position):
        if position.marks < 2:
            kept[:] = [position]
        else:  # it notes only the other side's latest mark
            (latest,) = set(kept[0].legal_moves) - set(position.legal_moves)
            kept[0] = kept[0].play(latest)
        move = five_rules(kept[0])
        kept[0] = kept[0].play(move)
        return move

    assert find_loss(keeps_a_board, side) is None


def test_the_walk_has_every_game_once():
    def count(position):
        if position.outcome:
            return 1
        moves = position.legal_moves if position.turn is Side.X else [five_rules(position)]
        return sum(count(position.play(move)) for move in moves)

    games = []
    for rival in every_rival():
        positions = [Position()]
        while not (last := positions[-1]).outcome:
            positions.append(last.play(five_rules(last) if last.marks % 2 else rival.move(last)))
        games.append(tuple(positions))
    assert len(games) == len(set(games)) == count(Position())
