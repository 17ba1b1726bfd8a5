"""Which language is spoken where, and that everything is said in it and fits."""

import os
import plistlib
import re
import subprocess
import sys

import pytest

from positions import X_WINS
from screen import PLAY, PLAY_WITHOUT_TK, PROJECT, run
from script import CONSOLE, Script, as_input, console, typed
from sittings import standings
from tictac_gui import Level
from tictac_gui.console.learn import learn
from tictac_gui.console.play_sitting import play_sitting
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.system.desktop import user_locales
from tictac_gui.words import common, languages
from tictac_gui.words import window as words
from tictac_gui.words.games import WORDS
from tour import clipped, fits, resize, tour

TRANSLATED = [language for language in languages.LANGUAGES if language != languages.ENGLISH]
NAMES = "Ада", "Бен"  # with no Latin letters, so that any such letter is untranslated text
SHORTCUT = r"(Ctrl|Command|Shift)[+-]|F\d+|\([A-Z]\)"
ONLY_FONT = (
    "<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>{}</cachedir></fontconfig>"
)


class PseudoLanguage:
    """English in Cyrillic letters."""

    def gettext(self, english):
        def shifted(match):
            letter = match[0]
            return letter if len(letter) > 1 else chr(ord(letter) - ord("A") + ord("А"))

        return re.sub(r"\{\w+\}|[A-Za-z]", shifted, english)

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


@pytest.fixture
def pseudo(monkeypatch):
    monkeypatch.setattr(languages, "catalogue", lambda _: PseudoLanguage())
    return languages.find("ru")


def texts_in_front(window):
    front = window.front()
    found = [window.ask("wm", "title", front), *window.labels(front)]
    found += [
        window.text(button)
        for kind in ("TButton", "TRadiobutton", "TCheckbutton")
        for button in window.widgets(kind, front)
    ]
    found += [window.status()] * (front == ".")
    if len(window.widgets("Text", front)) == 1:
        found += window.notes(front).values()
    for index, table in enumerate(window.widgets("Treeview", front)):
        found += [
            window.ask(table, "heading", column, "-text")
            for column in window.each(table, "cget", "-columns")
        ]
        found += [cell for row in window.rows(index) for cell in row]
    return found


def english_in(texts):
    return sorted({text for text in texts if re.search("[A-Za-z]{2}", re.sub(SHORTCUT, "", text))})


def test_no_text_in_any_window_bypasses_translation(open_window, pseudo):
    window = open_window(SavedFile(), pseudo)
    texts = {text for _ in tour(window, NAMES) for text in texts_in_front(window)}
    texts |= set(window.menu_entries())
    assert len(texts) > 150
    pythons_own = {text for text in texts if re.search(r"\.py|my_move|IndexError", text)}
    assert english_in(texts - pythons_own - {"QWERTY", "QWERTZ", "AZERTY"}) == []


def test_no_text_in_the_console_bypasses_translation(pseudo):
    sitting = Script("", "help", "hint", "9", "", "undo", *typed("1"), "undo", *typed("1234689"))
    winning = Script(*NAMES, "1 2 3", *typed("114253"), "ш", "y", "|", "#", "n")
    lesson = Script(NAMES[0], "9", "3", "", "help", "show", "", *typed("123456789"), "lessons", "6")
    with languages.using(pseudo):
        play_sitting(sitting, SavedLedger(None), CLASSIC.find_opponent(Level.PERFECT))
        play_sitting(winning, SavedLedger(None))
        play_sitting(
            nine := Script(*NAMES, "1 1", "9 9", "help", "board"),
            SavedLedger(None),
            game=ULTIMATE,
        )
        learn(lesson, SavedLedger(None))
    lines = [*sitting.lines, *winning.lines, *lesson.lines, *nine.lines]
    assert len(set(lines)) > 40
    assert english_in(lines) == []


