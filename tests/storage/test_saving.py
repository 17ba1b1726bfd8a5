"""What is saved, what comes back, and what happens while the file cannot be written."""

import json
import shutil

import pytest

from positions import DRAW, O_WINS, X_WINS
from screen import PLAY_WITHOUT_TK, run
from script import Script, as_input, console, typed
from sittings import (
    FIXTURES,
    WAITING_FIXTURE,
    alter,
    kept_files,
    leave_a_journal,
    locked,
    notes,
    play,
    play_games,
    play_squares,
    random_game,
    recorded,
    seat,
    standings,
)
from tictac_gui import Level, Side, TicTac
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.people import Who
from tictac_gui.storage.database import Unavailable
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_window import SavedWindow
from tictac_gui.storage.transfer import back_up, merge
from tictac_gui.system.folders import data_home
from tictac_gui.words import saving


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    for module in ("saver", "saved_window"):
        monkeypatch.setattr(f"tictac_gui.storage.{module}.ASKED_TIMEOUT", 0.02)


def waiting_change(**parts):
    empty = {"games": [], "resets": [], "notes": [], "settings": {}, "removals": []}
    return json.dumps([empty | parts])


@pytest.mark.parametrize(
    ("platform", "environment", "expected"),
    [
        ("linux", {}, ".local/share"),
        ("linux", {"XDG_DATA_HOME": "{}/data"}, "data"),
        ("linux", {"XDG_DATA_HOME": "relative"}, ".local/share"),
        ("darwin", {}, "Library/Application Support"),
        ("win32", {"LOCALAPPDATA": "{}/local"}, "local"),
        ("linux", {"HOME": ""}, None),
    ],
)
def test_the_data_folder_is_the_platforms(home, monkeypatch, platform, environment, expected):
    monkeypatch.setattr("sys.platform", platform)
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value.format(home))
    found = data_home()
    assert (found and home / found) == (expected and home / expected)


def test_the_library_no_save_and_scores_write_nothing(home):
    TicTac(terminal=Script(*typed(X_WINS))).play_game()
    assert "has won" in console(as_input("", "", *typed(X_WINS)), "--no-save")
    assert run(*PLAY_WITHOUT_TK, "--scores") == "No games have been finished yet.\n"
    assert list(home.iterdir()) == []


def test_two_windows_that_resume_one_game_each_record_their_own_ending(saved, resume):
    play(saved.sitting, X_WINS)
    saved.sitting.undo()
    saved.close()
    other = resume()
    play(saved.sitting, "3")
    saved.save()
    play(other.sitting, "96")
    other.close()
    assert sorted(recorded(saved.ledger)) == ["14253", "142596"]


def test_the_console_and_the_window_count_the_same_games(saved, resume):
    seat(saved.sitting, "ada", "x'); DROP TABLE games")
    play(saved.sitting, X_WINS)
    seat(saved.sitting, "ada", Level.EASY)
    play(saved.sitting, O_WINS)
    seat(saved.sitting, "ada", "小明")
    saved.close()
    console(as_input("小明", "Ada", *typed(O_WINS), "n", "y", *typed(DRAW)))
    assert run(*PLAY_WITHOUT_TK, "--scores").splitlines() == [
        "Name                     Wins   Draws  Losses",
        "Ada                         2       1       1",
        "Computer (Easy)             1       0       0",
        "小明                        0       1       1",
        "x'); DROP TABLE games       0       0       1",
    ]
    assert resume().sitting.score == (1, 0, 1)


def test_a_rename_takes_games_score_and_progress_and_merges_with_an_existing_name(saved, resume):
    play_games(saved.sitting, X_WINS)
    seat(saved.sitting, "Anne", "Ben")
    play_games(saved.sitting, X_WINS, DRAW)
    for name, achievements in (("Ann", ["a", "b"]), ("Anne", ["b", "c"])):
        for achievement in achievements:
            saved.ledger.note(Who(name), achievement)
    saved.sitting.seats.rename(Who("Anne"), Who("ANN"))
    saved.close()
    for state in (saved, resume()):
        assert standings(state.ledger) == {"ANN": (2, 1, 0), "Ben": (0, 1, 2)}
        assert state.sitting.table.seating.names == ("ANN", "Ben")
        assert state.sitting.score == (2, 0, 1)
        assert set(state.ledger.notes(Who("Ann"))) == set("abc")
        assert notes("Anne") == {}


