"""Every control of every window is found by walking, and is used twice and by double-click.

All of it is real X events. An error in a callback fails, and so does a move that nobody made.
"""

from itertools import cycle

import pytest

from hands import Hands
from positions import X_WINS
from sittings import play, seat
from tictac_gui import Level
from tictac_gui.engine.classic.classic_game import CLASSIC

pytestmark = pytest.mark.x11

CLICKS = (1, 2)  # the double-click is each control's second use
# Two clicks on one spot would be a double-click, so each gesture is a little to the side.
SHIFTS = cycle([-8, 0, 8])


@pytest.fixture
def hands(saving_window, monkeypatch):
    for chooser in ("askopenfilename", "askopenfilenames", "asksaveasfilename", "askdirectory"):
        monkeypatch.setattr(f"tkinter.filedialog.{chooser}", lambda **_: "")  # as Cancel does
    saving_window.app.saved.settings.animates = False
    return Hands(saving_window, monkeypatch)


def start_again(hands, moves):
    """Ann against Easy, with those moves on the board and nothing open."""
    window = hands.window
    app = window.app
    hands.close_lists()
    while app.dialogs.current:
        app.dialogs.current.close()
    app.frame.set_full_screen(False)
    app.preferences.choose_language(None)
    sitting = app.sitting
    if (
        sitting.seats.practice
        or sitting.table.game != CLASSIC
        or sitting.table.history.cursor != len(moves)
    ):
        sitting.seats.switch_to(CLASSIC)
        seat(sitting, "Ann", Level.EASY)
        sitting.start_match(0)
        sitting.new_game()
        play(sitting, moves)
    app.refresh()
    window.wait(lambda: not app.frame.is_full_screen())
    window.root.update()


def use(hands, point, times):
    x, y = point
    hands.click((x + next(SHIFTS), y), times)


def title(hands):
    return hands.window.ask("wm", "title", hands.front())


def walk(hands, reach, seen, left_out=()):
    """Use each control of the window that `reach` opens, and walk any new one that it leads to."""
    window = hands.window
    reach()
    here = hands.front()
    seen.add((title(hands), len(hands.controls())))
    for index in range(len(hands.controls())):

        def use_it(times=1, index=index):
            nonlocal here
            hands.close_lists()
            if hands.front() != here or here == "." or index >= len(hands.controls()):
                reach()
                here = hands.front()
            controls = hands.controls()
            use(hands, window.middle(controls[min(index, len(controls) - 1)]), times)

        for times in CLICKS:
            use_it(times)
            is_new = (title(hands), len(hands.controls())) not in seen
            if hands.front() not in (".", here) and is_new and title(hands) not in left_out:
                walk(hands, use_it, seen, left_out)


def entry_point(window, menu, index):
    x, y, _, _ = window.box(menu)
    left = int(window.ask(menu, "xposition", index))
    return x + left + 22, y + int(window.ask(menu, "yposition", index)) + 12


def follow(hands, path, times=1):
    """Click each entry of a path through the menus, as Tk's copy of the menu bar shows them."""
    window = hands.window
    menu = "." + window.ask(".", "cget", "-menu").replace(".", "#")
    for index in path[:-1]:
        use(hands, entry_point(window, menu, index), 1)
        menu = window.ask(menu, "entrycget", index, "-menu")
        window.wait(lambda menu=menu: window.ask("winfo", "viewable", menu) == "1")
    use(hands, entry_point(window, menu, path[-1]), times)


def paths_in(window, menu, path):
    indices = list(window.menu(menu).values())
    is_of_languages = "Deutsch" in window.menu(menu)  # which all work alike, and are slow
    for index in indices[:2] if is_of_languages else indices:
        if window.ask(menu, "type", index) == "cascade":
            yield from paths_in(
                window, window.ask(menu, "entrycget", index, "-menu"), [*path, index]
            )
        else:
            yield [*path, index]


@pytest.mark.parametrize(
    ("moves", "walked_elsewhere", "expected"),
    [
        ("15", {"Scores"}, {"Players", "Learn"}),
        (X_WINS, {"Players", "Learn"}, {"Scores", "Review"}),
    ],
    ids=["under way", "won"],
)
def test_the_main_window_and_all_that_it_leads_to(hands, moves, walked_elsewhere, expected):
    seen = set()
    walk(hands, lambda: start_again(hands, moves), seen, walked_elsewhere)
    assert expected <= {name for name, _ in seen}


@pytest.mark.parametrize("number", range(5))
def test_a_menu_and_the_windows_that_only_it_leads_to(hands, number):
    window = hands.window
    start_again(hands, "15")
    seen = set()
    paths = [
        path for path in paths_in(window, window.ask(".", "cget", "-menu"), []) if path[0] == number
    ]
    assert paths
    for path in paths:

        def choose(times=1, path=path):
            start_again(hands, "15")
            follow(hands, path, times)

        for times in CLICKS:
            choose(times)
        if hands.front() != "." and title(hands) not in ("Players", "Scores", "Learn", "Review"):
            walk(hands, choose, seen)


def test_a_move_that_nobody_made_would_be_noticed(hands):
    window = hands.window
    hint = window.root.nametowidget(window.button("Hint"))
    hint.configure(command=lambda: window.app.commands.click((0, 0)))
    with pytest.raises(AssertionError, match="nobody made"):
        hands.click(window.middle(hint))
