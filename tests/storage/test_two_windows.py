"""Two windows on one board, and what the safety copy knows of boards."""

from itertools import pairwise

import pytest

from positions import X_WINS, after
from sittings import play, play_games, seat, standings
from tictac_gui.play.people import Who
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.storage.saved_window import SavedWindow
from tictac_gui.storage.transfer import merge


@pytest.fixture
def both(saved, resume):
    play(saved.sitting, "1")
    saved.save()
    return saved, resume()


def test_the_board_in_view_follows_the_file(both):
    first, second = both
    play(first.sitting, "59")
    first.save()
    second.catch_up()
    assert second.sitting.table.position == after("159")


def test_a_stale_board_is_never_written(both, resume):
    first, second = both
    first.sitting.start_match(5)
    play_games(first.sitting, X_WINS[1:])
    first.save()
    wins = first.sitting.table.match.score
    second.sitting.new_game()
    second.close()
    assert sum(wins) == 1
    assert resume().sitting.table.match.score == second.sitting.table.match.score == wins


def test_a_board_does_not_follow_a_folder_that_was_deleted(both, saved_file):
    first, _ = both
    for path in saved_file.parent.iterdir():
        path.unlink()
    assert not first.follow_board()
    assert first.sitting.table.position == after("1")


def test_boards_that_were_put_away_and_a_match_survive_a_kill_and_damage(saved, resume, saved_file):
    sitting = saved.sitting
    for names, moves in ((("Cy", "Di"), "15"), (("Eve", "Flo"), "9"), (("Ann", "Ben"), "")):
        seat(sitting, *names)
        saved.save()
        play(sitting, moves)
        saved.save()
    sitting.start_match(5)
    play(sitting, X_WINS)
    saved.ledger.people()  # which writes the game before its match
    saved.save()
    saved_file.write_bytes(b"damaged")

    sitting = resume().sitting
    assert sitting.table.match.score.x_wins == 1
    for names, moves in ((("Cy", "Di"), "15"), (("Eve", "Flo"), "9")):
        seat(sitting, *names)
        assert sitting.table.position == after(moves)


@pytest.mark.parametrize("is_saving", [True, False])
def test_of_two_learners_who_become_one_the_further_rank_holds(resume, is_saving):
    ledger = resume().ledger if is_saving else SavedLedger(None)
    ledger.note(Who("Ann"), "ultimate-puzzles-rank", "1")
    ledger.note(Who("Anna"), "ultimate-puzzles-rank", "4")
    ledger.rename(Who("Ann"), Who("Anna"))
    assert ledger.notes(Who("Anna")) == {"ultimate-puzzles-rank": "4"}
    assert ledger.people() == [Who("Anna")]


@pytest.mark.parametrize("there", [["Anna"], ["Anna", "Annie"]], ids=len)
def test_a_merge_does_not_undo_a_rename_that_was_made_here(tmp_path, there):
    first, second = (SavedWindow(SavedFile(str(tmp_path / name))) for name in "12")
    seat(first.sitting, "Ann", "Bob")
    play_games(first.sitting, X_WINS)
    first.save()
    merge(second.saver.saved_file(), first.saver.file.path)
    for old, new in pairwise(["Ann", *there]):
        first.sitting.seats.rename(Who(old), Who(new))
    second.sitting.seats.rename(Who("Bob"), Who("Bobby"))
    merge(second.saver.saved_file(), first.saver.file.path)
    assert set(standings(second.ledger)) == {"Ann", "Bobby"}