def test_two_who_have_played_each_other_cannot_become_one(saved):
    play_games(saved.sitting, X_WINS)
    with pytest.raises(Unavailable, match='"Ann" and "BEN" have played each other'):
        saved.sitting.seats.rename(Who("Ann"), Who("BEN"))
    assert standings() == {"Ann": (1, 0, 0), "Ben": (0, 0, 1)}
    assert saved.sitting.score == (1, 0, 0)


def test_the_cards_take_in_what_a_console_has_played_meanwhile(saving_window):
    saving_window.play(X_WINS)
    saving_window.press("New Game")
    console(as_input("", "", *typed(X_WINS), "n", "y", *typed(X_WINS)))
    saving_window.play(X_WINS)
    saving_window.wait(lambda: "4 wins" in saving_window.labels())


def test_drawing_reads_no_file_and_changes_no_state(saving_window, monkeypatch):
    saving_window.name_players("Ada", "Ben")
    saving_window.play("15")
    sitting = saving_window.app.sitting
    sitting.shows_values = True
    before = dict(vars(sitting))
    with monkeypatch.context() as patch:
        patch.setattr(SavedFile, "read", None)
        saving_window.app.refresh()
    assert vars(sitting) == before


def test_a_match_survives_a_restart(saved, resume):
    saved.sitting.start_match(5)
    play_games(saved.sitting, X_WINS, DRAW)
    play(saved.sitting, X_WINS)
    saved.close()
    sitting = resume().sitting
    assert sitting.table.match.length == 5
    assert sitting.table.match.score == (2, 0, 1)
    assert sitting.table.position.marks == 0
    assert sitting.table.position.turn.name == "O"


def test_an_idle_window_leaves_anothers_game_alone(saved, resume):
    idle = resume()
    play(saved.sitting, "15")
    saved.close()
    idle.ledger.scores(CLASSIC)
    idle.settings.look = "dark"
    idle.close()
    state = resume()
    assert state.sitting.table.position.marks == 2
    assert state.settings.look == "dark"


@pytest.mark.parametrize("files", ["games.sqlite3", "*.sqlite3"])
def test_deleting_the_file_in_mid_game_does_not_lose_the_windows_state(
    saved, saved_file, resume, files
):
    saved.settings.look = "dark"
    play_games(saved.sitting, X_WINS, DRAW)
    play(saved.sitting, "1")
    saved.close()
    for path in saved_file.parent.glob(files):
        path.unlink()
    play(saved.sitting, "5")
    saved.close()
    state = resume()
    assert state.sitting.table.seating.names == ("Ann", "Ben")
    assert state.sitting.score == ((1, 0, 1) if files == saved_file.name else (0, 0, 0))
    assert state.sitting.table.position.marks == 2
    assert state.settings.look == "dark"


def test_what_a_lock_holds_up_is_there_at_the_next_start(saved, saved_file, resume):
    with locked(saved_file):
        play(saved.sitting, O_WINS)
        saved.close()
        saved.sitting.undo()
        saved.sitting.new_game()
        play_games(saved.sitting, DRAW)
        saved.sitting.reset_score()
        saved.ledger.note(Who("Ann"), "test")
        play_games(saved.sitting, X_WINS)
        play(saved.sitting, "5")
        saved.close()
        assert "Another program is holding" in saved.notice
    state = resume()
    assert recorded() == [DRAW, X_WINS]
    assert state.sitting.score == (1, 0, 0)
    assert state.sitting.table.position.marks == 1
    assert set(state.ledger.notes(Who("Ann"))) == {"test"}
    assert list(saved_file.parent.glob("waiting-*")) == []


