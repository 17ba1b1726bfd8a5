"""The tutor, who turns a game's course into one page after another."""

from enum import Enum
from random import Random
from typing import NamedTuple

from ...engine.course import Grade, Marking, Puzzle
from ...engine.game import Game
from ...engine.history import Move
from ...engine.rules import AnyPosition, Square
from ...engine.thinking import Thinking, advance
from ...words import lessons, window
from ...words.game_words import Voice
from ...words.games import WORDS
from ...words.languages import paragraph
from ..ledger import Ledger
from ..people import Who
from . import progress
from .mistakes import Mistakes
from .pages import Page, Stage, Step
from .runs import Bar, ExamRun, GradedRun, LessonRun, OwnGamesRun, Run, RunContext, Sequel


class KeptPuzzle(NamedTuple):
    """One that was set and is not yet solved. It is set again, unless progress has changed."""

    run: Run
    puzzle: Puzzle
    progress: str


OpenPuzzles = dict[tuple[str, Enum], KeptPuzzle]  # by the learner's key and the topic


class Tutor:
    """Leads a learner through a course, a page at a time.

    After any call, `think` until it says that there is no more. `page` is then the new one.
    """

    def __init__(
        self,
        ledger: Ledger,
        learner: Who,
        game: Game,
        rng: Random | None = None,
        open_puzzles: OpenPuzzles | None = None,
    ) -> None:
        """A later tutor who is given the same `open_puzzles` goes on with them."""
        assert game.course
        ledger.look_up([learner])
        self.learner = learner
        self.game = game
        self.course = game.course
        self.words = WORDS[game]
        self._context = RunContext(ledger, learner, game.course, rng or Random())
        self._mistakes = Mistakes(ledger, learner, game, game.course)
        self._open_puzzles = {} if open_puzzles is None else open_puzzles
        self.open(self._first_to_do(self.course.lessons))

    def is_done(self, topic: Enum) -> bool:
        return progress.is_done(self._context.notes, topic)

    def progress(self, topic: Enum) -> str:
        mistakes = self._mistakes
        if topic is self.course.own_games and mistakes.is_complete and mistakes.waiting:
            return lessons.TO_FIX(len(mistakes.waiting))
        return progress.progress_text(self._context.notes, self.course, topic)

    @property
    def topic(self) -> Enum:
        return self._run.topic

    @property
    def bar(self) -> Bar:
        """How far along the open topic is, even one that is being taken again."""
        return self._run.bar

    @property
    def takes_a_move(self) -> bool:
        is_example = self.page.stage is Stage.EXAMPLE and self.page.finding is not None
        return is_example or self.page.stage is Stage.ASKING

    @property
    def can_show(self) -> bool:
        is_unsolved = self.page.stage in (Stage.ASKING, Stage.NEARLY, Stage.WRONG)
        return is_unsolved and self._run.shows_answers

    def think(self) -> bool:
        """Work for a millisecond or so on the next page, and return whether there is more."""
        return advance(self._thoughts)

    def open(self, topic: Enum) -> None:
        kept = self._open_puzzles.get((self.learner.key, topic))
        if kept and kept.progress != self._progress_in(topic):
            del self._open_puzzles[self.learner.key, topic]
            kept = None
        self._run = kept.run if kept else self._run_of(topic)
        if isinstance(self._run, OwnGamesRun):
            self._mistakes = self._run.mistakes
        self._is_example = True
        self._just_shown = ""  # the name of that puzzle's position
        self.page: Page = Page(Stage.THINKING, "", "", self._empty_board())
        self._work_on(self._introduction())

    def go_on(self) -> None:
        step = self.page.next_step
        if step in (Step.START, Step.NEXT_PUZZLE):
            self._is_example = False
            self._work_on(self._next_question(), meanwhile=lessons.SEARCHING())
        elif step is Step.TRY_AGAIN:
            self.page = self._question(self.page.puzzle)
        elif step is Step.SHOW_ANSWER:
            self._work_on(self._solution())
        elif step is Step.TO_THE_LESSON and isinstance(self._run, ExamRun):
            self.open(self._run.exam.lesson_for(self.page.position))
        elif step is Step.CELEBRATE:
            rule = paragraph(lessons.YOU_KNOW(), self._rule())
            heading = lessons.LESSON_DONE()
            self.page = Page(Stage.LESSON_DONE, heading, rule, self.page.puzzle, Step.NEXT_LESSON)
        elif step is Step.NEXT_LESSON:
            lessons_in_turn = self.course.lessons
            self.open(self._first_to_do(lessons_in_turn[lessons_in_turn.index(self.topic) :]))

    def answer(self, square: Square) -> None:
        """Take a move, if one is wanted. Raises IllegalMove."""
        if self.takes_a_move:
            move = Move(self.page.position, square)
            self._work_on(self._verdict(self.page.puzzle, move), moves=(move,))

    def show_me(self) -> None:
        """Show the answer. The puzzle then does not count."""
        if self.can_show:
            self._work_on(self._solution())

    def _work_on(
        self, making: Thinking[Page], meanwhile: str = "", moves: tuple[Move[AnyPosition], ...] = ()
    ) -> None:
        """Turn to a page as soon as it is made. Most are made with no pause."""

        def turn_when_made() -> Thinking[None]:
            self.page = yield from making

        self.page = Page(
            Stage.THINKING, window.THINKING(), meanwhile, self.page.puzzle, None, moves
        )
        self._thoughts = turn_when_made()
        self.think()

    def _run_of(self, topic: Enum) -> Run:
        if topic in self.course.lessons:
            return LessonRun(self._context, topic)
        if topic is self.course.test:
            return ExamRun(self._context, topic)
        if topic is self.course.graded_puzzles:
            return GradedRun(self._context, topic)
        return OwnGamesRun(self._context, topic, self._mistakes)

    def _first_to_do(self, some_lessons: tuple[Enum, ...]) -> Enum:
        """The first of them that is not done, or else the topic that follows the lessons."""
        for lesson in some_lessons:
            if not self.is_done(lesson):
                return lesson
        return self.course.topics[len(self.course.lessons)]

    def _rule(self) -> str:
        return self.words.topics[self.topic].introduction()

    def _empty_board(self) -> Puzzle:
        return Puzzle(self.game.start(), self.topic)

    def _introduction(self) -> Thinking[Page]:
        title = self.words.topics[self.topic].title()
        page = Page(Stage.EXAMPLE, title, self._rule(), self._empty_board(), Step.START)
        if isinstance(self._run, LessonRun):
            self.page = page._replace(puzzle=self._run.example)  # to be read in the meantime
            solution = yield from self.course.solve(self._run.example)
            return page._replace(puzzle=self._run.example, finding=solution.finding)
        is_nothing_to_fix = self._mistakes.is_complete and not self._mistakes.waiting
        if self.topic is self.course.own_games and is_nothing_to_fix:
            return page._replace(remark=lessons.NOTHING_TO_FIX(), next_step=None)
        return page

    def _next_question(self) -> Thinking[Page]:
        kept = self._open_puzzles.get((self.learner.key, self.topic))
        puzzle = kept.puzzle if kept else (yield from self._run.next_puzzle())
        just_shown = self._just_shown
        self._just_shown = ""
        self._keep_open(puzzle)
        if puzzle and self.course.name_of(puzzle.position) == just_shown:
            title = self.words.topics[self.topic].title()
            return Page(Stage.NO_OTHER_PUZZLE, title, lessons.NO_OTHER(), puzzle, Step.TRY_AGAIN)
        if puzzle:
            return self._question(puzzle)
        if isinstance(self._run, ExamRun):
            claim = lessons.PROOF(self._run.exam.count_games())
            return Page(Stage.PASSED, lessons.TEST_PASSED(), claim, self._empty_board())
        return (yield from self._introduction())

    def _question(self, puzzle: Puzzle) -> Page:
        is_lesson = self.topic in self.course.lessons
        remark = self._rule() if is_lesson else self._run.remark_on(puzzle)
        return Page(Stage.ASKING, self.words.task(puzzle, _voice_of(puzzle)), remark, puzzle)

    def _verdict(self, puzzle: Puzzle, move: Move[AnyPosition]) -> Thinking[Page]:
        marking = yield from self._run.mark(puzzle, move.square)
        stage, heading = _VERDICTS[marking.grade]
        why = self.words.explain(marking.finding, _voice_of(puzzle))
        moves = move, *marking.replies
        if marking.rest:  # play goes straight on
            if not self._is_example:
                self._keep_open(marking.rest)
            task = self.words.task(marking.rest, _voice_of(puzzle))
            return Page(Stage.ASKING, task, paragraph(heading(), why), marking.rest, lead_in=moves)
        step = self._step_after(puzzle, marking)
        return Page(stage, heading(), why, puzzle, step, moves, marking.finding)

    def _step_after(self, puzzle: Puzzle, marking: Marking) -> Step:
        """Tell the run how the puzzle went, unless it is the example."""
        if self._is_example:
            return Step.NEXT_PUZZLE if marking.grade is Grade.RIGHT else Step.TRY_AGAIN
        if marking.grade is Grade.RIGHT:
            step = self._run.solved(puzzle, marking.finding.square)
        else:
            step = self._run.missed(puzzle)
        self._keep_open(puzzle if step is Step.TRY_AGAIN else None)
        return step

    def _solution(self) -> Thinking[Page]:
        puzzle = self.page.puzzle
        _, finding, replies, _ = yield from self._run.solve(puzzle)
        sequel = Sequel(Step.NEXT_PUZZLE)
        if not self._is_example:
            sequel = self._run.shown(puzzle)
            self._just_shown = self.course.name_of(puzzle.position)
            self._keep_open(None)
        why = self.words.explain(finding, _voice_of(puzzle))
        moves = Move(puzzle.position, finding.square), *replies
        remark = paragraph(why, sequel.remark)
        return Page(Stage.SHOWN, lessons.THE_ANSWER(), remark, puzzle, sequel.step, moves, finding)

    def _keep_open(self, puzzle: Puzzle | None) -> None:
        key = self.learner.key, self.topic
        if puzzle:
            self._open_puzzles[key] = KeptPuzzle(self._run, puzzle, self._progress_in(self.topic))
        else:
            self._open_puzzles.pop(key, None)

    def _progress_in(self, topic: Enum) -> str:
        """The learner's notes on a topic, as one text that changes when any of them does."""
        notes = self._context.notes.items()
        start = progress.EXAM if topic is self.course.test else topic.value
        return str(sorted(note for note in notes if note[0].startswith(start)))


def _voice_of(puzzle: Puzzle) -> Voice:
    return Voice.of(puzzle.position.turn, puzzle.symbols)


_VERDICTS = {
    Grade.RIGHT: (Stage.RIGHT, lessons.RIGHT),
    Grade.NEARLY: (Stage.NEARLY, lessons.NEARLY),
    Grade.WRONG: (Stage.WRONG, lessons.WRONG),
}
