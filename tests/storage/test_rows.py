"""What a row from any file has to be, and which of two versions of one stays."""

import pytest

from tictac_gui.storage import tables
from tictac_gui.storage.contents import Contents, Removal
from tictac_gui.storage.database import Damaged
from tictac_gui.storage.file import ask_of
from tictac_gui.storage.rows import GameRow, NoteRow, ResetRow, is_count, is_storable, who_of

GAME = GameRow(
    *("a1", 9.0, 9.0, "classic", "ada", "COMPUTER easy", "Ada", "", "", "easy"),
    *("X", "O", "X", "14253", "x", ""),
)
NOTE = NoteRow("ada", "exam", 9.0, "begun", "Ada")
RESET = ResetRow("classic", "ada", "ben", 9.0)


@pytest.mark.parametrize(
    "change",
    [
        *({"token": "a 1"}, {"token": "é"}, {"at": -0.5}, {"at": 2.0**34}, {"game": "chess"}),
        *({"o_level": "4"}, {"game": "ultimate", "o_level": "1"}, {"helped": "Z"}),
        *({"x_name": ""}, {"o_symbol": "|"}, {"outcome": "o"}, {"opener": "O"}),
    ],
    ids=str,
)
def test_a_game_that_this_program_could_not_have_written_is_refused(change):
    with pytest.raises(Damaged):
        GAME._replace(**change).checked()


@pytest.mark.parametrize("at", [0.0, 2.0**34 - 1])
def test_a_sound_row_passes_and_gets_its_keys_afresh(at):
    game = GAME._replace(at=at)
    assert game._replace(x_key="", o_key="").checked() == game
    assert NOTE._replace(key="").checked() == NOTE


def test_a_reset_is_kept_under_the_lesser_name_first():
    turned = ResetRow("classic", "ben", "ada", 9, first_wins=1, second_wins=2, draws=3)
    assert turned.checked() == RESET._replace(first_wins=2, second_wins=1, draws=3)


def test_only_what_sqlite_can_hold_is_storable():
    assert all(map(is_storable, [None, "é\ue000", 2**63 - 1, -1.5]))
    assert not any(map(is_storable, ["\ud800", "\udfff", 2**63, -(2**63), b"", []]))


@pytest.mark.parametrize(
    ("kind", "earlier", "later"),
    [
        ("games", GAME, GAME._replace(at=10.0, x_name="Eve")),
        ("notes", NOTE, NOTE._replace(at=10.0, value="further")),
        ("resets", RESET._replace(draws=5), RESET._replace(at=10.0)),
        ("resets", RESET, RESET._replace(draws=1)),
    ],
)
def test_of_two_versions_of_a_row_the_later_stays(kind, earlier, later):
    for order in ([earlier, later], [later, earlier]):
        gathered = ask_of([Contents(**{kind: order})], tables.everything)
        assert gathered.rows == [later]


@pytest.mark.parametrize(
    ("other", "is_a_loss"),
    [
        ([], True),
        ([NOTE], False),
        ([NOTE._replace(value="other")], False),
        ([NOTE._replace(at=8.0)], False),
        ([NOTE._replace(at=8.0, value="other")], True),
        ([NOTE._replace(at=10.0, value="other")], False),
    ],
)
def test_a_file_holds_more_if_it_has_another_row_or_a_later_one(other, is_a_loss):
    assert Contents(notes=[NOTE]).has_more_than(Contents(notes=other)) == is_a_loss
    assert Contents(is_whole=False).has_more_than(Contents(notes=other))


def test_a_change_removes_rows_and_adds_others():
    removals = [Removal("games", GAME.identity), Removal("notes", ("ben", "exam"))]
    changed = Contents([GAME], notes=[NOTE]).after(Contents(resets=[RESET], removals=removals))
    assert changed.rows == [RESET, NOTE]


@pytest.mark.parametrize("table", ["a", "resets"])
def test_a_removal_is_for_its_own_table(table):
    change = Contents(removals=[Removal(table, NOTE.identity)])
    assert Contents(notes=[NOTE]).after(change).rows == [NOTE]


def test_only_the_note_of_a_symbol_has_to_be_one():
    assert NOTE._replace(item="ultimate-puzzles-rank", value="12").checked()
    for value in ("12", "\a"):
        with pytest.raises(Damaged):
            NOTE._replace(item="symbol", value=value).checked()


def test_a_count_is_below_two_to_the_31st():
    assert [is_count(2**31 + step) for step in (-1, 0, 1)] == [True, False, False]


def test_a_level_is_stored_by_its_key_and_not_by_its_number():
    assert who_of("ultimate", "", "easy").opponent.number == 1
    with pytest.raises(Damaged):
        who_of("ultimate", "", "1")