@pytest.mark.parametrize(
    "content",
    [
        '{"entries": [["recorded", 1]], "values": {}}',
        '{"entries": [["tally", "a", "chess", "a", "b", 1, 0, 0, 0, 1]], "values": {}}',
        '{"entries": [["danced"]], "values": {}}',
        waiting_change(resets=[["chess", "a", "b", 1, 0, 0, 0]]),
        waiting_change(notes=[["ada", "symbol", 1, "-", "Ada"]]),
        waiting_change(notes=[["ada", "win", 1, "", " "]]),
        waiting_change(removals=[["settings", ["look"]]]),
        waiting_change(removals=[["games", [["a"]]]]),
        waiting_change(settings={"look": ["dark"]}),
        '{"entries": [["recorded", "abc',
        '{"entries": [["withdrawn", "\\ud800"]], "values": {}}',
        '{"entries": [["learned", "Ada", "\\ud800"]], "values": {}}',
        '{"entries": [], "values": {"look": "\\udfff"}}',
        '{"entries": [], "values": {"width": 99999999999999999999}}',
    ],
)
def test_a_spoilt_waiting_file_is_set_aside_once_with_a_notice(saved, saved_file, resume, content):
    saved_file.with_name("waiting-1.json").write_text(content)
    saved = resume()
    play(saved.sitting, X_WINS)
    saved.close()
    assert "and are kept as waiting-1.json.damaged." in saved.notice
    assert recorded() == [X_WINS]
    assert resume().notice == ""
    assert kept_files(saved_file) == []


def test_what_could_not_be_saved_is_saved_once_it_can_be(saved, saved_file):
    saved_file.unlink()
    saved_file.mkdir()
    play(saved.sitting, X_WINS)
    saved.save()
    assert saved.notice.startswith("Nothing is being saved. ")
    assert not saved.is_saving
    saved_file.rmdir()
    saved.save()
    assert recorded() == [X_WINS]
    assert saved.is_saving


def test_a_failed_write_does_not_come_back_over_a_newer_undo(saved, saved_file, resume):
    with locked(saved_file):
        play(saved.sitting, X_WINS)
        saved.save()
        saved.sitting.undo()
        saved.save()
    saved.close()
    assert recorded() == []
    assert resume().sitting.table.position.marks == 4


def test_clear_history_takes_the_games_that_wait_to_be_saved(saved, saved_file):
    with locked(saved_file):
        play_games(saved.sitting, X_WINS)
        saved.close()
        play_games(saved.sitting, DRAW)
        with pytest.raises(Unavailable, match="Another program"):
            saved.clear_games()
        saved.catch_up()
    saved.clear_games()
    saved.close()
    assert recorded() == []
    assert saved.sitting.score == (0, 0, 0)


def test_a_window_that_opens_on_a_held_file_saves_its_players_and_moves_once_it_is_free(
    saved, saved_file, resume
):
    with locked(saved_file):
        late = resume()
        seat(late.sitting, "Cy", "Dee")
        play_games(late.sitting, X_WINS)
        play(late.sitting, "15")
        late.save()
        assert late.saver.is_locked
        assert late.is_saving
    late.save()
    assert late.notice == ""
    assert not late.saver.is_locked
    sitting = resume().sitting
    assert sitting.table.seating.names == ("Cy", "Dee")
    assert sitting.score == (1, 0, 0)
    assert sitting.table.position.text == "x...o...."


def test_a_window_that_opens_on_a_held_file_resumes_late_if_it_has_not_been_touched(
    saved, saved_file, resume
):
    saved.settings.look = "dark"
    saved.sitting.take_turns(True)
    saved.sitting.show_values(True)
    play_games(saved.sitting, X_WINS)
    play(saved.sitting, "15")
    saved.close()
    with locked(saved_file):
        late = resume()
        late.save()
        assert late.sitting.table.position.marks == 0
    late.save()
    assert late.sitting.table.seating.names == ("Ann", "Ben")
    assert late.sitting.table.position.text == "o...x...."
    assert late.sitting.score == (1, 0, 0)
    assert late.settings.look == "dark"
    assert late.sitting.seats.takes_turns
    assert late.sitting.shows_values


