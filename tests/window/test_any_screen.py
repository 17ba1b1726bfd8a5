"""Sizes, pixel densities and looks."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from screen import PROJECT, run
from tictac_gui import Position, Side
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.gui.app import App
from tictac_gui.gui.board.faces import Surround, faces_of
from tictac_gui.gui.board.picture import Note, Picture, Tone
from tictac_gui.gui.look.palettes import DARK, LIGHT, PALETTES
from tictac_gui.gui.look.scale import Size
from tictac_gui.gui.start import create_root
from tictac_gui.gui.window.arrangements import arrangement_for
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_window import SavedWindow
from tour import clipped, resize, tour

# The states in which a ttk widget can show its text.
STATES = [[], ["active"], ["active", "pressed"], ["focus"], ["selected"], ["disabled"]]
STATES += [["readonly"], ["alternate"], ["alternate", "active"], ["readonly", "selected"]]
STATES += [["readonly", "invalid"], ["readonly", "invalid", "selected"]]
PREFER_FONT = """<fontconfig>
    <alias binding="strong"><family>sans-serif</family><prefer><family>{}</family></prefer></alias>
    <include>/etc/fonts/fonts.conf</include>
</fontconfig>"""


def contrast(root, *colours):
    """The ratio that WCAG 2 defines."""

    def luminance(colour):
        channels = [value / 65535 for value in root.winfo_rgb(colour)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def drawn_text_colours(canvas):
    for item in canvas.find_all():
        if canvas.type(item) == "text":
            spot = canvas.coords(item) * 2
            under = [
                shape for shape in canvas.find_overlapping(*spot) if canvas.type(shape) != "text"
            ]
            fills = [canvas["background"], *(canvas.itemcget(shape, "fill") for shape in under)]
            yield canvas.itemcget(item, "fill"), list(filter(None, fills))[-1]


def text_colours(window):
    """Each colour of text with the colour behind it, as the widgets on screen really have them."""

    def styled(style, text, behind, states):
        for state in states:
            yield [
                window.ask("ttk::style", "lookup", style, option, state)
                for option in (text, behind)
            ]

    for path in window.widgets(None, window.front()):
        widget = window.root.nametowidget(path)
        kind = widget.winfo_class()
        style = str(widget["style"] or kind) if "style" in widget.configure() else None
        if kind == "TLabel" and str(widget["foreground"]):
            behind = str(widget["background"]) or window.ask(
                "ttk::style", "lookup", style, "-background"
            )
            yield widget["foreground"], behind
        elif kind == "Canvas":
            yield from drawn_text_colours(widget)
        elif kind in ("TLabel", "TButton", "TRadiobutton", "Treeview"):
            yield from styled(style, "-foreground", "-background", STATES)
        elif kind in ("TEntry", "TCombobox"):
            yield from styled(style, "-foreground", "-fieldbackground", STATES)
            yield from styled(style, "-selectforeground", "-selectbackground", STATES)
        elif kind == "Entry":
            yield widget["foreground"], widget["readonlybackground"]
        elif kind == "Label":
            yield widget["foreground"], widget["background"]
        elif kind == "Text":
            for tag in (tag for tag in widget.tag_names() if tag.startswith("mark")):
                behind = window.behind(widget, tag.replace("mark", "fill"))
                yield widget.tag_cget(tag, "foreground"), behind
        if kind == "Treeview":
            yield from styled("Heading", "-foreground", "-background", STATES)
    is_x11 = window.app.theme.system == "x11"  # the others draw their own menus
    for path in {menu for menu, _ in window.menu_entries().values() if is_x11}:
        menu = window.root.nametowidget(path)
        yield menu["activeforeground"], menu["activebackground"]
        for text in ("foreground", "disabledforeground", "selectcolor"):
            yield menu[text], menu["background"]


def test_the_contrast_measure_gives_the_published_values(window):
    assert contrast(window.root, "black", "white") == pytest.approx(21)
    assert contrast(window.root, "#777777", "white") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize(("look", "least"), [("light", 4.5), ("dark", 4.5), ("high contrast", 7)])
def test_a_mark_has_enough_contrast_on_any_square_that_it_can_stand_on(desktop, look, least):
    colours = PALETTES[look]
    tones = [Tone.HINT, Tone.LOSS, Tone.POINTED_AT, Side.X, Side.O]
    pairs = []
    for tone in tones:
        notes = dict.fromkeys([(0, 0), (0, 1)], Note(tone))
        picture = Picture(Position.parse("xo......."), notes=notes)
        faces = faces_of(picture, Surround(colours, colours.card, None))
        pairs += [(faces[square].ink, faces[square].fill) for square in notes]
    assert [pair for pair in pairs if contrast(desktop, *pair) < least] == []


def check_the_place_of_a_dialog(window, state):
    """It is within the game's window, and centred unless it has something to keep clear of."""
    left, top, across, down = window.box(".")
    x, y, width, height = window.box(window.dialog())
    margins = x - left, y - top, left + across - x - width, top + down - y - height
    assert min(margins) >= 0, state
    if state != "ultimate: illegal move":
        assert margins[:2] == pytest.approx(margins[2:], abs=40), state


