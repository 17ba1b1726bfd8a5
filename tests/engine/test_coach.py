"""Everything that the coach says and sees, against a separate search of every position."""

from collections import Counter

import pytest

from oracle import best_result, forking_moves, result, winning_moves
from positions import after, square, unfinished_positions
from tictac_gui import Position, Side, hint
from tictac_gui.engine.classic.coach import Reason, Verdict, advise, explain, judge
from tictac_gui.engine.classic.solver import worths
from tictac_gui.engine.history import Move
from tictac_gui.words import coaching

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
CENTRE, CORNERS = (1, 1), set(map(square, "1379"))


def completes(position, move, side, words):
    """Whether `move` is all that `side` lacks of the line that `words` name."""
    (line,) = [numbers for name, numbers in LINES.items() if name in words]
    return all(position.place(move, side).at(square(number)) is side for number in line)


def safe_moves(position):
    return {move for move in position.legal_moves if result(position, move)[0] >= 0}


def claims(position, move, reason):
    """Each thing that a reason may say, and a check that it is so."""
    me, them, then = position.turn, position.turn.other, position.play(move)
    threats, value = winning_moves(then, me), result(position, move)[0]
    dangers, theirs = winning_moves(position, them), set(position.squares_of(them))
    return {
        "It wins": lambda: completes(position, move, me, reason),
        "blocks": lambda: completes(position, move, them, reason),
        "two threats at once": lambda: len(threats) > 1 and value == 1,
        "there are two threats": lambda: len(dangers) == 2 and move in dangers,
        "there are three threats": lambda: len(dangers) == 3 and move in dangers,
        "cannot escape": lambda: value == 1,
        "stops the other side's fork": lambda: (
            forking_moves(position, them)
            and not forking_moves(then, them) & (threats or set(then.legal_moves))
        ),
        "answer your threat": lambda: len(threats) == 1,
        "keeps the draw": lambda: value == 0,
        "lost against best play": lambda: value == -1,
        "four lines": lambda: move == CENTRE,
        "every reply but the centre": lambda: move in CORNERS and safe_moves(then) == {CENTRE},
        "any other reply loses": lambda: theirs < CORNERS and safe_moves(position) == {move},
        "only a corner": lambda: theirs == {CENTRE} and safe_moves(position) == CORNERS,
    }


def check(position, move, reason):
    made = {words: it for words, it in claims(position, move, reason).items() if words in reason}
    assert made, reason
    assert all(is_so() for is_so in made.values()), (position, reason)
    return list(made)


@pytest.mark.parametrize("opener", Side)
def test_every_hint_is_a_best_square_and_its_reason_is_true(opener):
    said = Counter()
    for position in unfinished_positions(opener):
        move, reason = hint(position)
        assert result(position, move) == best_result(position)
        said.update(check(position, move, reason))
    assert len(said) == 14


def test_the_reason_for_any_move_that_loses_no_ground_is_true():
    for position in unfinished_positions():
        for move in safe_moves(position):
            if result(position, move)[0] == best_result(position)[0]:
                check(position, move, coaching.reason(explain(position, move)))


def test_a_hint_never_leaves_open_a_line_that_it_could_block():
    for position in unfinished_positions():
        me = position.turn
        urgent = winning_moves(position, me) or winning_moves(position, me.other)
        assert not urgent or hint(position).square in urgent


def test_every_kind_of_reason_is_given_somewhere():
    assert {advise(position).reason for position in unfinished_positions()} == set(Reason)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("1425", "It wins, by completing the top row."),
        ("152", "It blocks the top row."),
        ("12", "It sets up a win that the other side cannot escape."),
        ("159", "It stops the other side's fork: they must answer your threat instead."),
        ("12698", "It stops the other side's fork, a move that would threaten two lines."),
        ("", "After a corner, every reply but the centre loses."),
        ("1", "The centre lies on four lines. After a corner, any other reply loses."),
        (
            "12345",
            "It blocks the diagonal from top right. "
            "But there are two threats, and you can stop only one.",
        ),
    ],
)
def test_the_most_pressing_reason_is_given(moves, reason):
    assert hint(after(moves)).reason == reason


def test_a_hint_is_a_pair_of_square_and_reason():
    assert tuple(hint(Position.parse("xx..o...."))) == ((0, 2), "It blocks the top row.")


def test_what_is_drawn_for_a_hint_is_so():
    for position in unfinished_positions():
        _, effect, traps = advise(position)
        me, then = position.turn, position.play(effect.square)
        assert set(effect.threatened) == winning_moves(then, me)
        assert set(effect.left_open) == winning_moves(then, me.other)
        assert set(traps) in (set(), forking_moves(position, me.other))
        for line in effect.made:
            assert [then.at(it) for it in line].count(me) == (3 if then.winner else 2)
        for line in effect.blocked:
            assert effect.square in line
            assert me not in map(position.at, line)


def test_exactly_the_moves_that_worsen_the_result_are_mistakes_and_all_said_is_true():
    seen = set()
    for position in unfinished_positions():
        me = position.turn
        wins, dangers = winning_moves(position, me), winning_moves(position, me.other)
        for played in position.legal_moves:
            move = Move(position, played)
            had, has, then = best_result(position)[0], result(position, played)[0], move.after
            words = coaching.verdict(move, judgement := judge(move))
            seen.add(judgement.verdict)
            facts = {
                "throws away a win": had == 1 > has,
                "throws away a draw": had == 0 > has,
                "hold a draw": had > has == 0,
                "can win at once": had > has and bool(winning_moves(then, me.other)),
                "would win at once": has == 1 and bool(wins) and played not in wins,
                "misses a block": had == -1 and bool(dangers) and played not in dangers,
                "It wins": played in wins,
            }
            assert {phrase: phrase in words for phrase in facts} == facts
            assert judgement.is_mistake == (has < had)
            assert "two threats" not in words or forking_moves(then, me.other)
            assert "keeps the" not in words or ("draw", "win")[has] in words
            if judgement.better:
                assert result(position, judgement.better.effect.square) == best_result(position)
    assert seen == set(Verdict)


def test_a_slower_win_and_a_missed_block_are_named_but_are_no_mistakes():
    fifth, sixth = (judge(Move(after("1253769"[:n]), square("1253769"[n]))) for n in (4, 5))
    assert (fifth.verdict, fifth.better.effect.square) == (Verdict.SLOWER_WIN, square(9))
    assert sixth.verdict is Verdict.MISSED_BLOCK
    assert (fifth.is_mistake, sixth.is_mistake) == (False, False)


def test_each_square_says_how_soon_it_wins_or_loses():
    for position in unfinished_positions():
        for move, worth in worths(position).items():
            value, length = result(position, move)
            expected = ["draw", f"win in {(length + 1) // 2}", f"loss in {length // 2}"][value]
            assert coaching.where_it_leads(position, worth) == expected
