"""Each setting's default, and which stored values it takes."""

import pytest

from tictac_gui.storage.settings import SeatSettings, Settings

DEFAULTS = {
    "takes_turns_opening": False,
    "shades_squares": False,
    "shows_key_letters": False,
    "animates": True,
    "look": "system",
    "language": "",
    "keyboard": "QWERTY",
    "width": 0,
    "height": 0,
    "is_maximised": False,
    "programs_folder": "",
    "desktop_is_dark": False,
    "key_captions": "",
}
SWITCHES = [name for name, default in DEFAULTS.items() if isinstance(default, bool)]


def test_the_defaults_are_the_assignments_plain_game():
    assert Settings({}).own() == DEFAULTS


@pytest.mark.parametrize("name", SWITCHES)
def test_a_switch_comes_back_as_it_was_left(resume, name):
    for is_on in (True, False):
        saved = resume()
        setattr(saved.settings, name, is_on)
        saved.sitting.seats.takes_turns = saved.settings.takes_turns_opening
        saved.sitting.shows_values = saved.settings.shades_squares
        saved.close()
        assert resume().settings.own() == DEFAULTS | {name: is_on}


@pytest.mark.parametrize(
    ("group", "name", "good", "bad"),
    [
        (Settings, "width", [1, 2**31 - 1], [-1, 2**31, 1.5, "1"]),
        (Settings, "key_captions", ["Q" * 18], ["Q" * 17, "Q" * 19]),
        (Settings, "language", ["de"], ["tlh", 1]),
        (Settings, "is_maximised", [1], [2, -1, "1"]),
        (SeatSettings, "x_name", ["a" * 40], ["a" * 41]),
        (SeatSettings, "game", ["ultimate"], ["chess"]),
    ],
)
def test_a_value_that_fails_its_check_gives_the_default(group, name, good, bad):
    default = getattr(group({}), name)
    assert [getattr(group({name: value}), name) for value in good] == good
    assert {getattr(group({name: value}), name) for value in bad} == {default}
