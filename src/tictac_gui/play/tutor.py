"""Learn, as pages that the window and the console each show in their own way."""

import random
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from ..engine.classic import proof
from ..engine.classic.coach import Advice, advise, explain
from ..engine.classic.puzzles import (
    Lesson,
    answers,
    difficulty,
    example,
    played_out,
    puzzles,
    refutation,
)
from ..engine.classic.rules import Position, threats
from ..engine.classic.solver import Value, worths
from ..engine.classic.symmetry import SYMMETRIES, canonical, transformed
from ..engine.history import Move
from ..engine.rules import Square
from ..words import coaching, lessons
from ..words.text import Text, Wording, paragraph
from .ledger import PASSED_TEST, Ledger
from .results import Who

Topic = Lesson | None  # None is the test
TOPICS: tuple[Topic, ...] = (*Lesson, None)
GOAL = 5  # puzzles that finish a lesson
COMES_BACK_AFTER = 2  # puzzles


class Stage(Enum):
    EXAMPLE = auto()
    ASKING = auto()
    RIGHT = auto()
    WRONG = auto()
    SHOWN = auto()
    PASSED = auto()


class Page(NamedTuple):
    stage: Stage
    heading: Wording
    remark: Wording
    position: Position
    moves: tuple[Move, ...] = ()  # played from `position`, to be shown one after another
    advice: Advice | None = None  # to be drawn on `position`


