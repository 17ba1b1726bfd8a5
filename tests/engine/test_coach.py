"""Everything that the coach says and sees, against a separate search of every position."""

import random
import re
from collections import Counter
from itertools import product

import pytest

from oracle import best_result, forking_moves, result, winning_moves
from positions import after, square, unfinished_positions
from tictac_gui import Level, Position, Side, analyse, choose_move, hint, review
from tictac_gui.engine.classic.coach import Reason, Verdict, advise, explain, judge
from tictac_gui.engine.classic.solver import prospects, sound_moves
from tictac_gui.engine.history import Move
from tictac_gui.words import classic, coaching
from tictac_gui.words.game_words import Voice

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
RNG = random.Random(0)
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
        "and wins": lambda: completes(position, move, me, reason),
        "move blocks": lambda: completes(position, move, them, reason),
        "makes a fork": lambda: len(threats) > 1 and value == 1,
        f"{them.name} has a fork": lambda: len(dangers) > 1 and move in dangers,
        "prepares a fork": lambda: value == 1 and len(threats) < 2,
        "spoils the fork": lambda: forking_moves(position, them) and not forking_moves(then, them),
        "no time for a fork": lambda: (
            len(threats) == 1
            and forking_moves(position, them)
            and not forking_moves(then, them) & threats
        ),
        f"{me.name} will not lose": lambda: value == 0,
        f"{them.name} can still win": lambda: value == -1,
        f"whatever {me.name} does": lambda: best_result(position)[0] == -1,
        "four lines": lambda: move == CENTRE,
        f"is safe for {them.name}": lambda: move in CORNERS and safe_moves(then) == {CENTRE},
        "began in a corner": lambda: theirs < CORNERS and safe_moves(position) == {move},
        "any corner is safe": lambda: theirs == {CENTRE} and safe_moves(position) == CORNERS,
    }


def check(position, move, reason):
    made = {
        words: is_so for words, is_so in claims(position, move, reason).items() if words in reason
    }
    assert made, reason
    assert all(is_so() for is_so in made.values()), (position, reason)
    return [re.sub(r"\b[XO]\b", "", words) for words in made]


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
                check(
                    position,
                    move,
                    classic.explain(explain(position, move), Voice.of(position.turn)),
                )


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
        ("1425", "This move completes the top row, and wins."),
        ("152", "This move blocks the top row."),
        ("12", "This move prepares a fork that O cannot stop."),
        ("159", "This move makes two in a row. X has to block, and has no time for a fork."),
        ("1593", "This move blocks the diagonal from top right."),
        ("", "A corner is a good start: only the centre is safe for O."),
        ("1", "X began in a corner, so only the centre is safe."),
        (
            "12345",
            "This move blocks the diagonal from top right. "
            "But X has a fork, and one block is not enough.",
        ),
    ],
)
def test_the_most_pressing_reason_is_given(moves, reason):
    assert hint(after(moves)).reason == reason


def test_a_hint_is_a_pair_of_square_and_reason():
    assert tuple(hint(Position.parse("xx..o...."))) == ((0, 2), "This move blocks the top row.")


def test_a_hint_shows_only_lines_of_one_side_that_are_one_move_from_whole():
    for position in unfinished_positions():
        move, reason, lines, owner, *_ = advise(position)
        board = position.play(move) if owner is position.turn else position
        assert len(lines) <= 1 or "FORK" in reason.name or "SEVERAL" in reason.name
        for line in lines:
            marks = [board.at(place) for place in line]
            assert owner.other not in marks
            assert marks.count(owner) == {Reason.WINS: 3, Reason.STOPS_FORK: 1}.get(reason, 2)


def test_any_grid_that_the_setter_takes_gets_a_hint_and_a_move():
    for grid in product([Side.X, Side.O, None], repeat=9):
        position = Position(grid, Side.O if grid.count(Side.X) > grid.count(Side.O) else Side.X)
        if not position.outcome:
            assert hint(position).square in position.legal_moves
            assert choose_move(position, Level.PERFECT, RNG) in position.legal_moves


