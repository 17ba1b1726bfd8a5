"""A sitting at a terminal, of games or of lessons: all in plain text, for a screen reader too."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from ..engine.classic.coach import judge
from ..engine.classic.puzzles import Topic
from ..engine.classic.rules import Position, threats
from ..engine.games import Game
from ..engine.rules import IllegalMove, Level, Move, Square
from ..play.ledger import Result
from ..play.people import Seating, Who
from ..play.tutor import Page, Stage, Tutor
from ..storage.saved import SavedLedger
from ..words import coaching, console, lessons, ultimate
from ..words.game import BEST_RESULT, HELP, HINT, SQUARE_TAKEN
from ..words.languages import Text, paragraph
from .layout import about_boards, board_in_words, board_text
from .prompts import Prompt, Terminal, command_in, command_words, coordinates, index_in
from .tictac import Player, TicTac

NOTICE_PATIENCE = 1.0  # seconds for which play waits to hear whether saving worked
_COMMANDS = lessons.SHOW_ME, console.LESSONS, HINT  # in the lessons


class _UltimateTicTac(TicTac):
    """The same seats, turns and score, with each move made by the full rules."""

    _game = Game.ULTIMATE

    def _move(self, player: Player, square: Square) -> str:
        try:
            self._go_to(self.history.then(Move(self.position, square)))
        except IllegalMove as error:
            where = about_boards(self.position, self.symbols)[-1]
            return paragraph(ultimate.FAULTS.get(type(error), SQUARE_TAKEN)(), where)
        return ""


def play_sitting(
    terminal: Terminal, ledger: SavedLedger, level: Level | None = None, game: Game = Game.CLASSIC
) -> None:
    board = (TicTac if game is Game.CLASSIC else _UltimateTicTac)(terminal=terminal)
    prompt = Prompt(terminal, {console.BOARD: board.in_words})
    with conversation(terminal, ledger, console.WELCOME(**command_words())) as save:
        if game is Game.ULTIMATE:
            terminal.say(ultimate.RULES())
        _seat_players(board, level)
        while True:
            if _play_and_record(board, ledger).is_best_possible:
                terminal.say(BEST_RESULT())
            elif game is Game.CLASSIC:
                terminal.say(_turning_point(board))
            save()
            if (winner := board.tic_tac_win()) and winner.is_person:
                _offer_new_symbol(prompt, winner)
            if not prompt.ask_yes_or_no(console.ASK_AGAIN()):
                break


@contextmanager
def conversation(
    terminal: Terminal, ledger: SavedLedger, hello: str
) -> Iterator[Callable[[], None]]:
    """From hello to goodbye. It gives a function that saves, and tells any new notice."""
    told = {""}

    def save(*, even_if_same: bool = False) -> None:
        ledger.save(even_if_same=even_if_same)
        ledger.wait(NOTICE_PATIENCE)
        if (notice := ledger.notice) not in told:
            told.add(notice)
            terminal.say(notice)

    try:
        with suppress(EOFError):
            terminal.say(hello)
            save(even_if_same=True)
            yield save
    finally:  # Ctrl-C too
        ledger.close()
        terminal.say(console.GOODBYE())


def _play_and_record(board: TicTac, ledger: SavedLedger) -> Result:
    def who(player: Player) -> Who:
        return Who(level=player.level) if player.level else Who.typed(player.name)

    board.reset_grid()  # so that an early Ctrl-C cannot record the last game twice
    try:
        board.play_game()
    finally:  # a game counts even if announcing its result fails
        if board.position.outcome:
            players = who(board.player1), who(board.player2)
            ledger.record(result := Result.of(board.history, players, board.symbols, board.helped))
    return result


def _seat_players(board: TicTac, computer: Level | None) -> None:
    def seat_first(name: str) -> None:
        board.seat(Player(str(Who.typed(name)), "X"), board.player2)

    def seat_second(name: str) -> None:
        board.player2 = Player(str(Who.typed(name)), "O")

    Prompt(board.terminal).ask(console.ASK_NAME(number=1), seat_first)
    if computer:
        board.player2 = Player("", "O", level=computer)
    else:
        Prompt(board.terminal).ask(console.ASK_NAME(number=2), seat_second)


def _turning_point(board: TicTac) -> str:
    """The last mistake, which is the one that settled the result, and on its own line the cure."""
    for number, move in reversed(list(enumerate(board.history.played, 1))):
        judgement = judge(move)
        if judgement.is_mistake and (better := judgement.better):
            player = board.player(move.side)
            where = console.TURNING_POINT(number=number, player=player, **coordinates(move.square))
            cure = paragraph(console.BETTER(**coordinates(better.square)), coaching.reason(better))
            return f"{where}\n{cure}"
    return console.NO_MISTAKE()


def _offer_new_symbol(prompt: Prompt, winner: Player) -> None:
    if prompt.ask_yes_or_no(console.ASK_PRIZE(name=winner.name)):
        prompt = prompt.with_help(console.HOW_TO_CHOOSE_SYMBOL)
        prompt.ask(console.ASK_SYMBOL(), partial(setattr, winner, "symbol"), takes_signs=True)
        prompt.terminal.say(console.NEW_SYMBOL(player=winner))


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
