"""Gives every pupil, and each of their programs, a name that no other has."""

import unicodedata
from collections import Counter
from typing import NamedTuple

from ..play.names import MAX_NAME_LENGTH, name_key
from .program import Program


class Pupil(NamedTuple):
    name: str
    programs: list[Program]
    number: str = ""  # in a download
    folder: str = ""  # in which they were found


def named_apart(pupils: list[Pupil]) -> list[Program]:
    """All their programs. Two pupils of one name are told apart by a number or a folder."""
    names = Counter(name_key(_clean(pupil.name)) for pupil in pupils)
    places = Counter((name_key(_clean(pupil.name)), pupil.folder) for pupil in pupils)
    taken: set[str] = set()
    found = []
    for pupil in pupils:
        name = _clean(pupil.name)
        if names[name_key(name)] > 1 and pupil.number:
            name = _with_tail(name, f" ({pupil.number[-10:]})")
        elif names[name_key(name)] > places[name_key(name), pupil.folder] and pupil.folder:
            name = _clean(f"{pupil.folder[:15]}/{name}")
        name = _take(name, taken)

        sound = [program for program in pupil.programs if not program.fault]
        for program in pupil.programs:
            is_the_one = [program] in (sound, pupil.programs)
            own = name if is_the_one else _take(_with_file(name, program, pupil.programs), taken)
            found.append(program._replace(name=own, pupil=name))
    return found


def _with_file(name: str, program: Program, all_theirs: list[Program]) -> str:
    path = program.path
    has_a_namesake = sum(other.path.stem == path.stem for other in all_theirs) > 1
    is_inner = path.parent != program.files.root
    file = f"{path.parent.name}/{path.stem}" if has_a_namesake and is_inner else path.stem
    return _with_tail(name, f"/{_clean(file)[: MAX_NAME_LENGTH // 2]}")


def _take(name: str, taken: set[str]) -> str:
    """That name, or if it is taken the same with a number."""
    free = name
    number = 1
    while name_key(free) in taken:
        number += 1
        free = _with_tail(name, f" ({number})")
    taken.add(name_key(free))
    return free


def _with_tail(name: str, tail: str) -> str:
    return name[: MAX_NAME_LENGTH - len(tail)] + tail


def _clean(text: str) -> str:
    """A file's name as a player's: on one line, printable, and not too long."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    printable = "".join(sign if sign.isprintable() else "?" for sign in text)
    return printable[:MAX_NAME_LENGTH].strip() or "?"
