"""How far a learner is in each topic, which is all kept in their notes.

A topic's own note says that it is done. A solved puzzle has a note that begins with its topic's.
"""

from enum import Enum
from typing import Any, NamedTuple

from ...engine.course import Course
from ...engine.games import GAMES
from ...words import lessons
from ..ledger import SYMBOL, Notes

EXAM = "exam"  # the note that holds an unfinished test
RANKS = 20  # into which graded puzzles are cut


def is_done(notes: Notes, topic: Enum) -> bool:
    return topic.value in notes


def count_solved(notes: Notes, topic: Enum) -> int:
    return sum(1 for item in notes if item.startswith(f"{topic.value} "))


def lesson_length(course: Course, lesson: Enum) -> int:
    return len(course.puzzles_of(lesson)) - 1  # the example is no puzzle


def rung_reached(notes: Notes, course: Course, lesson: Enum) -> int:
    """How many of an unfinished lesson's puzzles are behind the learner."""
    return min(count_solved(notes, lesson), lesson_length(course, lesson) - 1)


def exam_of(notes: Notes, course: Course) -> Any:
    assert course.new_exam
    return course.new_exam(notes.get(EXAM, ""))


def rank_note(topic: Enum) -> str:
    return f"{topic.value}-rank"


def rank_of(notes: Notes, topic: Enum) -> int:
    """The difficulty that the learner has reached, from 1."""
    ranks = {str(rank): rank for rank in range(1, RANKS + 1)}
    return ranks.get(notes.get(rank_note(topic), ""), 1)


class OpenPuzzle(NamedTuple):
    """A graded puzzle that was set, and is not yet solved."""

    number: int
    form: int  # which way it is turned
    tries: int = 0


def open_note(topic: Enum) -> str:
    return f"{topic.value}-open"


def open_puzzle(notes: Notes, topic: Enum) -> OpenPuzzle | None:
    try:
        number, form, tries = map(int, notes.get(open_note(topic), "").split())
    except ValueError:
        return None
    return OpenPuzzle(number, form, tries)


def progress_text(notes: Notes, course: Course, topic: Enum) -> str:
    """A few words for a list; none for a topic with nothing to tell."""
    if topic in course.lessons:
        if is_done(notes, topic):
            return lessons.DONE()
        solved = rung_reached(notes, course, topic)
        return lessons.PROGRESS(solved=solved, goal=lesson_length(course, topic))
    if topic is course.test and is_done(notes, topic):
        return lessons.PASSED()
    if topic is course.test and notes.get(EXAM):
        return lessons.PERCENT(percent=exam_of(notes, course).percent_done)
    if topic is course.graded_puzzles and count_solved(notes, topic):
        return lessons.SOLVED(count_solved(notes, topic))
    return ""


def has_passed(notes: Notes, course: Course | None) -> bool:
    """Whether they have the badge of that game's test."""
    return bool(course and course.test and is_done(notes, course.test))


def how_far(item: str, value: str) -> int:
    """A measure by which to choose the further of two values of one note."""
    if item == EXAM and value:
        courses = [game.course for game in GAMES if game.course and game.course.test]
        return 1 + int(exam_of({EXAM: value}, courses[0]).percent_done)
    return int(value) if value.isdecimal() and item != SYMBOL else len(value)
