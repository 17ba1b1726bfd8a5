"""Ultimate in the window."""

from contextlib import closing

import pytest

from positions import DEAD_GAME, ultimate_squares
from sittings import play, random_game, standings
from tictac_gui.engine.rules import Outcome
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.gui.look.palettes import LIGHT
from tictac_gui.gui.look.scale import Box
from tictac_gui.storage.file import SavedFile

EMPTY = ["........."] * 9


@pytest.fixture
def window(saving_window):
    saving_window.choose("Animations")
    saving_window.press("Ultimate")
    return saving_window


def point(window, square, event="<Motion>"):
    (row, col), cells = square, window.widgets("Frame", window.app.window.board)
    window.point_at(row % 3 * 3 + col % 3 + 1, event, cells[row // 3 * 3 + col // 3])


def click(window, *squares):
    for square in squares:
        for event in ("<Button-1>", "<ButtonRelease-1>"):
            point(window, square, event)


def large_marks(window):
    cells = window.widgets("Frame", window.app.window.board)
    return "".join(
        window.board(cell, 1) if len(window.widgets("Text", cell)) == 2 else "." for cell in cells
    )


def remark(window):
    return window.text(window.app.window.remark)


def play_to(window, moves):
    for square in moves:
        window.app.sitting.play(square)
    window.app.refresh()
    window.root.update()


def test_each_game_keeps_its_board_through_a_switch_and_ultimate_through_closing(open_window):
    window = open_window(SavedFile())
    assert window.is_ticked("Classic")
    window.play("1")
    window.choose("Ultimate")
    click(window, (0, 1))
    window.choose("Classic")
    assert window.board() == "x........"
    window.choose("Ultimate")
    window.close()
    assert not window.is_open()
    window.quit()
    window = open_window(SavedFile())
    assert window.ultimate()[0] == ".x......."
    window.choose("Classic")
    assert window.board() == "x........"


def test_closing_asks_if_the_game_cannot_be_kept(open_window):
    window = open_window(None)
    window.choose("Ultimate")
    click(window, (0, 1))
    window.close()
    assert window.message()[1] == "Are you sure you want to end the game?"


def test_a_dead_game_is_told_and_new_game_then_scores_the_draw_unasked(window):
    play_to(window, DEAD_GAME[:-1])
    window.press("New Game")
    window.press("No")
    play_to(window, DEAD_GAME[-1:])
    assert remark(window).startswith("Nobody can win any more. New Game ends this game as a draw.")
    window.press("New Game")
    assert window.ultimate() == EMPTY
    assert standings(game=ULTIMATE) == {"Player 1": (0, 1, 0), "Player 2": (0, 1, 0)}
    window.choose("Rules and Keys")
    assert "A full small board with no line counts for nobody." in " ".join(window.message())


def test_a_board_that_was_just_won_or_is_pointed_at_shows_its_marks_and_the_last_move(window):
    play_to(window, ultimate_squares("44 22 54 52 64"))
    centre = window.small_boards()[4]
    fills = [window.ask(centre, "tag", "cget", f"fill{row}0", "-background") for row in range(3)]
    assert large_marks(window) == "........."
    assert fills == [LIGHT.card, LIGHT.card, LIGHT.x.strong]
    assert window.ask(centre, "cget", "-background") == LIGHT.x.tint  # so it does not look open
    play_to(window, ultimate_squares("71"))
    assert large_marks(window) == "....x...."
    point(window, (3, 5))
    assert large_marks(window) == "........."
    assert window.notes_on(centre) == {}


@pytest.mark.parametrize("moves", ["55", "44 22 54 52 64", "41", "46", "15 25", "95 85"])
def test_the_error_window_covers_neither_the_last_move_nor_the_board_in_play(window, moves):
    play_to(window, squares := ultimate_squares(moves))
    click(window, (8, 8))
    row, col = squares[-1]
    for board in (row // 3 * 3 + col // 3, row % 3 * 3 + col % 3):
        assert (
            Box(*window.box(window.dialog())).overlap(Box(*window.box(window.cells()[board]))) == 0
        )


def test_the_flag_opens_it_and_leaves_the_other_game_on_its_board(launch, resume):
    with closing(resume()) as saved:
        play(saved.sitting, "15")
    program = launch("--game", "ultimate", "--computer", "7")
    assert program.ultimate() == EMPTY
    assert program.card_buttons("o") == ["Level 7  ▾"]
    program.choose("Classic")
    program.choose("Two Players")
    assert program.board() == "x...o...."


def test_the_board_in_play_is_framed_and_pointing_shows_where_a_square_sends(window):
    assert window.framed(LIGHT.x.strong) == list(range(1, 10))
    assert remark(window)[:14] == "Play anywhere."
    click(window, (4, 5))
    assert window.framed(LIGHT.o.strong) == [6]
    assert window.ultimate()[4] == ".....x..."
    point(window, (3, 6))
    assert window.framed(LIGHT.x.ghost) == [1]
    assert remark(window) == (
        "Play in the marked small board: the last move sent you there. "
        "This square sends the other player to the top left small board."
    )


def test_a_move_in_the_wrong_board_opens_the_error_window_and_says_why(window):
    click(window, (4, 5), (0, 0))
    assert window.message() == [
        "That square is in another small board.",
        "Play in the marked small board: the last move sent you there.",
    ]


def test_on_a_free_choice_the_first_key_picks_a_board_and_escape_takes_it_back(window):
    window.type("q")
    assert window.framed(LIGHT.x.strong) == [1]
    assert window.ultimate() == EMPTY
    window.type("Escape", "s", "s")
    assert window.ultimate()[4] == "....x...."
    assert window.keypad("o") == "UIOJxLM,."
    window.type("u")
    assert window.ultimate()[3] == "...o....."
    assert window.keypad("x") == "QWEASDZXC"


def test_only_someone_at_the_keys_is_told_what_the_first_key_does(window):
    def is_told():
        return any("The first key picks" in label for label in window.labels())

    assert not is_told()
    window.choose("Key Letters")
    assert is_told()


def test_a_quick_second_click_on_a_key_plays_the_square(launch):
    program = launch("--game", "ultimate")
    program.click_at(program.middle(program.key("x", 1)), times=2, pause_ms=100)
    program.wait(lambda: program.ultimate()[0] == "x........")
    assert program.dialogs() == []


def test_a_won_board_is_closed_and_being_sent_there_frees_the_choice(window):
    play_to(window, [(0, 1), (0, 3), (0, 2), (0, 6), (0, 0)])
    assert window.keypad("o") == "x........"
    assert window.framed(LIGHT.o.strong) == list(range(2, 10))
    assert remark(window).startswith("You were sent to a finished small board")
    window.invoke(window.key("o", 1))
    assert window.message()[0] == "That small board is already won or full."
    window.press("OK")
    click(window, (8, 8))
    point(window, (4, 4))
    assert large_marks(window) == "x........"
    window.press("Undo")
    window.press("Undo")
    assert large_marks(window) == "........."


def test_the_winning_boards_go_uppercase_and_the_game_is_scored(window):
    play_to(window, random_game(3, Outcome.X_WINS))
    assert window.status() == "X wins!"
    assert large_marks(window).count("X") == 3
    assert window.prizes() == [True, False]
    assert standings(window.app.saved.ledger) == {}
    window.press("Scores")
    assert window.rows(0)[0][:2] == ["Player 1", "1"]


def test_a_drawn_board_is_greyed(window):
    for square in random_game(1, Outcome.DRAW):
        window.app.sitting.play(square)
        if Outcome.DRAW in (outcomes := window.app.sitting.table.position.outcomes):
            break
    window.app.refresh()
    board = window.small_boards()[outcomes.index(Outcome.DRAW)]
    assert window.behind(board, "fill11") == LIGHT.draw
    assert window.ask(board, "tag", "cget", "mark11", "-foreground") in (
        LIGHT.x.ghost,
        LIGHT.o.ghost,
    )


def test_a_hint_comes_while_the_window_goes_on_and_values_stay_classic(window):
    click(window, (4, 5))
    window.call(window.button("Hint"), "invoke")
    assert remark(window) == "Thinking..."
    window.wait(lambda: remark(window).startswith("Try the marked square. "))
    assert window.notes(window.widgets("Frame", window.app.window.board)[5]).popitem()[1] == "o"
    point(window, (3, 6))
    assert remark(window).endswith("sends the other player to the top left small board.")
    window.choose("Show where each move leads")
    assert not window.is_ticked("Show where each move leads")


def think_for_ever(_search):
    while True:
        yield


@pytest.mark.parametrize("steps", [["Undo"], ["New Game", "Yes"]])
def test_while_expert_thinks_undo_and_new_game_take_effect_at_once(window, monkeypatch, steps):
    monkeypatch.setattr("tictac_gui.engine.ultimate.search.Search.choose", think_for_ever)
    window.choose("Computer (Level 10)")
    click(window, (4, 5))
    ticks = []
    window.root.after(700, ticks.append, "the pause has passed")
    window.wait(lambda: ticks)
    assert "Thinking..." in window.labels()
    for label in steps:
        window.press(label)
    window.wait(lambda: not window.call("after", "info"))
    assert window.ultimate() == EMPTY


def test_the_computer_answers_in_the_board_that_it_is_sent_to(window):
    window.choose("Computer (Level 6)")
    click(window, (4, 5))
    window.wait(lambda: "o" in "".join(row[6:] for row in window.ultimate()[3:6]))


def test_switching_games_back_and_forth_leaves_nothing_behind(window):
    def counts():
        return len(window.widgets(None, shown=False)), len(window.each("info", "commands"))

    found = []
    for _ in range(3):
        for game in ("Ultimate", "Classic"):
            window.choose(game)
        window.wait(lambda: not window.call("after", "info"))
        found.append(counts())
    assert found[1] == found[2]


def test_the_keypads_mirror_a_board_once_it_is_picked(window):
    play_to(window, ultimate_squares("44 22 54 52 64 82"))
    assert window.keypad("o") == "....x...."
    window.play("1")
    assert window.keypad("x") == window.keypad("o") == "....o...."
