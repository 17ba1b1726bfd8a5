"""The table, "Never loses", and that no process is left."""

import os
import subprocess
from collections import Counter

import pytest

from hand_ins import (
    CHANCE,
    LAST,
    cells,
    games_of,
    hand_in,
    played,
    spawner,
    standing,
    start,
    still_running,
)
from screen import PLAY_WITHOUT_TK, PROJECT, wait_until
from tictac_gui import Position, Side
from tictac_gui.engine.checks import Check
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE

BEST = "from tictac_gui.engine.classic.solver import best_moves\nmoves = best_moves(position)\n"


def test_everyone_meets_everyone_from_both_sides_however_they_are_grouped(tmp_path, monkeypatch):
    monkeypatch.setattr("tictac_gui.programs.tournament.GROUP_SIZE", 2)
    tournament = played(hand_in(tmp_path, **dict.fromkeys("abcde", CHANCE)), games=4)
    meetings = Counter(
        entrant.name + meeting.rival.name
        for entrant, each in tournament.standings.items()
        for meeting in each.meetings
        if meeting.side is Side.X
    )
    assert meetings == {x + o: 2 for x in "abcde" for o in "abcde" if x != o}


def test_a_draw_is_half_a_point_and_equal_points_share_a_rank(tmp_path):
    best = f"{BEST}return moves[0]"
    assert cells(played(hand_in(tmp_path, ada=best, ben=best, cy=LAST), games=3)) == [
        ["1", "ada", "4.5", "3", "3", "0", "0", "yes"],
        ["1", "ben", "4.5", "3", "3", "0", "0", "yes"],
        ["3", "cy", "0", "0", "0", "6", "0", "no"],
    ]


def test_a_seed_gives_the_same_games_on_any_number_of_cores(tmp_path, monkeypatch):
    own = "import random\nreturn random.Random().choice(list({*position.legal_moves}))"
    hand_in(tmp_path, ada=CHANCE, ben=own)

    def games(seed, cores):
        monkeypatch.setattr("tictac_gui.programs.jobs.count_cores", lambda: cores)
        tournament = played(tmp_path, "medium", "easy", seed=seed)
        return [games_of(each) for each in tournament.standings.values()]

    assert games("1", cores=1) == games("1", cores=4) != games("2", cores=4)


def test_never_loses_is_tried_against_every_line(tmp_path):
    # No opponent here opens on this edge, so only the search can find these.
    rare = "if position == type(position)().play((2, 1)):\n    {}\n" + BEST + "return moves[0]"
    hand_in(
        tmp_path,
        sure=f"{BEST}return moves[0]",
        slips=rare.format("return 0, 0"),
        fails=rare.format("1 / 0"),
    )
    tournament = played(tmp_path, games=1)
    verdicts = {row[1]: row[-1] for row in cells(tournament)}
    assert verdicts == {"sure": "yes", "slips": "no", "fails": "no"}
    fault = standing(tournament, "fails").entrant.card.first_fault
    assert fault.position == Position().play((2, 1))
    position = Position()
    (loss,) = standing(tournament, "slips").entrant.card.results[Check.NEVER_LOSES].examples
    squares = loss.trial.played.squares
    for square in squares:
        position = position.play(square)
    assert (position.winner, len(squares)) == (Side.X, 7)


def test_the_examples_play_as_the_manual_says(monkeypatch):
    monkeypatch.setattr("tictac_gui.programs.every_line.EveryLine._all_comes_again", lambda _: True)
    examples = PROJECT / "examples"
    table = {row[1]: row for row in cells(played(examples / "players"))}
    assert table["minimax"][-1] == "yes"
    assert [name for name, row in table.items() if row[6] != "0"] == ["hasty"]
    ultimate = played(examples / "ultimate", "1", game=ULTIMATE)
    assert [(len(each.meetings), each.forfeits()) for each in ultimate.standings.values()] == [
        (2, [])
    ] * 2


def test_a_program_has_a_home_and_a_folder_of_its_own_which_are_removed(tmp_path, home):
    litters = f"""
        import os
        for path in ("notes", os.path.expanduser("~/more")):
            open(path, "w").close()
        print(os.getcwd())
        {CHANCE.replace(chr(10), "; ")}
    """
    tournament = played(hand_in(tmp_path / "class", litters=litters), "easy")
    assert not os.path.exists(str(tournament.entrants[0].printed).splitlines()[0])
    assert os.listdir(home) == []
    assert os.listdir(tmp_path / "class") == ["litters.py"]


@pytest.mark.parametrize("move_time", [0.5, 500], ids=["overrun", "stopped"])
def test_no_process_is_left(tmp_path, move_time):
    notes = tmp_path / "numbers"
    tournament = start(hand_in(tmp_path, spawns=spawner(notes)), "easy", move_time=move_time)
    wait_until(notes.exists)
    if move_time > 1:
        assert len(still_running(notes)) == 2
        tournament.stop()
    assert tournament.wait(30)
    wait_until(lambda: still_running(notes) == [])


def test_no_process_outlives_a_parent_that_is_killed(tmp_path):
    notes = tmp_path / "numbers"
    folder = hand_in(tmp_path, spawns=spawner(notes))
    arguments = ["--tournament", folder, "easy", "--move-time", "500"]
    with subprocess.Popen([*PLAY_WITHOUT_TK, *arguments]) as parent:
        wait_until(notes.exists)
        parent.kill()
    wait_until(lambda: still_running(notes) == [])
