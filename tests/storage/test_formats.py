"""Every released format opens whole, and the upgrade survives a kill."""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from positions import DRAW, O_WINS, X_WINS, ultimate_squares, unfinished_positions
from screen import PROJECT
from sittings import (
    FIXTURES,
    OLD_FORMATS,
    WAITING_FIXTURE,
    alter,
    kept_files,
    locked,
    notes,
    recorded,
    seat,
    standings,
)
from tictac_gui import Level, Side
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.classic.proof import Exam
from tictac_gui.engine.classic.puzzles import Topic
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.learn.tutor import Tutor
from tictac_gui.play.ledger import Rivalry
from tictac_gui.play.people import Who
from tictac_gui.storage import queries
from tictac_gui.storage.database import Database, Unavailable
from tictac_gui.storage.file import COPY_NAME, SavedFile, query_in_memory
from tictac_gui.storage.legacy import migrations
from tictac_gui.storage.rows import GameRow
from tictac_gui.storage.salvage import Salvage
from tictac_gui.storage.transfer import merge

OLD_STANDINGS = {"ZOË": (2, 1, 2), "小明": (1, 1, 2), "Computer": (1, 0, 0)}


def stored_fields(row):
    players = row.x_name, row.o_name, row.x_level, row.o_level, row.x_symbol, row.o_symbol
    return row.finished_at, *players, row.opener, row.moves, row.outcome, row.helped


