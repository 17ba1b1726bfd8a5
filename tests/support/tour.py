"""Every window in every state, with the longest texts, and what is clipped in them.

Run as a program, it prints the scale and then anything clipped on the current display.
"""

from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from hand_ins import CHANCE, hand_in, played
from learners import by_the_lessons
from positions import DEAD_GAME, DRAW, O_WINS, X_WINS, unfinished_positions
from screen import IS_X11, Local
from sittings import play, play_squares, random_game, think
from tictac_gui.engine.analysis import Finding
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.classic.coach import advise, judge
from tictac_gui.engine.classic.puzzles import LESSONS, Topic, answers
from tictac_gui.engine.classic.rules import SQUARES
from tictac_gui.engine.history import Move
from tictac_gui.engine.rules import Outcome, Side
from tictac_gui.engine.ultimate import analysis, marking
from tictac_gui.engine.ultimate import review as reviewing
from tictac_gui.engine.ultimate.reasons import Consequence, Point, Price, Verdict
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.gui.app import App
from tictac_gui.gui.look.scale import Scale
from tictac_gui.gui.programs.card_view import CardView
from tictac_gui.gui.review.commentary import Commentary, explain
from tictac_gui.gui.start import create_root
from tictac_gui.play import verdicts
from tictac_gui.play.learn.pages import CAPTIONS, Stage, Step
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_window import SavedWindow
from tictac_gui.words import common, lessons, people
from tictac_gui.words import programs as program_words
from tictac_gui.words import review as review_words
from tictac_gui.words import window as words
from tictac_gui.words.game_words import Voice
from tictac_gui.words.games import WORDS

LONGEST_NAMES = "W" * 40, "Maximiliana Wolfeschlegelsteinhausen III"


_kept_verdicts = cache(verdicts.kept_verdicts.__wrapped__)  # from one tour to the next


def fits(window, width, height):
    root = window.root
    return width <= root.winfo_screenwidth() and height + 80 <= root.winfo_screenheight()


def resize(window, width, height):
    if not (IS_X11 or fits(window, width, height)):
        pytest.skip("the screen is too small, and only X11 can start a larger one")
    window.root.geometry(f"{width}x{height}+0+0")
    window.wait(lambda: window.app.frame.size == (width, height))
    window.app.refresh()
    window.root.update()


@cache
def every_kind_of_advice(kind):
    if kind is CLASSIC:
        found = map(advise, unfinished_positions())
        return {(hint.reason, hint.square, hint.lines[:1]): hint for hint in found}.values()
    prices = list(Price)
    pairs = product(prices[:4], prices[4:8])
    points = list(Point)[list(Point).index(Point.ONLY_SAFE_MOVE) :]
    return [Finding((0, 0), point, asides=pair) for pair, point in product(pairs, points)]


@cache
def every_kind_of_verdict(kind):
    if kind is ULTIMATE:
        causes = list(Verdict)[list(Verdict).index(Verdict.GAVE_FREE_MOVE) :]
        return [Finding((0, 0), cause, asides=(end,)) for cause in causes for end in Consequence]
    positions = unfinished_positions()[:999]
    moves = [Move(position, square) for position in positions for square in position.legal_moves]
    return {judge(move).finding._replace(square=(0, 0)) for move in moves}


def longest(kind, findings):
    return max(findings, key=lambda finding: len(WORDS[kind].suggest(finding, Voice("W", "W"))))


