"""Learn in plain text, for a terminal and a screen reader."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..engine.classic.rules import ROWS, Position, threats
from ..engine.rules import IllegalMove
from ..play.results import Who
from ..play.seating import Seating
from ..play.tutor import TOPICS, Page, Stage, Topic, Tutor
from ..storage.saved_ledger import SavedLedger
from ..words import console, game, lessons
from ..words.people import stored_name
from ..words.text import paragraph
from .columns import grid_text
from .game import conversation
from .prompts import ask_move, ask_until_usable, command_in, command_words, coordinates, index_in
from .terminal import Terminal

_COMMANDS = lessons.SHOW_ME, console.LESSONS, game.HELP, game.HINT


def learn(terminal: Terminal, ledger: SavedLedger) -> None:
    words = command_words() | {
        "show": lessons.SHOW_ME().lower(),
        "lessons": console.LESSONS().lower(),
    }
    with conversation(terminal, ledger, console.LEARN_COMMANDS(**words)) as save:
        tutor = Tutor(ledger, ask_until_usable(terminal, console.ASK_LEARNER(), _learner))
        while True:
            tutor.open(_choose_topic(terminal, tutor))
            _follow_topic(terminal, tutor, save, words)


def _learner(name: str) -> Who:
    return Seating.of(stored_name(name), "").players[0]


def _choose_topic(terminal: Terminal, tutor: Tutor) -> Topic:
    def read(answer: str) -> Topic:
        command_in(answer, ())
        return TOPICS[index_in(answer, len(TOPICS), console.NOT_A_LESSON)]

    terminal.say("")
    for number, topic in enumerate(TOPICS, 1):
        progress = tutor.progress(topic)
        terminal.say(f"{number}. {lessons.TITLES[topic]()}{progress and f' ({progress})'}")
    return ask_until_usable(terminal, console.ASK_LESSON(last=len(TOPICS), **command_words()), read)


def _follow_topic(
    terminal: Terminal, tutor: Tutor, save: Callable[[], None], words: dict[str, str]
) -> None:
    """Until the learner passes the test, or asks for the list of lessons."""
    while True:
        terminal.say(_page_text(tutor.page))
        save()
        if tutor.page.stage is Stage.PASSED:
            return
        if tutor.page.stage is Stage.ASKING:
            if not _take_answer(terminal, tutor, words):
                return
            continue
        question = console.ASK_TO_GO_ON(**words)
        command = ask_until_usable(terminal, question, partial(command_in, commands=_COMMANDS))
        if command is console.LESSONS:
            return
        if command is lessons.SHOW_ME and tutor.can_show:
            tutor.show_me()
        else:
            tutor.go_on()


def _take_answer(terminal: Terminal, tutor: Tutor, words: dict[str, str]) -> bool:
    """False if the learner wants the list of lessons instead."""
    while True:
        answer = ask_move(terminal, tutor.page.position.turn.name, _COMMANDS)
        if isinstance(answer, tuple):
            try:
                tutor.answer(answer)
                return True
            except IllegalMove:
                terminal.say(game.SQUARE_TAKEN())
        elif answer is console.LESSONS:
            return False
        elif answer is game.HELP:
            terminal.say(console.LEARN_COMMANDS(**words))
        elif tutor.can_show:
            tutor.show_me()
            return True
        else:
            terminal.say(console.NO_HELP_IN_TEST())


def _page_text(page: Page) -> str:
    """In words, all that the window draws."""
    position, plays = page.position, [(move.side, move.square) for move in page.moves]
    if page.moves:
        position = page.moves[-1].after
    elif page.advice:
        plays.append((position.turn, page.advice.effect.square))
        position = position.play(page.advice.effect.square)
    told = [console.PLAYS(player=side.name, **coordinates(square)) for side, square in plays]
    if plays and not position.outcome:
        dangers = threats(position, position.turn.other)
        told += [console.THREAT_AT(**coordinates(square)) for square in dangers]
    is_new = page.stage in (Stage.EXAMPLE, Stage.ASKING, Stage.PASSED)
    opening = [page.heading(), page.remark()] if is_new else []
    board = [_grid(position)] if plays or page.stage is Stage.ASKING else []
    closing = [paragraph(*told), "" if is_new else page.remark()]
    return "\n" + "\n".join(filter(None, [*opening, *board, *closing]))


def _grid(position: Position) -> str:
    sides = [[position.at(square) for square in row] for row in ROWS]
    return grid_text([[side.name if side else " " for side in row] for row in sides], "XO")