def format_of(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def check_version_1(saved):
    sitting = saved.sitting
    assert standings(saved.ledger) == OLD_STANDINGS
    assert [stored_fields(GameRow.of(game)) for game in saved.ledger.scores(CLASSIC).recent] == [
        (1798160640, "ZOË", "Computer", "", "", "★", "O", "O", X_WINS, "o", ""),
        (1798160580, "ZOË", "小明", "", "", "★", "O", "X", X_WINS, "x", ""),
        (1798160520, "Zoë", "小明", "", "", "★", "O", "X", O_WINS, "o", ""),
        (1798160460, "Zoë", "小明", "", "", "★", "O", "X", DRAW, "draw", ""),
        (1798160400, "Zoë", "小明", "", "", "X", "O", "X", X_WINS, "x", ""),
    ]
    assert sitting.table.seating == (CLASSIC.find_opponent(Level.MEDIUM), ("ZOË", "小明"), Side.O)
    as_people = sitting.table.seating.with_computer(None).players
    saved.ledger.look_up(as_people)
    assert sitting.score == saved.ledger.score(CLASSIC, as_people) == (2, 1, 1)
    remembered = "look", "takes_turns_opening", "shades_squares", "width"
    assert [getattr(saved.settings, name) for name in remembered] == ["dark", True, True, 1000]
    assert sitting.table.position.text == "x...o...o"
    assert sitting.symbols == ("★", "O")
    assert sitting.table.redone.position.text == "x.x.o.o.o"


def test_a_version_1_file_opens_whole_before_and_after_its_upgrade(saved_file, resume):
    shutil.copy(FIXTURES[1], saved_file)
    for _ in range(2):
        check_version_1(saved := resume())
        assert saved.notice == ""
        assert kept_files(saved_file) == []
    assert format_of(saved_file) == 5


def test_the_window_looks_the_same_after_the_upgrade(saved_file, open_window):
    shutil.copy(FIXTURES[1], saved_file)
    window = open_window(SavedFile())
    cards = {"ZOË (★)", "2 wins · 1 draw", "Computer (O)", "1 win · 1 draw"}
    assert cards - set(window.labels()) == set()
    assert window.board() == "★...o...o"
    assert window.is_ticked("Dark")


def test_a_version_2_file_opens_whole(saved_file, resume):
    shutil.copy(FIXTURES[2], saved_file)
    saved = resume()
    sitting, tutor = (
        saved.sitting,
        Tutor(saved.ledger, saved.sitting.table.seating.players[0], CLASSIC),
    )
    assert standings() == OLD_STANDINGS | {"ZOË": (3, 2, 2), "Computer (Medium)": (0, 1, 1)}
    assert [game.helped for game in saved.ledger.scores(CLASSIC).recent[:2]] == [set(), {Side.X}]
    assert sitting.score == (3, 1, 2)
    assert sitting.table.match.length == 5
    assert sitting.table.match.score == (1, 0, 1)
    assert sitting.table.position.text == "o...x...."
    assert sitting.symbols == ("★", "O")
    assert sitting.table.redone
    assert sitting.table.helped == {Side.X}
    assert tutor.progress(Topic.FORK) == "2 of 5"
    assert tutor.is_done(Topic.TEST)
    remembered = "look", "language", "is_maximised", "keyboard"
    assert [getattr(saved.settings, name) for name in remembered] == ["dark", "es", True, "AZERTY"]
    assert saved.notice == ""


def test_a_version_3_file_opens_whole(saved_file, resume):
    shutil.copy(FIXTURES[3], saved_file)
    saved = resume()
    sitting, tutor = saved.sitting, Tutor(saved.ledger, Who("小明"), CLASSIC)
    assert standings() == OLD_STANDINGS | {"ZOË": (3, 2, 2), "Computer (Medium)": (0, 1, 1)}
    assert standings(game=ULTIMATE) == {"小明": (1, 0, 0), "ZOË": (0, 0, 1)}
    assert sitting.table.game == ULTIMATE
    assert sitting.symbols == ("★", "♥")
    assert sitting.score == (0, 1, 0)
    assert [move.square for move in sitting.table.history.moves] == [(4, 4), (3, 5)]
    assert sitting.table.position.marks == 1
    assert len(Exam.parse(notes("小明")["exam"]).answers) == 2
    assert tutor.progress(Topic.WIN) == "1 of 5"
    assert saved.notice == ""
    assert kept_files(saved_file) == []


def test_what_version_2_left_waiting_goes_in(saved_file, resume):
    shutil.copy(FIXTURES[2], saved_file)
    shutil.copy(WAITING_FIXTURE, saved_file.parent)
    saved = resume()
    assert len(recorded()) == 8
    assert saved.sitting.score == (0, 1, 0)
    assert saved.notice == ""
    assert saved.sitting.symbols == ("★", "♥")
    assert notes("小明") == {"symbol": "♥"}
    assert Tutor(saved.ledger, Who("Zoë"), CLASSIC).is_done(Topic.FORK)


@pytest.mark.parametrize(("lesson", "solved"), [("win", 5), ("stop", 5), ("reply", 3)])
def test_a_lesson_that_was_finished_in_version_2_stays_so(saved_file, resume, lesson, solved):
    shutil.copy(FIXTURES[2], saved_file)
    for name, count in (("ada", solved), ("ben", solved - 1)):
        for puzzle in unfinished_positions()[1 : count + 1]:
            alter(
                saved_file,
                f"INSERT INTO achievements VALUES ('{name}', '{name}', '{lesson} {puzzle.text}')",
            )
    ledger = resume().ledger
    assert [
        Tutor(ledger, Who(name), CLASSIC).is_done(Topic(lesson)) for name in ("Ada", "Ben")
    ] == [True, False]


@pytest.mark.posix
def test_an_upgrade_writes_through_a_symbolic_link(saved_file, tmp_path):
    saved_file.symlink_to(target := Path(shutil.copy(FIXTURES[2], tmp_path)))
    assert len(recorded()) == 7
    assert saved_file.is_symlink()
    assert format_of(target) == 5


def test_names_that_differed_only_by_a_zero_width_space_become_one(saved_file):
    shutil.copy(FIXTURES[1], saved_file)
    alter(saved_file, "UPDATE games SET x_name = 'Zo' || char(8203) || 'ë' WHERE id = 1")
    assert standings() == OLD_STANDINGS


def test_a_score_that_had_been_reset_stays_reset(saved_file, resume):
    shutil.copy(FIXTURES[1], saved_file)
    alter(
        saved_file, "UPDATE window_state SET x_wins = 1, o_wins = 0, draws = 0, computer_side = ''"
    )
    saved = resume()
    assert saved.sitting.score == (1, 0, 0)
    saved.delete_game(saved.ledger.scores(CLASSIC).recent[1].token)
    assert saved.sitting.score == (0, 0, 0)


@pytest.mark.parametrize("gatherings", [0, 1])
def test_a_kill_in_the_upgrade_spoils_nothing(saved_file, resume, gatherings):
    """It is killed once the rows are written, to the file or to its copy, but not committed."""
    shutil.copy(FIXTURES[1], saved_file)
    code = f"""
import itertools, os
from tictac_gui import cli
from tictac_gui.storage import gathering
def gather(database, contents, gather=gathering.gather, calls=itertools.count()):
    gather(database, contents)
    if next(calls) == {gatherings}:
        os._exit(9)
gathering.gather = gather
cli.main(["--scores"])
"""
    assert subprocess.run([sys.executable, "-c", code], cwd=PROJECT / "src").returncode == 9
    saved = resume()
    check_version_1(saved)
    saved.sitting.reset_score()
    saved.close()
    assert saved.notice == ""
    assert set(os.listdir(saved_file.parent)) == {saved_file.name, COPY_NAME}


def test_the_upgrade_waits_for_another_programs_transaction(saved_file):
    shutil.copy(FIXTURES[1], saved_file)
    with locked(saved_file, "IMMEDIATE") as other:
        other.execute("DELETE FROM games WHERE id = 1")
        with pytest.raises(Unavailable, match="Another program"):
            SavedFile().read(queries.all_games, timeout=0.01)
        other.execute("COMMIT")
    assert len(recorded()) == 4


@pytest.mark.parametrize("version", FIXTURES)
def test_a_file_restored_from_a_dump_is_whole(saved_file, resume, version):
    shutil.copy(FIXTURES[version], saved_file)
    with closing(sqlite3.connect(saved_file)) as original:
        dump = "\n".join(original.iterdump())
    before = resume()
    scores = before.ledger.scores(CLASSIC)
    saved_file.unlink()
    alter(saved_file, dump)
    saved = resume()
    assert saved.ledger.scores(CLASSIC) == scores
    assert saved.sitting.score == before.sitting.score
    assert saved.settings.own() == before.settings.own()
    assert saved.notice == ""


@pytest.mark.parametrize(
    "change",
    [
        *("width = NULL", "width = 'wide'", "look = 'plaid'", "moves = '11'", "moves_played = -3"),
        *("x_symbol = 'o'", "computer_side = 'Z'", "o_name = 'zoë'", "look = CAST(x'ff' AS TEXT)"),
    ],
)
@pytest.mark.parametrize("version", OLD_FORMATS)
def test_a_bad_setting_gives_its_default_and_costs_nothing_else(
    saved_file, resume, version, change
):
    shutil.copy(FIXTURES[version], saved_file)
    name, value = change.split(" = ")
    statements = (
        f"UPDATE window_state SET {change}",
        f"REPLACE INTO settings VALUES ('{name}', {value})",
    )
    alter(saved_file, statements[version > 1])
    saved = resume()
    assert saved.sitting.table.seating.names[0] == "ZOË"
    assert saved.settings.height == 700
    assert saved.settings.width == (0 if name == "width" else 1000)
    assert saved.settings.look == ("system" if name == "look" else "dark")
    assert len(recorded()) == (5 if version == 1 else 7)
    assert saved.notice == ""


@pytest.mark.parametrize(
    ("version", "statement", "score"),
    [
        (1, "UPDATE window_state SET x_wins = -1", (0, 1, 1)),
        (2, "UPDATE carried_scores SET x_wins = -5", (1, 1, 2)),
    ],
)
def test_negative_wins_are_not_accepted(saved_file, resume, version, statement, score):
    shutil.copy(FIXTURES[version], saved_file)
    alter(saved_file, statement)
    assert resume().sitting.score == score


def test_a_version_4_file_opens_whole(saved_file, resume):
    shutil.copy(FIXTURES[4], saved_file)
    saved = resume()
    sitting = saved.sitting
    zoe = Who("Zoë")
    assert standings() == OLD_STANDINGS | {"ZOË": (3, 2, 2), "Computer (Medium)": (0, 1, 1)}
    assert standings(game=ULTIMATE) == {
        "ZOË": (1, 1, 1),
        "小明": (1, 0, 0),
        "Computer (Level 4)": (0, 1, 1),
    }
    assert sitting.table.position.text == "x...o...."
    assert sitting.table.seating.computer.key == "hard"
    sitting.seats.switch_to(ULTIMATE)
    assert [move.square for move in sitting.table.history.played] == ultimate_squares("44 22 54")
    assert sitting.score == (1, 0, 1)
    assert saved.ledger.levels_beaten(zoe, ULTIMATE) == {sitting.table.seating.computer}
    tutor = Tutor(saved.ledger, zoe, ULTIMATE)
    progress = [tutor.progress(topic) for topic in tutor.course.topics]
    assert [progress[0], progress[1][:4], progress[5]] == ["done", "1 of", "1 solved"]
    assert saved.notice == ""


def test_what_version_3_left_waiting_goes_in(saved_file, resume):
    shutil.copy(FIXTURES[3], saved_file)
    shutil.copytree(
        FIXTURES[3].with_name("version-3-waiting"), saved_file.parent, dirs_exist_ok=True
    )
    saved = resume()
    assert recorded()[7:] == [O_WINS]
    assert saved.sitting.score == (0, 1, 0)
    assert saved.sitting.table.position.text == "x...o...."
    assert "block" in notes("小明")
    assert "exam" not in notes("小明")
    assert saved.notice == ""


@pytest.mark.parametrize("version", OLD_FORMATS)
def test_an_old_safety_copy_brings_back_an_emptied_file(saved_file, resume, version):
    shutil.copy(FIXTURES[version], saved_file)
    expected = standings(), resume().sitting.score
    shutil.copy(FIXTURES[version], saved_file.with_name(COPY_NAME))
    saved_file.write_bytes(b"")
    saved = resume()
    assert (standings(), saved.sitting.score) == expected
    assert "rebuilt" in saved.notice


def test_the_old_level_becomes_that_of_both_games(saved_file, resume):
    shutil.copy(FIXTURES[2], saved_file)
    sitting = resume().sitting
    for game in (CLASSIC, ULTIMATE):
        sitting.seats.switch_to(game)
        assert sitting.table.seating.computer.key == "medium"


@pytest.mark.parametrize(("foreign_move", "is_counted"), [("NULL", True), (0, False), (1, True)])
def test_a_game_that_did_not_count_still_does_not(saved_file, resume, foreign_move, is_counted):
    shutil.copy(FIXTURES[3], saved_file)
    alter(saved_file, f"REPLACE INTO settings VALUES ('foreign_move', {foreign_move})")
    assert resume().sitting.is_counted == is_counted


@pytest.mark.parametrize(
    ("at", "counts", "is_reset", "shown"),
    [
        ("max(finished_at) + 1", "0, 0, 0", 1, (2, 1, 1)),  # its games had stayed on the cards
        ("max(finished_at) + 1", "1, 7, 0", 0, (2, 7, 1)),
        ("min(finished_at) - 1", "3, 0, 1", 0, (5, 1, 2)),
    ],
)
def test_format_3s_cards_keep_what_they_showed(saved_file, resume, at, counts, is_reset, shown):
    shutil.copy(FIXTURES[3], saved_file)
    alter(
        saved_file,
        f"""DELETE FROM tallies;
        INSERT INTO tallies (token, game, x_key, o_key, at, x_wins, o_wins, draws, is_reset)
        SELECT 'a', 'classic', 'zoe' || char(776), '小明', {at}, {counts}, {is_reset} FROM games""",
    )
    sitting = resume().sitting
    sitting.seats.switch_to(CLASSIC)
    assert sitting.score == shown


def test_games_that_format_3_took_off_the_cards_stay_off(saved_file, resume):
    shutil.copy(FIXTURES[3], saved_file)
    alter(saved_file, "DELETE FROM tallies; UPDATE games SET on_cards = 0 WHERE id <= 3")
    sitting = resume().sitting
    sitting.seats.switch_to(CLASSIC)
    assert sitting.score == (1, 0, 0)


@pytest.mark.parametrize(("side", "score"), [("X", (3, 9, 4)), ("O", (7, 3, 4)), ("", (0, 3, 0))])
def test_format_1s_cards_against_the_computer_keep_what_they_showed(
    saved_file, resume, side, score
):
    shutil.copy(FIXTURES[1], saved_file)
    counts = "x_wins = 7, o_wins = 9, computer_wins = 3, draws = 4"
    alter(saved_file, f"UPDATE window_state SET {counts}, computer_side = '{side}'")
    sitting = resume().sitting
    sitting.seats.change_players(
        sitting.table.seating.with_computer(sitting.table.seating.opponent)
    )
    assert sitting.score == score
    sitting.seats.face(None)
    assert sitting.score == (7, 9, 4)


def test_a_seat_with_no_name_keeps_its_symbol(saved_file, resume):
    shutil.copy(FIXTURES[1], saved_file)
    alter(saved_file, "UPDATE window_state SET x_name = ''")
    assert resume().sitting.symbols == ("★", "O")


def test_an_upgrade_keeps_a_rename_against_an_older_backup(saved_file):
    shutil.copy(FIXTURES[3], saved_file)
    alter(saved_file, "UPDATE games SET o_name = 'Ming' WHERE o_name = '小明'")
    merge(SavedFile(), str(FIXTURES[3]))
    assert "小明" not in standings()


def test_a_game_that_an_old_release_withdrew_while_it_waited_stays_withdrawn(saved_file, resume):
    shutil.copy(FIXTURES[3], saved_file)
    with closing(sqlite3.connect(saved_file)) as database:
        (token,) = database.execute("SELECT token FROM games WHERE id = 1").fetchone()
    waiting = {"entries": [["withdrawn", token]], "values": {}}
    saved_file.with_name("waiting-1.json").write_text(json.dumps(waiting))
    assert len(recorded(resume().ledger)) == 6


def test_a_safety_copy_from_a_newer_version_is_left_untouched(saved_file):
    copy = Path(shutil.copy(FIXTURES[4], saved_file.with_name(COPY_NAME)))
    alter(copy, "PRAGMA user_version = 6; DROP TABLE resets")
    newer = copy.read_bytes()
    with pytest.raises(Unavailable, match="newer version"):
        SavedFile().write([], 1, to_both=False)
    assert copy.read_bytes() == newer


def read_old(games, on_cards_from=0, state=None):
    """An old file's contents. Each game is X's name, O's name and the outcome."""
    moves = {"x": X_WINS, "o": O_WINS, "draw": DRAW}
    with Database() as old:
        old.run(
            """CREATE TABLE games (token, finished_at, x_name, o_name, outcome, moves, on_cards,
            x_symbol DEFAULT 'X', o_symbol DEFAULT 'O', opener DEFAULT 'X')"""
        )
        for number, (x, o, outcome) in enumerate(games):
            row = f"a{number}", 100 + number, x, o, outcome, moves[outcome], number >= on_cards_from
            old.run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, 'X', 'O', 'X')", row)
        if state:
            old.run(f"CREATE TABLE window_state ({', '.join(state)})")
            old.run(f"INSERT INTO window_state VALUES (:{', :'.join(state)})", state)
        return migrations.read(Salvage(old), is_local=True)