def tour(window, names=LONGEST_NAMES, lessons_each=5, with_ultimate=True):
    """Yields the name of each state while it is on screen, in whatever language is in use.

    The lessons differ only in their words, so where those are not in question one will do.
    """
    with pytest.MonkeyPatch.context() as patch:  # less thought gives the same kinds of screen
        patch.setattr(reviewing, "SEARCH_EFFORT", 0)
        patch.setattr(reviewing, "SOLVING_EFFORT", 2000)
        patch.setattr(analysis, "HARD_EFFORT", 0)
        patch.setattr(analysis, "SOLVING_EFFORT", 0)
        patch.setattr(marking, "HARD_EFFORT", 0)
        patch.setattr(marking, "ENDGAME_EFFORT", 0)
        yield from _a_game(window, names)
        yield from _the_dialogs(window)
        yield from _learn(window, lessons_each)
        window.choose(words.SINGLE_GAMES())
        if with_ultimate:
            patch.setattr(verdicts, "kept_verdicts", _kept_verdicts)
            window.choose(WORDS[ULTIMATE].name())
            yield from _ultimate(window)
            yield from _ultimates_lessons(window, lessons_each)
            window.choose(WORDS[CLASSIC].name())
    window.choose(people.computer_name(CLASSIC.opponents[-1]))
    play(window.app.sitting, DRAW)
    window.app.refresh()
    yield "best result"
    yield from _programs(window, names)
    window.choose(words.PLAYERS())
    yield "players with a computer"
    window.press(words.CANCEL())


@cache
def _finished_tournament(names):
    """It is played once. Its words are put together when they are shown."""
    faulty = "if position.marks == 0: print('a')\nreturn position.legal_moves[5]"
    with TemporaryDirectory() as folder:
        files = dict(zip(names, (faulty, CHANCE), strict=True))
        return played(hand_in(Path(folder), **files, _="input()"), "perfect")


def _programs(window, names):
    window.choose(words.PROGRAMS())
    yield "no programs"
    shown = window.root.nametowidget(window.dialog())
    room = shown.room
    room.checking = room.tournament = _finished_tournament(tuple(names))
    room.entries = ["9"]
    room.entrants = room.tournament.entrants[:3]
    for entrant in room.entrants:
        shown._choose(entrant)
        shown._choose_section(4 if entrant.card.losses else 0)
        yield f"programs: {entrant.name}"
    window.press(program_words.OPTIONS())
    yield "options"
    window.press(words.CANCEL())
    window.press(words.CLOSE())


def _the_longest_hint(window, name):
    sitting = window.app.sitting
    sitting.thoughts.hint = longest(sitting.table.game, every_kind_of_advice(sitting.table.game))
    window.app.refresh()
    yield name


def _the_longest_review(window, name):
    review = window.root.nametowidget(window.dialog())
    kind = review.review.result.game
    pages = (
        (every_kind_of_verdict(kind), review_words.FIND_BETTER()),
        (every_kind_of_advice(kind), review_words.PLAY_IT_OUT(button=lessons.SHOW_ME())),
    )
    for findings, prompt in pages:
        said = max((explain(review.review, finding, Side.X) for finding in findings), key=len)
        review.show_commentary(Commentary("W", said, prompt, is_a_challenge=True))
        assert "..." not in window.text(review._explanation)
        yield name


def _ultimate(window):
    sitting = window.app.sitting
    moves = random_game(3, Outcome.X_WINS)
    window.app.window._point((4, 4))
    yield "ultimate"
    window.app.commands.press((0, 0))
    yield "ultimate: picked"
    play_squares(sitting, DEAD_GAME)
    window.app.refresh()
    yield "ultimate: dead"
    sitting.new_game()
    sitting.seats.face(ULTIMATE.find_opponent(5))
    play_squares(sitting, moves[:-13])
    window.app.refresh()
    window.app.window._point(sitting.table.position.legal_moves[0])
    yield "ultimate: under way"
    yield from _the_longest_hint(window, "ultimate: the longest hint")
    window.app.commands.click(moves[0])
    yield "ultimate: illegal move"
    window.press(words.OK())
    play_squares(sitting, moves[-13:])
    window.app.refresh()
    yield "ultimate: won"
    window.choose(words.RULES_AND_KEYS())
    yield "ultimate: rules"
    window.press(words.CLOSE())
    window.choose(words.REVIEW())
    review = window.root.nametowidget(window.dialog())
    think(review.review)
    review._render()
    yield "ultimate: review"
    yield from _the_longest_review(window, "ultimate: the longest review")
    window.press(lessons.SHOW_ME())
    window.wait(lambda: review.review.answer)
    yield "ultimate: the answer"
    window.press(lessons.SHOW_ME())
    window.wait(lambda: review.review.what_if and review.review.judgement)
    yield "ultimate: what if"
    window.press(review_words.BACK_TO_GAME())
    window.press(review_words.PLAY_FROM_HERE())
    yield "ultimate: practice"
    window.press(words.END_PRACTICE())
    window.press(words.CLOSE())


