"""macOS, simulated: the window is told that it is there, and sent events in that system's order."""

import tkinter as tk
from types import SimpleNamespace

import pytest

from screen import wait_until
from tictac_gui.gui.app import App
from tictac_gui.gui.events import bind_wheel
from tictac_gui.gui.start import create_root
from tictac_gui.gui.window.frame import WindowFrame
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_window import SavedWindow

COMMAND = 0x8


@pytest.fixture
def mac(open_window, monkeypatch):
    monkeypatch.setattr("tictac_gui.gui.look.theme.windowing_system", lambda root: "aqua")
    # Real key codes of this machine are no macOS codes, so keys go by their names.
    monkeypatch.setattr("tictac_gui.gui.keys.place_of", lambda *_: "")
    for name in ("state", "attributes"):
        monkeypatch.setattr(tk.Tk, name, lambda *_, name=name: "normal" if name == "state" else 0)
    window = open_window(SavedFile())
    window.type("Shift_L")
    return window


def send(window, kind, key, time, state=0):
    window.call(
        "event",
        "generate",
        window.wait(window.focus),
        f"<{kind}-{key}>",
        "-time",
        time,
        "-state",
        state,
    )
    window.root.update()


def test_a_held_key_counts_once_and_a_second_press_counts_again(mac):
    send(mac, "KeyPress", "q", 1000)
    for time in range(1500, 2000, 40):
        send(mac, "KeyRelease", "q", time)
        send(mac, "KeyPress", "q", time)
    assert mac.board() == "x........"
    assert mac.dialogs() == []
    send(mac, "KeyRelease", "q", 2010)
    send(mac, "KeyPress", "q", 2100)
    assert mac.message()[0] == "It is not X's turn."


@pytest.mark.parametrize("order", [["key"], ["key", "menu"], ["menu", "key"]])
def test_each_press_of_a_shortcut_acts_once_though_its_key_is_never_released(
    mac, order, monkeypatch
):
    monkeypatch.setattr("tictac_gui.gui.commands.SAME_PRESS", 60)  # however slow the machine
    mac.play("1234")
    menu, index = mac.menu_entries()["Undo"]
    for time in (1000, 1100):
        for route in order:
            if route == "key":
                send(mac, "KeyPress", "z", time, COMMAND)
            else:
                mac.call(menu, "invoke", index)
    assert mac.board() == "xo......."


def test_a_logout_asks_nothing_and_keeps_the_game(mac, resume):
    mac.play("15")
    mac.press("New Game")
    mac.call("::tk::mac::Quit")
    assert not mac.is_open()
    mac.quit()
    assert resume().sitting.table.position.marks == 2


def test_command_w_closes_and_command_m_minimises(mac, monkeypatch):
    minimised = []
    monkeypatch.setattr(mac.root, "iconify", lambda: minimised.append(True))
    send(mac, "KeyPress", "m", 1000, COMMAND)
    mac.choose("Rules and Keys")
    mac.dialog()
    send(mac, "KeyPress", "w", 2000, COMMAND)
    assert minimised == [True]
    assert mac.dialogs() == []
    send(mac, "KeyPress", "w", 3000, COMMAND)
    assert mac.message()[1] == "Are you sure you want to end the game?"


def test_the_dock_gets_a_large_icon(mac):
    assert 512 in [int(mac.ask("image", "width", image)) for image in mac.each("image", "names")]


def test_the_keyboards_layout_is_a_setting(mac):
    mac.choose("AZERTY")
    mac.choose("Key Letters")
    assert mac.keypad("x") + mac.keypad("o") == "AZEQSDWXCUIOJKL,;:"


def test_the_window_menu_is_in_the_bar_whenever_the_bar_is_attached(mac):
    mac.call("set", "::had", "")
    note = "lappend ::had [winfo exists [. cget -menu].window]"
    mac.call(
        "proc",
        "noted",
        "words args",
        f'if {{"-menu" in $words && "configure" in $words}} {{{note}}}',
    )
    mac.call("trace", "add", "execution", ".", "leave", "noted")
    mac.choose("Dark")
    mac.choose("Deutsch", mac.languages())
    assert mac.each("set", "::had") == ["1", "1"]


def test_a_window_that_is_enlarged_during_the_start_is_laid_out_at_that_size(desktop, monkeypatch):
    def watch_late(frame, watch=WindowFrame.watch, **actions):
        frame.root.geometry("900x700")
        wait_until(lambda: frame.root.winfo_width() == 900, frame.root.update)
        watch(frame, **actions)

    monkeypatch.setattr(WindowFrame, "watch", watch_late)
    app = App(create_root(), SavedWindow(None))
    size = app.frame.size
    app.root.update()
    app.quit()
    assert size == (900, 700)


def test_a_touchpads_many_small_distances_add_up_to_steps(monkeypatch):
    """Tk 9 is played by a stand-in, for which an event's delta is its distance downwards."""
    bindings = {}
    tcl = SimpleNamespace(call=lambda _command, delta: (0, delta), splitlist=tuple)
    monkeypatch.setattr("tkinter.TkVersion", 9.0)
    steps = []
    bind_wheel(SimpleNamespace(tk=tcl, bind=bindings.__setitem__), steps.append)
    for delta in [-2] * 100 + [200]:
        bindings["<TouchpadScroll>"](SimpleNamespace(delta=delta))
    assert steps[0] == 1
    assert 4 < len(steps) < 20
    assert sum(steps) in (0, 1)
