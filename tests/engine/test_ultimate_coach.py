"""All that is said of a move in Ultimate, checked on the board or by plain minimax."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from positions import DEAD_GAME, ultimate_after
from sittings import random_game
from tictac_gui import UltimatePosition, hint, review
from tictac_gui.engine.analysis import Analysis, Judgement, best_line, turning_point
from tictac_gui.engine.history import History, Move
from tictac_gui.engine.rules import Outcome
from tictac_gui.engine.thinking import at_once, finish
from tictac_gui.engine.ultimate import coach, facts
from tictac_gui.engine.ultimate import review as reviewing
from tictac_gui.engine.ultimate.analysis import analyse, analyse_with
from tictac_gui.engine.ultimate.reasons import Consequence, Point, Price, Verdict
from tictac_gui.engine.ultimate.solver import Solver
from tictac_gui.words import ultimate_coach
from tictac_gui.words.game_words import Voice
from ultimate_oracle import (
    TRIPLES,
    Naive,
    can_take_board,
    endgames,
    has_free_move,
    open_squares,
    positions_of,
    score,
    score_of_move,
    takes_board,
    wins_in_exactly,
    wins_within,
)

ENDGAMES = endgames(games=60, most_open=10)
MIDDLE_GAMES = [position for seed in range(6) for position in positions_of(seed)[:46:2]]


@cache
def gives_board(position, move):
    return can_take_board(position.play(move))


@cache
def gives_free_move(position, move):
    return has_free_move(position.play(move))


def gives_something(position, move):
    return gives_board(position, move) or gives_free_move(position, move)


def blocks(position, move):
    return takes_board(position, move, position.turn.other)


def saves_the_board(position, move):
    """Whether no free square of the move's small board would win it for the other side."""
    then = position.play(move)
    board = [
        (move[0] // 3 * 3 + row, move[1] // 3 * 3 + col) for row in range(3) for col in range(3)
    ]
    ways = [free for free in board if not then.at(free) and takes_board(then, free)]
    return takes_board(position, move) or not ways


def makes_two(position, move):
    """Whether some square would then win the board, with this move in its line."""
    letter = position.turn.name
    naive = Naive(position)
    squares = naive.squares(move[0] // 3 * 3 + move[1] // 3)
    gaps = [square for square in squares if square != move and square not in naive.marks]
    for gap in gaps:
        for third in squares:
            line = [letter if square in (move, gap, third) else None for square in squares]
            if naive.marks.get(third) == letter and naive.line_in(line):
                return True
    return False


def is_lost_by(position, move):
    then = position.play(move)
    return wins_within(then, 1) or wins_within(then, 2) or wins_within(then, 3) or score(then) == 1


def replies_in_one_board(position, move):
    """The position after a move and its replies, unless it gives a board or a free choice."""
    then = position.play(move)
    return then, (then.legal_moves if then.sent_to and not can_take_board(then) else [])


def traps(position, move):
    then, replies = replies_in_one_board(position, move)
    return bool(replies) and all(gives_something(then, reply) for reply in replies)


def sends_where_they_make_no_two(position, move):
    then, replies = replies_in_one_board(position, move)
    return bool(replies) and not any(makes_two(then, reply) for reply in replies)


def squares_sent_to(position, move):
    return Naive(position).squares(move[0] % 3 * 3 + move[1] % 3)


def sends_where_they_have_no_mark(position, move):
    then = position.play(move)
    return bool(then.sent_to) and then.turn not in map(then.at, squares_sent_to(position, move))


def spoils_a_line(position, move):
    squares = Naive(position).squares(move[0] // 3 * 3 + move[1] // 3)
    lines = [[squares[place] for place in triple] for triple in TRIPLES]
    wanted = Counter([position.turn.other, None, None])
    return any(move in line and Counter(map(position.at, line)) == wanted for line in lines)


def in_a_begun_line(position, move):
    won = {board for board in range(9) if Naive(position).owner(board) == position.turn.name}
    return in_a_line(position, move, [triple for triple in TRIPLES if won & set(triple)])


def check_the_marked_squares(position, finding):
    """They are the small board that it sends to, three in a row of those, or a line of squares."""
    marked = {square for line in finding.lines for square in line}
    if len(marked) == 9:
        assert marked == set(squares_sent_to(position, finding.square))
    elif len(marked) == 27:
        assert {row // 3 * 3 + col // 3 for row, col in marked} in map(set, TRIPLES)
        assert finding.square in marked
    elif marked:
        assert finding.square in marked
        assert finding.owner.other not in map(position.at, marked)
    assert marked or not finding.reason.name.startswith(
        ("SENDS_WHERE", "SENDS_INTO", "SPOILS", "WORKS")
    )


def plain_point(position, move):
    """The first of the coach's plain facts that is true of the move, and not of all the others."""
    others = [other for other in position.legal_moves if other != move]
    if takes_board(position, move) and not all(takes_board(position, other) for other in others):
        return Point.WINS_BOARD
    if [m for m in position.legal_moves if not gives_something(position, m)] == [move]:
        return Point.ONLY_ONE_TO_GIVE_NOTHING
    for point, fact, wanted in (
        (Point.BLOCKS_BOARD, blocks, True),
        (Point.MAKES_TWO, makes_two, True),
        (Point.SENDS_INTO_A_TRAP, traps, True),
        (Point.SENDS_SAFELY, gives_board, False),
        (Point.GIVES_NO_FREE_MOVE, gives_free_move, False),
        (Point.SENDS_WHERE_THEY_HAVE_NOTHING, sends_where_they_have_no_mark, True),
        (Point.SENDS_WHERE_THEY_MAKE_NO_TWO, sends_where_they_make_no_two, True),
        (Point.SPOILS_A_LINE, spoils_a_line, True),
        (Point.WORKS_ON_A_LINE_OF_BOARDS, in_a_begun_line, True),
        (Point.TAKES_CENTRE, lambda _, square: (square[0] % 3, square[1] % 3) == (1, 1), True),
    ):
        if fact(position, move) == wanted and any(fact(position, m) != wanted for m in others):
            is_one_of_several = point is Point.BLOCKS_BOARD and not saves_the_board(position, move)
            return Point.BLOCKS_ONE_LINE if is_one_of_several else point
    return Point.AS_GOOD_AS_OTHERS


def check_prices(position, finding):
    """It says so, and truly why, whenever it passes up a board or gives one away."""
    move = finding.square
    then = position.play(move)
    takers = [other for other in position.legal_moves if takes_board(position, other)]
    their_takers = [reply for reply in then.legal_moves if takes_board(then, reply)]
    claims = {
        Price.TAKING_LOSES: lambda: all(is_lost_by(position, taker) for taker in takers),
        Price.TAKING_GIVES_FREE_MOVE: lambda: all(gives_free_move(position, t) for t in takers),
        Price.TAKING_HANDS_OVER: lambda: all(gives_board(position, taker) for taker in takers),
        Price.TAKING_IS_WORTH_LESS: lambda: not all(gives_board(position, t) for t in takers),
        Price.EVERY_MOVE_GIVES: lambda: all(gives_board(position, m) for m in position.legal_moves),
        Price.GIVES_A_USELESS_BOARD: lambda: not any(in_a_line(then, t) for t in their_takers),
        Price.GIVES_AND_GETS: lambda: all(gives_something(then, taker) for taker in their_takers),
        Price.GIVING_IS_WORTH_IT: lambda: not all(gives_something(then, t) for t in their_takers),
    }
    passes_up = bool(takers) and move not in takers
    assert len(finding.asides) == [passes_up, bool(their_takers)].count(True)
    for price in finding.asides:
        assert claims[price](), (price, position)


def in_a_line(position, move, lines=TRIPLES):
    """Whether the move's board is in a line of boards that the side on turn could still get."""
    naive = Naive(position)
    letter = position.turn.name
    within_reach = []
    for board in range(9):
        hoped = dict.fromkeys(naive.free_in(board), letter) | naive.marks
        nine = [letter if hoped.get(place) == letter else None for place in naive.squares(board)]
        within_reach.append(bool(naive.line_in(nine)))
    board = move[0] // 3 * 3 + move[1] // 3
    return any(board in line and all(within_reach[b] for b in line) for line in lines)


def test_an_uncertain_hint_gives_what_sets_its_move_apart():
    said = Counter()
    for position in [*MIDDLE_GAMES, *(positions_of(seed)[seed % 12] for seed in range(24))]:
        for move in position.legal_moves[:3]:
            guess = Analysis(move, 0.6, is_certain=False)
            finding = finish(coach.explain(Solver(), position, guess, effort=100))
            said.update([finding.reason, *finding.asides])
            assert ultimate_coach.explain(finding, Voice("X", "O"))
            if finding.reason is Point.ONLY_MOVE:
                assert position.legal_moves == [move]
            elif finding.reason not in (Point.WINS_GAME, Point.ONLY_SAFE_MOVE):
                assert finding.reason is plain_point(position, move)
                check_prices(position, finding)
            check_the_marked_squares(position, finding)
    assert len(set(Price) & set(said)) >= 6
    assert len(set(Point) & set(said)) >= 12


def test_a_certain_hint_calls_a_win_a_win_and_a_lost_game_lost(monkeypatch):
    monkeypatch.setattr(coach, "HARD_EFFORT", 500)
    said = set()
    for position in ENDGAMES[::2]:
        finding = finish(coach.advise(position))
        move = finding.square
        scores = [score_of_move(position, other) for other in position.legal_moves]
        said.update([finding.reason, *finding.asides])
        assert score_of_move(position, move) == max(scores)
        assert ultimate_coach.explain(finding, Voice("X", "O"))
        if position.play(move).winner:
            assert finding.reason is Point.WINS_GAME
        elif max(scores) == 1:
            assert finding.reason is Point.FORCES_WIN
            assert not finding.moves or wins_in_exactly(position, finding.moves)
            passes_up = can_take_board(position) and not takes_board(position, move)
            assert bool(finding.asides) == (passes_up or gives_board(position, move))
        elif max(scores) == 0:
            assert finding.reason is Point.GAME_IS_LOST
        elif position.is_dead:
            assert finding.reason is Point.NOBODY_CAN_WIN
        elif len(scores) == 1:
            assert finding.reason is Point.ONLY_MOVE
        else:
            is_alone = scores.count(0.5) == 1
            assert finding.reason is (Point.ONLY_SAFE_MOVE if is_alone else Point.HOLDS_DRAW)
            check_prices(position, finding)
    assert said >= {Point.ONLY_SAFE_MOVE, Point.HOLDS_DRAW, Point.GAME_IS_LOST, Point.FORCES_WIN}
    assert said >= {Price.TAKING_LOSES, Price.WIN_IS_WORTH_IT, Price.EVERY_MOVE_GIVES}


def test_the_public_hint_is_a_square_and_a_sentence():
    square, reason = hint(ultimate_after(DEAD_GAME))
    assert square in ultimate_after(DEAD_GAME).legal_moves
    assert reason == "Nobody can win any more."


def reviewed_endings():
    for seed in range(60):
        positions = [position for position in positions_of(seed) if position in ENDGAMES]
        if positions:
            yield review(positions[0], random_game(seed)[-len(positions) :])


def test_near_the_end_exactly_the_moves_that_worsen_the_result_are_mistakes():
    said = set()
    for judgement in (judgement for game in reviewed_endings() for judgement in game):
        position, then = judgement.move.before, judgement.move.after
        had, has = score(position), score_of_move(position, judgement.move.square)
        finding = judgement.finding
        said.add(finding.reason)
        assert judgement.chance_before == had
        assert judgement.chance_after == has
        assert judgement.is_mistake == (has < had)
        assert ultimate_coach.explain(finding, Voice("X", "O"))
        assert bool(ultimate_coach.label(finding)) == judgement.matters
        says_so = Consequence.WIN_AT_ONCE in finding.asides
        says_so |= (finding.reason, finding.moves) == (Verdict.ALLOWED_WIN, 1)
        assert says_so == (not then.outcome and wins_within(then, 1))
        if not judgement.is_mistake:
            assert judgement.better is None
            if finding.reason is Verdict.SLOWER_WIN:
                assert wins_within(position, 1)
            elif finding.reason is Verdict.ALLOWED_WIN:
                assert not wins_within(position.play(judgement.suggestion.square), 1)
            else:
                assert finding.reason is fair_verdict(then, has)
            continue
        assert score_of_move(position, judgement.better) == had
        if had == 1:
            assert finding.reason is Verdict.MISSED_WIN
            assert says_so or finding.asides == (
                Consequence.NOW_DRAWN if has else Consequence.NOW_LOST,
            )
            assert wins_in_exactly(position, finding.moves)
        else:
            assert finding.reason is Verdict.ALLOWED_WIN
            assert wins_in_exactly(then, finding.moves)
    assert len(said) >= 7


def fair_verdict(then, movers_score):
    if then.winner:
        return Verdict.WON
    if then.outcome or then.is_dead:
        return Verdict.DREW
    return {0: Verdict.ALREADY_LOST, 0.5: Verdict.GOOD, 1: Verdict.KEPT_WIN}[movers_score]


def judged(position, played, better, reply, chance_after):
    """The judgement of a move that cuts an estimated chance of 0.6 to `chance_after`."""
    best = Analysis(better, 0.6, is_certain=False)
    answer = Analysis(reply, round(1 - chance_after, 2), is_certain=False)
    return finish(reviewing.judge(Solver(), 1, Move(position, played), best, answer))


@pytest.mark.parametrize(
    ("chance_after", "is_mistake", "verdict"),
    [
        (0.55, False, Verdict.GOOD),
        (0.54, False, Verdict.NOT_THE_BEST),
        (0.41, False, Verdict.NOT_THE_BEST),
        (0.4, True, Verdict.ALLOWED_STRONG_REPLY),
    ],
)
def test_an_uncertain_mistake_costs_a_fifth_of_the_chance(chance_after, is_mistake, verdict):
    judgement = judged(UltimatePosition(), (0, 1), (4, 4), (0, 3), chance_after)
    assert judgement.is_mistake == is_mistake
    assert judgement.finding.reason is verdict
    assert ("probably" in ultimate_coach.explain(judgement.finding, Voice("X", "O"))) == is_mistake


def test_the_cause_of_an_uncertain_mistake_is_true_of_it_and_not_of_the_better_move():
    said = set()
    for position in [position for position in MIDDLE_GAMES if len(position.legal_moves) > 1]:
        for better, played in (position.legal_moves[:2], position.legal_moves[:-3:-1]):
            then = position.play(played)
            if then.outcome:
                continue
            reply = max(then.legal_moves, key=lambda move: takes_board(then, move))
            is_still_open = not takes_board(position, played) or played[0] // 3 != better[0] // 3
            causes = {
                Verdict.GAVE_FREE_MOVE: has_free_move(then)
                and not gives_free_move(position, better),
                Verdict.HANDED_OVER_BOARD: then.sent_to and takes_board(then, reply),
                Verdict.MISSED_BOARD: takes_board(position, better)
                and not takes_board(position, played),
                Verdict.MISSED_BLOCK: blocks(position, better)
                and (is_still_open or played[1] // 3 != better[1] // 3),
                Verdict.ALLOWED_STRONG_REPLY: True,
            }
            reason = judged(position, played, better, reply, chance_after=0.2).finding.reason
            assert reason is next(cause for cause, is_so in causes.items() if is_so)
            said.add(reason)
    assert len(said) == 5


def test_a_whole_game_is_reviewed_from_an_even_start_to_its_end(monkeypatch):
    monkeypatch.setattr(reviewing, "SEARCH_EFFORT", 100)
    monkeypatch.setattr(reviewing, "SOLVING_EFFORT", 10_000)
    monkeypatch.setattr("tictac_gui.engine.ultimate.analysis.HARD_EFFORT", 200)
    monkeypatch.setattr("tictac_gui.engine.ultimate.analysis.SOLVING_EFFORT", 2000)
    moves = random_game(0, Outcome.O_WINS)
    items = review(UltimatePosition(), moves)
    assert [item.move.square for item in items] == moves
    assert 0.4 < items[0].chance_before < 0.75
    assert items[-1].chance_after == 1
    for item, following in pairwise(items):
        assert item.chance_after <= item.chance_before
        assert item.chance_after == pytest.approx(1 - following.chance_before, abs=0.011)
    turn = turning_point(items, items[-1].move.side)
    assert turn == [item for item in items[::2] if item.is_mistake][-1]


def test_an_unfinished_game_can_be_reviewed():
    position = next(end for end in ENDGAMES if score(end) == 0 and open_squares(end) > 6)
    (item,) = review(position, position.legal_moves[:1])
    assert item.chance_after == 0
    assert item.finding.reason is Verdict.ALREADY_LOST
    assert review(position, []) == []


def test_a_forced_win_is_played_out_to_its_end():
    position = next(end for end in ENDGAMES if wins_in_exactly(end, 4))
    line = list(filter(None, best_line(analyse, position)))
    assert len(line) == 7
    assert line[-1].after.winner is position.turn


def test_any_other_line_is_played_for_five_moves():
    def glance(position):
        return at_once(finish(analyse_with(Solver(), position, 0, 0)))

    assert len(list(best_line(glance, UltimatePosition()))) == 5


def test_a_proof_outranks_an_estimate():
    move = Move(UltimatePosition(), (4, 4))
    hopeful = Analysis((3, 3), 0.1, is_certain=False)  # so the move seems to be worth 0.9
    for best_move in ((4, 4), (0, 0)):
        proof = Analysis(best_move, 0.5, is_certain=True)
        judgement = finish(reviewing.judge(Solver(), 1, move, proof, hopeful))
        assert judgement.chance_after == 0.5
        assert not judgement.is_mistake


def test_a_move_that_loses_for_certain_is_not_worded_as_a_guess():
    guess = Analysis((4, 4), 0.8, is_certain=False)
    for chance, consequence in ((1.0, Consequence.NOW_LOST), (0.5, Consequence.NOW_DRAWN)):
        reply = Analysis((0, 3), chance, is_certain=True)
        move = Move(UltimatePosition(), (0, 1))
        assert finish(reviewing.judge(Solver(), 1, move, guess, reply)).finding.asides == (
            consequence,
        )


def test_a_free_move_is_a_choice_of_two_boards_or_more():
    for position in ENDGAMES:
        for move in position.legal_moves:
            assert facts.gives_free_move(position, move) == gives_free_move(position, move)


def test_of_two_lines_through_a_square_one_is_shown():
    position = UltimatePosition.parse(".xx.oo... x..o..... x..o.....".ljust(83, "."))
    assert facts.line_through(position, (0, 0), position.turn) == (((0, 0), (0, 1), (0, 2)),)


def test_a_line_goes_on_while_it_is_proved_and_no_further():
    def proves_until_the_seventh(position):
        return at_once(Analysis(position.legal_moves[0], 1.0, is_certain=position.marks < 7))

    assert len(list(best_line(proves_until_the_seventh, UltimatePosition()))) == 7


@pytest.mark.parametrize(
    ("best", "replys_chance", "chance_before"),
    [
        (Analysis((4, 4), 0.7, False), 0.6, 0.4),  # the same move, seen from further on
        (Analysis((0, 0), 0.7, False), 0.6, 0.7),
        (Analysis((8, 8), 0.7, False), 0.6, 0.7),
        (Analysis((0, 0), 0.5, False), 0.4, 0.6),  # a better one than the search found
        (Analysis((4, 4), 0.5, False), 1.0, 0.01),
        (Analysis((4, 4), 0.5, False), 0.0, 0.99),
    ],
)
def test_an_estimate_learns_from_what_followed_and_stays_an_estimate(
    monkeypatch, best, replys_chance, chance_before
):
    first = Move(UltimatePosition(), (4, 4))
    second = Move(first.after, (3, 3))
    analyses = {
        first.before: best,
        first.after: Analysis((3, 4), replys_chance, False),
        second.after: Analysis((0, 0), 1.0, False),
    }
    told = []

    def judge(_solver, _number, _move, best, _reply):
        told.append(best)
        return at_once(Judgement(1, first, 0, 0, False, None, best=best))

    monkeypatch.setattr(reviewing, "_analyse", lambda _, position: at_once(analyses[position]))
    monkeypatch.setattr(reviewing, "judge", judge)
    list(reviewing.review([first, second]))
    assert told[0].chance == replys_chance
    assert told[1].chance == chance_before
    assert not told[1].is_certain


def test_the_last_move_of_a_game_is_worth_its_result_for_certain():
    last = Move(positions_of(0)[-1], random_game(0)[-1])
    assert reviewing.worth_of(last, None).proves(1 if last.after.winner else 0.5)


UNJUSTLY_BLAMED = {
    37: "15 36 98 86 47 32 75 34 81 62 74 22 64 83 57 63 99 97 71 23 67 73 37 93 88 65 95 84 61 38 "
    "85 55 45 24 41 11 13 17 33 87 51 14 21 44 12 19 29 77 31 66 39 18",
    35: "64 93 99 77 23 48 24 53 57 43 18 15 34 82 65 84 63 87 61 91 73 28 66 97 72 14 11 12 16 17 "
    "21 41 31 92 75 35 76 19 39 74 49 27 42 26 58 94",
}


def squares_in(text):
    return [(int(word[0]) - 1, int(word[1]) - 1) for word in text.split()]


def test_a_move_in_a_game_that_was_lost_already_is_no_mistake():
    number = 35
    moves = History.replay(UltimatePosition(), squares_in(UNJUSTLY_BLAMED[number])).moves
    verdicts = (each for each in reviewing.review(moves) if each)
    assert not next(each for each in verdicts if each.number == number).is_mistake


def test_a_block_that_leaves_another_way_does_not_claim_the_board():
    squares = squares_in(UNJUSTLY_BLAMED[37])[:36]
    position = History.replay(UltimatePosition(), squares).position
    reasons = set()
    for move in position.legal_moves:
        guess = Analysis(move, 0.3, is_certain=False)
        reasons.add(finish(coach.explain(Solver(), position, guess, effort=0)).reason)
    assert Point.BLOCKS_ONE_LINE in reasons
    assert Point.BLOCKS_BOARD not in reasons


def test_the_move_that_hint_gives_is_never_a_mistake():
    position = MIDDLE_GAMES[5]
    hinted = hint(position).square
    other = next(move for move in position.legal_moves if move != hinted)
    hindsight = Analysis(other, 1.0, is_certain=True)
    reply = Analysis(position.play(hinted).legal_moves[0], 0.6, is_certain=False)
    judgement = finish(reviewing.judge_one(Move(position, hinted), hindsight, reply))
    assert (judgement.is_mistake, judgement.cost) == (False, 0.6)
    assert "too hard to see" in ultimate_coach.explain(judgement.finding, Voice("X", "O"))