def test_a_score_that_could_not_be_looked_up_comes_when_it_can_be(saved, saved_file, resume):
    play_games(saved.sitting, X_WINS)
    seat(saved.sitting, "Cy", "Dee")
    saved.close()
    later = resume()
    with locked(saved_file):
        seat(later.sitting, "Ann", "Ben")
        assert later.sitting.score == (0, 0, 0)
    later.catch_up()
    assert later.sitting.score == (1, 0, 0)


def test_a_pair_who_come_back_have_what_they_played_elsewhere_meanwhile(saved):
    saved.catch_up()
    seat(saved.sitting, "Cy", "Di")
    saved.close()
    console(as_input("Ann", "Ben", *typed(X_WINS)))
    saved.catch_up()
    seat(saved.sitting, "Ben", "Ann")
    assert saved.sitting.score == (0, 1, 0)


def test_after_a_merge_the_cards_have_their_score_though_more_waits_to_be_written(saved):
    play_games(saved.sitting, X_WINS)
    merge(saved.saver.saved_file(), str(FIXTURES[1]))
    saved.ledger.note(Who("Cy"), "win")
    saved.catch_up()
    assert saved.sitting.score == (1, 0, 0)


def test_a_move_is_saved_before_it_is_shown(saving_window, resume, monkeypatch):
    def render(real=saving_window.app.window.render):
        seen.append(resume().sitting.table.position.marks)
        real()

    seen = []
    monkeypatch.setattr(saving_window.app.window, "render", render)
    saving_window.app.commands.click((1, 1))
    assert seen == [1]


def test_where_locks_never_work_each_change_is_put_aside_at_once_in_one_file(
    saved, saved_file, resume
):
    with locked(saved_file):  # SQLite reports ENOLCK as it does a lock
        for number in X_WINS:
            play(saved.sitting, number)
            saved.save()
            assert len(list(saved_file.parent.glob("waiting-*"))) == 1
        assert "or their folder does not allow locks" in saved.notice
    assert recorded() == [X_WINS]
    saved.close()
    assert recorded() == [X_WINS]
    assert list(saved_file.parent.glob("waiting-*")) == []


@pytest.mark.parametrize("line", ['{"games": [["a"]]}', '{"games"', "[]"])
def test_a_spoilt_waiting_file_of_today_is_set_aside_too(saved, saved_file, resume, line):
    saved_file.with_name("waiting-1.jsonl").write_text(line)
    assert "and are kept as waiting-1.jsonl.damaged." in resume().notice


def test_a_former_folder_that_cannot_be_used_does_not_stop_saving(tmp_path, resume, monkeypatch):
    (former := tmp_path / "AppData").mkdir()
    alter(shutil.copy(FIXTURES[4], former / "games.sqlite3"), "PRAGMA user_version = 99")
    monkeypatch.setattr("tictac_gui.system.folders.former_saved_games", lambda: [str(former)])
    saved = resume()
    play(saved.sitting, X_WINS)
    saved.save()
    assert "AppData" in saved.notice
    assert saved.is_saving
    assert recorded() == [X_WINS]


def test_an_sqlite_that_is_too_old_is_named(resume, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 22, 0))
    monkeypatch.setattr("sqlite3.sqlite_version", "3.22.0")
    saved = resume()
    play(saved.sitting, "1")
    saved.save()
    assert "This Python has SQLite 3.22.0, and saving needs 3.24 or later." in saved.notice


def test_only_sqlite_opens_the_saved_games(saved, resume, tmp_path, monkeypatch):
    """Closing any other descriptor would drop the locks that another thread holds."""

    def watched_open(path, *arguments, real=open, **options):
        assert not str(path).startswith(saved.saver.file.folder), path
        return real(path, *arguments, **options)

    monkeypatch.setattr("builtins.open", watched_open)
    leave_a_journal(saved.saver.file.path)
    later = resume()
    play(later.sitting, X_WINS)
    back_up(later.saver.saved_file(), str(tmp_path / "backup"))
    merge(later.saver.saved_file(), str(tmp_path / "backup"))
    later.close()
    assert recorded() == [X_WINS]


