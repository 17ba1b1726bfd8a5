"""Learn, as pages that the window and the console each show in their own way."""

from enum import Enum, auto
from functools import partial
from random import Random
from typing import NamedTuple

from ..engine.classic import puzzles
from ..engine.classic.coach import explain, judge
from ..engine.classic.proof import MISSES_ALLOWED, Exam
from ..engine.classic.puzzles import LESSONS, Topic, canonical, ladder
from ..engine.classic.rules import Position, threats
from ..engine.classic.solver import sound_moves
from ..engine.rules import Advice, Move, Square
from ..words import coaching, lessons
from ..words.languages import Text, paragraph
from .ledger import Ledger, Notes
from .people import Who

# A learner's notes name each topic that is done, and after its name each puzzle that is solved.
EXAM = "exam"  # the note that holds an unfinished test
COMES_BACK_AFTER = 2  # other questions


class Stage(Enum):
    EXAMPLE = auto()
    ASKING = auto()
    RIGHT = auto()
    WRONG = auto()
    SHOWN = auto()
    PASSED = auto()


class Page(NamedTuple):
    stage: Stage
    heading: str
    remark: str
    position: Position
    moves: tuple[Move[Position], ...] = ()  # played from `position`, one after another
    advice: Advice | None = None  # about a move from `position`
    way_on: Text | None = None  # what `go_on` does, as a button says it


def steps(notes: Notes, topic: Topic) -> tuple[int, int]:
    """How far a learner is in a lesson or the test, and how long that is."""
    if topic is Topic.TEST:
        return Exam.parse(notes.get(EXAM, "")).progress
    goal, solved = len(ladder(topic)), sum(it.startswith(f"{topic.value} ") for it in notes)
    return goal if topic.value in notes else min(solved, goal - 1), goal


def progress_text(notes: Notes, topic: Topic) -> str:
    if topic.value in notes:
        return lessons.PASSED() if topic is Topic.TEST else lessons.DONE()
    if topic is Topic.TEST and EXAM not in notes:
        return ""
    solved, goal = steps(notes, topic)
    return lessons.PROGRESS(solved=solved, goal=goal)


