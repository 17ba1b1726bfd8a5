"""Names, symbols and the score in the window."""

import pytest

from positions import DRAW, O_WINS, X_WINS
from sittings import play, standings
from tictac_gui.storage.file import SavedFile
from tictac_gui.words.common import WIN_MESSAGES

AWKWARD_NAME = r'{a} [exit] $x "b" \n %s {'


def card(window, side):
    return window.labels(list(window.app.window.cards.values())["xo".index(side)])


def claim(window, symbol):
    if not window.dialogs():
        window.press("Choose a new symbol")
    window.fill(symbol)
    window.press("OK")


def test_each_keypad_is_headed_by_its_player_and_their_wins(window):
    window.name_players(" Constance ", "")
    for moves in (X_WINS, DRAW, O_WINS, X_WINS):
        window.play(moves)
        window.press("New Game")
    assert card(window, "x")[:2] == ["Constance (X)", "2 wins · 1 draw"]
    assert card(window, "o")[:2] == ["Player 2 (O)", "1 win · 1 draw"]
    assert window.status() == "Constance's turn (X)"


@pytest.mark.parametrize(
    ("names", "error"),
    [
        (("Ada", "ADA"), "The two players need different names. Add an initial to one."),
        (("Ada", "b" * 41), "A name can have at most 40 characters, not 41."),
        (("A\tda", "Ben"), "A name cannot contain tabs or other control characters."),
    ],
)
def test_the_form_shows_its_error_inline_and_changes_nothing(window, names, error):
    window.choose("Players")
    size = window.box(window.dialog())[2:]
    window.fill(*names)
    window.press("OK")
    assert error in window.message()
    assert window.box(window.dialog())[2:] == size
    window.close(window.dialog())
    assert window.dialogs() == []
    assert card(window, "x")[0] == "Player 1 (X)"


def test_a_new_name_takes_over_the_game_under_way_but_not_the_score(window):
    window.play(X_WINS)
    window.press("New Game")
    window.play("15")
    window.name_players("Ada", "Ben")
    assert window.board() == "x...o...."
    assert window.status() == "Ada's turn (X)"
    assert card(window, "x")[1] == "0 wins"


def test_swap_sides_takes_the_score_and_the_computer_along(window):
    window.name_players("Ada", "Ben")
    window.play(X_WINS)
    for label in ("Players", "Swap Sides", "OK"):
        window.press(label)
    assert [card(window, side)[:2] for side in "xo"] == [
        ["Ben (X)", "0 wins"],
        ["Ada (O)", "1 win"],
    ]
    window.choose("Computer (Hard)")
    for label in ("Players", "Swap Sides", "OK"):
        window.press(label)
    assert [card(window, side)[0] for side in "xo"] == ["Computer (X)", "Ben (O)"]


def test_players_offers_the_people_who_have_played(saving_window, open_window):
    for names in (("Zoë", AWKWARD_NAME), ("ada", "Zoë")):
        saving_window.name_players(*names)
        saving_window.play(X_WINS)
    saving_window.quit()
    window = open_window(SavedFile())
    window.press("Players")
    assert window.each(window.fields()[1], "cget", "-values") == ["ada", "Zoë", AWKWARD_NAME]


def test_a_name_is_only_ever_text(window):
    window.name_players(AWKWARD_NAME, "")
    assert window.status() == f"{AWKWARD_NAME}'s turn (X)"
    window.invoke(window.key("o", 1))
    assert window.message()[1].startswith(AWKWARD_NAME)


def test_backspace_deletes_one_whole_character_of_a_name(window):
    window.choose("Players")
    window.fill("Al😀😀é", "")
    for left in ("Al😀😀", "Al😀", "Al", "A"):
        window.call("event", "generate", window.focus(), "<BackSpace>")
        assert window.ask(window.focus(), "get") == left


def test_the_score_is_reset_only_after_asking(window):
    window.play(X_WINS)
    for answer, wins in (("No", "1 win"), ("Yes", "0 wins")):
        window.choose("Reset Score")
        window.press(answer)
        assert card(window, "x")[1] == wins


def test_a_win_shows_a_congratulation(window):
    window.play(X_WINS)
    assert window.text(window.app.window.remark) in [message() for message in WIN_MESSAGES]


def test_the_winner_can_pick_a_ready_symbol_or_type_a_heart(window):
    window.play(X_WINS)
    window.press("Choose a new symbol")
    assert "Symbol:" in window.message()
    ready = window.text(window.widgets("TButton", window.dialog())[0])
    window.press(ready)
    window.press("OK")
    assert window.board()[:3] == ready * 3
    claim(window, "❤\ufe0f")
    assert card(window, "x")[0] == "Player 1 (❤)"
    for label in ("Choose a new symbol", "Back to X", "OK"):
        window.press(label)
    assert window.board()[:3] == "XXX"


def test_a_symbol_is_its_winners_across_starts(saving_window, open_window):
    saving_window.name_players("Mia", "Ben")
    saving_window.play(X_WINS)
    claim(saving_window, "★")
    saving_window.name_players("Dad", "Ben")
    saving_window.quit()
    window = open_window(SavedFile())
    assert card(window, "x")[0] == "Dad (X)"
    window.name_players("Dad", "mia")
    assert card(window, "o")[0] == "mia (★)"


@pytest.mark.x11
def test_a_character_that_no_font_has_is_known(window):
    can_draw = window.app.theme.fonts.can_draw
    assert can_draw("★♥Ж中#")
    assert not can_draw("\u2fe0")


