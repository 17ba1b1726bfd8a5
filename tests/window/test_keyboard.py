"""Playing without a mouse. With `program`, the key presses are real ones."""

import time
from types import SimpleNamespace

import pytest

from positions import DRAW, X_WINS
from screen import run, xdotool
from tictac_gui import Side, __version__
from tictac_gui.gui.keys import key_of, press_for, shortcut_labels
from tictac_gui.system.x11 import press_end_key

BLOCKS = {"x": [*"qweasdzxc"], "o": [*"uiojklm", "comma", "period"]}
# Key codes, so that xdotool leaves the lock keys as they are. The pad is 7 8 9 / 4 5 6 / 1 2 3.
NUMBER_PAD = [79, 80, 81, 83, 84, 85, 87, 88, 89]
PLACES = {"x": [24, 25, 26, 38, 39, 40, 52, 53, 54], "o": [30, 31, 32, 44, 45, 46, 58, 59, 60]}
LETTER_Q, LETTER_Z, LETTER_N, LETTER_G, DIGIT_ROW_1 = 24, 52, 57, 42, 10
AFTER_DRAW = "oxxxxooox"


@pytest.fixture
def lock(desktop):
    """Turns a lock key on until the end of the test."""
    locked = []

    def lock(key):
        xdotool("key", key)
        locked.append(key)

    yield lock
    for key in locked:
        xdotool("key", key)


@pytest.fixture
def layout(desktop):
    """Changes the keyboard's layout until the end of the test."""
    xdotool("key", "Shift_L")  # the server takes a new keyboard's layout at its first key
    yield lambda name: run("setxkbmap", name)
    run("setxkbmap", "us")


def pressed(keysym, keycode, state, char, system):
    return key_of(SimpleNamespace(keysym=keysym, keycode=keycode, state=state, char=char), system)


def type_keys(program, *keys):
    xdotool("key", *keys)
    program.settle()


def test_each_player_has_a_block_of_keys(program):
    type_keys(program, *(BLOCKS[side][int(n) - 1] for side, n in zip("xo" * 5, DRAW, strict=False)))
    assert program.board() == AFTER_DRAW


def test_free_keys_show_their_letters_once_a_move_is_typed_or_the_menu_says_so(window):
    window.play("1")
    assert window.keypad("x") == "x........"
    window.type("i")
    assert window.keypad("x") == "xoEASDZXC"
    assert window.keypad("o") == "xoOJKLM,."
    window.choose("Key Letters")
    window.type("e")
    assert window.keypad("o") == "xox......"
    window.choose("Key Letters")
    assert window.keypad("x") == "xoxASDZXC"


@pytest.mark.x11
def test_an_input_method_gets_the_keys_only_while_a_field_has_the_focus(window):
    def is_listening():
        return window.ask("tk", "useinputmethods") == "1"

    window.call("rename", "tk", "real_tk")  # without an input method, Tk always says no
    script = 'if {$what ne "useinputmethods"} {return [real_tk $what {*}$args]}; set ::im {*}$args'
    window.call("proc", "tk", "what args", script)
    window.call("set", "::im", 0)
    window.type("q")
    # Tk gives the input method any widget that has an event while it is on, and for good.
    for event in ("FocusIn", "FocusOut", "Enter", "Leave", "Expose", "Visibility", "Configure"):
        window.call("bind", window.focus(), f"<{event}>", f"+lappend ::seen($::im) {event}")
    window.choose("Players")
    dialog, (x, y, width, height) = window.dialog(), window.box(".")
    for corner in (f"+{x}+{y}", f"+{x + width // 2}+{y + height // 2}"):
        before = window.box(dialog)
        window.call("wm", "geometry", dialog, corner)
        window.wait(lambda before=before: window.box(dialog) != before)
    assert is_listening()
    window.press("OK")
    assert not is_listening()
    assert window.each("array", "names", "::seen") == ["0"]


@pytest.mark.parametrize(
    ("name", "printed", "undo"),
    [
        ("ru", "QWEASDZXCUIOJKLM,.", LETTER_Z),
        ("gr", "QWEASDZXCUIOJKLM,.", LETTER_Z),
        ("de", "QWEASDYXCUIOJKLM,.", 29),
        ("fr", "AZEQSDWXCUIOJKL,;:", 25),
    ],
)
def test_blocks_digits_shortcuts_and_answers_work_on_any_layout(
    launch, layout, name, printed, undo
):
    layout(name)
    program = launch()
    program.choose("Key Letters")
    program.wait(lambda: program.keypad("x") + program.keypad("o") == printed)
    type_keys(program, *(PLACES[side][int(n) - 1] for side, n in zip("xo" * 4, DRAW, strict=False)))
    assert program.board() == "oxxxxooo."
    type_keys(program, f"ctrl+{undo}")
    assert program.board() == "oxxxxo.o."
    type_keys(program, DIGIT_ROW_1, f"ctrl+{LETTER_N}")
    assert program.board() == "oxxxxooo."
    assert program.message()[0] == "The game is not over."
    type_keys(program, LETTER_N)
    program.wait(lambda: not program.dialogs() and program.focus())
    type_keys(program, f"alt+{LETTER_G}")
    program.wait(lambda: program.each("grab", "current"))


