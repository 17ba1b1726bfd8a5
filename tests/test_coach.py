import re
from collections import Counter

import pytest

from oracle import best_result, forking_moves, result, winning_moves
from positions import square, unfinished_positions
from tictac_gui import Position, Side, hint
from tictac_gui.engine.coach import mistake_in, outlook
from tictac_gui.engine.history import Move

LINES = {
    "top row": "123",
    "middle row": "456",
    "bottom row": "789",
    "left column": "147",
    "middle column": "258",
    "right column": "369",
    "diagonal from top left": "159",
    "diagonal from top right": "357",
}


def completes(position, move, side, words):
    """Whether `move` is all that `side` lacks of the line that `words` name."""
    (line,) = [numbers for name, numbers in LINES.items() if name in words]
    return all(position.place(move, side).at(square(number)) is side for number in line)


def claims(position, move, reason):
    """Each thing that a reason may say, and a check that it is so."""
    me, them, after = position.turn, position.turn.other, position.play(move)
    threats, value = winning_moves(after, me), result(position, move)[0]
    return {
        "It wins": lambda: completes(position, move, me, reason),
        "blocks": lambda: completes(position, move, them, reason),
        "two threats": lambda: len(threats) > 1 and value == 1,
        "cannot escape": lambda: value == 1,
        "stops the other side's fork": lambda: (
            forking_moves(position, them)
            and not forking_moves(after, them) & (threats or set(after.legal_moves))
        ),
        "answer your threat": lambda: len(threats) == 1,
        "keeps the draw": lambda: value == 0,
        "lost against best play": lambda: value == -1,
    }


@pytest.mark.parametrize("opener", Side)
def test_every_hint_is_a_best_square_and_its_reason_is_true(opener):
    said = Counter()
    for position in unfinished_positions(opener):
        move, reason = hint(position)
        assert result(position, move) == best_result(position)
        made = {
            words: it for words, it in claims(position, move, reason).items() if words in reason
        }
        assert made, reason
        assert all(is_so() for is_so in made.values()), (position, reason)
        assert ("lost" in reason) == (best_result(position)[0] == -1)
        said.update(made.keys())
    assert len(said) == 8


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("xx.oo....", "It wins, by completing the top row."),
        ("xx..o....", "It blocks the top row."),
        ("x...o...x", "It stops the other side's fork: they must answer your threat instead."),
        (".........", "It keeps the draw, which is the most you can be sure of."),
    ],
)
def test_the_most_pressing_reason_is_given(text, reason):
    assert hint(Position.parse(text)).reason == reason


def test_exactly_the_moves_that_worsen_the_result_are_mistakes_and_all_said_is_true():
    for position in unfinished_positions():
        for played in position.legal_moves:
            move = Move(position, played, position.play(played))
            had, has, mistake = (
                best_result(position)[0],
                result(position, played)[0],
                mistake_in(move),
            )
            assert bool(mistake) == (has < had)
            if not mistake:
                assert re.search({1: "win|completes", 0: "draw", -1: "No move"}[has], outlook(move))
                continue
            assert mistake.thrown_away == {1: "a win", 0: "a draw"}[had]
            assert result(position, mistake.better.square)[0] == had
            after, words = move.after, mistake.consequence
            assert ("hold a draw" in words) == (has == 0)
            if "complete" in words:
                assert any(completes(after, it, after.turn, words) for it in after.legal_moves)
            if "two threats" in words:
                assert forking_moves(after, after.turn)
