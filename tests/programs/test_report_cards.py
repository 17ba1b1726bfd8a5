"""The five checks, against verdicts that are worked out here from their definitions."""

import os
import random
import re
import subprocess
import sys
from functools import cache

import pytest

from hand_ins import hand_in
from screen import PROJECT
from tictac_gui import Position, check, hint

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]
OTHER = {"x": "o", "o": "x"}


def has_line(board, me):
    return any(all(board[int(place)] == me for place in line) for line in LINES)


def free(board):
    return [place for place in range(9) if board[place] == "."]


def after(board, place, me):
    return board[:place] + me + board[place + 1 :]


def wins(board, me):
    return [place for place in free(board) if has_line(after(board, place, me), me)]


@cache
def value(board, me):
    if has_line(board, OTHER[me]):
        return -1
    return max((worth(board, place, me) for place in free(board)), default=0)


def worth(board, place, me):
    return -value(after(board, place, me), OTHER[me])


def best(board, me):
    return max(free(board), key=lambda place: worth(board, place, me))


def slips_of(strategy):
    """For each check the boards on which it is failed, and the numbers of games and of losses."""
    slips = {name: set() for name in ("Takes wins", "Blocks", "Makes forks", "Never loses")}
    ends = []

    def go_on(board, turn, me):
        if has_line(board, OTHER[turn]) or not free(board):
            return ends.append(has_line(board, OTHER[me]))
        places = [strategy(board, me)] if turn == me else free(board)
        if turn == me:
            had, has = value(board, me), worth(board, places[0], me)
            dangers = wins(board, OTHER[me])
            failed = {
                "Takes wins": wins(board, me) and has < 1,
                "Blocks": dangers and had > -1 and places[0] not in dangers + wins(board, me),
                "Makes forks": not wins(board, me) and had == 1 > has,
                "Never loses": had > has == -1,
            }
            for name in filter(failed.get, failed):
                slips[name].add(board)
        for place in places:
            go_on(after(board, place, turn), OTHER[turn], me)
        return None

    for me in "xo":
        go_on("." * 9, "x", me)
    return slips, len(ends), sum(ends)


STRATEGIES = {
    "the first square": lambda board, me: free(board)[0],
    "wins": lambda board, me: (wins(board, me) or free(board))[0],
    "blocks before it wins": lambda board, me: (wins(board, OTHER[me]) or [best(board, me)])[0],
    "wins and blocks": lambda board, me: (wins(board, me) + wins(board, OTHER[me]) + free(board))[
        0
    ],
    "is content to draw": lambda board, me: (
        wins(board, me) or [place for place in free(board) if worth(board, place, me) >= 0]
    )[0],
    "a minimax in no hurry": best,
}


def as_player(strategy):
    return lambda position: divmod(strategy(position.text, position.turn.name.lower()), 3)


@pytest.mark.parametrize("name", STRATEGIES)
def test_each_check_has_its_verdict_its_count_and_its_simplest_position(name):
    slips, games, losses = slips_of(STRATEGIES[name])
    card = check(as_player(STRATEGIES[name]))
    expected = {title: "no" if boards else "yes" for title, boards in slips.items()}
    assert card.verdicts == {"Runs": "yes", **expected}
    assert card.passed == (name == "a minimax in no hurry")

    for title, boards in slips.items():
        if boards:
            told = str(card).partition(f"\n  {title}: ")[2]
            shown = re.search(r'Position.parse\("(.{9})"\)', told)[1]
            assert shown in boards
            if title == "Never loses":
                assert told.startswith(f"loses {losses} of {games:,} games")
            else:
                assert told.startswith(f"missed in {len(boards)} position")
                assert shown.count(".") == max(board.count(".") for board in boards)


def test_only_the_first_failed_check_is_printed_in_full(capsys):
    def my_move(position):
        print("looking at", position.text)
        return position.legal_moves[0]

    card = check(my_move)
    printed = capsys.readouterr().out
    assert printed.startswith("looking at x........")
    assert (printed.count("To try it again"), str(card).count("To try it again")) == (1, 4)
    shown = re.search(
        r'my_move\(Position.parse\("(.*)"\)\)\n *It printed:\n *looking at (.*)', printed
    )
    assert shown[1] == shown[2]
    assert "  0   1   2" in printed
    assert f"Played: {my_move(Position.parse(shown[1]))}." in printed


@pytest.mark.parametrize("chance", [random, random.SystemRandom()], ids=["random", "the system's"])
def test_a_player_whose_answers_vary_gets_probably_at_best(chance, monkeypatch):
    def opens_anywhere(position):
        return chance.choice(position.legal_moves) if not position.marks else hint(position).square

    monkeypatch.setattr("tictac_gui.programs.every_line.ROUNDS_WITH_CHANCE", 1)
    before = random.getstate()
    card = check(opens_anywhere)
    assert set(card.verdicts.values()) == {"probably"}
    assert card.passed
    assert random.getstate() == before


def test_a_check_that_never_came_up_is_neither_passed_nor_failed():
    card = check(lambda position: position.legal_moves[0] if position.marks < 2 else None)
    assert list(card.verdicts.values()) == ["no", None, None, None, "no"]


@pytest.mark.parametrize(
    ("answer", "why"),
    [((0, 0), "That square is already taken."), ((-1, 0), "Rows and columns go from 0 to 2.")],
)
def test_an_illegal_answer_is_told_why(answer, why):
    assert f"The answer {answer} is not a legal move here. {why}" in str(check(lambda _: answer))


def test_a_player_that_always_takes_the_centre_is_not_told_that_it_counts_from_one():
    card = check(lambda _: (1, 1))
    assert "from 1" not in str(card)


def test_in_ultimate_it_climbs_until_a_level_holds_it():
    def wins_boards(position):
        def worth(move):
            after = position.play(move)
            given = any(after.play(reply).overview != after.overview for reply in after.legal_moves)
            return 9 * bool(after.winner) + 2 * (after.overview != position.overview) - given

        return max(position.legal_moves, key=worth)

    card = check(wins_boards, game=" Ultimate")
    assert card.verdicts == {"Runs": "probably"}
    assert card.level >= 1
    assert f"Against Level {card.level + 1}:" in str(card)
    assert check(lambda position: (4, 4), game="ultimate").level == 0


@pytest.mark.parametrize("arguments", [[(1, 1)], [print, "chess"], [print, "classic", "xx"]])
def test_a_wrong_argument_is_refused(arguments):
    with pytest.raises(ValueError, match=r"Pass the function|There is no"):
        check(*arguments)


def run_with_check(tmp_path, body, typed=""):
    file = hand_in(tmp_path, ada=body) / "ada.py"
    file.write_text(f"{file.read_text()}from tictac_gui import check\ncheck(my_move)\n")
    environment = os.environ | {"PYTHONPATH": str(PROJECT / "src")}
    options = {"input": typed, "capture_output": True, "text": True, "env": environment}
    return subprocess.run([sys.executable, file], **options).stdout


def test_a_debugger_stops_in_the_player_and_its_quit_ends_the_check(tmp_path):
    body = "print('noise')\nif position.text == '........x':\n    breakpoint()\n"
    printed = run_with_check(
        tmp_path, f"{body}return position.legal_moves[0]", "p position.text\nq\ny\n"
    )
    assert "'........x'" in printed
    assert "Takes wins" not in printed


def test_thousands_of_printed_lines_do_not_bury_the_card(tmp_path):
    printed = run_with_check(tmp_path, "print('noise')\nreturn position.legal_moves[0]")
    assert 10 < printed.count("noise") < 200
    assert "The rest of what it prints is not shown." in printed
