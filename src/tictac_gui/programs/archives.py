"""Unpacks zips, within limits, and only into temporary folders."""

import zipfile
from contextlib import suppress
from pathlib import Path

from ..words.languages import number
from .faults import Cause, Fault
from .program import Scratch

MOST_MEGABYTES = 500
MOST_FILES = 20_000
_HAS_PASSWORD = 0x1
_NAME_IS_UTF8 = 0x800


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def unpacked_size(path: Path) -> int:
    with suppress(Exception), zipfile.ZipFile(path) as archive:  # `unpack` says what is wrong
        return sum(member.file_size for member in archive.infolist())
    return 0


class Unpacker:
    """Unpacks one download and the zips inside it. The limits hold for them all together."""

    def __init__(self, scratch: Scratch) -> None:
        self._scratch = scratch
        self._bytes_left = MOST_MEGABYTES * 1_000_000
        self._files_left = MOST_FILES

    def unpack(self, path: Path) -> Path:
        """A new folder with all that the zip holds. Raises Fault."""
        try:
            with zipfile.ZipFile(path) as archive:
                self._admit(archive.infolist(), path.name)
                folder = self._scratch.new_folder()
                for member in archive.infolist():
                    member.filename = _name_of(member)
                    archive.extract(member, folder)  # which drops any "..", and makes no links
                return folder
        except Fault:
            raise
        except Exception:  # each way of packing has errors of its own
            raise Fault(Cause.DAMAGED_ZIP, file=path.name) from None

    def _admit(self, members: list[zipfile.ZipInfo], name: str) -> None:
        size = sum(member.file_size for member in members)  # no more than that is ever read
        count = sum(not member.is_dir() for member in members)
        if size > self._bytes_left or count > self._files_left or len(members) > 2 * MOST_FILES:
            limits = {"megabytes": MOST_MEGABYTES, "files": number(MOST_FILES)}
            raise Fault(Cause.TOO_LARGE_ZIP, None, "", file=name, **limits)
        if any(member.flag_bits & _HAS_PASSWORD for member in members):
            raise Fault(Cause.LOCKED_ZIP, file=name)
        self._bytes_left -= size
        self._files_left -= count


def _name_of(member: zipfile.ZipInfo) -> str:
    """PowerShell writes backslashes, and macOS writes UTF-8 without saying so."""
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & _NAME_IS_UTF8:
        with suppress(UnicodeError):
            return name.encode("cp437").decode("utf-8")
    return name
