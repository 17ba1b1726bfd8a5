"""Sorts a class's folder or zip by pupil, as Moodle, Canvas or a teacher has laid it out."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .archives import Unpacker, is_zip, unpacked_size
from .faults import Cause, Fault
from .folders import files_in, items_in
from .program import Scratch
from .source import is_python

DEEPEST_ZIP = 3  # zips within zips
_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)")
_CANVAS = re.compile(r"([^_\s]+)_(?:LATE_|late_)?(\d+)_(\d+)_(.+)")
_SENT_AGAIN = re.compile(r"-\d{1,2}(?=\.\w+$)")


class Label(NamedTuple):
    """What a download's name for a file or a folder says."""

    pupil: str
    number: str  # which tells two pupils of one name apart
    file: str  # as the pupil called it
    upload: int = 0  # which is higher for a later one


class HandIn:
    """All that one pupil has handed in, apart from anyone else's."""

    def __init__(self, pupil: str, path: Path, number: str = "") -> None:
        self.pupil = pupil
        self.path = path
        self.number = number
        self.folders: list[Path] = []
        self.faults: dict[Path, Fault] = {}  # of what could not be unpacked or copied


class Class(NamedTuple):
    folder: Path
    loose_files: list[Path]  # which share that folder
    hand_ins: list[HandIn]


def open_class(path: Path, scratch: Scratch) -> Class:
    """Sort out a folder or a zip. Raises Fault if that zip itself will not do."""
    unpacker = Unpacker(scratch)
    folder = _unwrapped(unpacker.unpack(path) if is_zip(path) else path, is_zip(path))
    items = items_in(folder)
    hand_ins = gather([item for item in items if label_of(item)], scratch)
    zips = {}
    loose_files = []
    for item in items:
        if label_of(item):
            continue
        if os.path.isdir(item):
            hand_ins.append(HandIn(item.name, item))
            hand_ins[-1].folders.append(item)
        elif is_zip(item):
            hand_ins.append(HandIn(item.stem, item))
            zips[item] = hand_ins[-1]
        else:
            loose_files.append(item)

    for hand_in in hand_ins:
        for inner in hand_in.folders:
            zips |= dict.fromkeys(filter(is_zip, files_in(inner)), hand_in)
    _unpack_all(zips, unpacker)
    return Class(folder, loose_files, hand_ins)


def label_of(path: Path) -> Label | None:
    if found := _MOODLE.fullmatch(path.name):
        return Label(found[1], found[2], found[3])
    if (found := _CANVAS.fullmatch(path.name)) and os.path.isfile(path):
        return Label(found[1], found[2], _SENT_AGAIN.sub("", found[4]), int(found[3]))
    return None


def gather(items: Sequence[Path], scratch: Scratch) -> list[HandIn]:
    """The hand-ins of a download. Files are copied to a folder each, under their own names."""
    labels = {item: label for item in items if (label := label_of(item))}
    hand_ins: dict[tuple[str, str], HandIn] = {}
    copies: dict[HandIn, Path] = {}
    # A file that was sent again comes last, and so takes the place of the earlier one.
    for item in sorted(labels, key=lambda item: (labels[item].upload, len(item.name))):
        pupil, number, file, _ = labels[item]
        hand_in = hand_ins.setdefault((pupil, number), HandIn(pupil, item, number))
        if os.path.isdir(item):
            hand_in.folders.append(item)
            continue
        if hand_in not in copies:
            copies[hand_in] = scratch.new_folder()
            hand_in.folders.append(copies[hand_in])
        try:
            copy = shutil.copyfile(item, copies[hand_in] / (file.strip(".") or item.name))
            scratch.originals[copy] = item
        except OSError as error:
            hand_in.faults[item] = Fault(Cause.CANNOT_START, error=error.strerror)
    return [hand_ins[key] for key in sorted(hand_ins)]


def _unwrapped(folder: Path, was_zipped: bool) -> Path:
    """The class's own folder, if it is all that lies in this one."""
    items = items_in(folder)
    if len(items) != 1 or not os.path.isdir(items[0]) or label_of(items[0]):
        return folder
    inner = items_in(items[0])
    is_one_pupils = len(inner) == 1 and is_python(inner[0])
    if any(map(label_of, inner)) or (was_zipped and inner and not is_one_pupils):
        return _unwrapped(items[0], was_zipped)
    return folder


def _unpack_all(zips: dict[Path, HandIn], unpacker: Unpacker) -> None:
    """The smallest go first, so that the limits fall on whoever has passed them."""
    for _ in range(DEEPEST_ZIP):
        inner_zips: dict[Path, HandIn] = {}
        for path in sorted(zips, key=unpacked_size):
            hand_in = zips[path]
            try:
                hand_in.folders.append(unpacker.unpack(path))
            except Fault as fault:
                hand_in.faults[path] = fault
            else:
                inner_zips |= dict.fromkeys(filter(is_zip, files_in(hand_in.folders[-1])), hand_in)
        zips = inner_zips
