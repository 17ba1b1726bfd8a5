"""The record in which a game keeps its own sentences."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from ..engine.analysis import Finding
from ..engine.course import Puzzle
from ..engine.rules import AnyPosition, GameOver, IllegalMove, OffBoard, Side, Square
from . import common, console, window
from .languages import Text, Wording, paragraph

Symbols = Sequence[str]  # X's, then O's


class Voice(NamedTuple):
    """The symbols by which the coach speaks of whoever makes a move, and of the other player."""

    mover: str
    other: str

    @classmethod
    def of(cls, mover: Side, symbols: Symbols = "XO") -> "Voice":
        return cls(symbols[mover.value], symbols[mover.other.value])


class TopicWords(NamedTuple):
    title: Text
    introduction: Text  # for a lesson, its rule


def _nothing(*_: object) -> str:
    return ""


def _no_lines(*_: object) -> list[str]:
    return []


class GameWords(NamedTuple):
    name: Wording
    rules: Wording
    rules_in_brief: Wording  # for the console's help
    explain: Callable[[Finding, Voice], str]
    point_at: Callable[[Square], str]  # such as "Try the top left."
    label: Callable[[Finding], str]  # a fault in a few words, for a list
    in_words: Callable[[Any, Symbols, Square | None], list[str]]  # a position, or a part, by ear
    introduction: Wording = _nothing  # for the console, before the first game
    # For the window, from a position, the part that is picked, the square that is pointed at, and
    # whether the player uses keys.
    guidance: Callable[[Any, Square | None, Square | None, bool], str] = _nothing
    where_to_play: Callable[[Any, Square | None], str] = _nothing
    where_it_sends: Callable[[Any, Square], str] = _nothing
    faults: Mapping[type[IllegalMove], Text] = {}  # of the game's own kinds
    under_the_board: Callable[[Any, Symbols], list[str]] = _no_lines  # in the console
    dangers: Callable[[Any, Symbols], list[str]] = _no_lines  # those that the window would draw
    topics: Mapping[Enum, TopicWords] = {}
    task: Callable[[Puzzle, Voice], str] = _nothing

    def suggest(self, finding: Finding, voice: Voice) -> str:
        return paragraph(self.point_at(finding.square), self.explain(finding, voice))

    def why_illegal(self, error: IllegalMove) -> str:
        """Why a square cannot be played."""
        causes = {GameOver: window.GAME_OVER, OffBoard: common.NO_SUCH_SQUARE, **self.faults}
        return causes.get(type(error), common.SQUARE_TAKEN)()

    def refusal(self, position: AnyPosition, error: IllegalMove) -> str:
        """The same, and where to play instead."""
        where = "" if position.outcome else self.where_to_play(position, None)
        return paragraph(self.why_illegal(error), where)


def rows_in_words(position: AnyPosition, symbols: Symbols) -> list[str]:
    lines = []
    for row in range(position.size):
        owners = [position.at((row, col)) for col in range(position.size)]
        marks = [symbols[owner.value] if owner else console.EMPTY() for owner in owners]
        lines.append(console.ROW_IN_WORDS(row=row + 1, squares=", ".join(marks)))
    return lines
