"""Sizes, pixel densities and looks."""

import os
import subprocess
import sys

import pytest

from positions import unfinished_positions
from screen import PROJECT, run
from tictac_gui import hint
from tictac_gui.gui.look.palettes import LOOKS
from tictac_gui.storage.file import Store
from tictac_gui.storage.records import WindowRecord
from tour import clipped, tour

# The states in which a ttk widget can show its text.
STATES = [[], ["active"], ["active", "pressed"], ["focus"], ["selected"], ["disabled"]]
PREFER_FONT = """<fontconfig>
    <alias binding="strong"><family>sans-serif</family><prefer><family>{}</family></prefer></alias>
    <include>/etc/fonts/fonts.conf</include>
</fontconfig>"""


def resize(window, width, height):
    window.root.geometry(f"{width}x{height}+0+0")
    window.wait(lambda: window.box(".")[2:] == [width, height])
    window.wait(lambda: window.app.theme.scale == min(width / 924, height / 604))


def contrast(root, *colours):
    """The ratio that WCAG 2 defines."""

    def luminance(colour):
        channels = [value / 65535 for value in root.winfo_rgb(colour)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def text_colours(window):
    """Each colour of text with the colour behind it, as the widgets on screen really have them."""

    def styled(style, text, behind, states):
        for state in states:
            yield [window.ask("ttk::style", "lookup", style, it, state) for it in (text, behind)]

    for path in window.widgets(None, window.front()):
        widget = window.root.nametowidget(path)
        kind = widget.winfo_class()
        style = str(widget["style"] or kind) if "style" in widget.configure() else None
        if kind == "TLabel" and str(widget["foreground"]):
            yield widget["foreground"], widget["background"]
        elif kind in ("TLabel", "TButton", "TRadiobutton", "Treeview"):
            yield from styled(style, "-foreground", "-background", STATES)
        elif kind == "TEntry":
            yield from styled(style, "-foreground", "-fieldbackground", STATES)
            yield from styled(style, "-selectforeground", "-selectbackground", STATES)
        elif kind == "Entry":
            yield widget["foreground"], widget["readonlybackground"]
        elif kind == "Text":
            for tag in (tag for tag in widget.tag_names() if tag.startswith("symbol")):
                behind = widget.tag_cget(tag.replace("symbol", "fill"), "background")
                yield widget.tag_cget(tag, "foreground"), behind
        if kind == "Treeview":
            yield from styled("Heading", "-foreground", "-background", STATES)
    for path in {window.root["menu"], *(menu for menu, _ in window.menu_entries().values())}:
        menu = window.root.nametowidget(path)
        yield menu["activeforeground"], menu["activebackground"]
        for text in ("foreground", "disabledforeground", "selectcolor"):
            yield menu[text], menu["background"]


def test_the_contrast_measure_gives_the_published_values(window):
    assert contrast(window.root, "black", "white") == pytest.approx(21)
    assert contrast(window.root, "#777777", "white") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize(("look", "least"), [("light", 4.5), ("dark", 4.5), ("high contrast", 7)])
def test_all_text_has_enough_contrast_and_comes_from_the_look(open_window, look, least):
    window = open_window(Store())
    window.choose(look.title())
    pairs = {tuple(map(str, pair)) for _ in tour(window) for pair in text_colours(window)}
    assert len(pairs) > 15
    assert [pair for pair in pairs if contrast(window.root, *pair) < least] == []
    palette = LOOKS[look]
    assert {colour for pair in pairs for colour in pair} <= {*palette, *palette.x, *palette.o}


@pytest.mark.parametrize("size", [(647, 423), (800, 900), (924, 604), (1900, 1000)])
def test_nothing_is_clipped_and_nothing_jumps(open_window, size):
    window = open_window(Store())
    resize(window, *size)
    fixtures = [*window.widgets("TButton"), *window.widgets("Text"), *window.widgets("Entry"), "."]
    window.root.update()
    places = [window.box(widget) for widget in fixtures]
    for state in tour(window):
        assert (state, clipped(window)) == (state, [])
        assert [window.box(widget) for widget in fixtures] == places


@pytest.mark.parametrize("size", [(647, 423), (924, 604)])
def test_the_longest_remarks_fit(open_window, saved_file, size):
    saved_file.write_text("garbage")
    window = open_window(Store())
    resize(window, *size)
    assert any(label.endswith(".sqlite3.") for label in window.labels())
    reason = max((hint(position).reason for position in unfinished_positions()), key=len)
    window.app.window.remark.configure(text=f"Try the bottom middle. {reason}")
    assert clipped(window) == []


def test_clipping_would_be_noticed(window):
    window.app.window.remark.configure(text="long " * 50)
    assert len(clipped(window)) == 1


@pytest.mark.parametrize(
    ("screen", "dpi", "resource", "font", "expected"),
    [
        pytest.param("2560x1600", 192, "", "DejaVu Sans", "2.0 30", id="a 192 dpi server"),
        pytest.param("2560x1600", 96, "Xft.dpi: 192", "DejaVu Sans", "2.0 30", id="Xft.dpi 192"),
        pytest.param("1024x600", 96, "", "DejaVu Sans", "0.8 12", id="a netbook"),
        pytest.param("1920x1080", 96, "Xft.dpi: 144", "Open Sans", "1.5 23", id="a taller font"),
    ],
)
def test_other_screens_get_their_own_size(tmp_path, screen, dpi, resource, font, expected):
    (resources := tmp_path / "resources").write_text(resource + "\n")
    (fonts := tmp_path / "fonts.conf").write_text(PREFER_FONT.format(font))
    files = {"XENVIRONMENT": resources, "FONTCONFIG_FILE": fonts, "PYTHONPATH": PROJECT / "src"}
    result = subprocess.run(
        ["xvfb-run", "-a", "-s", f"-screen 0 {screen}x24 -dpi {dpi}", sys.executable, "tour.py"],
        cwd=PROJECT / "tests",
        env=os.environ | files,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (result.stdout, result.stderr) == (expected + "\n", "")


def test_everything_grows_together_when_maximised(program):
    def sizes():
        return program.box(program.widgets("Text")[0])[2], program.box(program.keypads()[0])[2]

    board, keypad = sizes()
    run("wmctrl", "-i", "-r", program.window_id(), "-b", "add,maximized_vert,maximized_horz")
    program.wait(lambda: sizes()[0] > 1.6 * board and sizes()[1] > 1.6 * keypad)
    assert sizes()[0] / board == pytest.approx(sizes()[1] / keypad, rel=0.02)


def test_the_size_and_the_look_are_remembered(open_window):
    window = open_window(Store())
    resize(window, 1100, 700)
    window.choose("Dark")
    window.app.session.saver.close()
    window = open_window(Store())
    assert (window.box(".")[2:], window.is_ticked("Dark")) == ([1100, 700], True)
    assert window.root["background"] == LOOKS["dark"].page


@pytest.mark.parametrize(("saved", "size"), [((3840, 2160), [1904, 970]), ((5, 5), [647, 423])])
def test_a_saved_size_that_does_not_suit_this_screen_is_clamped(open_window, saved, size):
    Store().write(WindowRecord(width=saved[0], height=saved[1]), {})
    assert open_window(Store()).box(".")[2:] == size
