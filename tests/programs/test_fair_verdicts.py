"""Players that are slow, or keep state, are judged as they would play against a person."""

import pytest

from beginners import PERFECT
from hand_ins import cells, checked, played, standing, verdicts, write
from tictac_gui import Position, Side
from tictac_gui.engine.checks import Check

SLOW_OPENING = """
import time
def my_move(position):
    if position.marks == 0:
        open({notes!r}, "a").write(".")
        time.sleep(0.05)
    return best(position)[0]
"""
KEEPS_ITS_BOARD = """
def my_move(position):
    global me, board
    if position.marks < 2:
        me, board = position.turn.name, " " * 9
        {at_its_first}
    other = "X" if me == "O" else "O"
    for i in range(9):
        if board[i] == " " and position.text[i] != ".":
            board = board[:i] + other + board[i + 1 :]
    row, col = best_squares(board, me)[0]
    board = board[: 3 * row + col] + me + board[3 * row + col + 1 :]
    return row, col
"""
HAS_A_BOOK = """
turn = 0
def my_move(position):
    global turn
    turn = {next_turn}
    if turn == 1 and position.text == "........x":
        return 0, 1
    return best(position)[0]
"""
KEEPS_ITS_FIRST_SIDE = """
me = None
def my_move(position):
    global me
    me = me or position.turn.name
    return best_squares(board_of(position), me)[0]
"""
BOT = """
board, me = " " * 9, "X"
while True:
    row, col = map(int, input().split())
    legal = [input() for _ in range(int(input()))]
    if row >= 0:
        me = "O" if len(legal) == 8 else me
        board = board[: 3 * row + col] + "XO".replace(me, "") + board[3 * row + col + 1 :]
    row, col = map(int, legal[0].split()) if board == "    X    " else best_squares(board, me)[0]
    board = board[: 3 * row + col] + me + board[3 * row + col + 1 :]
    print(row, col)
"""


def card_of(tmp_path, code, **options):
    return checked(write(tmp_path, {"ada.py": PERFECT + code}) / "ada.py", **options)["ada"]


@pytest.fixture
def little_time(monkeypatch):
    monkeypatch.setattr("tictac_gui.programs.every_line.LONGEST_CHECK_ANEW", 0.5)


def test_a_slow_opening_is_not_wrong_and_is_asked_for_only_a_few_times(tmp_path):
    notes = tmp_path / "openings"
    code = SLOW_OPENING.format(notes=str(notes)).replace("0.05", "1.2")
    tournament = played(
        write(tmp_path, {"ada.py": PERFECT + code}) / "ada.py", "easy", games=10, move_time=None
    )
    ada = standing(tournament, "ada").entrant
    assert verdicts(ada) == "yes yes yes yes yes"
    assert (cells(tournament)[0][1], cells(tournament)[0][5:7]) == ("ada", ["0", "0"])
    assert ada.card.slowest >= 1.2
    assert len(notes.read_text()) < 5


def test_a_player_that_keeps_its_own_board_never_loses(tmp_path):
    assert (
        verdicts(card_of(tmp_path, KEEPS_ITS_BOARD.format(at_its_first="")))
        == "yes yes yes yes yes"
    )


@pytest.mark.usefixtures("little_time")
@pytest.mark.parametrize(
    "code",
    [
        KEEPS_ITS_BOARD.format(at_its_first="import time; time.sleep(0.02 * (me == 'X'))"),
        KEEPS_ITS_FIRST_SIDE,
    ],
    ids=["it misses remembered calls", "it is only right in its first game"],
)
def test_no_loss_counts_that_a_new_process_would_not_have(tmp_path, code):
    ada = card_of(tmp_path, code)
    assert "no" not in verdicts(ada)
    assert verdicts(ada).endswith("probably")


@pytest.mark.parametrize("next_turn", ["1 if position.marks < 2 else turn + 1", "turn + 1"])
def test_one_bad_line_in_an_opening_book_is_found(tmp_path, next_turn):
    card = card_of(tmp_path, HAS_A_BOOK.format(next_turn=next_turn), is_full=False).card
    (example,) = card.results[Check.NEVER_LOSES].examples
    assert (example.position, example.answer.square) == (Position.parse("........x"), (0, 1))
    assert example.trial.side is Side.O


def test_a_bot_that_trusts_the_order_of_the_moves_loses(tmp_path):
    (example,) = card_of(tmp_path, BOT, is_full=False).card.results[Check.NEVER_LOSES].examples
    assert example.position == Position.parse("....x....")


@pytest.mark.parametrize("games", [2, 3])
def test_copies_tie_whatever_their_names_and_whoever_else_is_withdrawn(
    tmp_path, games, monkeypatch
):
    lucky = "import random\nown = random.Random()\nmy_move = lambda p: own.choice(p.legal_moves)\n"
    slow = "def my_move(p):\n    while p.marks == 2: pass\n    return p.legal_moves[0]\n"
    monkeypatch.setattr("tictac_gui.programs.every_line.LONGEST_CHECK", 0)
    files = {"a.py": lucky, "b.py": slow, "c.py": f"# mine\n{lucky}", "d.py": lucky}
    table = cells(played(write(tmp_path / "one", files), "medium", games=games, move_time=0.2))
    points = {row[1]: row[2:7] for row in table}
    assert set(points) == {"a", "c", "d", "Medium"}
    assert points["a"] == points["c"] == points["d"]

    others = write(tmp_path / "other", dict.fromkeys(["x.py", "y.py", "z.py"], lucky))
    assert [row[2:7] for row in cells(played("medium", others, games=games))] == [
        row[2:7] for row in table
    ]


@pytest.mark.usefixtures("little_time")
def test_a_loop_that_only_an_earlier_game_makes_endless_is_no_fault(tmp_path):
    code = "seen = []\ndef my_move(p):\n    seen.append(p)\n"
    code += "    while p.marks > 1 and len(seen) > 5: pass\n    return best(p)[0]\n"
    assert "no" not in verdicts(card_of(tmp_path, code, move_time=0.3))