@pytest.mark.parametrize("language", TRANSLATED, ids=lambda language: language.code)
def test_nothing_is_clipped_or_cut_short_and_no_mnemonics_clash(
    large_screen, open_window, language
):
    window = open_window(SavedFile(), language)
    assert languages.current() == language
    for state in tour(window, NAMES):
        if state in (
            "the longest hint",
            "match point",
            "ultimate: the longest hint",
            "ultimate: won",
            "best result",
        ):
            for size in ((480, 980), (680, 820), (1000, 628)):
                if fits(window, *size):
                    resize(window, *size)
                assert clipped(window) == [], (state, size)
        assert clipped(window) == [], state
        buttons = [window.text(button) for button in window.widgets("TButton", window.front())]
        cut = {text for text in texts_in_front(window) if "..." in text} - {
            *buttons,
            words.THINKING(),
        }
        assert cut == set()
    for menu in {menu for menu, _ in (window.menu_entries() | window.languages()).values()}:
        labels = [
            [window.ask(menu, "entrycget", index, option) for option in ("-label", "-underline")]
            for index in window.menu(menu).values()
        ]
        letters = [label[int(at)].lower() for label, at in labels if at not in ("-1", "")]
        assert len(set(letters)) == len(letters)
        lacking = 4 * (menu != window.root["menu"])  # four languages' names have no letters
        assert len(letters) >= len(labels) - lacking or window.app.theme.system == "aqua"


def test_the_menu_changes_the_language_at_once_keeps_the_game_and_is_remembered(open_window):
    window = open_window(SavedFile())
    window.play(X_WINS)
    window.press("New Game")
    window.play("15")
    assert list(window.languages()) == [
        "System",
        *(language.name for language in languages.LANGUAGES),
    ]
    window.choose("Deutsch", window.languages())
    assert window.status() == "X ist dran"
    assert window.board() == "x...o...."
    assert {"Spieler 1 (X)", "1 Sieg"} <= set(window.labels())
    window.quit()
    assert open_window(SavedFile(), languages.find("it")).status() == "Tocca a X"
    window = open_window(SavedFile())
    assert window.status() == "X ist dran"
    assert window.is_ticked("Deutsch", window.languages())


def test_the_menu_overrules_the_flag(open_window):
    window = open_window(SavedFile(), languages.find("it"))
    window.choose("Deutsch", window.languages())
    assert window.status() == "X ist dran"


def test_default_names_and_levels_keep_one_row_whatever_the_language(open_window):
    for code in ("en", "ru", "ja"):
        window = open_window(SavedFile(), languages.find(code))
        window.press(words.PLAYERS())
        window.press(words.OK())
        window.play(X_WINS)
        assert common.WINS(["en", "ru", "ja"].index(code) + 1) in window.labels()
        window.quit()
    languages.use(languages.ENGLISH)
    console(as_input("", "Jugador 2", *typed(X_WINS)), "--language", "es")
    console(as_input("", *typed("1234689")), "--language", "es", "--computer", "perfect")
    assert list(standings()) == ["Player 1", "Computer (Perfect)", "Player 2"]


@pytest.mark.parametrize(
    ("locale", "code"),
    [
        *[("es_MX.UTF-8", "es"), ("pt-br", "pt_BR"), ("PT", "pt_BR"), ("de_AT@euro", "de")],
        *[("zh_TW.UTF-8", "zh_TW"), ("zh-HK", "zh_TW"), ("zh-Hant", "zh_TW"), ("zh_tw", "zh_TW")],
        *[("zh-Hans-HK", "zh_CN"), ("zh", "zh_CN"), ("zh_SG", "zh_CN"), ("zh_MO", "zh_TW")],
        *[("zh-Hans-CN", "zh_CN"), ("tlh", "en"), ("C.UTF-8", "en"), ("", "en")],
    ],
)
def test_a_locale_finds_its_language(locale, code):
    assert languages.first_known([locale]).code == code


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "fr_FR.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_MESSAGES": "pl_PL"}, "pl"),
        ({"LANG": "fr_FR", "LANGUAGE": "nl:it:de"}, "it"),
        ({"LANG": "fr_FR", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, "en"),
        ({"LANG": "C", "LANGUAGE": "de"}, "en"),
    ],
)
def test_linux_says_its_language_in_the_environment(monkeypatch, environment, code):
    monkeypatch.setattr("sys.platform", "linux")
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert languages.first_known(user_locales()).code == code