def test_both_boards_come_back_with_their_levels_their_help_and_what_was_undone(saved, resume):
    sitting = saved.sitting
    seat(sitting, "Ann", Level.HARD)
    play(sitting, "1529")
    sitting.undo()
    sitting.seats.switch_to(ULTIMATE)
    seat(sitting, "Ann", 7)
    play_squares(sitting, random_game(0)[:20])
    saved.close()
    later = resume().sitting
    assert later.table.position == sitting.table.position
    assert later.table.seating.computer.number == 7
    assert later.table.helped == set()
    later.seats.switch_to(CLASSIC)
    assert later.table.seating.computer.key == "hard"
    assert later.table.helped == {Side.X}
    assert later.table.redone.position.text == "xx..o...o"


def test_a_practice_game_is_not_stored_and_the_real_one_is(saved, resume):
    play(saved.sitting, X_WINS)
    result = saved.sitting.table.result
    saved.sitting.new_game()
    play(saved.sitting, "9")
    saved.sitting.seats.practise(result.game, result.players, result.history.seek(4).then())
    play(saved.sitting, "96")
    saved.close()
    assert recorded() == [X_WINS]
    assert resume().sitting.table.position.text == "........x"


def test_the_levels_beaten_and_the_latest_games_are_counted_from_the_file(saved, resume):
    sitting = saved.sitting
    for players, moves in (
        (("Ann", Level.EASY), X_WINS),
        ((Level.HARD, "Ann"), O_WINS),
        (("Ann", Level.PERFECT), O_WINS),
        (("Ben", Level.PERFECT), X_WINS),
    ):
        seat(sitting, *players)
        play_games(sitting, moves)
    seat(sitting, "Ann", Level.MEDIUM)
    sitting.ask_for_hint()
    play_games(sitting, X_WINS)
    saved.close()
    ledger = resume().ledger
    assert {level.key for level in ledger.levels_beaten(Who("ann"), CLASSIC)} == {"easy", "hard"}
    assert ledger.levels_beaten(Who("Ann"), ULTIMATE) == set()
    assert [game.outcome.value for game in ledger.games_of(Who("Ann"), CLASSIC, 3)] == list("xoo")
    assert ledger.games_of(Who("Ann"), ULTIMATE) == []
    assert sorted(map(str, ledger.people())) == ["Ann", "Ben"]


def test_the_latest_100_games_are_listed_and_200_are_looked_through(saved, resume):
    play_games(saved.sitting, O_WINS, *[X_WINS] * 200)
    saved.close()
    assert recorded() == [X_WINS] * 100
    games = resume().ledger.games_of(Who("Ben"), CLASSIC)
    assert [game.winner for game in games] == [Who("Ann")] * 200


def test_a_clock_that_is_set_back_undoes_no_reset_and_no_note(saved, resume, monkeypatch):
    play_games(saved.sitting, X_WINS)
    saved.ledger.note(Who("Ann"), "exam", "earlier")
    saved.close()
    monkeypatch.setattr("time.time", lambda: 1000.0)
    saved = resume()
    saved.sitting.reset_score()
    play_games(saved.sitting, DRAW)
    saved.ledger.note(Who("Ann"), "exam", "later")
    saved.close()
    assert resume().sitting.score == (0, 0, 1)
    saved.sitting.reset_score()
    saved.close()
    assert resume().sitting.score == (0, 0, 0)
    assert notes("Ann") == {"exam": "later"}


def test_a_rename_keeps_a_reset(saved, resume):
    play_games(saved.sitting, X_WINS)
    saved.sitting.reset_score()
    play_games(saved.sitting, O_WINS)
    saved.sitting.seats.rename(Who("Ann"), Who("Zoe"))
    saved.close()
    assert resume().sitting.score == (0, 1, 0)