class Tutor:
    def __init__(self, ledger: Ledger, learner: Who, rng: random.Random | None = None) -> None:
        self.learner, self._ledger, self._rng = learner, ledger, rng or random.Random()
        self._queues: dict[Lesson, list[Position]] = {}  # the puzzle being asked comes first
        self._answers: proof.Answers = {}
        self.open(next((it for it in Lesson if not self.is_done(it)), None))

    def is_done(self, topic: Topic) -> bool:
        if topic:
            return self._solved(topic) >= _goal(topic)
        return PASSED_TEST in self._ledger.achievements(self.learner)

    def progress(self, topic: Topic) -> str:
        if self.is_done(topic):
            return lessons.DONE() if topic else lessons.PASSED()
        return lessons.PROGRESS(solved=self._solved(topic), goal=_goal(topic)) if topic else ""

    @property
    def way_on(self) -> Text | None:
        """What `go_on` would do, as a button says it."""
        if self.page.stage is Stage.RIGHT and self._has_just_finished:
            return lessons.NEXT_LESSON
        return {
            Stage.EXAMPLE: lessons.START,
            Stage.RIGHT: lessons.NEXT,
            Stage.SHOWN: lessons.NEXT,
            Stage.WRONG: lessons.TRY_AGAIN,
        }.get(self.page.stage)

    @property
    def can_show(self) -> bool:
        return self.topic is not None and self.page.stage in (Stage.ASKING, Stage.WRONG)

    def open(self, topic: Topic) -> None:
        self.topic, self._has_just_finished = topic, False
        position = example(topic) if topic else Position()
        heading, introduction = lessons.TITLES[topic], lessons.INTRODUCTIONS[topic]
        advice = advise(position) if topic else None
        self.page = Page(Stage.EXAMPLE, heading, introduction, position, advice=advice)

    def go_on(self) -> None:
        if not self.way_on:
            return
        if not self.topic:
            self._answers = {}
            self._ask_next_question()
        elif self.page.stage is Stage.WRONG:
            self._ask(self.page.position)
        elif self._has_just_finished:
            self.open(TOPICS[TOPICS.index(self.topic) + 1])
        else:
            self._ask(transformed(self._queue(self.topic)[0], self._rng.choice(SYMMETRIES)))

    def answer(self, square: Square) -> None:
        """Raises IllegalMove for a square that is taken."""
        if self.page.stage is Stage.ASKING:
            move = Move(self.page.position, square)
            if self.topic:
                self._mark_puzzle(self.topic, move)
            else:
                self._mark_question(move)

    def show_me(self) -> None:
        if self.topic and self.can_show:
            queue, advice = self._queue(self.topic), advise(self.page.position)
            queue.insert(COMES_BACK_AFTER, queue.pop(0))
            remark = _joined(partial(coaching.suggestion, advice), lessons.COMES_BACK)
            self._turn_to(Stage.SHOWN, remark, advice=advice)

    def _solved(self, lesson: Lesson) -> int:
        achieved = self._ledger.achievements(self.learner)
        return sum(it.startswith(f"{lesson.value} ") for it in achieved)

    def _queue(self, lesson: Lesson) -> list[Position]:
        """What is unsolved, the easiest first and the example last; failing that, everything."""
        if not self._queues.get(lesson):
            achieved, everything = self._ledger.achievements(self.learner), puzzles(lesson)
            queue = [it for it in everything if _achievement(lesson, it) not in achieved]
            queue = queue or list(everything)
            self._rng.shuffle(queue)
            queue.sort(key=lambda it: (it == example(lesson), difficulty(lesson, it)))
            self._queues[lesson] = queue
        return self._queues[lesson]

    def _ask(self, position: Position, remark: Wording = str) -> None:
        task = partial(lessons.TASKS[self.topic], symbol=position.turn.name)
        self.page = Page(Stage.ASKING, task, remark, position)

    def _turn_to(
        self, stage: Stage, remark: Wording, *moves: Move, advice: Advice | None = None
    ) -> None:
        self.page = self.page._replace(stage=stage, remark=remark, moves=moves, advice=advice)

    def _mark_puzzle(self, lesson: Lesson, move: Move) -> None:
        if move.square not in answers(lesson, move.before):
            replies = refutation(move.after)
            self._turn_to(Stage.WRONG, _fault(lesson, move, replies), move, *replies)
            return
        was_done = self.is_done(lesson)
        self._queue(lesson).pop(0)
        self._ledger.achieve(self.learner, _achievement(lesson, canonical(move.before)))
        self._has_just_finished = self.is_done(lesson) and not was_done
        praise = lessons.LESSON_DONE if self._has_just_finished else lessons.RIGHT
        why = partial(coaching.reason, explain(move.before, move.square))
        self._turn_to(Stage.RIGHT, _joined(praise, why), move)

    def _mark_question(self, move: Move) -> None:
        if worths(move.before)[move.square].value is Value.LOSS:
            remark = partial(lessons.TEST_LOST, symbol=move.side.other.name)
            self._turn_to(Stage.WRONG, remark, move, *played_out(move.after))
        else:
            self._answers = proof.with_answer(self._answers, move.before, move.square)
            self._ask_next_question()

    def _ask_next_question(self) -> None:
        if question := proof.next_question(self._answers):
            self._ask(question, partial(lessons.QUESTION, number=len(self._answers) + 1))
        else:
            self._ledger.achieve(self.learner, PASSED_TEST)
            claim = partial(lessons.PROOF, proof.count_games(self._answers))
            self.page = Page(
                Stage.PASSED, lessons.TEST_PASSED, claim, played_out(Position())[-1].after
            )


def _goal(lesson: Lesson) -> int:
    return min(GOAL, len(puzzles(lesson)))


def _achievement(lesson: Lesson, puzzle: Position) -> str:
    return f"{lesson.value} {puzzle.text}"


def _fault(lesson: Lesson, move: Move, replies: list[Move]) -> Wording:
    """What is wrong with the move, and what the opponent makes of it."""
    end, them = (replies or [move])[-1].after, move.side.other
    found: list[Text] = [lessons.NOT_A_LINE] if lesson is Lesson.WIN else []
    if lesson is Lesson.FORK:
        found.append(lessons.ONE_THREAT if threats(move.after, move.side) else lessons.NO_THREAT)
    if end.winner is them:
        found.append(lessons.THEY_WIN)
    elif len(threats(end, them)) > 1 and not threats(end, move.side):
        found.append(lessons.THEY_FORK)
    return _joined(*(partial(sentence, symbol=them.name) for sentence in found))


def _joined(*sentences: Wording) -> Wording:
    return lambda: paragraph(*(sentence() for sentence in sentences))
