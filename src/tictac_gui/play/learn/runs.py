"""A learner's run through one topic. Each kind of topic sets its puzzles in its own way."""

from enum import Enum
from random import Random
from typing import NamedTuple

from ...engine.course import Course, Grade, Marking, Puzzle
from ...engine.history import Move
from ...engine.rules import AnyPosition, Square
from ...engine.thinking import Thinking, at_once
from ...words import lessons
from ...words.languages import paragraph
from ..ledger import Ledger, Notes
from ..people import Who
from . import progress
from .mistakes import Mistakes, note_for
from .pages import Step

COMES_BACK_AFTER = 2  # other questions


class RunContext(NamedTuple):
    """What every run works with."""

    ledger: Ledger
    learner: Who
    course: Course
    rng: Random

    @property
    def notes(self) -> Notes:
        return self.ledger.notes(self.learner)

    def note(self, item: str, value: str | None = "") -> None:
        self.ledger.note(self.learner, item, value)


class Bar(NamedTuple):
    done: int
    length: int  # 0 where there is no bar


class Sequel(NamedTuple):
    """What comes after an answer has been shown, and the words that say so."""

    step: Step
    remark: str = ""


class Run:
    """The tutor asks it for puzzles, and tells it what became of each."""

    shows_answers = True

    def __init__(self, context: RunContext, topic: Enum) -> None:
        self.context = context
        self.topic = topic
        self._last_forms: dict[str, Puzzle] = {}  # by the position's name

    @property
    def bar(self) -> Bar:
        return Bar(0, 0)

    def next_puzzle(self) -> Thinking[Puzzle | None]:
        """The puzzle to ask next, or None when there are no more."""
        raise NotImplementedError

    def remark_on(self, puzzle: Puzzle) -> str:
        """What to say while it is being asked."""
        return ""

    def mark(self, puzzle: Puzzle, square: Square) -> Thinking[Marking]:
        return self.context.course.mark(puzzle, square)

    def solve(self, puzzle: Puzzle) -> Thinking[Marking]:
        return self.context.course.solve(puzzle)

    def solved(self, puzzle: Puzzle, square: Square) -> Step:
        raise NotImplementedError

    def missed(self, puzzle: Puzzle) -> Step:
        return Step.TRY_AGAIN

    def shown(self, puzzle: Puzzle) -> Sequel:
        return Sequel(Step.NEXT_PUZZLE)

    def _turned(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle, turned or mirrored at random, and unlike last time if possible."""
        name = self.context.course.name_of(puzzle.position)
        forms = self.context.course.forms_of(puzzle)
        fresh = [form for form in forms if form != self._last_forms.get(name)]
        self._last_forms[name] = self.context.rng.choice(fresh or forms)
        return self._last_forms[name]


class LessonRun(Run):
    """Up a lesson's ladder. A puzzle whose answer was shown comes back after some others."""

    def __init__(self, context: RunContext, topic: Enum) -> None:
        super().__init__(context, topic)
        self.example, *self._ladder = context.course.puzzles_of(topic)
        self._rung = progress.rung_reached(context.notes, context.course, topic)
        if progress.is_done(context.notes, topic):
            self._rung = 0

    @property
    def bar(self) -> Bar:
        return Bar(self._rung, len(self._ladder))

    def next_puzzle(self) -> Thinking[Puzzle | None]:
        return at_once(self._turned(self._ladder[self._rung]))

    def solved(self, puzzle: Puzzle, square: Square) -> Step:
        self._rung += 1
        if self._rung == len(self._ladder):
            self.context.note(self.topic.value)
            return Step.CELEBRATE
        self.context.note(f"{self.topic.value} {self._rung}")
        return Step.NEXT_PUZZLE

    def shown(self, puzzle: Puzzle) -> Sequel:
        self._ladder.insert(self._rung + COMES_BACK_AFTER, self._ladder.pop(self._rung))
        return Sequel(Step.NEXT_PUZZLE)


class ExamRun(Run):
    """A learner's way through the test. A miss counts at once, whatever is opened next."""

    shows_answers = False

    def __init__(self, context: RunContext, topic: Enum) -> None:
        super().__init__(context, topic)
        self.exam = progress.exam_of(context.notes, context.course)
        self._asked: list[AnyPosition] = []

    @property
    def bar(self) -> Bar:
        return Bar(self.exam.percent_done, 100)

    def next_puzzle(self) -> Thinking[Puzzle | None]:
        questions = self.exam.questions()
        if not questions:
            return at_once(None)
        # One that was just asked waits its turn, unless nothing else is left.
        recent = self._asked[-COMES_BACK_AFTER:]
        in_turn = [question for question in questions if question not in recent]
        in_turn += [question for question in recent if question in questions]
        self._asked.append(in_turn[0])
        return at_once(self._turned(Puzzle(in_turn[0], self.topic)))

    def remark_on(self, puzzle: Puzzle) -> str:
        seen_before = lessons.SEEN_BEFORE() if self._asked[-1] in self.exam.owed else ""
        return paragraph(seen_before, self._warning())

    def solved(self, puzzle: Puzzle, square: Square) -> Step:
        self.exam = self.exam.after_answer(puzzle.position, square)
        is_passed = not self.exam.questions()
        self.context.note(progress.EXAM, None if is_passed else str(self.exam))
        if is_passed:
            self.context.note(self.topic.value)
        return Step.NEXT_PUZZLE

    def missed(self, puzzle: Puzzle) -> Step:
        self.exam = self.exam.after_miss(puzzle.position)
        is_failed = self.exam.misses_left < 0
        self.context.note(progress.EXAM, None if is_failed else str(self.exam))
        return Step.SHOW_ANSWER

    def shown(self, puzzle: Puzzle) -> Sequel:
        if self.exam.misses_left < 0:
            return Sequel(Step.TO_THE_LESSON, lessons.GO_BACK())
        return Sequel(Step.NEXT_PUZZLE, lessons.COMES_BACK())

    def _warning(self) -> str:
        return lessons.LAST_CHANCE() if self.exam.misses_left == 0 else ""


class GradedRun(Run):
    """Puzzles that get harder after a right answer, and easier after a wrong one."""

    def __init__(self, context: RunContext, topic: Enum) -> None:
        super().__init__(context, topic)
        self._puzzles = context.course.puzzles_of(topic)
        self._open = progress.OpenPuzzle(0, 0)  # the one that is set

    @property
    def bar(self) -> Bar:
        return Bar(progress.rank_of(self.context.notes, self.topic), progress.RANKS)

    def next_puzzle(self) -> Thinking[Puzzle | None]:
        """The one that was left unsolved, even at an earlier start; or else a new one."""
        left_open = progress.open_puzzle(self.context.notes, self.topic)
        if not left_open or left_open.number >= len(self._puzzles):
            left_open = self._choose()
        self._set(left_open)
        forms = self.context.course.forms_of(self._puzzles[left_open.number])
        return at_once(forms[left_open.form % len(forms)])

    def _set(self, puzzle: progress.OpenPuzzle) -> None:
        self._open = puzzle
        self.context.note(progress.open_note(self.topic), " ".join(map(str, puzzle)))

    def _choose(self) -> progress.OpenPuzzle:
        """An unsolved one of the learner's rank, or of the nearest rank that has any."""
        numbers = range(len(self._puzzles))
        notes = self.context.notes
        unsolved = [number for number in numbers if self._note_for(number) not in notes]
        others = [number for number in unsolved or numbers if number != self._open.number]
        rank = self.bar.done
        distances = {number: abs(self._rank_of(number) - rank) for number in others or numbers}
        nearest = min(distances.values())
        choices = [number for number, distance in distances.items() if distance == nearest]
        number = self.context.rng.choice(choices)
        forms = self.context.course.forms_of(self._puzzles[number])
        return progress.OpenPuzzle(number, self.context.rng.randrange(len(forms)))

    def remark_on(self, puzzle: Puzzle) -> str:
        return lessons.DIFFICULTY(rank=self.bar.done, top=progress.RANKS)

    def solved(self, puzzle: Puzzle, square: Square) -> Step:
        if not self._open.tries:
            self.context.note(self._note_for(self._open.number))
        self._change_rank(+1)
        self.context.note(progress.open_note(self.topic), None)
        return Step.NEXT_PUZZLE

    def missed(self, puzzle: Puzzle) -> Step:
        self._change_rank(-1)
        self._set(self._open._replace(tries=1))
        return Step.TRY_AGAIN

    def shown(self, puzzle: Puzzle) -> Sequel:
        self._change_rank(-1)
        self.context.note(progress.open_note(self.topic), None)
        return Sequel(Step.NEXT_PUZZLE)

    def _change_rank(self, change: int) -> None:
        """Move the learner's rank up or down, if this is the first try at the puzzle."""
        if not self._open.tries:
            rank = min(max(self.bar.done + change, 1), progress.RANKS)
            self.context.note(progress.rank_note(self.topic), str(rank))
        self._open = self._open._replace(tries=1)

    def _rank_of(self, number: int) -> int:
        return 1 + number * progress.RANKS // len(self._puzzles)

    def _note_for(self, number: int) -> str:
        return f"{self.topic.value} {number}"


class OwnGamesRun(Run):
    """The learner's own mistakes, as they were played, until each is solved.

    Answers get Review's verdicts, so the mistake is always refused and its cure always taken.
    """

    def __init__(self, context: RunContext, topic: Enum, mistakes: Mistakes) -> None:
        super().__init__(context, topic)
        self.mistakes = mistakes
        self._first_was_shown = False

    def next_puzzle(self) -> Thinking[Puzzle | None]:
        yield from self.mistakes.find(2 if self._first_was_shown else 1)
        waiting = self.mistakes.waiting
        if self._first_was_shown:
            waiting.insert(COMES_BACK_AFTER, waiting.pop(0))
            self._first_was_shown = False
        return waiting[0].puzzle(self.context.course) if waiting else None

    def mark(self, puzzle: Puzzle, square: Square) -> Thinking[Marking]:
        mistake, verdicts, _ = self.mistakes.waiting[0]
        if mistake.suggestion and square == mistake.suggestion.square:
            return Marking(Grade.RIGHT, mistake.suggestion)
        move = Move(puzzle.position, square)
        judgement = yield from verdicts.judge(move)
        if not judgement.is_mistake:
            grade = Grade.NEARLY if judgement.was_too_hard_to_see else Grade.RIGHT
            return Marking(grade, judgement.finding)
        return Marking(Grade.WRONG, judgement.finding, (yield from self._best_play(move.after)))

    def solve(self, puzzle: Puzzle) -> Thinking[Marking]:
        cure = self.mistakes.waiting[0].judgement.suggestion
        assert cure, "every mistake has one"
        replies = yield from self._best_play(puzzle.position.play(cure.square))
        return Marking(Grade.RIGHT, cure, replies)

    def solved(self, puzzle: Puzzle, square: Square) -> Step:
        self.context.note(note_for(self.context.course, self.mistakes.waiting.pop(0).judgement))
        return Step.NEXT_PUZZLE

    def shown(self, puzzle: Puzzle) -> Sequel:
        self._first_was_shown = True
        return Sequel(Step.NEXT_PUZZLE)

    def _best_play(self, position: AnyPosition) -> Thinking[tuple[Move[AnyPosition], ...]]:
        moves = []
        for move in self.mistakes.waiting[0].verdicts.best_play(position):
            if move:
                moves.append(move)
            else:
                yield
        return tuple(moves)