def test_games_in_a_former_folder_are_brought_along_once(saved_file, tmp_path, resume, monkeypatch):
    (former := tmp_path / "AppData").mkdir()
    shutil.copy(FIXTURES[2], former / saved_file.name)
    shutil.copy(WAITING_FIXTURE, former)
    monkeypatch.setattr("tictac_gui.system.folders.former_saved_games", lambda: [str(former)])
    saved = resume()
    assert len(recorded()) == 8
    assert saved.settings.look == "dark"
    saved.clear_games()
    assert recorded(resume().ledger) == []


def test_the_standings_are_by_wins_then_draws_then_fewest_losses(saved):
    for x, o, moves in (
        *(("Eve", "Dee", X_WINS), ("Eve", "Dee", X_WINS), ("Cy", "Ben", X_WINS)),
        *(("Zoe", "Ann", X_WINS), ("Zoe", "Ann", DRAW)),
    ):
        seat(saved.sitting, x, o)
        play_games(saved.sitting, moves)
    assert list(standings(saved.ledger)) == ["Eve", "Zoe", "Cy", "Ann", "Ben", "Dee"]


def test_what_is_known_in_memory_stands_while_it_cannot_be_written(saved, saved_file):
    with locked(saved_file, "IMMEDIATE"):  # which lets the file be read
        play_games(saved.sitting, X_WINS)
        saved.ledger.note(Who("Ann"), "win")
        saved.catch_up()
        assert saved.sitting.score == (1, 0, 0)
        assert saved.ledger.notes(Who("Ann")) == {"win": ""}
        assert len(saved.ledger.games_of(Who("Ann"), CLASSIC)) == 1


def test_leaving_brings_the_safety_copys_settings_up_to_date(saved, saved_file, resume):
    play(saved.sitting, "15")
    saved.save()
    saved.close()
    saved_file.unlink()
    assert resume().sitting.table.position.marks == 2


def test_without_a_file_a_game_keeps_its_token_and_nothing_is_said():
    saved = SavedWindow(None)
    play(saved.sitting, X_WINS)
    token = saved.sitting.table.result.token
    saved.sitting.undo()
    saved.sitting.redo()
    saved.close()
    assert saved.sitting.table.result.token == token
    assert saved.notice == ""
    assert not saved.is_saving


def test_a_rename_of_the_later_name_keeps_a_reset(saved, resume):
    play_games(saved.sitting, X_WINS)
    saved.sitting.reset_score()
    saved.sitting.seats.rename(Who("Ben"), Who("Eve"))
    saved.close()
    assert resume().sitting.score == (0, 0, 0)


def test_the_past_is_not_changed_while_a_game_is_unwritten(saved, monkeypatch):
    def refuse(*_, **__):
        raise Unavailable(saving.DISK_FULL)

    play(saved.sitting, X_WINS)
    with monkeypatch.context() as patch:
        patch.setattr(SavedFile, "write", refuse)
        with pytest.raises(Unavailable, match="full"):
            saved.ledger.clear_games()
    saved.save()
    assert recorded() == [X_WINS]
    saved.saver.failure = Unavailable(saving.DISK_FULL)
    saved.ledger.clear_games()
    assert recorded() == []


def test_a_learners_progress_elsewhere_is_caught_up_on(saved, resume):
    other = resume()
    other.ledger.note(Who("Ann"), "win")
    other.close()
    saved.catch_up()
    assert saved.ledger.notes(Who("Ann")) == {"win": ""}


@pytest.mark.parametrize("game", [CLASSIC, ULTIMATE], ids=lambda game: game.key)
def test_a_game_begun_while_the_file_was_held_keeps_its_players(saved_file, resume, game):
    with locked(saved_file):
        late = resume()
        late.sitting.seats.switch_to(game)
        late.sitting.play((0, 0))
        late.sitting.seats.switch_to(CLASSIC)
        late.save()
    late.catch_up()
    assert late.sitting.table.seating.names == ("Player 1", "Player 2")