def cards_of(contents, x_key="ann", o_key="ben"):
    return query_in_memory(
        [contents], lambda new: queries.tally(new, Rivalry(CLASSIC, x_key, o_key))
    )


@pytest.mark.parametrize("kept", [0, 3, 8])
def test_an_old_score_is_the_games_since_its_reset_in_either_seat(kept):
    rng = random.Random(kept)
    games = [(*rng.sample(["Ann", "Ben"], 2), rng.choice(["x", "o", "draw"])) for _ in range(8)]
    winners = [{"x": x, "o": o}.get(outcome) for x, o, outcome in games[8 - kept :]]
    score = tuple(map(winners.count, ["Ann", "Ben", None]))
    names = {"x_name": "Ann", "o_name": "Ben"}
    counts = dict(zip(["x_wins", "o_wins", "draws"], score, strict=True))
    for contents in (read_old(games, on_cards_from=8 - kept), read_old(games, 0, names | counts)):
        assert cards_of(contents).score == score


def copy_folder(name, saved_file):
    shutil.copytree(FIXTURES[4].with_name(name), saved_file.parent, dirs_exist_ok=True)


@pytest.mark.parametrize("loses_the_file", [False, True])
def test_version_4s_boards_and_matches_go_to_the_pair_that_was_seated(
    saved_file, resume, loses_the_file
):
    copy_folder("version-4-boards", saved_file)
    if loses_the_file:
        saved_file.unlink()
    saved = resume()
    sitting = saved.sitting
    assert bool(saved.notice) == loses_the_file
    assert [move.square for move in sitting.table.history.played] == ultimate_squares("55 44 23")
    assert (sitting.table.match.length, sitting.table.match.score) == (3, (0, 1, 0))
    sitting.seats.switch_to(CLASSIC)
    assert sitting.table.seating.names == ("Ada", "Ben")
    assert sitting.table.position.text == "x...o...."
    assert sitting.table.redone.position.text == "x...o...o"
    assert sitting.table.helped == {Side.O}
    assert sitting.is_counted
    assert sitting.score == sitting.table.match.score == (1, 0, 0)
    assert standings()["Ada"] == (3, 0, 0)
    assert set(notes("Ben")) == {"win", "block 1", "block 2"}
    sitting.seats.face(CLASSIC.opponents[0])
    assert (sitting.table.position.marks, sitting.table.match) == (0, None)