def _ultimates_lessons(window, count):
    window.press(words.LEARN())
    learn = window.root.nametowidget(window.dialog())
    course = learn.tutor.course
    for topic in [*course.lessons[:count], course.graded_puzzles]:
        learn._open(topic)
        window.wait(lambda: learn.tutor.page.next_step)
        yield f"ultimate: {topic}"
        window.press(lessons.START())
        yield f"ultimate: {topic} asking"
    window.press(words.CLOSE())


def _a_game(window, names):
    window.app.sitting.rng.seed(0)
    window.choose(words.ANIMATIONS())
    yield "start"
    window.play(DRAW)
    window.choose(words.PLAYERS())
    window.fill("a\tb", "")
    window.press(words.OK())
    yield "players"
    window.fill(*names)
    window.press(words.OK())
    window.choose(words.BEST_OF(length=3))
    window.choose(words.SHOW_VALUES())
    window.choose(words.KEY_LETTERS())
    window.play("159")
    window.choose(common.HINT())
    yield "hint"
    yield from _the_longest_hint(window, "the longest hint")
    window.play("3")
    yield "values"
    window.invoke(window.key("o", 2))
    yield "illegal move"
    window.press(words.OK())
    window.close()
    yield "end the game"
    window.press(common.NO())
    window.press(words.NEW_GAME())
    yield "new game"
    window.press(common.YES())
    for moves in (DRAW, O_WINS):
        window.play(moves)
        yield f"after {moves}"
        window.choose(words.NEW_GAME())
    window.play(X_WINS)
    yield "match point"
    window.press(words.CHOOSE_SYMBOL())
    for symbol in ("-", "o", "W"):
        window.fill(symbol)
        window.press(words.OK())
        yield f"prize {symbol}"
    window.choose(words.NEW_GAME())
    window.play(X_WINS)
    yield "match won"


def _the_dialogs(window):
    window.choose(words.REVIEW())
    yield from _the_longest_review(window, "the longest review")
    window.press(lessons.NEXT())
    yield "review"
    window.press(words.CLOSE())
    for label in (words.RESET_SCORE, words.RULES_AND_KEYS, words.ABOUT):
        window.choose(label())
        yield label.english
        window.close(window.dialog())
    window.root.clipboard_clear()
    window.root.clipboard_append("11 11")
    window.choose(words.PASTE_GAME())
    yield "not pasted"
    window.press(words.OK())
    window.choose(words.EXPORT())
    yield "export"
    window.press(words.CANCEL())
    window.choose(words.SCORES())
    yield "scores"
    for label in (words.RENAME, words.DELETE_GAME):
        window.press(label())
        yield label.english
        window.close(window.dialog())
    window.press(words.CLOSE())
    window.choose(words.CLEAR_HISTORY())
    yield "clear history"
    window.press(common.YES())
    window.choose(words.SCORES())
    yield "no games"
    window.press(words.CLOSE())


