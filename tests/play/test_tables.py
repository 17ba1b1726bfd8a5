"""A board, its match and its level belong to one game and two players."""

import random

import pytest

from positions import DRAW, O_WINS, X_WINS, ultimate_squares
from sittings import play, play_games, play_squares, seat
from tictac_gui import Level, Side
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.games import GAMES
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.people import Who
from tictac_gui.storage import tables
from tictac_gui.storage.file import SavedFile

EASY, MEDIUM, HARD, PERFECT = CLASSIC.opponents


@pytest.fixture
def sitting(saved):
    return saved.sitting


def names(sitting):
    return tuple(who.short_name for who in sitting.table.seating.players)


def type_names(sitting, x, o):
    """As the form does when no level is chosen. None is the computer."""
    level = sitting.table.seating.opponent
    sitting.seats.change_players(sitting.table.seating.with_choices(x or level, o or level))


def stored_boards():
    return SavedFile().read(tables.boards)


def test_the_computer_never_moves_in_a_game_of_two_people(sitting):
    sitting.seats.switch_to(ULTIMATE)
    play_squares(sitting, ultimate_squares("44 22 54"))
    theirs = sitting.table.position
    sitting.seats.switch_to(CLASSIC)
    sitting.seats.face(EASY)
    sitting.seats.switch_to(ULTIMATE)
    assert sitting.table.position.marks == 0
    sitting.seats.face(None)
    assert sitting.table.position == theirs
    assert sitting.is_counted


def test_a_match_waits_while_one_of_its_players_meets_the_computer(sitting):
    sitting.start_match(3)
    play(sitting, X_WINS)
    sitting.seats.face(EASY)
    assert sitting.table.match is None
    sitting.seats.face(None)
    assert sitting.table.match.score == (1, 0, 0)
    assert sitting.table.position.turn is Side.O


def test_each_person_has_their_own_level_and_board_against_the_computer(sitting):
    sitting.seats.face(HARD)
    play(sitting, "15")
    type_names(sitting, "Bob", None)
    assert (sitting.table.seating.computer, sitting.table.position.marks) == (EASY, 0)
    type_names(sitting, None, "ANN")
    assert (sitting.table.seating.computer, sitting.table.position.marks) == (HARD, 2)
    assert names(sitting) == ("ANN", "Computer")  # the sides that the game was begun with
    assert sitting.is_counted


def test_names_typed_over_the_nameless_go_on_with_the_board_unless_theirs_is_waiting(resume):
    sitting = resume().sitting
    play(sitting, "15")
    type_names(sitting, "Ann", "Ben")
    assert sitting.table.position.text == "x...o...."
    assert sitting.is_counted
    type_names(sitting, "Player 1", "Player 2")
    play(sitting, "9")
    type_names(sitting, "Ben", "Ann")
    assert sitting.table.position.text == "x...o...."
    type_names(sitting, "Player 1", "Player 2")
    assert sitting.table.position.text == "........x"


def test_a_swap_takes_the_match_and_the_help_along_and_stops_the_game_counting(sitting):
    sitting.start_match(3)
    play_games(sitting, X_WINS)
    play(sitting, "1")
    sitting.ask_for_hint()
    seat(sitting, "Ben", "Ann")
    assert sitting.table.match.score == (0, 1, 0)
    assert sitting.table.helped == {Side.O}
    assert not sitting.is_counted
    seat(sitting, "Ann", "Ben")
    assert sitting.is_counted


def test_a_game_does_not_count_while_a_move_of_another_level_is_on_the_board(sitting):
    sitting.seats.face(EASY)
    play(sitting, "1")
    sitting.seats.face(HARD)
    play(sitting, "52")
    assert sitting.is_counted
    sitting.seats.face(EASY)
    play(sitting, "3")
    sitting.seats.face(HARD)
    assert not sitting.is_counted
    sitting.undo()
    assert sitting.is_counted
    assert sitting.table.redone
    sitting.seats.face(MEDIUM)
    assert not sitting.table.redone


def test_edits_of_the_past_reach_the_boards_that_are_put_away(saved, resume):
    saved.sitting.start_match(5)
    play_games(saved.sitting, X_WINS, DRAW, X_WINS)
    play(saved.sitting, "5")
    seat(saved.sitting, "Cy", "Dee")
    saved.close()

    def match_of_ben_and(name):
        saved.save()
        sitting = resume().sitting
        seat(sitting, name, "Ben")
        assert sitting.table.position.text == "....o...."
        return sitting.table.match.score

    saved = resume()
    saved.sitting.reset_score()
    saved.sitting.seats.rename(Who("Ann"), Who("Eve"))
    assert match_of_ben_and("Eve") == (2, 0, 1)
    saved.delete_game(saved.ledger.scores(CLASSIC).recent[0].token)
    assert match_of_ben_and("Eve") == (1, 0, 1)
    saved.clear_games()
    assert match_of_ben_and("Eve") == (0, 0, 0)


