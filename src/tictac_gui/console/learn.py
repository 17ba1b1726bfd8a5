"""Learn in plain text, for a terminal and a screen reader."""

from collections.abc import Callable
from functools import partial

from ..engine.classic.puzzles import Topic
from ..engine.classic.rules import Position, threats
from ..engine.rules import Move
from ..play.people import Seating, Who
from ..play.tutor import Page, Stage, Tutor
from ..storage.saved import SavedLedger
from ..words import console, lessons
from ..words.game import HELP, HINT, SQUARE_TAKEN
from ..words.languages import Text, paragraph
from .game import conversation
from .layout import board_in_words, board_text
from .prompts import Prompt, Terminal, command_in, command_words, coordinates, index_in

_COMMANDS = lessons.SHOW_ME, console.LESSONS, HINT


def learn(terminal: Terminal, ledger: SavedLedger) -> None:
    with conversation(terminal, ledger, _help()) as save:
        learner = Prompt(terminal).ask(lessons.ASK_LEARNER(), Who.typed)
        nameless = Seating().players[0]
        if learner.name:
            ledger.hand_over(nameless, learner)
        tutor = Tutor(ledger, learner if learner.name else nameless)
        while True:
            tutor.open(_choose_topic(terminal, tutor))
            _follow_topic(terminal, tutor, save)


def _help() -> str:
    return console.LEARN_COMMANDS(**command_words())


def _choose_topic(terminal: Terminal, tutor: Tutor) -> Topic:
    def read(answer: str) -> Topic:
        command_in(answer, ())
        return list(Topic)[index_in(answer, len(Topic), console.NOT_A_LESSON)]

    def listing() -> str:
        topics = ((lessons.TITLES[topic](), tutor.progress(topic)) for topic in Topic)
        named = (f"{title} ({progress})" if progress else title for title, progress in topics)
        return "\n".join(f"{number}. {name}" for number, name in enumerate(named, 1))

    terminal.say(f"\n{listing()}")
    question = console.ASK_LESSON(last=len(Topic), **command_words())
    return Prompt(terminal, {HELP: lambda: f"{_help()}\n{listing()}"}).ask(question, read)


def _follow_topic(terminal: Terminal, tutor: Tutor, save: Callable[[], None]) -> None:
    """Until it has no more to offer, or the learner asks for the list of lessons."""
    asides = {HELP: _help, console.BOARD: lambda: board_in_words(_on_the_board(tutor.page))}
    prompt = Prompt(terminal, asides)
    while True:
        terminal.say(_page_text(tutor))
        save()
        if tutor.page.stage is Stage.ASKING:
            if not _take_answer(prompt, tutor):
                return
        elif tutor.page.stage is Stage.RIGHT and tutor.topic is Topic.TEST:
            tutor.go_on()  # its reason stays on the screen, so there is nothing to wait for
        elif not tutor.page.way_on:
            return
        else:
            question = console.ASK_TO_GO_ON(**command_words())
            read = partial(command_in, commands=_COMMANDS)
            if (command := prompt.ask(question, read)) is console.LESSONS:
                return
            tutor.show_me() if command and tutor.can_show else tutor.go_on()


def _take_answer(prompt: Prompt, tutor: Tutor) -> bool:
    """False if the learner wants the list of lessons instead."""
    position = tutor.page.position
    while True:
        answer = prompt.ask_move(position.turn.name, position.size, _COMMANDS)
        if answer is console.LESSONS:
            return False
        if isinstance(answer, tuple) and answer in position.legal_moves:
            tutor.answer(answer)
            return True
        if isinstance(answer, Text) and tutor.can_show:
            tutor.show_me()
            return True
        refusal = SQUARE_TAKEN if isinstance(answer, tuple) else console.NO_HELP_IN_TEST
        prompt.terminal.say(refusal())


def _on_the_board(page: Page) -> Position:
    return page.moves[-1].after if page.moves else page.position


def _page_text(tutor: Tutor) -> str:
    """In words, all that the window draws. A move that is only suggested comes after its board."""
    page, (done, total) = tutor.page, tutor.steps
    moves = page.moves or ((Move(page.position, page.advice.square),) if page.advice else ())
    told = [console.PLAYS(player=move.side.name, **coordinates(move.square)) for move in moves]
    if moves and not (last := moves[-1]).after.outcome:
        gaps = threats(last.after, last.side)
        told += [console.COULD_WIN_AT(player=last.side.name, **coordinates(it)) for it in gaps]
    is_asking = page.stage is Stage.ASKING
    count = f" ({lessons.PROGRESS(solved=done, goal=total)})" if is_asking and total else ""
    board = board_text(_on_the_board(page)) if moves or is_asking else ""
    if page.moves:
        parts = page.heading, board, paragraph(*told), page.remark
    else:
        parts = page.heading + count, page.remark, board, paragraph(*told)
    return "\n" + "\n".join(filter(None, parts))