def test_what_version_4_left_waiting_goes_in(saved_file, resume):
    copy_folder("version-4-boards", saved_file)
    copy_folder("version-4-waiting", saved_file)
    saved = resume()
    sitting = saved.sitting
    assert recorded()[3:] == ["519382"]
    assert sitting.score == sitting.table.match.score == (1, 0, 0)
    assert sitting.table.position.text == "......x.."
    assert (notes("Ben"), notes("Ada")) == ({}, {"symbol": "★", "fork 1": ""})
    assert saved.notice == ""
    sitting.seats.switch_to(ULTIMATE)
    assert sitting.table.position.marks == 3


def test_a_version_5_file_opens_whole_with_what_it_left_waiting(saved_file, resume):
    shutil.copy(FIXTURES[5], saved_file)
    copy_folder("version-5-waiting", saved_file)
    saved = resume()
    sitting = saved.sitting
    assert standings()["ZOË"] == (3, 2, 2)
    assert sitting.table.seating.names == ("Ada", "Ben")
    assert sitting.score == sitting.table.match.score == (1, 0, 0)
    assert sitting.table.position.text == "....o...."
    assert notes("Ada") == {"win 1": ""}
    seat(sitting, "Zoë", Level.HARD)
    assert sitting.table.position.text == "x...o...."
    assert saved.notice == ""