@pytest.mark.parametrize(
    ("size", "look", "least_contrast"),
    [
        ((480, 440), "light", 4.5),
        ((480, 980), "high contrast", 7),
        ((700, 820), "dark", 4.5),
        ((1900, 980), "light", 4.5),
    ],
)
def test_nothing_is_clipped_out_of_place_or_faint_and_nothing_jumps(
    large_screen, saving_window, size, look, least_contrast
):
    window = saving_window
    window.choose(look.title())
    colours = set()
    resize(window, *size)
    fixtures = [*window.widgets("TButton"), *window.widgets("Entry"), "."]
    board = window.box(window.app.window.board)
    places = [window.box(widget) for widget in fixtures]
    for state in tour(window, lessons_each=2 if size == (480, 440) else 1):
        assert clipped(window) == [], state
        assert [window.box(widget) for widget in fixtures] == places
        assert state.startswith("ultimate") or window.box(window.app.window.board) == board
        if window.dialogs() and size[0] > 480:  # a narrower one cannot hold them all legibly
            check_the_place_of_a_dialog(window, state)
        colours |= {tuple(map(str, pair)) for pair in text_colours(window)}
    pale = PALETTES[look].x.ghost, PALETTES[look].o.ghost  # for marks that are not in play
    colours = {pair for pair in colours if pair[0] not in pale}
    assert len(colours) > 15
    assert [pair for pair in colours if contrast(window.root, *pair) < least_contrast] == []
    assert window.root["background"] == PALETTES[look].page


@pytest.mark.x11
@pytest.mark.parametrize("size", ["1x1", "30x600", "600x12"])
def test_a_tile_far_too_small_is_no_error(open_window, saved_file, size):
    saved_file.write_text("garbage")  # for a notice, which takes room too
    window = open_window(SavedFile())
    window.play("1")
    window.press("Hint")
    window.root.minsize(1, 1)  # which tiling window managers ignore
    window.root.geometry(size)
    window.wait(lambda: window.root.geometry().startswith(f"{size}+"))
    window.app.refresh()
    window.app.sitting.seats.switch_to(ULTIMATE)
    window.app.commands.press((0, 0))
    window.app.commands.press((0, 0))
    assert window.errors == []


def test_a_tall_tile_gets_a_large_board():
    room = Size(480, 1000)
    arrangement = arrangement_for(room)
    assert arrangement.board.width * arrangement.size.factor_within(room) > 350


def test_the_smallest_window_has_text_that_can_be_read(window):
    resize(window, 480, 440)
    assert -int(window.each(window.app.window.remark, "cget", "-font")[1]) >= 11


@pytest.mark.parametrize("size", [(480, 440), (1000, 628), (1900, 980)])
def test_a_notice_is_shown_whole_and_covers_nothing(large_screen, open_window, saved_file, size):
    saved_file.write_text("garbage")
    window = open_window(SavedFile())
    resize(window, *size)
    assert any(label.endswith(".sqlite3.") for label in window.labels())
    _, top, _, height = window.box(window.button("New Game"))
    assert clipped(window) == []
    assert top + height <= window.box(window.app.window.notice)[1]
    main = window.app.window
    sizes = [-int(window.each(label, "cget", "-font")[1]) for label in (main.notice, main.remark)]
    assert sizes[0] >= 0.8 * sizes[1]


def test_clipping_would_be_noticed(window):
    window.app.window.remark.configure(text="long " * 90)
    window.call(window.button("Learn"), "configure", "-text", "long " * 9)
    assert len(clipped(window)) == 2


@pytest.mark.parametrize(
    ("command", "button", "growth"),
    [("New Game", "No", 1.3), ("Rules and Keys", "Close", 1.5), ("Learn", "Close", 1.5)],
)
def test_other_windows_grow_and_shrink_with_the_main_one(
    large_screen, window, command, button, growth
):
    def width_at(*size):
        resize(window, *size)
        window.choose(command)
        window.wait(lambda: window.ask("winfo", "viewable", window.front()) == "1")
        width = window.box(window.front())[2]
        window.press(button)
        return width

    window.name_players("Ada", "Ben")
    usual = width_at(1000, 628)
    assert width_at(1900, 980) >= growth * usual
    assert width_at(480, 440) <= usual


