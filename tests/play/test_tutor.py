"""Learn, by learners that are scripts."""

import random
import re
from functools import cache

import pytest

from learners import five_rules, textbook
from oracle import result, winning_moves
from script import Script, as_input, console
from tictac_gui import Position, Side
from tictac_gui.console.learn import learn
from tictac_gui.engine.classic.puzzles import answers, example, puzzles
from tictac_gui.engine.classic.symmetry import canonical
from tictac_gui.play.ledger import Ledger
from tictac_gui.play.people import Who
from tictac_gui.play.tutor import Stage, Tutor
from tictac_gui.storage.saved_ledger import SavedLedger


def started(topic, ledger=None, seed=0):
    tutor = Tutor(ledger or Ledger(), Who("Ada"), random.Random(seed))
    tutor.open(topic)
    tutor.go_on()
    return tutor


def solve(tutor):
    position = tutor.page.position
    tutor.answer(answers(tutor.topic, position)[-1])
    assert tutor.page.stage is Stage.RIGHT
    return position


def take_test(choose):
    tutor, given = started(None), {}
    while tutor.page.stage is Stage.ASKING:
        given[tutor.page.position] = move = choose(tutor.page.position)
        tutor.answer(move)
    return tutor, given


@cache
def forms(position):
    """Each turned or mirrored copy, with where the squares go. It shares no code with the game."""
    found, cells = [], [(row, col) for row in range(3) for col in range(3)]
    for flips in range(8):
        moved = [(2 - r if flips & 1 else r, 2 - c if flips & 2 else c) for r, c in cells]
        moved = [cell[::-1] if flips & 4 else cell for cell in moved]
        grid = tuple(position.grid[moved.index(cell)] for cell in cells)
        found.append((Position(grid, position.turn), dict(zip(cells, moved, strict=True))))
    return found


def ends(given, side):
    """The winner of every game that a learner who gave these answers can play."""
    known = {form: to[move] for position, move in given.items() for form, to in forms(position)}

    def search(position):
        if position.outcome:
            return [position.winner]
        moves = position.legal_moves
        if position.turn is side:
            forced = winning_moves(position, side) or winning_moves(position, side.other)
            moves = forced or (moves if len(moves) <= 3 else [known[position]])
        return [end for move in moves for end in search(position.play(move))]

    return search(Position())


def test_a_learner_who_knows_the_five_rules_passes():
    tutor, given = take_test(five_rules)
    assert (tutor.page.stage, tutor.progress(None)) == (Stage.PASSED, "passed")
    assert 10 <= len(given) <= 35
    assert {position.turn for position in given} == set(Side)
    assert len(set(map(canonical, given))) == len(given)
    assert not any(winning_moves(position, side) for position in given for side in Side)


def test_the_textbook_fork_rule_fails_where_it_loses_and_the_loss_is_played_out():
    tutor, _ = take_test(textbook)
    page, traps = tutor.page, map(Position.parse, ("x../.o./..x", "x../.x./..o"))
    assert (page.stage, tutor.is_done(None)) == (Stage.WRONG, False)
    assert canonical(page.position) in map(canonical, traps)
    assert page.moves[-1].after.winner is Side.X
    tutor.go_on()
    assert (tutor.page.position, tutor.page.remark()) == (Position(), "Question 1")


def test_whoever_passes_loses_no_game_and_is_told_how_many_there_are():
    passes = 0
    for seed in range(80):
        rng = random.Random(seed)

        def careless(position, rng=rng):
            free = position.legal_moves
            safe = [move for move in free if result(position, move)[0] >= 0]
            return rng.choice(free if rng.random() < 0.1 else safe)

        tutor, given = take_test(careless)
        if tutor.is_done(None):
            passes += 1
            assert not any(side.other in ends(given, side) for side in Side)
            games = sum(len(ends(given, side)) for side in Side)
            assert f"lose none of the {games:,} possible games" in tutor.page.remark()
        else:
            assert result(*list(given.items())[-1])[0] == -1
    assert 15 < passes < 65


def test_the_test_gives_no_answers_away():
    tutor = started(None)
    tutor.show_me()
    assert (tutor.can_show, tutor.page.stage) == (False, Stage.ASKING)


