"""The list that drops from a card's name, the switch of opponent, and who is learning."""

import pytest

from positions import X_WINS
from sittings import play, play_games, seat, think
from tictac_gui.engine.ultimate.reasons import Topic
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.learn.tutor import Tutor
from tictac_gui.play.ledger import SYMBOL
from tictac_gui.play.people import Who
from tictac_gui.storage.file import SavedFile


@pytest.fixture(autouse=True)
def lists_stay_down(monkeypatch):
    """On Windows, a list that is shown would wait for a real click."""
    monkeypatch.setattr("tkinter.Menu.tk_popup", lambda *_: None)


def listed(window, side):
    window.invoke(window.name_button(side))
    return window.menu_entries(str(window.app._menus._people))


def names(window):
    return [window.text(window.name_button(side)).split(" (")[0] for side in "xo"]


def test_a_person_or_a_waiting_game_is_one_choice_away(saving_window):
    window = saving_window
    window.name_players("Dad", "Mia")
    window.play("15")
    window.press("Ultimate")
    window.press("Computer")
    window.app.commands.click((4, 4))
    window.choose("New name", listed(window, "x"))
    window.fill("Leo")
    window.press("OK")
    entries = listed(window, "x")
    assert list(entries) == [
        *("Leo", "Dad", "Mia", "New name", "Games waiting"),
        *("Dad against the computer", "Dad against Mia"),
    ]
    window.choose("Dad against Mia", entries)
    assert (names(window), window.board()) == (["Dad", "Mia"], "x...o....")
    window.choose("Leo", listed(window, "o"))
    assert (names(window), window.board()) == (["Dad", "Leo"], ".........")


def test_the_list_stays_short(window):
    for number in range(40):
        seat(window.app.sitting, f"P{number}", "Zed")
        play(window.app.sitting, "1")
    entries = list(listed(window, "x"))
    assert entries[:3] == ["P39", "Zed", "P38"]
    assert len(entries) < 20


def test_going_back_with_the_switch_brings_back_the_same_person_and_board(window):
    window.name_players("Dad", "Mia")
    window.play("15")
    window.name_players("Mia", "Dad")
    window.press("Computer")
    play(window.app.sitting, "93")
    for _ in range(2):
        window.press("Two Players")
        assert window.board() == "x...o...."
        window.press("Computer")
        assert (names(window), window.board()) == (["Mia", "Computer"], "..o.....x")


def test_a_command_aimed_at_a_stale_board_is_dropped(saving_window, resume):
    window = saving_window
    window.play("1")
    window.wait(lambda: not window.app.frame.timers.is_running("focus"))
    other = resume()
    play(other.sitting, "59")
    other.save()
    window.invoke(window.key("o", 2))
    assert window.board() == "x...o...x"
    assert "This game has changed in another window." in window.labels()

    window.press("New Game")
    play(other.sitting, "2")
    other.save()
    window.app._catch_up()
    window.press("Yes")
    assert window.board() == "xo..o...x"


def learner(window):
    return window.root.nametowidget(window.dialog()).tutor.learner.name


def test_learn_keeps_its_learner_and_lesson_until_the_seats_change(open_window):
    window = open_window(SavedFile())
    window.name_players("Leo", "Dad")
    window.press("Learn")
    window.press("Leo")
    window.fill("Mia")
    window.press("OK")
    window.type("Next", "Next")
    window.press("Mia")
    window.press("Cancel")
    assert (learner(window), window.message()[0]) == ("Mia", "Make a fork")
    window.quit()

    window = open_window(SavedFile())
    for names_typed, expected in ((("Leo", "Dad"), "Mia"), (("Leo", "Mum"), "Leo")):
        window.name_players(*names_typed)
        window.press("Learn")
        assert learner(window) == expected
        window.press("Close")


def test_an_unsolved_puzzle_survives_a_restart(resume):
    puzzles = []
    for _ in range(3):
        saved = resume()
        tutor = Tutor(saved.ledger, Who("Mia"), ULTIMATE)
        tutor.open(Topic.PUZZLES)
        tutor.go_on()
        think(tutor)
        puzzles.append(tutor.page.puzzle)
        saved.close()
    assert len(set(puzzles)) == 1
    assert puzzles[0].position.marks


def test_a_childs_own_puzzle_has_their_own_symbol(window):
    sitting = window.app.sitting
    seat(sitting, "Dad", "Mia")
    sitting.ledger.note(Who("Mia"), SYMBOL, "♥")
    play_games(sitting, X_WINS)
    tutor = Tutor(sitting.ledger, Who("Mia"), sitting.table.game)
    tutor.open(tutor.course.own_games)
    tutor.go_on()
    assert tutor.page.heading == "You are ♥. Find a better move."


def test_a_hint_leaves_the_squares_values_in_view(window):
    window.play("15")
    window.choose("Show where each move leads")
    window.press("Hint")
    assert sum("draw" in note for note in window.notes().values()) == 7
