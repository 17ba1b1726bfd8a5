"""Every window in every state, with the longest texts, and what is clipped in them.

Run as a program, it prints the scale and then anything clipped on the current display.
"""

from positions import DRAW, O_WINS, X_WINS
from screen import Local
from tictac_gui.gui.app import App
from tictac_gui.gui.sitting import Session
from tictac_gui.gui.start import create_root
from tictac_gui.storage.background import Saver
from tictac_gui.storage.file import Store

LONGEST_NAMES = "W" * 40, "Maximiliana Wolfeschlegelsteinhausen III"


def tour(window):
    """Yields the name of each state while it is on screen."""
    yield "start"
    window.choose("Players...")
    window.fill("a\tb", "")
    window.press("OK")
    yield "players"
    window.fill(*LONGEST_NAMES)
    window.press("OK")
    window.app.session.game.player1.wins = 99_999
    window.choose("Shade squares")
    window.play("159")
    window.choose("Hint")
    yield "hint"
    window.play("3")
    yield "shading"
    window.invoke(window.key("o", 2))
    yield "illegal move"
    window.press("OK")
    window.close()
    yield "end the game"
    window.press("No")
    window.press("New Game")
    yield "new game"
    window.press("Yes")
    for moves in (DRAW, O_WINS):
        window.play(moves)
        yield f"after {moves}"
        window.choose("New Game")
    window.play(X_WINS)
    for symbol in ("-", "o", "W"):
        window.fill(symbol)
        window.press("Change")
        yield f"prize {symbol}"
    window.choose("Review")
    for _ in X_WINS:
        yield "review"
        window.press("Next")
    window.press("Close")
    for label in ("Reset Score...", "Rules and Keys", "About", "Scores"):
        window.choose(label)
        yield label
        window.close(window.dialog())
    window.choose("Scores")
    window.press("Clear History...")
    yield "clear history"
    window.press("Yes")
    yield "no games"
    window.press("OK")
    window.choose("Perfect Computer")
    yield "computer"
    window.choose("Players...")
    yield "players with a computer"
    window.press("Cancel")


def clipped(window):
    """What lacks room for its text, or lies outside its parent or the screen."""
    window.root.update()
    faults, front = [], window.front()
    for path in window.widgets(None, front):
        widget = window.root.nametowidget(path)
        x, y, width, height = window.box(path)
        left, top, room_across, room_down = window.box(widget.master)
        kind = widget.winfo_class()
        needs = widget.winfo_reqwidth(), widget.winfo_reqheight()
        if kind in ("Entry", "TEntry"):
            needs = 0, needs[1]
        if kind == "TLabel" and str(widget["width"]) == "1" and not widget["wraplength"]:
            needs = window.app.theme.width(widget["text"], str(widget["font"])), needs[1]
        too_small = "Frame" not in kind and (needs[0] > width or needs[1] > height)
        scrolls = (kind in ("Entry", "Text") and widget.xview() != (0, 1)) or (
            kind == "Text" and widget.yview() != (0, 1)
        )
        sticks_out = (
            x < left or y < top or x + width > left + room_across or y + height > top + room_down
        )
        if too_small or scrolls or (sticks_out and widget.master is not window.root):
            faults.append(f"{path} needs {needs} and has {width}x{height}")
    x, y, width, height = window.box(front)
    if x + width > window.root.winfo_screenwidth() or y + height > window.root.winfo_screenheight():
        faults.append(f"{front} is off the screen")
    return faults


if __name__ == "__main__":
    window = Local(App(create_root(), Session(Saver(Store()))))
    print(f"{window.app.theme.scale:.1f}", window.app.theme.width("\N{EM SPACE}", "TicTacBody"))
    for state in tour(window):
        for fault in clipped(window):
            print(state, fault)
    window.app.quit()
    window.app.session.saver.close()
