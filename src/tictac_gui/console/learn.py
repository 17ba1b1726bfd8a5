"""Learn in plain text, for a terminal and a screen reader."""

from enum import Enum
from functools import partial

from ..engine.game import Game
from ..engine.games import GAMES
from ..engine.history import Move
from ..engine.rules import IllegalMove, Square
from ..play.learn.pages import Stage, Step
from ..play.learn.tutor import Tutor
from ..play.people import DEFAULT_NAMES, Who
from ..storage.saved_ledger import SavedLedger
from ..words import console, lessons
from ..words.common import HELP, HINT
from ..words.languages import paragraph
from .board import refusal_of_move
from .conversation import Conversation, conversing
from .layout import board_text
from .moves import ask_move, coordinates
from .prompts import Prompt, check_for_quit, command_in, command_words, index_in
from .terminal import Terminal

_COMMANDS = lessons.SHOW_ME, console.LESSONS, HINT


def learn(terminal: Terminal, ledger: SavedLedger, game: Game = GAMES[0]) -> None:
    with conversing(terminal, ledger, _help()) as conversation:
        learner = Prompt(terminal).ask(lessons.ASK_LEARNER(), Who.typed)
        tutor = Tutor(ledger, learner if learner.name else Who(DEFAULT_NAMES[0]), game)
        while True:
            tutor.open(_choose_topic(terminal, tutor))
            _follow_topic(conversation, tutor)


def _help() -> str:
    return console.LEARN_COMMANDS(**command_words())


def _choose_topic(terminal: Terminal, tutor: Tutor) -> Enum:
    topics = tutor.course.topics
    lines = []
    for number, topic in enumerate(topics, 1):
        line = f"{number}. {tutor.words.topics[topic].title()}"
        progress = tutor.progress(topic)
        lines.append(f"{line} ({progress})" if progress else line)
    listing = "\n".join(lines)

    def read(answer: str) -> Enum:
        check_for_quit(answer)
        return topics[index_in(answer, len(topics), console.NOT_A_LESSON)]

    terminal.say(f"\n{listing}")
    question = console.ASK_LESSON(last=len(topics), **command_words())
    return Prompt(terminal, {HELP: lambda: f"{_help()}\n{listing}"}).ask(question, read)


def _follow_topic(conversation: Conversation, tutor: Tutor) -> None:
    """Go on until it has no more to offer, or the learner asks for the list of lessons."""

    def describe(part: Square | None) -> str:
        return "\n".join(
            tutor.words.in_words(tutor.page.last_position, tutor.page.puzzle.symbols, part)
        )

    prompt = Prompt(conversation.terminal, {HELP: _help}, describe)
    while True:
        while tutor.think():
            pass
        conversation.save()
        prompt.terminal.say(_page_text(tutor))
        if tutor.page.stage is Stage.ASKING:
            if not _take_answer(prompt, tutor):
                return
        elif tutor.page.stage is Stage.RIGHT and tutor.topic is tutor.course.test:
            tutor.go_on()  # its reason stays on the screen, so there is nothing to wait for
        elif tutor.page.next_step is Step.CELEBRATE:
            tutor.go_on()  # nor here
        elif not (tutor.page.next_step and _wait_to_go_on(prompt, tutor)):
            return


def _wait_to_go_on(prompt: Prompt, tutor: Tutor) -> bool:
    """Return False if the learner wants the list of lessons instead."""
    question = console.ASK_TO_GO_ON(**command_words())
    command = prompt.ask(question, partial(command_in, commands=_COMMANDS))
    if command is console.LESSONS:
        return False
    if command and tutor.can_show:
        tutor.show_me()
    else:
        tutor.go_on()
    return True


def _take_answer(prompt: Prompt, tutor: Tutor) -> bool:
    """Return False if the learner wants the list of lessons instead."""
    position = tutor.page.position
    while True:
        answer = ask_move(
            prompt, tutor.page.puzzle.symbols[position.turn.value], position, _COMMANDS
        )
        if answer is console.LESSONS:
            return False
        if isinstance(answer, tuple):
            try:
                tutor.answer(answer)
                return True
            except IllegalMove as error:
                prompt.terminal.say(refusal_of_move(tutor.game, position, error))
        elif tutor.can_show:
            tutor.show_me()
            return True
        else:
            prompt.terminal.say(console.NO_HELP_IN_TEST())


def _page_text(tutor: Tutor) -> str:
    """A lesson's page as text. A move that is only suggested comes after its board."""
    page = tutor.page
    moves = page.moves
    if page.finding and not moves:
        moves = (Move(page.position, page.finding.square),)
    played = page.lead_in or moves
    symbols = page.puzzle.symbols
    told = [
        console.PLAYS(player=symbols[move.side.value], **coordinates(move.square))
        for move in played
    ]
    if moves:
        told += tutor.words.dangers(moves[-1].after, symbols)

    board = ""
    if moves or page.stage is Stage.ASKING:
        notes = tutor.words.under_the_board(page.last_position, symbols)
        board = "\n".join([board_text(page.last_position, symbols), *notes])
    if page.moves:
        parts = [page.heading, board, paragraph(*told), page.remark]
    else:
        parts = [page.heading + _how_far(tutor), page.remark, board, paragraph(*told)]
    return "\n" + "\n".join(filter(None, parts))


def _how_far(tutor: Tutor) -> str:
    if tutor.page.stage is not Stage.ASKING:
        return ""
    if tutor.topic in tutor.course.lessons:
        return f" ({lessons.PROGRESS(solved=tutor.bar.done, goal=tutor.bar.length)})"
    if tutor.topic is tutor.course.test:
        return f" ({lessons.PERCENT(percent=tutor.bar.done)})"
    return ""