@pytest.mark.parametrize(("key", "board"), [("y", "........."), ("N", "x........")])
def test_y_and_n_answer_a_question(program, key, board):
    type_keys(program, "q", "F2")
    program.dialog()
    type_keys(program, key)
    assert program.dialogs() == []
    assert program.board() == board


@pytest.mark.parametrize("key", ["Return", "space"])
def test_enter_or_space_starts_the_next_game_once_the_result_has_been_seen(program, key):
    type_keys(program, *"qjwke", key)
    assert program.board() == "XXXoo...."
    assert program.dialogs() == []
    time.sleep(0.8)
    type_keys(program, key)
    assert program.board() == "........."
    assert program.dialogs() == []


def test_f11_is_full_screen_and_escape_leaves_it(program):
    size = program.box(".")[2:]
    type_keys(program, "F11")
    program.wait(lambda: program.box(".")[2] == program.root.winfo_screenwidth())
    type_keys(program, "Escape")
    program.wait(lambda: program.box(".")[2:] == size)


def test_a_key_out_of_turn_is_an_illegal_move(program):
    type_keys(program, "k")
    assert program.message()[0] == "It is not O's turn."


@pytest.mark.parametrize(
    ("keys", "locked"), [("789456123", None), (NUMBER_PAD, None), (NUMBER_PAD, "Num_Lock")]
)
def test_digits_play_as_on_a_number_pad(program, lock, keys, locked):
    if locked:
        lock(locked)
    type_keys(program, *(keys[int(number) - 1] for number in DRAW))
    assert program.board() == AFTER_DRAW


def test_caps_lock_changes_nothing(program, lock):
    lock("Caps_Lock")
    type_keys(program, LETTER_Q, "8")
    assert program.board() == "xo......."
    type_keys(program, f"ctrl+{LETTER_Z}")
    assert program.board() == "x........"
    type_keys(program, f"ctrl+shift+{LETTER_Z}")
    assert program.board() == "xo......."


def test_arrows_move_within_a_keypad_and_the_focus_follows_the_turn(program):
    type_keys(program, "Up", "Up", "Left", "Left", "space")
    assert program.board() == "x........"
    assert program.focus() == program.key("o", 1)
    type_keys(program, "Down", "Right", "Return", "Right", "KP_Enter")
    assert program.board() == "x...ox..."


def test_tab_visits_each_keypad_and_each_live_button(program):
    type_keys(program, "q")
    stops = []
    for _ in range(14):
        type_keys(program, "Tab")
        stops.append(program.text(program.focus()).strip())
    assert stops == [
        *("S", "Player 1 (X) ▾", "K", "Player 2 (O) ▾"),
        *("Undo", "Hint", "Learn", "Players", "Scores", "New Game"),
        *("Classic", "Ultimate", "Two Players", "Computer"),
    ]


def test_the_focus_ring_shows_for_the_keyboard_and_not_for_the_mouse(program):
    def has_ring():
        program.settle()
        style, state = (
            program.ask(program.focus(), "cget", "-style"),
            program.each(program.focus(), "state"),
        )
        colours = (
            program.ask("ttk::style", "lookup", style, "-highlightcolor", case)
            for case in (state, "")
        )
        return len(set(colours)) == 2

    assert not has_ring()
    xdotool("key", "Up")
    assert has_ring()
    program.click(program.key("x", 1))
    assert not has_ring()
    xdotool("key", "Right")
    assert has_ring()


def test_a_held_key_counts_once(program):
    program.call("set", "presses", 0)
    program.call("bind", "all", "<KeyPress>", "incr presses")
    xdotool("keydown", "5")
    try:
        program.wait(lambda: int(program.ask("set", "presses")) > 3)
    finally:
        xdotool("keyup", "5")
    assert program.board() == "....x...."
    assert program.dialogs() == []


def test_typing_a_name_or_a_symbol_plays_no_move(program):
    type_keys(program, "ctrl+p")
    program.dialog()
    type_keys(program, *"Wes7", "Return")
    program.wait(lambda: program.status() == "Wes7's turn (X)" and program.focus())
    assert program.board() == "........."
    program.play(X_WINS)
    program.choose("Choose a new symbol")
    program.dialog()
    type_keys(program, "k", "BackSpace", "q", "Return")
    assert program.board() == "QQQoo...."
    assert program.dialogs() == []


def test_undo_and_redo_have_their_shortcuts(program):
    type_keys(program, "q", "i", "e", "ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z")
    assert program.board() == "........."
    type_keys(program, "ctrl+y", "ctrl+shift+z")
    assert program.board() == "xo......."