class Tutor:
    def __init__(self, ledger: Ledger, learner: Who, rng: Random | None = None) -> None:
        self.learner, self._ledger, self._rng = learner, ledger, rng or Random()
        ledger.look_up([learner])
        self._asked: list[Position] = []  # in the forms that they were shown in
        self._mistakes = self._find_mistakes()
        self.open(next((it for it in LESSONS if not self.is_done(it)), Topic.TEST))

    def is_done(self, topic: Topic) -> bool:
        return topic.value in self._notes

    def progress(self, topic: Topic) -> str:
        if topic is Topic.OWN_GAMES:
            return lessons.TO_FIX(len(self._mistakes)) if self._mistakes else ""
        return progress_text(self._notes, topic)

    @property
    def steps(self) -> tuple[int, int]:
        """How far along the open topic is, even one that is being taken again."""
        if self.topic in LESSONS:
            return self._step, len(ladder(self.topic))
        return self._exam.progress if self.topic is Topic.TEST else (0, 0)

    @property
    def takes_a_move(self) -> bool:
        page = self.page
        return page.stage is Stage.ASKING or bool(page.stage is Stage.EXAMPLE and page.advice)

    @property
    def can_show(self) -> bool:
        return self.topic is not Topic.TEST and self.page.stage in (Stage.ASKING, Stage.WRONG)

    def open(self, topic: Topic) -> None:
        self.topic, self._exam = topic, Exam.parse(self._notes.get(EXAM, ""))
        self._step = steps(self._notes, topic)[0] if topic in LESSONS else 0
        self._step *= not self.is_done(topic)  # one that is done is taken again from its start
        self._is_past_example = False
        title, words = lessons.TITLES[topic](), lessons.INTRODUCTIONS[topic]()
        position = puzzles.example(topic) if topic in LESSONS else Position()
        advice = puzzles.solution(position) if topic in LESSONS else None
        self.page = Page(Stage.EXAMPLE, title, words, position, (), advice, lessons.START)
        if topic is Topic.OWN_GAMES and not self._mistakes:
            self.page = Page(Stage.EXAMPLE, title, lessons.NOTHING_TO_FIX(), position)

    def practise(self, mistake: Position) -> None:
        """Open the learner's own games at this one, solved before or not."""
        others = [it for it in self._mistakes if canonical(it) != canonical(mistake)]
        self._mistakes = [mistake, *others]
        self.open(Topic.OWN_GAMES)
        self.go_on()

    def go_on(self) -> None:
        way_on, position = self.page.way_on, self.page.position
        if way_on is lessons.TRY_AGAIN:
            self._ask(position) if self._is_past_example else self.open(self.topic)
        elif way_on is lessons.SHOW_ME and self._exam.misses > MISSES_ALLOWED:
            self._show_solution(position, lessons.GO_BACK(), lessons.TO_THE_LESSON)
        elif way_on is lessons.SHOW_ME:
            self._show_solution(position, lessons.COMES_BACK(), lessons.NEXT)
        elif way_on is lessons.TO_THE_LESSON:
            self.open(puzzles.lesson_for(position))
        elif way_on is lessons.NEXT_LESSON:
            later = LESSONS[LESSONS.index(self.topic) :]
            self.open(next((it for it in later if not self.is_done(it)), Topic.TEST))
        elif way_on and self.topic is Topic.TEST:
            self._ask_next_question()
        elif way_on and self.topic is Topic.OWN_GAMES:
            self._ask(self._mistakes[0]) if self._mistakes else self.open(self.topic)
        elif way_on:
            self._ask(self._turned(ladder(self.topic)[self._step]))

    def answer(self, square: Square) -> None:
        """Raises IllegalMove for a square that is taken."""
        if not self.takes_a_move:
            return
        move = Move(self.page.position, square)
        if square not in puzzles.answers(self.topic, move.before):
            self._correct(move)
            return
        heading, way_on = lessons.RIGHT, lessons.NEXT
        if self._is_past_example and self._count_as_solved(move):
            heading, way_on = lessons.LESSON_DONE, lessons.NEXT_LESSON
        advice = explain(move.before, square)
        why = coaching.reason(advice)
        self.page = Page(Stage.RIGHT, heading(), why, move.before, (move,), advice, way_on)

    def show_me(self) -> None:
        """The puzzle does not count, and is set again."""
        if self.can_show:
            if self.topic is Topic.OWN_GAMES:
                self._mistakes.insert(COMES_BACK_AFTER, self._mistakes.pop(0))
            self._show_solution(self.page.position, "", lessons.NEXT)

    @property
    def _notes(self) -> Notes:
        return self._ledger.notes(self.learner)

    def _find_mistakes(self) -> list[Position]:
        """Those that are not yet solved, the newest first, and one form of each."""
        found: dict[str, Position] = {}
        for game in self._ledger.games_of(self.learner):
            for move in reversed(game.moves):
                is_theirs = game.players[move.side.value].key == self.learner.key
                if is_theirs and move.square not in sound_moves(move.before):
                    found.setdefault(_own_note(move.before), move.before)
        return [position for note, position in found.items() if note not in self._notes]

    def _turned(self, position: Position) -> Position:
        """At random, and if it can be, not as it was last shown."""
        forms = puzzles.forms_of(position)
        last = next((it for it in reversed(self._asked) if it in forms), None)
        return self._rng.choice([form for form in forms if form != last] or forms)

    def _ask(self, position: Position, remark: str = "") -> None:
        self._asked.append(position)
        self._is_past_example = True
        task = lessons.TASKS[self.topic](symbol=position.turn.name)
        rule = lessons.INTRODUCTIONS[self.topic]() if self.topic in LESSONS else ""
        self.page = Page(Stage.ASKING, task, remark or rule, position)

    def _ask_next_question(self) -> None:
        if questions := self._exam.questions():
            recent = list(map(canonical, self._asked[-COMES_BACK_AFTER:]))
            question = min(questions, key=lambda it: recent.index(it) if it in recent else -1)
            self._ask(self._turned(question), lessons.SEEN_BEFORE() * (question in self._exam.owed))
        else:
            claim = lessons.PROOF(self._exam.count_games())
            self.page = Page(Stage.PASSED, lessons.TEST_PASSED(), claim, Position())

    def _count_as_solved(self, move: Move[Position]) -> bool:
        """Return whether that ends a lesson."""
        note = partial(self._ledger.note, self.learner)
        if self.topic is Topic.TEST:
            self._exam = self._exam.after_answer(move.before, move.square)
            is_passed = not self._exam.questions()
            note(EXAM, None if is_passed else str(self._exam))
            if is_passed:
                note(Topic.TEST.value)
        elif self.topic is Topic.OWN_GAMES:
            note(_own_note(self._mistakes.pop(0)))
        else:
            self._step += 1
            is_last = self._step == len(ladder(self.topic))
            note(self.topic.value if is_last else f"{self.topic.value} {self._step}")
            return is_last
        return False

    def _correct(self, move: Move[Position]) -> None:
        """Play the wrong move out. In the test it counts at once, whatever is opened next."""
        way_on = lessons.TRY_AGAIN
        replies = puzzles.refutation(move.after) if move.before.marks else []
        if self.topic is Topic.TEST:
            way_on, self._exam = lessons.SHOW_ME, self._exam.after_miss(move.before)
            is_failed = self._exam.misses > MISSES_ALLOWED
            self._ledger.note(self.learner, EXAM, None if is_failed else str(self._exam))
        remark, moves = _fault(self.topic, move, replies), (move, *replies)
        self.page = Page(Stage.WRONG, lessons.WRONG(), remark, move.before, moves, None, way_on)

    def _show_solution(self, position: Position, then: str, way_on: Text) -> None:
        advice = puzzles.solution(position)
        task = lessons.TASKS[self.topic](symbol=position.turn.name)
        remark = paragraph(coaching.suggestion(advice), then)
        self.page = Page(Stage.SHOWN, task, remark, position, (), advice, way_on)


def _own_note(position: Position) -> str:
    return f"{Topic.OWN_GAMES.value} {canonical(position).text} {position.turn.name}"


def _fault(topic: Topic, move: Move[Position], replies: list[Move[Position]]) -> str:
    """What is wrong with the move, and what the opponent makes of it."""
    if not move.before.marks:
        return lessons.NOT_THE_CENTRE()
    end, them = (replies or [move])[-1].after, move.side.other
    missed = {Topic.WIN: lessons.NOT_A_LINE, Topic.FORK: lessons.NOT_A_FORK}.get(topic, str)()
    if end.winner is them:
        return paragraph(missed, lessons.THEY_WIN(symbol=them.name))
    if len(threats(end, them)) > 1 and not threats(end, move.side):
        return paragraph(missed, lessons.THEY_FORK(symbol=them.name))
    return missed or coaching.verdict(move, judge(move))
