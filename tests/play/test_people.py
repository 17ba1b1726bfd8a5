"""Who has which seat."""

import pytest

from tictac_gui import Side
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.rules import Outcome
from tictac_gui.play.names import name_key
from tictac_gui.play.people import Seating, Who
from tictac_gui.play.results import Score

EASY, MEDIUM, *_ = CLASSIC.opponents
PAIR = Seating(EASY, ("Ada", "Ben"))


def test_a_person_and_the_computer_are_named_and_labelled():
    assert Who("Ada").label("★") == "Ada (★)"
    assert Who(opponent=EASY).label("O") == "Computer (O)"
    assert Who.typed(" player 2 ").is_nameless
    assert not Who("Ada").is_nameless


@pytest.mark.parametrize(
    ("x", "o", "names", "side"),
    [
        ("Cy", MEDIUM, ("Cy", "Ben"), Side.O),
        ("Ben", MEDIUM, ("Ben", "Ada"), Side.O),
        (MEDIUM, "Cy", ("Ada", "Cy"), Side.X),
        (MEDIUM, "ada", ("Ben", "ada"), Side.X),
    ],
)
def test_whoever_makes_room_for_the_computer_is_remembered(x, o, names, side):
    assert PAIR.with_choices(x, o) == Seating(MEDIUM, names, side)


def test_a_default_name_stays_with_its_seat():
    assert Seating(EASY).swapped().with_choices("Ada", EASY).names == ("Ada", "Player 2")


def test_two_computers_cannot_play():
    with pytest.raises(ValueError, match="must be a person"):
        PAIR.with_choices(EASY, MEDIUM)


@pytest.mark.parametrize(
    ("computers_side", "names"),
    [(None, ("Ben", "Player 2")), (Side.O, ("Ben", "Player 2")), (Side.X, ("Player 1", "Ben"))],
)
def test_when_two_names_become_one_whoever_is_playing_keeps_it(computers_side, names):
    seating = PAIR._replace(computers_side=computers_side)
    assert seating.renamed({Who("Ada").key: Who("Ben")}).names == names


def test_the_computer_stays_where_it_is_when_its_level_changes():
    seating = PAIR.with_computer(EASY, Side.X).with_computer(MEDIUM)
    assert seating == Seating(MEDIUM, ("Ada", "Ben"), Side.X)
    assert seating.swapped() == Seating(MEDIUM, ("Ben", "Ada"), Side.O)


@pytest.mark.parametrize("outcome", Outcome)
def test_a_score_never_goes_below_zero(outcome):
    assert Score().plus(outcome, -1) == (0, 0, 0)
    assert sum(Score().plus(outcome, 2)) == 2


@pytest.mark.parametrize(
    ("code", "is_selector"), [(0xFDFF, False), (0xFE00, True), (0xFE0F, True), (0xFE10, False)]
)
def test_only_a_variation_selector_is_dropped_from_a_name(code, is_selector):
    assert (name_key("a" + chr(code)) == "a") == is_selector


def test_only_what_draws_nothing_is_dropped_from_a_name():
    assert name_key("a\u200d") == "a"
    assert name_key("a\a") != "a"