def _learn(window, count):
    window.press(words.LEARN())
    learn = window.root.nametowidget(window.dialog())
    tutor = learn.tutor
    tutor._context.rng.seed(0)

    def answer(move):
        window.click_square(SQUARES.index(move) + 1, learn)

    def miss():
        position = tutor.page.position
        wrong = set(position.legal_moves) - set(answers(tutor.topic, position))
        answer(min(wrong or position.legal_moves))

    for topic in LESSONS[:count]:
        yield f"{topic}: example"
        window.press(lessons.START())
        yield f"{topic}: asking"
        miss()
        yield f"{topic}: wrong"
        window.press(lessons.SHOW_ME())
        yield f"{topic}: shown"
        while not tutor.is_done(topic):  # these pages are not looked at, so they are not drawn
            tutor.go_on()
            tutor.answer(by_the_lessons(tutor.page.position)[0])
        learn._render()
        window.press(lessons.NEXT())
        yield f"{topic}: done"
        window.press(lessons.NEXT_LESSON())
    learn._open(Topic.TEST)
    yield "the test"
    window.press(lessons.START())
    while tutor.page.next_step is not Step.TO_THE_LESSON:
        if tutor.page.stage is Stage.ASKING:
            miss()
        else:
            window.press(CAPTIONS[tutor.page.next_step]())
    yield "too many misses"
    tutor.open(Topic.TEST)
    while tutor.page.stage is not Stage.PASSED:
        tutor.answer(by_the_lessons(tutor.page.position)[0])
        tutor.go_on()
    learn._render()
    yield "passed"
    window.type("Next")
    yield "own games"
    window.invoke(window.widgets("TButton", learn)[-3])
    yield "who is learning"
    window.press(lessons.START_OVER())
    yield "start over"
    window.press(common.NO())
    window.press(words.CLOSE())
    window.choose(words.SCORES())
    yield "scores with a badge"
    window.press(words.CLOSE())


def clipped(window):
    """What lacks room for its text, or lies outside its parent or the screen."""
    window.root.update()
    faults, front = [], window.front()
    box = cache(window.box)
    for path in window.widgets(None, front):
        widget = window.root.nametowidget(path)
        x, y, width, height = box(path)
        left, top, room_across, room_down = box(str(widget.master))
        kind, needs = widget.winfo_class(), _needs(window, widget)
        too_small = needs[0] > width or needs[1] > height
        has_a_bar = isinstance(widget, CardView)
        scrolls = (kind in ("Entry", "Text") and widget.xview() != (0, 1)) or (
            kind == "Text" and widget.yview() != (0, 1) and not has_a_bar
        )
        sticks_out = (
            x < left or y < top or x + width > left + room_across or y + height > top + room_down
        )
        may_stick_out = str(widget.master) == "." or isinstance(widget.master, CardView)
        if too_small or scrolls or (sticks_out and not may_stick_out):
            text = widget["text"] if "text" in widget.configure() else ""
            faults.append(f"{path} {text!r} needs {needs} and has {width}x{height}")
    x, y, width, height = window.box(front)
    if x + width > window.root.winfo_screenwidth() or y + height > window.root.winfo_screenheight():
        faults.append(f"{front} is off the screen")
    return faults


def _needs(window, widget):
    kind, needs = widget.winfo_class(), (widget.winfo_reqwidth(), widget.winfo_reqheight())
    if kind == "Canvas" and window.drawn_words(widget):
        boxes = [widget.bbox(item) for text, item in window.drawn_words(widget) if text]
        return max(box[2] - min(0, box[0]) for box in boxes), max(box[3] for box in boxes)
    if (
        "Frame" in kind
        or kind in ("Canvas", "Text", "TProgressbar", "TScrollbar")
        or (kind == "Label" and len(widget["text"]) == 1)
    ):
        return 0, 0
    if kind == "TButton" and "Key" in str(widget["style"]):  # it asks for padding that it can spare
        font = window.ask("ttk::style", "lookup", widget["style"], "-font", widget.state())
        return int(window.ask("font", "measure", font, widget["text"])) + 10, needs[1]
    if kind in ("Entry", "TEntry"):
        return 0, needs[1]
    if kind == "TLabel" and str(widget["width"]) == "1" and not widget["wraplength"]:
        return int(window.ask("font", "measure", widget["font"], widget["text"])), needs[1]
    return needs


if __name__ == "__main__":
    window = Local(App(create_root(), SavedWindow(SavedFile())))
    theme = window.app.theme
    factor = window.box(".")[2] / 1000
    print(f"{factor:.1f}", theme.fonts.width("\N{EM SPACE}", Scale.of(factor, theme.fonts).body))
    for state in tour(window, lessons_each=1, with_ultimate=False):
        for fault in clipped(window):
            print(state, fault)
    window.quit()