def test_exactly_the_moves_that_worsen_the_result_are_mistakes_and_all_said_is_true():
    seen = set()
    for position in unfinished_positions():
        me = position.turn
        wins, dangers = winning_moves(position, me), winning_moves(position, me.other)
        for played in position.legal_moves:
            move = Move(position, played)
            had, has, then = best_result(position)[0], result(position, played)[0], move.after
            judgement = judge(move)
            words = classic.explain(judgement.finding, Voice.of(me))
            seen.add(judgement.finding.reason)
            facts = {
                "win get away": had == 1 > has,
                "is not safe": had == 0 > has,
                "can end in a draw": had > has == 0,
                f"{me.other.name} can get three": not then.outcome
                and bool(winning_moves(then, me.other)),
                "would win at once": has == 1 and bool(wins) and played not in wins,
                "misses a block": had == -1 and bool(dangers) and played not in dangers,
                "and wins": played in wins,
            }
            assert {phrase: phrase in words for phrase in facts} == facts
            assert judgement.is_mistake == (has < had)
            assert "can make a fork" not in words or forking_moves(then, me.other)
            assert "A good" not in words or ("safe", "win")[has] in words
            assert judgement.chance_before == (had + 1) / 2
            assert judgement.chance_after == (has + 1) / 2
            assert bool(judgement.better) == judgement.is_mistake
            if judgement.suggestion:
                assert result(position, judgement.suggestion.square) == best_result(position)
    assert seen == set(Verdict)


def test_a_slower_win_and_a_missed_block_are_named_but_are_no_mistakes():
    fifth, sixth = (judge(Move(after("1253769"[:n]), square("1253769"[n]))) for n in (4, 5))
    assert fifth.finding.reason == Verdict.SLOWER_WIN
    assert fifth.suggestion.square == square(9)
    assert sixth.finding.reason is Verdict.MISSED_BLOCK
    assert not fifth.is_mistake
    assert not sixth.is_mistake


def test_each_square_says_how_soon_it_wins_or_loses():
    for position in unfinished_positions():
        assert list(prospects(position)) == position.legal_moves
        for move, prospect in prospects(position).items():
            value, length = result(position, move)
            expected = ["draw", f"win in {(length + 1) // 2}", f"loss in {length // 2}"][value]
            assert coaching.where_it_leads(prospect) == expected


def test_every_classic_analysis_is_certain_and_right():
    for position in unfinished_positions():
        analysis = analyse(position)
        value, _ = best_result(position)
        assert analysis.is_certain
        assert analysis.chance == (value + 1) / 2
        assert result(position, analysis.move) == best_result(position)


def test_a_review_has_an_item_for_each_move_in_order():
    items = review(Position(), map(square, "15263"))
    assert [item.number for item in items] == [1, 2, 3, 4, 5]
    assert [item.is_mistake for item in items] == [False, False, False, True, False]
    assert [item.better for item in items] == [None, None, None, (0, 2), None]


@pytest.mark.parametrize(
    ("start", "moves", "fault"),
    [
        ("x........", [], "Pass a Position"),
        (Position(), None, "Pass the moves"),
        (Position(), [(0, 0), (0, 0)], "taken"),
    ],
)
def test_a_review_of_what_is_no_game_names_the_fault(start, moves, fault):
    with pytest.raises(ValueError, match=fault):
        review(start, moves)


def test_the_centre_as_a_first_move_is_praised_for_its_lines():
    assert explain(Position(), square(5)).reason is Reason.TAKES_CENTRE
    assert explain(Position(), square(2)).reason is Reason.KEEPS_DRAW
    assert explain(after("2"), square(5)).reason is Reason.TAKES_CENTRE
    assert explain(after("2"), square(1)).reason is Reason.KEEPS_DRAW


def test_of_two_lines_at_once_a_row_is_named_before_a_column():
    assert hint(Position.parse(".xxxooxoo")).reason == "This move completes the top row, and wins."


def lines_one_short(position, side):
    lines = [tuple(map(square, numbers)) for numbers in LINES.values()]
    owners = {line: [position.at(each) for each in line] for line in lines}
    return [line for line in lines if owners[line].count(side) == 2 and None in owners[line]]


def test_a_reason_points_at_the_lines_that_it_speaks_of():
    reasons = set()
    for position in unfinished_positions()[:2500:3]:
        them = position.turn.other
        for move in sound_moves(position):
            finding = explain(position, move)
            reasons.add(finding.reason)
            if finding.reason is Reason.STOPS_FORK_BY_THREAT:
                assert list(finding.lines) == lines_one_short(position.play(move), position.turn)
            if finding.reason is Reason.STOPS_FORK:
                forks = forking_moves(position, them)
                forked = position.place(move if move in forks else min(forks), them)
                assert sorted(finding.lines) == sorted(lines_one_short(forked, them))
    assert reasons >= {Reason.STOPS_FORK, Reason.STOPS_FORK_BY_THREAT}
