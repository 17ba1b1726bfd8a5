"""The edges of what is read from a file: its header, its size, its format and its bad pages."""

import os
import shutil
import time

import pytest

from sittings import FIXTURES, alter
from tictac_gui.storage import queries, reading
from tictac_gui.storage.database import Damaged, Unavailable
from tictac_gui.storage.file import COPY_NAME, SavedFile
from tictac_gui.storage.header import BACKUP_MARK, Header, is_backup
from tictac_gui.storage.keeping import keep_a_copy, replacing
from tictac_gui.storage.reading import read_file
from tictac_gui.storage.salvage import Salvage
from tictac_gui.words import saving


def header_with(folder, changes, length=100):
    """The header of a file whose bytes are all ones, but for those at these offsets."""
    start = bytearray(b"SQLite format 3\0".ljust(length, b"\1"))
    for offset, value in changes.items():
        start[offset : offset + len(value)] = value
    (folder / "file").write_bytes(start)
    return Header.of(folder / "file")


def test_the_header_is_read_as_sqlite_documents_it(tmp_path):
    header = header_with(tmp_path, {16: b"\x10\0", 28: b"\1\2\3\4", 68: b"TTTB"})
    assert header == (BACKUP_MARK, 4096 * 0x01020304, True)
    assert header_with(tmp_path, {}, length=99) is None


@pytest.mark.parametrize(("version", "is_writable"), [(b"\2", True), (b"\3", False)])
def test_a_write_version_above_two_means_read_only(tmp_path, version, is_writable):
    assert header_with(tmp_path, {18: version}).is_writable == is_writable


@pytest.mark.parametrize("mark", [b"TTTA", b"TTTB", b"TTTG"])
def test_a_backup_is_known_by_its_mark(tmp_path, mark):
    header_with(tmp_path, {68: mark})
    assert is_backup(tmp_path / "file") == (mark == b"TTTB")


@pytest.mark.parametrize(("extra", "reason"), [(0, saving.NOT_SAVED_GAMES), (1, saving.TOO_LARGE)])
def test_a_file_may_have_500_megabytes(monkeypatch, extra, reason):
    monkeypatch.setattr(os.path, "getsize", lambda _: 500_000_000 + extra)
    with pytest.raises(Unavailable) as raised:
        read_file(__file__)
    assert raised.value.reason is reason


@pytest.mark.parametrize(("pages", "is_filled_up"), [(15_625, True), (15_626, False)])
def test_a_short_file_is_filled_up_only_as_far_as_the_limit(
    tmp_path, monkeypatch, pages, is_filled_up
):
    monkeypatch.setattr(reading, "LARGEST_FILE_MB", 8)
    header = header_with(tmp_path, {16: b"\2\0", 28: pages.to_bytes(4, "big")})
    assert reading._copy(str(tmp_path / "file"), header, str(tmp_path / "copy")) == is_filled_up
    assert (tmp_path / "copy").stat().st_size == (8_000_000 if is_filled_up else 100)


@pytest.mark.parametrize(("mark", "is_copied"), [(b"\0\0\0\0", True), (b"TTTB", False)])
def test_a_journal_explains_a_short_file_unless_that_is_a_backup(tmp_path, mark, is_copied):
    header = header_with(tmp_path, {16: b"\2\0", 28: b"\0\0\0\2", 68: mark})
    (tmp_path / "file-journal").touch()
    assert reading._copy(str(tmp_path / "file"), header, str(tmp_path / "copy")) != is_copied
    assert (tmp_path / "copy-journal").exists() == is_copied


def test_a_file_with_more_after_its_last_page_is_whole(tmp_path):
    (tmp_path / "file").write_bytes(FIXTURES[4].read_bytes() + bytes(4096))
    assert read_file(str(tmp_path / "file")).is_whole


@pytest.mark.parametrize(
    ("version", "copys_version", "change", "is_newer"),
    [
        (3, 4, "", False),
        (5, 4, "", False),
        (5, 4, "ALTER TABLE games ADD COLUMN more", True),
        (5, 5, "", True),
        (255, 3, "", True),
        (256, 3, "", False),
    ],
)
def test_a_strange_format_number_is_a_newer_release_or_else_a_bad_byte(
    saved_file, version, copys_version, change, is_newer
):
    shutil.copy(FIXTURES[4], saved_file)
    SavedFile().edit(queries.count_games)
    alter(saved_file, f"PRAGMA user_version = {version}; {change}")
    alter(saved_file.with_name(COPY_NAME), f"PRAGMA user_version = {copys_version}")
    if is_newer:
        with pytest.raises(Unavailable) as raised:
            SavedFile().read(queries.count_games)
        assert raised.value.reason is saving.NEWER_FORMAT
    else:
        assert SavedFile().read(lambda database: database.value("PRAGMA user_version")) == 4


def test_kept_files_of_one_day_are_numbered_from_two(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "strftime", lambda _: "-2030-01-02")
    (tmp_path / "a.csv").touch()
    names = [keep_a_copy(str(tmp_path / "a.csv")) for _ in range(3)]
    assert names == ["a-2030-01-02.csv", "a-2030-01-02-2.csv", "a-2030-01-02-3.csv"]


def test_a_draft_that_was_left_behind_is_cleared_by_the_next(tmp_path):
    path = str(tmp_path / "file")
    with replacing(path) as draft:
        pass
    open(draft, "x").close()
    with replacing(path):
        assert not os.path.exists(draft)


class BadPages:
    """A table of 9,000 rows, of which some cannot be read."""

    def __init__(self, bad):
        self.bad = bad
        self.queries = 0

    def each(self, query, blanks):
        self.queries += 1
        (first,) = blanks
        last = max(first, 9000) if ">=" in query else first
        for number in range(first, last + 1):
            if number in self.bad:
                raise Damaged
            if 1 <= number <= 9000:
                yield number, number


@pytest.mark.parametrize(
    ("bad", "goes_on_at"),
    [
        (range(1, 200), 200),
        (range(5000, 5199), 5199),
        (range(5000, 5200), 5303),
        (range(5000, 7000), 7006),
    ],
)
def test_a_short_stretch_of_bad_rows_costs_no_others_and_a_long_one_a_fiftieth(bad, goes_on_at):
    found = Salvage(BadPages(bad)).rows("games", lambda stored: stored[0])
    assert found == [*range(1, bad.start), *range(goes_on_at, 9001)]
    assert goes_on_at <= bad.stop * 1.02 + 1


def test_a_table_that_is_all_bad_is_soon_given_up():
    table = BadPages(range(2**64))
    assert Salvage(table).rows("games", tuple) == []
    assert table.queries == 2092