def test_macos_says_its_language_in_a_preferences_file(monkeypatch, home):
    monkeypatch.setattr("sys.platform", "darwin")
    (folder := home / "Library/Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLanguages": ["ko-KR"]}))
    assert user_locales() == ["ko-KR"]


@pytest.mark.x11
def test_the_window_follows_the_system(open_window, monkeypatch):
    monkeypatch.setenv("LANG", "es_MX.UTF-8")
    assert open_window().status() == "Turno de X"


@pytest.mark.posix
def test_a_terminal_follows_the_system_but_a_pipe_and_the_export_stay_english(
    monkeypatch, tmp_path
):
    monkeypatch.setenv("LANGUAGE", "es")

    def at_a_terminal(*command):
        screen, terminal = os.openpty()
        subprocess.run(command, stdin=subprocess.DEVNULL, stdout=terminal, check=True)
        os.close(terminal)
        with open(screen, "rb", buffering=0) as output:
            return output.read(9999).decode()

    assert "Tres en raya" in at_a_terminal(*CONSOLE)
    assert "Thanks for playing" in console(b"")
    sheet = tmp_path / "sheet.csv"
    for flags, first in (([], "When"), (["--language", "de"], "Wann"), ([], "When")):
        assert "games" not in at_a_terminal(*PLAY, "--export", sheet, *flags)
        assert sheet.read_text("utf-8-sig").startswith(first)


def test_the_api_stays_english_and_an_english_start_loads_no_catalogue(desktop):
    code = """
import sys, tkinter
tkinter.Tk.mainloop = tkinter.Tk.destroy
from tictac_gui import Position, cli, hint
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
for language in ("en", "de"):
    sys.argv[1:] = [] if language == "en" else ["--language", language]
    cli.main()
    print(any(name.endswith(".mo") for name in opened), hint(Position.parse("xx..o....")).reason)
"""
    path = f"import sys; sys.path.insert(0, {str(PROJECT / 'src')!r})"
    assert run(sys.executable, "-c", path + code).splitlines() == [
        "False This move blocks the top row.",
        "True This move blocks the top row.",
    ]


def test_an_unknown_code_gets_one_line_that_lists_the_known_ones():
    result = subprocess.run([*PLAY_WITHOUT_TK, "--language", "xx"], capture_output=True, text=True)
    assert result.returncode == 2
    assert result.stderr.count("\n") == 1
    assert all(language.code in result.stderr for language in languages.LANGUAGES)


@pytest.mark.parametrize("language", TRANSLATED, ids=lambda language: language.code)
@pytest.mark.parametrize("is_english", [True, False])
def test_the_console_takes_its_commands_in_english_and_in_the_language(language, is_english):
    with languages.using(language):
        hint, undo, yes, no, quit_ = (
            word.english if is_english else word().upper()
            for word in (common.HINT, common.UNDO, common.YES, common.NO, common.QUIT)
        )
        script = Script(*NAMES, hint, "3 3", undo, *typed(X_WINS), no, yes, quit_, "unread")
        play_sitting(script, SavedLedger(None))
    assert script.answers == ["unread"]
    assert len(script.questions) == 13


@pytest.mark.x11
def test_a_language_that_no_font_can_draw_gives_way_to_english(launch, tmp_path):
    (fonts := tmp_path / "fonts.conf").write_text(ONLY_FONT.format(tmp_path))
    environment = os.environ | {"FONTCONFIG_FILE": str(fonts)}
    assert launch("--language", "ru", env=environment).status() == "Ходит X"
    program = launch("--language", "ja", env=environment)
    assert program.status() == "X's turn"
    assert list(program.languages())[-5:] == ["Русский", "ja", "zh_CN", "zh_TW", "ko"]


@pytest.mark.parametrize("code", ["ja", "zh_CN"])
def test_no_line_begins_with_a_comma_or_a_stop(window, code):
    scale = window.app.theme.desktop_scale
    with languages.using(languages.find(code)):
        rules = WORDS[ULTIMATE].rules()
    for width in range(200, 500, 15):
        lines = scale.wrapped(rules, width)["text"].split("\n")
        assert "".join(lines).replace(" ", "") == rules.replace(" ", "")
        assert [
            line
            for line in lines
            if line[0] in "、。，：" or not scale.fits(line, width, scale.body)
        ] == []