@pytest.mark.parametrize("lesson", Lesson)
def test_a_lesson_opens_with_a_drawn_example(lesson):
    tutor = Tutor(Ledger(), Who("Ada"))
    tutor.open(lesson)
    assert tutor.page.advice.effect.square in answers(lesson, tutor.page.position)
    assert 1 <= len(re.findall(r"[.!?]", tutor.page.remark())) <= 2


@pytest.mark.parametrize("lesson", [Lesson.BLOCK, Lesson.FORK, Lesson.STOP_FORK])
def test_puzzles_come_easy_first_and_turned_and_none_twice_until_they_run_out(lesson):
    ledger, asked = Ledger(), []
    for seed in range(len(puzzles(lesson))):  # a new sitting for each, so this is remembered too
        asked.append(solve(started(lesson, ledger, seed)))
    assert sorted(it.text for it in map(canonical, asked)) == sorted(
        it.text for it in puzzles(lesson)
    )
    levels = [difficulty(lesson, it) for it in asked if canonical(it) != example(lesson)]
    assert levels == sorted(levels) != sorted(levels, reverse=True)
    assert sum(it != canonical(it) for it in asked) > len(asked) / 2
    assert started(lesson, ledger).page.stage is Stage.ASKING


@pytest.mark.parametrize("lesson", Lesson)
def test_every_wrong_move_is_answered_truly_and_can_be_tried_again(lesson):
    ledger = Ledger()
    for _ in puzzles(lesson):
        tutor = started(lesson, ledger)
        position = tutor.page.position
        me, them = position.turn, position.turn.other
        for move in set(position.legal_moves) - set(answers(lesson, position)):
            tutor.answer(move)
            moves, words = tutor.page.moves, tutor.page.remark()
            assert (tutor.page.stage, moves[0].square, bool(words)) == (Stage.WRONG, move, True)
            assert moves[1].side is them
            assert ("gets three" in words) == (moves[-1].after.winner is them)
            assert "makes two" not in words or len(winning_moves(moves[-1].after, them)) == 2
            assert "blocks it" not in words or {moves[1].square} == winning_moves(
                moves[0].after, me
            )
            assert "no threat" not in words or not winning_moves(moves[0].after, me)
            tutor.go_on()
            assert (tutor.page.stage, tutor.page.position) == (Stage.ASKING, position)
        solve(tutor)


def test_a_shown_puzzle_does_not_count_and_comes_back_later():
    tutor = started(Lesson.FORK)
    shown = tutor.page.position
    tutor.show_me()
    assert tutor.page.advice.effect.square in answers(Lesson.FORK, shown)
    assert tutor.progress(Lesson.FORK) == "0 of 5"
    later = [tutor.go_on() or canonical(solve(tutor)) for _ in range(3)]
    assert later.index(canonical(shown)) == 2


def test_five_puzzles_finish_a_lesson_and_lead_on_to_the_next():
    ledger = Ledger()
    tutor = started(Lesson.WIN, ledger)
    for count in range(5):
        assert tutor.progress(Lesson.WIN) == f"{count} of 5"
        solve(tutor)
        tutor.go_on()
    assert (tutor.progress(Lesson.WIN), tutor.topic) == ("done", Lesson.BLOCK)
    assert Tutor(ledger, Who("ADA")).topic is Lesson.BLOCK
    assert Tutor(ledger, Who("Ben")).progress(Lesson.WIN) == "0 of 5"


class Pupil(Script):
    """Reads the board off the terminal, and plays by the five rules."""

    def ask(self, question):
        if "which row" not in question:
            return "" if "Press Enter" in question and not self.answers else super().ask(question)
        board = [line for line in self.lines if "---" in line][-1].split("\n")
        marks = "".join(line[4::4] for line in board if "|" in line).replace(" ", ".")
        return "{} {}".format(*(index + 1 for index in five_rules(Position.parse(marks))))


def test_the_console_gives_the_same_test():
    pupil = Pupil("Ada", "7", "６")
    learn(pupil, SavedLedger(None))
    told = "\n".join(pupil.lines)
    assert '"7" is not a lesson.' in told
    assert take_test(five_rules)[0].page.remark() in told
    assert "6. Never lose: the test (passed)" in told


def test_the_console_says_in_words_what_the_window_draws():
    typed = as_input("Ada", "3", "", "help", "show", "lessons", "5", "quit")
    told = console(typed, "--learn")
    assert told.count("There is a threat at row ") == 4
    assert told.count("for the answer") == 2
    assert "This puzzle will come back later." in told
    assert "If they start, take the centre." in told
