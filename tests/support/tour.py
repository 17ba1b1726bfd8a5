"""Every window in every state, with the longest texts, and what is clipped in them.

Run as a program, it prints the scale and then anything clipped on the current display.
"""

from functools import cache

from learners import five_rules
from positions import DRAW, O_WINS, X_WINS, unfinished_positions
from screen import LEARN, Local
from sittings import play
from tictac_gui import Level
from tictac_gui.engine.classic.coach import advise, judge
from tictac_gui.engine.classic.puzzles import answers
from tictac_gui.engine.classic.rules import SQUARES
from tictac_gui.engine.history import Move
from tictac_gui.gui.app import App
from tictac_gui.gui.learn.topics import TOPICS
from tictac_gui.gui.start import create_root
from tictac_gui.play.tutor import Stage
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_window import SavedWindow
from tictac_gui.words import coaching, dialogs, game, lessons, people
from tictac_gui.words import window as words

LONGEST_NAMES = "W" * 40, "Maximiliana Wolfeschlegelsteinhausen III"


def resize(window, width, height):
    window.root.geometry(f"{width}x{height}+0+0")
    window.wait(lambda: window.app.frame.size == (width, height))
    window.app.refresh()
    window.root.update()


@cache
def every_kind_of_advice():
    found = map(advise, unfinished_positions())
    return {
        (it.reason, it.effect.square, it.effect.blocked, it.effect.made[:1]): it for it in found
    }


@cache
def every_kind_of_verdict():
    moves = (Move(it, square) for it in unfinished_positions()[:999] for square in it.legal_moves)
    return {(it := judge(move))[:2]: (move, it) for move in moves}


def longest_hint():
    return max(map(coaching.suggestion, every_kind_of_advice().values()), key=len)


def tour(window, names=LONGEST_NAMES):
    """Yields the name of each state while it is on screen, in whatever language is in use."""
    yield from _a_game(window, names)
    yield from _the_dialogs(window)
    yield from _learn(window)
    window.choose(people.COMPUTERS[Level.PERFECT]())
    play(window.app.sitting, DRAW)
    window.app.refresh()
    yield "best result"
    window.choose(words.PLAYERS())
    yield "players with a computer"
    window.press(words.CANCEL())


def _a_game(window, names):
    window.app.sitting.game.rng.seed(0)
    yield "start"
    window.choose(words.PLAYERS())
    window.fill("a\tb", "")
    window.press(words.OK())
    yield "players"
    window.fill(*names)
    window.press(words.OK())
    window.choose(words.BEST_OF(length=3))
    window.choose(words.SHOW_VALUES())
    window.play("159")
    window.choose(game.HINT())
    yield "hint"
    window.app.window.remark.configure(text=longest_hint())
    yield "the longest hint"
    window.play("3")
    yield "values"
    window.invoke(window.key("o", 2))
    yield "illegal move"
    window.press(words.OK())
    window.close()
    yield "end the game"
    window.press(game.NO())
    window.press(words.NEW_GAME())
    yield "new game"
    window.press(game.YES())
    for moves in (DRAW, O_WINS):
        window.play(moves)
        yield f"after {moves}"
        window.choose(words.NEW_GAME())
    window.play(X_WINS)
    for symbol in ("-", "o", "W"):
        window.fill(symbol)
        window.press(words.CHANGE())
        yield f"prize {symbol}"