@pytest.mark.parametrize(("old", "new"), [("Ann", "Anne"), ("Anne", "Ann")])
def test_of_two_boards_that_a_rename_brings_together_the_longer_stays(saved, old, new):
    sitting = saved.sitting
    play(sitting, "159")
    seat(sitting, "Anne", "Ben")
    play(sitting, "2")
    (lost,) = sitting.seats.shelf.lost_by({Who(old).key: Who(new)})
    assert lost.history.cursor == 1
    sitting.seats.rename(Who(old), Who(new))
    saved.save()
    assert names(sitting) == (new, "Ben")
    assert [board.moves for board in stored_boards()] == ["159"]
    assert sitting.table.position.marks == 3


def test_a_board_with_nothing_to_remember_is_not_stored(saved):
    for pair in (("Cy", "Dee"), ("Cy", Level.EASY), ("Eve", "Dee")):
        seat(saved.sitting, *pair)
        play(saved.sitting, "1")
        saved.save()
        play(saved.sitting, O_WINS[1:])
        saved.save()
    assert stored_boards() == []


def test_two_windows_with_different_pairs_keep_both_boards(saved, resume):
    other = resume()
    seat(other.sitting, "Cy", "Dee")
    for mine, theirs in ("19", "28"):
        play(saved.sitting, mine)
        saved.save()
        play(other.sitting, theirs)
        other.save()
    assert {board.x_name: board.moves for board in stored_boards()} == {"Ann": "12", "Cy": "98"}
    other.catch_up()
    seat(other.sitting, "Ann", "Ben")
    assert other.sitting.table.position.text == "xo......."


def seen_at(sitting):
    """All that its players could notice of the board in view."""
    moves = [move.square for move in sitting.table.history.moves]
    score = sitting.table.match.score if sitting.table.match else (0, 0, 0)
    return {
        "position": sitting.table.position,
        "history": (moves, sitting.table.history.cursor),
        "sides": names(sitting) if moves else None,
        "is counted": sitting.is_counted,
        "helped": {names(sitting)[side.value] for side in sitting.table.helped},
        "level": sitting.table.seating.computer,
        "match": (
            sitting.seats.own_table.match_length,
            dict(zip([*names(sitting), "draws"], score, strict=True)),
        ),
    }


def whose(sitting):
    return sitting.table.game.key, frozenset(names(sitting))


def act_on_the_board(sitting, rng):
    kind = rng.choice(
        ["move"] * 6 + ["undo", "redo", "hint", "new", "match", "level", "swap", "reset"]
    )
    if kind == "move":
        for _ in range(rng.randint(1, 4)):
            if not sitting.table.is_over:
                play_squares(sitting, [rng.choice(sitting.table.position.legal_moves)])
    elif kind == "match":
        sitting.start_match(rng.choice([0, 3, 3]))
    elif kind == "level":
        sitting.seats.change_level(rng.choice(sitting.table.game.opponents[:3]))
    elif kind == "swap":
        sitting.seats.change_players(sitting.table.seating.swapped())
    else:
        actions = {"undo": sitting.undo, "redo": sitting.redo, "hint": sitting.ask_for_hint}
        actions |= {"new": sitting.new_game, "reset": sitting.reset_score}
        actions[kind]()
    if sitting.table.is_over:  # which does not wait, as its players have finished
        sitting.new_game()


@pytest.mark.parametrize("seed", range(2))
def test_a_board_out_of_view_never_changes_whatever_is_done_meanwhile(saved, resume, seed):
    rng = random.Random(seed)
    left = {}
    returns = 0
    for _ in range(120):
        sitting = saved.sitting
        for _ in range(rng.randrange(4)):
            act_on_the_board(sitting, rng)
        before = whose(sitting)
        left[before] = seen_at(sitting)
        saved.save()

        way = rng.choice(["game", "opponent", "names", "kill"])
        if way == "game":
            sitting.seats.switch_to(rng.choice(GAMES))
        elif way == "opponent":
            seating = sitting.table.seating
            sitting.seats.change_players(seating.with_computer(None if seating.computer else EASY))
        elif way == "names":
            pair = rng.sample(["Ann", "Ben", "Cy", None], 2)
            if {name or "Computer" for name in pair} != before[1]:
                type_names(sitting, *pair)
        else:
            saved = resume()
            sitting = saved.sitting
            assert whose(sitting) == before

        if whose(sitting) in left:
            assert seen_at(sitting) == left[whose(sitting)]
            returns += 1
    assert returns > 60
