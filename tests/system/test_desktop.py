"""What is read from the desktop's settings."""

import plistlib
import sys

import pytest

from tictac_gui.system.desktop import spreadsheet_separator


@pytest.mark.parametrize(
    ("environment", "separator"),
    [
        ({"LANG": "es_MX.UTF-8"}, ","),
        ({"LANG": "es_ES.UTF-8"}, ";"),
        ({"LANG": "fi_FI.UTF-8"}, ";"),
        ({"LANG": "en_US.UTF-8", "LC_NUMERIC": "fi_FI.UTF-8"}, ";"),
        ({"LANG": "en_CA.UTF-8"}, ","),
        ({"LANG": "fr_CA.UTF-8"}, ";"),
        ({"LANG": "C.UTF-8"}, ","),
    ],
)
def test_the_separator_goes_by_the_region_and_not_the_language(monkeypatch, environment, separator):
    monkeypatch.setattr("sys.platform", "linux")
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert spreadsheet_separator() == separator


@pytest.mark.parametrize(("locale", "separator"), [("es_MX", ","), ("en_US@rg=fizzzz", ";")])
def test_macos_says_its_region_in_a_preferences_file(monkeypatch, home, locale, separator):
    monkeypatch.setattr("sys.platform", "darwin")
    (folder := home / "Library/Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLocale": locale}))
    assert spreadsheet_separator() == separator


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the desktop keeps the clipboard")
def test_a_copied_game_outlasts_the_window(open_window, desktop):
    window = open_window()
    window.play("15")
    window.choose("Copy Game")
    window.quit()
    assert "11 22" in desktop.clipboard_get()