def _the_dialogs(window):
    window.choose(words.REVIEW())
    verdicts = (coaching.verdict(*it) for it in every_kind_of_verdict().values())
    longest = f"{max(verdicts, key=len)}\n{longest_hint()}"
    window.call(window.widgets("TLabel", window.dialog())[1], "configure", "-text", longest)
    yield "the longest review"
    window.press(lessons.TRY_AGAIN())
    yield "try again"
    window.click_square(9, window.dialog())
    yield "tried"
    for _ in X_WINS[2:]:
        window.press(lessons.NEXT())
        yield "review"
    window.press(words.CLOSE())
    for label in (words.RESET_SCORE, words.RULES_AND_KEYS, words.ABOUT):
        window.choose(label())
        yield label.english
        window.close(window.dialog())
    window.choose(words.SCORES())
    yield "scores"
    for label in (dialogs.RENAME, dialogs.DELETE_GAME):
        window.press(label())
        yield label.english
        window.close(window.dialog())
    window.press(dialogs.CLEAR_HISTORY())
    yield "clear history"
    window.press(game.YES())
    yield "no games"
    window.press(words.CLOSE())


def _learn(window):
    window.press(words.LEARN())
    window.wait(window.app.learn.winfo_viewable)
    tutor = window.app.learn.tutor
    tutor._rng.seed(0)

    def answer(move):
        window.click_square(SQUARES.index(move) + 1, LEARN)

    for topic in TOPICS:
        yield f"{topic}: example"
        window.press(lessons.START())
        yield f"{topic}: asking"
        if topic:
            position = tutor.page.position
            answer(min(set(position.legal_moves) - set(answers(topic, position))))
            yield f"{topic}: wrong"
            window.press(lessons.SHOW_ME())
            yield f"{topic}: shown"
            while not tutor.is_done(topic):
                window.press(lessons.NEXT())
                answer(answers(topic, tutor.page.position)[0])
            yield f"{topic}: done"
            window.press(lessons.NEXT_LESSON())
    while tutor.page.stage is Stage.ASKING:
        answer(five_rules(tutor.page.position))
    yield "passed"
    window.press(words.CLOSE())


def clipped(window):
    """What lacks room for its text, or lies outside its parent or the screen."""
    window.root.update()
    faults, front = [], window.front()
    for path in window.widgets(None, front):
        widget = window.root.nametowidget(path)
        x, y, width, height = window.box(path)
        left, top, room_across, room_down = window.box(widget.master)
        kind, needs = widget.winfo_class(), _needs(window, widget)
        too_small = needs[0] > width or needs[1] > height
        scrolls = (kind in ("Entry", "Text") and widget.xview() != (0, 1)) or (
            kind == "Text" and widget.yview() != (0, 1)
        )
        sticks_out = (
            x < left or y < top or x + width > left + room_across or y + height > top + room_down
        )
        if too_small or scrolls or (sticks_out and str(widget.master) not in (".", LEARN)):
            text = widget["text"] if "text" in widget.configure() else ""
            faults.append(f"{path} {text!r} needs {needs} and has {width}x{height}")
    x, y, width, height = window.box(front)
    if x + width > window.root.winfo_screenwidth() or y + height > window.root.winfo_screenheight():
        faults.append(f"{front} is off the screen")
    return faults


def _needs(window, widget):
    kind, needs = widget.winfo_class(), (widget.winfo_reqwidth(), widget.winfo_reqheight())
    if kind == "Canvas" and "board" not in str(widget):
        boxes = [widget.bbox(item) for text, item in window.drawn_words(widget) if text]
        return max(box[2] - min(0, box[0]) for box in boxes), max(box[3] for box in boxes)
    if "Frame" in kind or kind in ("Canvas", "Text"):
        return 0, 0
    if kind in ("Entry", "TEntry"):
        return 0, needs[1]
    if kind == "TLabel" and str(widget["width"]) == "1" and not widget["wraplength"]:
        return int(window.ask("font", "measure", widget["font"], widget["text"])), needs[1]
    return needs


if __name__ == "__main__":
    window = Local(App(create_root(), SavedWindow(SavedFile())))
    theme = window.app.theme
    factor = window.box(".")[2] / 1000
    print(f"{factor:.1f}", theme.fonts.width("\N{EM SPACE}", theme.scale(factor).body))
    for state in tour(window):
        for fault in clipped(window):
            print(state, fault)
    window.quit()
