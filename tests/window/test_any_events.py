"""After any run of events, the screen is what a fresh window would draw, and keeps to the rules."""

import random
from contextlib import suppress

import pytest

from screen import Local
from sittings import play_squares, random_game, think
from tictac_gui.engine.games import GAMES
from tictac_gui.engine.rules import KEYPAD, IllegalMove
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.gui.app import App
from tictac_gui.gui.start import create_root
from ultimate_oracle import Naive

MENU_ENTRIES = ["Undo", "Undo", "Redo", "Classic", "Ultimate", "Two Players", "Computer (Easy)"]
MENU_ENTRIES += ["Best of 3", "Single Games", "Show where each move leads", "Dark", "Light"]

# In Tcl, as there are some thousands of things to ask.
DESCRIBE = """{widget} {
    set kind [winfo class $widget]
    set seen [list $kind [winfo width $widget] [winfo height $widget]]
    if {$kind ne "Entry"} {catch {lappend seen [$widget cget -text]}}
    foreach option {-background -foreground -highlightbackground} {
        catch {lappend seen [$widget cget $option]}
    }
    if {$kind eq "Entry"} {lappend seen [$widget get]}
    if {$kind eq "TButton"} {lappend seen [lsort [$widget state]]}
    if {$kind eq "Text"} {
        lappend seen [$widget get 1.0 end]
        foreach tag [lsort [$widget tag names]] {
            lappend seen [$widget tag cget $tag -background] [$widget tag cget $tag -foreground]
        }
    }
    if {$kind eq "Canvas"} {
        foreach item [$widget find all] {
            lappend seen [$widget coords $item] [$widget itemcget $item -fill]
            catch {lappend seen [$widget itemcget $item -text]}
        }
    }
    return $seen
}"""


def on_screen(window):
    window.root.update()
    left, top, _, _ = window.box(".")
    seen = []
    for widget in window.widgets(None):
        x, y, _, _ = window.box(widget)
        seen.append((x - left, y - top, window.each("apply", DESCRIBE, widget)))
    return sorted(seen)


def drawn_afresh(window):
    fresh = Local(App(create_root(), window.app.saved))
    try:
        return on_screen(fresh)
    finally:
        fresh.app.quit()


def happen(window, rng):
    sitting = window.app.sitting
    kind = rng.choice(["key", "key", "move", "moves", "menu", "menu", "point", "end", "new"])
    if kind == "key":
        with suppress(IllegalMove):
            if sitting.table.is_persons_turn:
                sitting.press(rng.choice(KEYPAD))
    elif kind in ("move", "moves"):
        for _ in range(1 if kind == "move" else sitting.table.position.size * 2):
            if not sitting.table.is_over:
                play_squares(sitting, [rng.choice(sitting.table.position.legal_moves)])
                window.app.refresh()
    elif kind == "menu":
        window.choose(rng.choice(MENU_ENTRIES))
    elif kind == "point":
        board = rng.choice(window.small_boards())
        window.point_at(rng.randint(1, 9), within=window.ask("winfo", "parent", board))
        check_the_preview(window)
        window.call("event", "generate", board, "<Leave>", "-rootx", -9, "-rooty", -9)
    else:
        sitting.new_game()
        if kind == "end":
            play_squares(sitting, random_game(rng.random(), game=sitting.table.game))
    think(sitting)
    sitting.move_for_computer()
    window.app.refresh()


def check_the_preview(window):
    """A pale mark is shown only on a square that can be played."""
    position = window.app.sitting.table.position
    for index, board in enumerate(window.small_boards()):
        for number, words in window.notes_on(board).items():
            if words.split()[0] in ("x", "o"):
                row, col = divmod(number - 1, 3)
                assert (index // 3 * 3 + row, index % 3 * 3 + col) in position.legal_moves


def check_the_rules(window):
    sitting = window.app.sitting
    position = sitting.table.position
    if sitting.table.game is not ULTIMATE:
        assert window.board().lower() == position.text
        assert window.keypad("x") == window.keypad("o") == window.board()
        return
    assert "".join(window.ultimate()).lower() == position.text
    naive = Naive(position)
    board = position.sent_to or sitting.thoughts.picked
    if board and not position.outcome:
        keys = [naive.marks.get(square) for square in naive.squares(KEYPAD.index(board))]
    else:
        keys = [naive.owner(number) for number in range(9)]
    for side in "xo":
        assert window.keypad(side).upper() == "".join(key or "." for key in keys)
    colours = window.app.theme.colours
    if position.winner:
        lit = [KEYPAD.index(board) + 1 for board in sorted(position.overview.winning_squares)]
        assert window.framed(colours.side(position.winner).strong) == lit
    elif not sitting.thoughts.picked:
        live = sorted({row // 3 * 3 + col // 3 + 1 for row, col in position.legal_moves})
        assert window.framed(colours.side(position.turn).strong) == live


@pytest.mark.parametrize("seed", range(3))
def test_the_screen_is_what_a_fresh_window_draws_and_agrees_with_the_rules(window, seed):
    rng = random.Random(seed)
    window.app.sitting.rng.seed(seed)
    window.app.sitting.seats.switch_to(GAMES[seed % 2])
    window.choose("Animations")
    for count in range(1, 41):
        happen(window, rng)
        check_the_rules(window)
        if count % 5 == 0:
            assert on_screen(window) == drawn_afresh(window)


def test_a_stale_square_would_be_noticed(window):
    window.choose("Animations")
    window.play("1")
    window.call(window.app.window.board, "tag", "configure", "fill22", "-background", "red")
    assert on_screen(window) != drawn_afresh(window)
