"""What a row from any file has to be."""

import pytest

from tictac_gui.storage.database import Damaged
from tictac_gui.storage.rows import GameRow, NoteRow

GAME = GameRow(
    *("a1", 0, 9.0, "classic", "ada", "COMPUTER easy", "Ada", "", "", "easy"),
    *("X", "O", "X", "14253", "x", ""),
)
NOTE = NoteRow("ada", "exam", "a1", "begun", "Ada")


@pytest.mark.parametrize(
    "change",
    [
        *({"token": "a 1"}, {"token": "é"}, {"finished_at": -0.5}, {"game": "chess"}),
        *({"o_level": "4"}, {"game": "ultimate", "o_level": "1"}, {"helped": "Z"}),
        *({"x_name": ""}, {"o_symbol": "|"}, {"outcome": "o"}, {"opener": "O"}, {"revision": "1"}),
        *({"moves": "1425"}, {"moves": "142536"}, {"moves": "14250"}, {"o_symbol": "x"}),
    ],
    ids=str,
)
def test_a_game_that_this_program_could_not_have_written_is_refused(change):
    with pytest.raises(Damaged):
        GAME._replace(**change).checked()


def test_a_sound_row_passes_and_gets_its_keys_afresh():
    assert GAME._replace(x_key="", o_key="").checked() == GAME
    assert NOTE._replace(key="").checked() == NOTE


def test_only_the_note_of_a_symbol_has_to_be_one():
    assert NOTE._replace(item="ultimate-puzzles-rank", value="12").checked()
    for value in ("12", "\a"):
        with pytest.raises(Damaged):
            NOTE._replace(item="symbol", value=value).checked()
