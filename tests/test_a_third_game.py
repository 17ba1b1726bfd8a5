"""A game that is registered from outside is played and saved, with nothing changed in the source.

`docs/architecture.md` points here, as the example of adding one.
"""

from dataclasses import dataclass
from enum import Enum
from functools import cache

import pytest

from positions import X_WINS
from script import Script, typed
from sittings import recorded, standings
from tictac_gui import Position, Side, analyse, cli
from tictac_gui.console.play_sitting import play_sitting
from tictac_gui.engine import games
from tictac_gui.engine.analysis import Analysis, Finding, Judgement
from tictac_gui.engine.game import Game
from tictac_gui.engine.opponents import Opponent
from tictac_gui.engine.rules import Outcome
from tictac_gui.engine.thinking import at_once
from tictac_gui.gui.board.boards import BOARDS
from tictac_gui.gui.board.text_board import TextBoard
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.words.game_words import GameWords, rows_in_words
from tictac_gui.words.games import WORDS
from tictac_gui.words.languages import Text

REVERSED = {Outcome.X_WINS: Outcome.O_WINS, Outcome.O_WINS: Outcome.X_WINS}


@dataclass(frozen=True)
class Misere:
    """Whoever makes three in a row loses. All else is as in the classic game."""

    turn: Side = Side.X
    grid: tuple = (None,) * 9

    def __getattr__(self, name):
        return getattr(Position(self.grid, self.turn), name)

    @property
    def outcome(self):
        classic = Position(self.grid).outcome
        return REVERSED.get(classic, classic)

    @property
    def winner(self):
        return self.outcome.winner if self.outcome else None

    def play(self, square, side=None):
        after = Position(self.grid, self.turn).play(square, side)
        return Misere(after.turn, after.grid)


class Reason(Enum):
    BEST = "It is as good as any."
    POOR = "It makes things worse."


@cache
def chance_after(position, square):
    after = position.play(square)
    if after.outcome:
        return 0.0 if after.winner else 0.5
    return 1 - solve(after).chance


def solve(position):
    square = max(position.legal_moves, key=lambda move: chance_after(position, move))
    return Analysis(square, chance_after(position, square), is_certain=True)


def advice(position):
    return Finding(solve(position).move, Reason.BEST)


def review(moves):
    for number, move in reversed(list(enumerate(moves, 1))):
        had = solve(move.before).chance
        has = chance_after(move.before, move.square)
        finding = Finding(move.square, Reason.POOR if has < had else Reason.BEST)
        better = advice(move.before) if has < had else None
        yield Judgement(number, move, had, has, has < had, finding, better)


MISERE = Game(
    key="misere",
    position_class=Misere,
    opponents=(Opponent("lazy", "Lazy", lambda game, _: at_once(game.position.legal_moves[-1])),),
    analyse=lambda position: at_once(solve(position)),
    advise=lambda position: at_once(advice(position)),
    review=review,
)
MISERE_WORDS = GameWords(
    name=Text("Misère"),
    rules=Text("Three in a row loses."),
    rules_in_brief=Text("Three in a row loses."),
    explain=lambda finding, _voice: finding.reason.value,
    point_at=lambda _square: "Try the marked square.",
    label=lambda _finding: "Worse",
    in_words=lambda position, symbols, _part: rows_in_words(position, symbols),
)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(WORDS, MISERE, MISERE_WORDS)
    monkeypatch.setitem(BOARDS, MISERE, TextBoard)
    games.GAMES.append(MISERE)
    yield
    games.GAMES.remove(MISERE)


def test_it_is_played_reviewed_and_saved_in_the_window(open_window):
    window = open_window(SavedFile())
    window.press("Misère")
    window.play("14")
    window.press("Hint")
    assert "Try the marked square. It is as good as any." in window.labels()
    assert not window.is_enabled("Learn")
    window.quit()

    window = open_window(SavedFile())
    window.play("253")
    assert window.status() == "O wins!"
    window.press("Review")
    assert "The turning point · Worse" in window.message()
    window.press("Close")
    assert standings(game=MISERE) == {"Player 2": (1, 0, 0), "Player 1": (0, 0, 1)}
    assert standings() == {}

    window.press("Computer")
    window.play("1")
    window.wait(lambda: window.board() == "x.......o")
    window.quit()


def test_it_is_played_and_saved_in_the_console(capsys):
    script = Script("Ada", "Ben", *typed(X_WINS), "n", "n")
    play_sitting(script, SavedLedger(SavedFile()), game=MISERE)
    assert "Ben has won 1 time." in script.lines
    assert recorded(game=MISERE) == [X_WINS]
    assert cli.console_main(["--scores", "--game", "misere"]) == 0
    assert capsys.readouterr().out.splitlines()[1].split() == ["Ben", "1", "0", "0"]


def test_the_public_functions_take_its_positions():
    assert analyse(Misere(Side.X, Position.parse("xx.oo.ox.").grid)).move != (0, 2)
