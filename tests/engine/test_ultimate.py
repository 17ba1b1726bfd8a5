"""Ultimate's rules, against the known counts and a plain second set of them; and its computer."""

import random
import runpy
from functools import cache
from itertools import product

import pytest

from screen import PROJECT
from sittings import random_game
from tictac_gui import Level, Side, UltimatePosition, choose_move, hint
from tictac_gui.engine.rules import Outcome
from tictac_gui.engine.ultimate import coach, search
from tictac_gui.words import coaching

TRIPLES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
MATCH = runpy.run_path(str(PROJECT / "tools/ultimate_match.py"))


class Naive:
    """One dict of marks, looked through afresh for every question."""

    def __init__(self):
        self.marks, self.last = {}, None

    def squares(self, board):
        return [(board // 3 * 3 + at // 3, board % 3 * 3 + at % 3) for at in range(9)]

    def line_in(self, nine):
        return next(
            (nine[a] for a, b, c in TRIPLES if nine[a] and nine[a] == nine[b] == nine[c]), None
        )

    def owner(self, board):
        return self.line_in([self.marks.get(it) for it in self.squares(board)])

    def winner(self):
        return self.line_in([self.owner(board) for board in range(9)])

    def free_in(self, board):
        return (
            [] if self.owner(board) else [it for it in self.squares(board) if it not in self.marks]
        )

    def legal(self):
        sent = self.last and self.free_in(self.last[0] % 3 * 3 + self.last[1] % 3)
        anywhere = [it for board in range(9) for it in self.free_in(board)]
        return [] if self.winner() else sorted(sent or anywhere)

    def play(self, square):
        self.marks[square], self.last = "XO"[len(self.marks) % 2], square


def positions_of(seed):
    position = UltimatePosition()
    for square in random_game(seed):
        yield position
        position = position.play(square)


def lines_of_play(position, moves):
    if moves == 1:
        return len(position.legal_moves)
    return sum(lines_of_play(position.play(it), moves - 1) for it in position.legal_moves)


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setitem(search.EFFORTS, Level.HARD, (1500, 0.008))
    monkeypatch.setitem(search.EFFORTS, Level.PERFECT, (3000, 0.001))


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
            assert (position.legal_moves, position.outcome) == (naive.legal(), None)
            for other in set(product(range(9), repeat=2)) - set(naive.legal()) if seed < 4 else ():
                with pytest.raises(ValueError, match=r"another board|won or full|taken"):
                    position.play(other)
            position = position.play(square)
            naive.play(square)
        assert (position.legal_moves, naive.legal()) == ([], [])
        assert getattr(position.winner, "name", None) == naive.winner()
        assert {it: position.at(it).name for it in naive.marks} == naive.marks
        endings.add(position.outcome)
    assert endings == set(Outcome)


def test_a_position_is_immutable_hashable_and_prints_as_a_board():
    start = UltimatePosition()
    position = start.play((0, 4)).play([1, 5])
    assert (start, position.turn, position.winner) == (UltimatePosition(), Side.X, None)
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


@pytest.mark.parametrize("level", Level)
def test_every_level_moves_legally_takes_a_win_and_follows_its_seed(level, quick):
    for seed in range(3):
        *earlier, last = positions_of(seed)
        for position in earlier[::9]:
            first, second = (choose_move(position, level, random.Random(seed)) for _ in range(2))
            assert first == second in position.legal_moves
        if any(last.play(it).winner for it in last.legal_moves):
            assert last.play(choose_move(last, level, random.Random())).winner
    with pytest.raises(ValueError, match="over"):
        choose_move(last.play(random_game(seed)[-1]), level, random.Random())


def test_near_the_end_the_search_keeps_the_result_of_best_play():
    @cache
    def value(position):
        if position.outcome:
            return -bool(position.winner)
        return max(-value(position.play(it)) for it in position.legal_moves)

    def free_squares(position):
        return len(position._replace(sent_to=None).legal_moves)

    endgames = [it for seed in range(60) for it in positions_of(seed) if free_squares(it) in (7, 8)]
    assert len(endgames) > 20
    for position in endgames:
        move = choose_move(position, Level.HARD, random.Random(0))
        assert -value(position.play(move)) == value(position)


@pytest.mark.parametrize("pair", [("child", "easy"), ("medium", "easy"), ("hard", "medium")])
def test_the_stronger_player_scores_three_quarters(pair, quick):
    assert sum(MATCH["play"](pair, seed)[0] for seed in range(12)) >= 9


def test_the_search_pauses_often():
    thinking = search.think(UltimatePosition(), Level.HARD, random.Random(0))
    assert sum(1 for _ in thinking) >= search.EFFORTS[Level.HARD][0] / 100


def test_every_reason_that_a_hint_can_give_is_true(quick):
    def owners(position, board, square, side):
        naive = Naive()
        naive.marks = {it: position.at(it) for it in product(range(9), repeat=2) if position.at(it)}
        naive.marks |= {square: side} if square else {}
        return naive, naive.owner(board)

    def can_win(position, board, side):
        free = owners(position, board, None, None)[0].free_in(board)
        return any(owners(position, board, it, side)[1] is side for it in free)

    said = set()
    for position in (it for seed in range(3) for it in positions_of(seed)):
        for row, col in position.legal_moves[:4]:
            me, after, board = position.turn, position.play((row, col)), row // 3 * 3 + col // 3
            words = coaching.reason(coach.explain(position, (row, col)))
            claims = {
                "with it the game": after.winner is me,
                "wins this board": owners(after, board, None, None)[1] is me,
                "blocks their line": owners(position, board, (row, col), me.other)[1] is me.other,
                "two in a row": can_win(after, board, me),
                "cannot win": after.sent_to and not can_win(after, row % 3 * 3 + col % 3, me.other),
            }
            assert all(is_so for claim, is_so in claims.items() if claim in words)
            said.add(words)
    assert len(said) == len(coach.Point)
    assert hint(position).square in position.legal_moves