def test_the_other_shortcuts_open_their_windows(program):
    for key, title in [
        ("F1", "Rules and Keys"),
        ("ctrl+t", "Scores"),
        ("F2", "New Game"),
        ("ctrl+q", "End the game"),
    ]:
        type_keys(program, key)
        assert program.ask("wm", "title", program.dialog()) == title
        type_keys(program, "Return")
        program.wait(lambda: not program.dialogs() and program.focus())


def test_review_is_stepped_with_the_arrows(program):
    program.play(X_WINS)
    type_keys(program, "F4")
    review = program.dialog()
    for key, board in [("End", "XXXoo...."), ("Left", "xx.o....."), ("Up", "x........")]:
        type_keys(program, key)
        assert program.board(review) == board


def test_the_menus_work_from_the_keyboard_and_play_no_move(program):
    type_keys(program, "alt+o", "q", "Down", "Return")
    assert program.is_ticked("Computer (Easy)")
    assert program.board() == "........."


def test_a_close_request_over_a_posted_menu_leaves_the_keys_alive(program):
    type_keys(program, "alt+g")
    program.wait(lambda: program.each("grab", "current"))
    program.close()
    program.dialog()
    type_keys(program, "Return")
    program.wait(lambda: not program.dialogs() and program.focus())
    type_keys(program, "q")
    assert program.board() == "x........"


def test_the_menus_and_help_give_every_shortcut(window):
    entries = window.menu_entries()
    buttons = {window.text(button) for button in window.widgets("TButton")}
    assert {label for label in buttons if len(label) > 1 and "▾" not in label} - set(entries) == {
        "Computer"
    }
    shortcuts = {
        window.ask(menu, "entrycget", at, "-accelerator").strip() for menu, at in entries.values()
    }
    assert {"Ctrl+N", "Ctrl+C", "F1"} < shortcuts
    window.choose("Rules and Keys")
    assert all(shortcut in " ".join(window.message()) for shortcut in shortcuts)


def test_about_gives_the_version_and_yields_to_a_close_request(window):
    window.choose("About")
    assert f"Version {__version__}" in window.message()
    window.close()
    assert window.message()[0] == "The game is not over."


@pytest.mark.parametrize(
    ("keysym", "state", "system", "name"),
    [
        ("z", 0x8, "aqua", "Ctrl+Z"),
        ("z", 0x4, "aqua", "Alt+Z"),
        ("q", 0x8, "win32", "Q"),  # there this bit is NumLock
        ("Home", 0, "win32", "7"),
        ("Up", 0x40000, "win32", "Up"),
        ("q", 0x8, "x11", "Alt+Q"),
    ],
)
def test_each_systems_modifiers_are_understood(keysym, state, system, name):
    assert pressed(keysym, 0, state, "", system).chord == name


def test_shortcuts_follow_each_systems_conventions():
    redo = "Ctrl+Shift+Z", "Ctrl+Y"
    shown = [shortcut_labels(system, redo)[0] for system in ("x11", "win32", "aqua")]
    assert shown == ["Ctrl+Shift+Z", "Ctrl+Y", "Command-Shift-Z"]


def test_on_macos_a_key_counts_by_its_place_too():
    codes = {"x": [12, 13, 14, 0, 1, 2, 6, 7, 8], "o": [32, 34, 31, 38, 40, 37, 46, 43, 47]}
    for side, block in codes.items():
        moves = [press_for(pressed("??", code << 24 | ord("я"), 0, "я", "aqua")) for code in block]
        assert moves == [(divmod(index, 3), Side[side.upper()]) for index in range(9)]


def test_keys_reach_the_game_on_every_system(window):
    window.type("q", "i", "9")
    assert window.board() == "xox......"
    window.type("F2")
    window.dialog()
    window.type("y")
    assert window.board() == "........."


@pytest.mark.x11
def test_a_click_waits_for_a_syllable_that_is_still_being_composed(window, monkeypatch):
    """An input method hands its syllable over a moment after it has seen the End key."""

    def press_end_key(_display, _window):
        window.root.after(10, window.call, field, "insert", "end", "수")

    monkeypatch.setattr("tictac_gui.gui.input_methods.press_end_key", press_end_key)
    monkeypatch.setattr("tictac_gui.gui.input_methods.are_input_methods_on", lambda _: True)
    monkeypatch.setenv("XMODIFIERS", "@im=local")
    window.choose("Players")
    window.fill("김민", "")
    field = window.fields()[0]
    ok = window.button("OK")
    for event in ("<Enter>", "<Button-1>", "<ButtonRelease-1>"):
        window.call("event", "generate", ok, event, "-x", 9, "-y", 9)
    window.wait(lambda: not window.dialogs())
    assert "김민수 (X)" in window.labels()


@pytest.mark.x11
def test_the_end_key_that_is_sent_for_an_input_method_arrives(window):
    window.choose("Players")
    field = window.fields()[0]
    window.call(field, "icursor", 0)
    press_end_key(window.root.winfo_screen(), int(window.ask("winfo", "id", field), 16))
    window.wait(lambda: window.ask(field, "index", "insert") == str(len("Player 1")))