@pytest.mark.x11
@pytest.mark.parametrize(
    ("screen", "dpi", "resource", "font", "expected"),
    [
        pytest.param("2560x1600", 192, "", "DejaVu Sans", "2.0 30", id="a 192 dpi server"),
        pytest.param("1024x600", 96, "", "DejaVu Sans", "0.8 12", id="a netbook"),
        pytest.param(
            "1920x1080", 96, "Xft.dpi: 144", "Noto Sans", "1.5 23", id="Xft.dpi, a taller font"
        ),
    ],
)
def test_other_screens_get_their_own_size(tmp_path, screen, dpi, resource, font, expected):
    (resources := tmp_path / "resources").write_text(resource + "\n")
    (fonts := tmp_path / "fonts.conf").write_text(PREFER_FONT.format(font))
    files = {"XENVIRONMENT": resources, "FONTCONFIG_FILE": fonts, "PYTHONPATH": PROJECT / "src"}
    result = subprocess.run(
        ["xvfb-run", "-a", "-s", f"-screen 0 {screen}x24 -dpi {dpi}", sys.executable, "tour.py"],
        cwd=PROJECT / "tests/support",
        env=os.environ | files,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert result.stdout == expected + "\n"
    assert result.stderr == ""


def test_a_maximised_window_gives_the_board_the_screen_and_comes_back_so(launch, resume):
    def maximise(program, how):
        run("wmctrl", "-i", "-r", program.window_id(), "-b", f"{how},maximized_vert,maximized_horz")

    def board_is_large(program):
        screen = program.root.winfo_screenwidth() * program.root.winfo_screenheight()
        is_maximised = program.box(".")[2] == program.root.winfo_screenwidth()
        return is_maximised and program.box(program.widgets("Text")[0])[2] ** 2 >= 0.3 * screen

    program = launch()
    program.call("wm", "geometry", ".", "900x600")
    program.wait(lambda: resume().settings.width == 900)
    maximise(program, "add")
    program.wait(lambda: board_is_large(program))
    program.process.terminate()
    program.ending()
    program = launch()
    program.wait(lambda: board_is_large(program))
    maximise(program, "remove")
    program.wait(lambda: program.box(".")[2:] == [900, 600])


def test_the_size_and_the_look_are_remembered(saving_window, open_window):
    resize(saving_window, 900, 600)
    saving_window.choose("Dark")
    saving_window.quit()
    window = open_window(SavedFile())
    assert window.box(".")[2:] == [900, 600]
    assert window.is_ticked("Dark")
    assert window.root["background"] == DARK.page


@pytest.mark.parametrize("size", [(3840, 2160), (5, 5)])
def test_a_saved_size_that_does_not_suit_this_screen_is_clamped(open_window, resume, size):
    saved = resume()
    saved.settings.width, saved.settings.height = size
    saved.close()
    window = open_window(SavedFile())
    assert tuple(window.box(".")[2:]) in (window.app.theme.room, window.root.minsize())


def test_the_window_is_whole_before_it_is_first_shown(desktop):
    app = App(create_root(), SavedWindow(None))
    try:
        assert not app.root.winfo_ismapped()
        assert app.window.status.get() == "X's turn"
    finally:
        app.root.update()
        app.quit()


@pytest.mark.x11
@pytest.mark.parametrize("theme", ["Adwaita:dark", "Mint-Y-Dark-Aqua"])
def test_the_default_look_follows_gtk_theme_and_a_chosen_look_stays(
    open_window, monkeypatch, theme
):
    monkeypatch.setenv("GTK_THEME", theme)
    window = open_window(SavedFile())
    assert window.is_ticked("System")
    assert window.root["background"] == DARK.page
    window.choose("Light")
    window.quit()
    assert open_window(SavedFile()).root["background"] == LIGHT.page


@pytest.mark.x11
def test_the_desktop_is_asked_without_holding_up_play(
    open_window, fake_program, monkeypatch, tmp_path
):
    monkeypatch.delenv("GTK_THEME")
    go = tmp_path / "go"
    fake_program("gdbus", f"until [ -e '{go}' ]; do /bin/sleep 0.01; done; echo '(<<uint32 1>>,)'")
    window = open_window(SavedFile())
    window.play("5")
    assert window.root["background"] == LIGHT.page
    go.touch()
    window.wait(lambda: window.root["background"] == DARK.page)
    window.quit()
    go.unlink()
    assert open_window(SavedFile()).root["background"] == DARK.page
    go.touch()  # or the second question would wait for ever


@pytest.mark.x11
@pytest.mark.parametrize("answer", ["(<<uint32 2>>,)", "(<<uint32 0>>,)", ""])
def test_any_other_answer_of_the_portal_is_light(
    open_window, fake_program, monkeypatch, resume, answer
):
    with closing(resume()) as saved:
        saved.settings.desktop_is_dark = True
    monkeypatch.delenv("GTK_THEME")
    fake_program("gdbus", f"echo '{answer}'")
    window = open_window(SavedFile())
    window.wait(lambda: window.root["background"] == LIGHT.page)