@pytest.mark.parametrize(("moves", "offers"), [(X_WINS, [1, 0]), (O_WINS, [0, 1]), (DRAW, [0, 0])])
def test_only_a_winner_is_offered_a_symbol_and_only_until_the_next_game(window, moves, offers):
    window.play(moves)
    assert window.prizes() == offers
    window.press("New Game")
    assert window.prizes() == [0, 0]


def test_the_winner_changes_symbol_under_the_consoles_rules(window):
    window.play(X_WINS)
    claim(window, "o")
    assert 'The other player already has the symbol "O".' in window.message()
    claim(window, " é ")
    assert window.board() == "ÉÉÉoo...."
    assert card(window, "x")[0] == "Player 1 (é)"
    window.press("New Game")
    window.play("5")
    assert window.board() == "....é...."


@pytest.mark.parametrize("symbol", ["i", "W", "g", "中", "😀", "﷽", "⸻", "{", "\\", "$"], ids=ascii)
def test_any_symbol_is_centred_in_its_square_and_moves_no_other(window, symbol):
    window.play(X_WINS)
    board = window.app.window.board

    def grid_lines():
        return [board.dlineinfo(f"{line}.0")[1:4:2] for line in range(1, 6)]

    before = grid_lines()
    claim(window, symbol)
    assert grid_lines() == before
    for col in range(3):
        start = board.tag_ranges(f"mark0{col}")[0]
        left, _, width, _ = board.bbox(start)
        centre = window.middle_of_square(col + 1)[0] - board.winfo_rootx()
        assert left + width / 2 == pytest.approx(centre, abs=3)
        assert width < board.winfo_width() / 3


def test_x_opens_every_game_unless_the_players_take_turns(window):
    def next_opener():
        window.play(DRAW)
        window.press("New Game")
        return window.status()[0]

    assert not window.is_ticked("Take turns opening")
    assert next_opener() == "X"
    window.choose("Take turns opening")
    assert window.is_ticked("Take turns opening")
    assert [next_opener() for _ in range(3)] == ["O", "X", "O"]
    window.choose("Take turns opening")
    assert next_opener() == "X"


@pytest.mark.parametrize(
    ("says_so", "shown"), [(True, ["Ada (★)", "1 win"]), (False, ["Ada (X)", "0 wins"])]
)
def test_a_first_win_and_its_prize_pass_to_a_name_only_when_ticked(saving_window, says_so, shown):
    window = saving_window
    window.choose("Players")
    assert window.widgets("TCheckbutton", window.dialog()) == []
    window.press("Cancel")
    window.play(X_WINS)
    claim(window, "★")
    window.choose("Players")
    window.fill("Ada", "Ben")
    if says_so:
        window.invoke(*window.widgets("TCheckbutton", window.dialog()))
    window.press("OK")
    assert card(window, "x")[:2] == shown
    assert set(standings()) == ({"Ada", "Ben"} if says_so else {"Player 1", "Player 2"})


def remark(window):
    return window.text(window.app.window.remark).replace("\n", " ")


def test_one_line_says_whose_game_was_kept_and_how_to_get_back(window):
    window.name_players("Ann", "Ben")
    window.play("15")
    for away, back in (("Computer", "Two Players"), ("Ultimate", "Classic")):
        window.press(away)
        assert remark(window) == f"Game kept: Ann against Ben. To go back, press {back}."
        window.press(back)
        assert (window.board(), remark(window)) == ("x...o....", "")
    window.name_players("Ann", "Cy")
    assert remark(window).endswith("To go back, click a name.")
    window.play("1")
    assert remark(window) == ""
    window.press("Players")


def test_a_name_brings_its_own_level_unless_one_is_chosen(window):
    window.name_players("Ann", "Ben")
    window.choose("Computer (Hard)")
    for name, chosen, level in (("Bob", None, "Easy"), ("Ann", None, "Hard"), ("Cy", 2, "Hard")):
        window.press("Players")
        if chosen:
            levels = window.widgets("TCombobox", window.dialog())[3]
            window.call(levels, "current", chosen)
            window.call("event", "generate", levels, "<<ComboboxSelected>>")
        window.fill(name, "")
        window.press("OK")
        assert window.card_buttons("o") == [f"{level}  ▾"]


@pytest.mark.parametrize("entry", ["Computer (Hard)", "Single Games", "Best of 5"])
def test_a_match_with_a_result_ends_only_after_a_question(window, entry):
    window.choose("Computer (Easy)")
    window.choose("Best of 3")
    play(window.app.sitting, X_WINS)
    for answer, wins in (("No", "1 win"), ("Yes", "0 wins")):
        window.choose(entry)
        assert window.message()[0] == "The match is not over."
        window.press(answer)
        assert window.is_ticked(entry) == (answer == "Yes")
        assert entry == "Single Games" or card(window, "x")[1].startswith(wins)


def test_a_rename_asks_before_it_drops_the_shorter_of_two_games(saving_window):
    window = saving_window
    window.name_players("Ann", "Ben")
    window.play("159")
    window.name_players("Player 1", "Ben")
    window.play(X_WINS)
    window.press("New Game")
    window.play("2")
    for answer, board in (("No", ".x......."), ("Yes", "x...o...x")):
        window.press("Players")
        window.fill("Ann", "Ben")
        window.invoke(*window.widgets("TCheckbutton", window.dialog()))
        window.press("OK")
        assert window.message()[1].endswith("this one is lost: Player 1 against Ben.")
        window.press(answer)
        assert window.board() == board
