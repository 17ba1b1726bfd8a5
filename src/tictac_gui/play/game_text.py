"""A game as a few lines of plain text, to send to someone and to paste back."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from ..engine.game import Game
from ..engine.games import GAMES
from ..engine.history import History, Move
from ..engine.rules import AnyPosition, IllegalMove, Outcome, Side, Square
from ..words import common, languages, people, review, saving, window
from ..words.games import WORDS
from ..words.languages import Wording, number
from .people import Pair, Who, checked_names
from .results import Result, Sides

LONGEST_TEXT = 10_000  # characters
_MOVES_TO_A_LINE = 15
_PLAYER_LINE = re.compile(r"([XO]) ?:(.*)", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")
_LEADING_MOVES = re.compile(r"\d\d(\s+\d\d)*(?![:./-]?\d)")  # but no time or date


def moves_text(squares: Sequence[Square]) -> str:
    """The moves as text: the row and the column of each, from 1.

    >>> moves_text([(1, 1), (0, 2)])
    '22 13'
    """
    return " ".join(f"{row + 1}{col + 1}" for row, col in squares)


def text_of(result: Result) -> str:
    """The game's kind, its players, its result and its moves, in the language in use."""
    lines = [f"{common.TITLE()}: {WORDS[result.game].name()}"]
    lines += [f"{side.name}: {result.players[side.value]}" for side in Side]
    if result.opener is not Side.X:
        lines.append(f"{saving.OPENER()}: {result.opener.name}")
    lines.append(_ending(result.history.position)())
    lines.append(review.MOVES_LABEL())
    for start in range(0, len(result.squares), _MOVES_TO_A_LINE):
        lines.append(moves_text(result.squares[start : start + _MOVES_TO_A_LINE]))
    return "\n".join(lines) + "\n"


def _endings() -> dict[object, Wording]:
    wins: dict[object, Wording] = {
        side: partial(common.PLAYER_WINS, player=side.name) for side in Side
    }
    return wins | {Outcome.DRAW: window.DRAW, None: window.NOT_OVER}


def _ending(end: AnyPosition) -> Wording:
    return _endings()[end.winner or (Outcome.DRAW if end.outcome or end.is_dead else None)]


def read_game(text: str, in_view: Game) -> Result:
    """The game in our own text, of any language, or in bare moves. Raises ValueError.

    Bare moves that could be of either kind of game are taken for the kind in view.
    """
    if len(text) > LONGEST_TEXT:
        raise ValueError(review.TOO_LONG(most=number(LONGEST_TEXT)))
    names = {}
    lines = []
    for line in text.splitlines():
        line = line.lstrip("> \t\ufeff\xa0")
        if found := _PLAYER_LINE.match(line):
            names[Side[found[1].upper()]] = found[2]
        else:
            lines.append(unicodedata.normalize("NFKC", line).casefold())
    heading, body = _split_at_label("\n".join(lines))
    squares = _squares_in(body, is_labelled=bool(heading))
    openers = [f"{name}:o" for name in _in_every_language(saving.OPENER)]
    opener = Side.O if any(_has(heading or body, each) for each in openers) else Side.X

    refusals = []
    for game in _possible_games(heading or body, squares, in_view):
        try:
            history = _played(game, opener, squares)
        except ValueError as refusal:
            refusals.append(refusal)
        else:
            _check_the_ending(heading, history.position)
            return Result.of(game, history, _players(game, names), ("X", "O"), Sides())
    raise refusals[0]


def _check_the_ending(heading: str, end: AnyPosition) -> None:
    """Raise ValueError if the text says that the game ended otherwise than its moves do."""

    def is_stated(ending: Wording) -> bool:
        return any(_has(heading, said) for said in _in_every_language(ending))

    if not is_stated(_ending(end)) and any(map(is_stated, _endings().values())):
        raise ValueError(review.MOVES_ARE_MISSING())


def _split_at_label(text: str) -> tuple[str, str]:
    """What comes up to the end of our label for the moves, if there is one, and the rest."""
    for label in _in_every_language(review.MOVES_LABEL):
        if found := re.search(r"\s*".join(map(re.escape, label)), text):
            return text[: found.end()], text[found.end() :]
    return "", text


def _squares_in(text: str, is_labelled: bool) -> list[Square]:
    """The moves on those lines. After our label they end at the first line of other words."""
    numbers: list[str] = []
    for line in text.splitlines():
        may_have_one = bool(is_labelled or numbers) and len(numbers) % _MOVES_TO_A_LINE == 0
        found = max(_numbers_on(line), _moves_before_a_remark(line, may_have_one), key=len)
        if is_labelled and numbers and not found and _WORD.search(line):
            break
        numbers += found
    if not numbers:
        raise ValueError(review.NO_MOVES())
    if (
        numbers[::2] == [str(count + 1) for count in range(len(numbers) // 2)]
        and len(numbers[1]) > 1
    ):
        numbers = numbers[1::2]  # they were numbered, as in "1. 55 2. 44"
    if all(len(each) == 1 for each in numbers):  # as in "5,5 4,4"
        numbers = ["".join(numbers[start : start + 2]) for start in range(0, len(numbers), 2)]
    for count, each in enumerate(numbers, 1):
        if len(each) != 2 or not each.isdecimal():
            raise ValueError(_refusal(count, each[:10], review.NOT_A_MOVE()))
    return [(int(each[0]) - 1, int(each[1]) - 1) for each in numbers]


def _moves_before_a_remark(line: str, may_have_one: bool) -> list[str]:
    """The moves of a line such as "55 44 :)" or "55 44 PS: your turn".

    One number alone before other words is a move only where our own text would begin a line.
    """
    found = _LEADING_MOVES.match(line)
    moves = _WORD.findall(found[0]) if found else []
    has_words = bool(found and _WORD.search(line, found.end()))
    return moves if len(moves) > 1 or may_have_one or not has_words else []


def _numbers_on(line: str) -> list[str]:
    """What may be moves: a line of numbers alone, or a run of three or more among other words."""
    after_any_label = re.split(r"(?<!\d):|:(?!\d)", line)[-1]
    words = _WORD.findall(after_any_label)
    if all(word.isdecimal() for word in words) and ":" not in after_any_label:
        return words
    words = _WORD.findall(re.sub(r"\b\d\d?:\d\d\b", "", after_any_label))  # less a time of day
    kinds = "".join("m" if len(word) == 2 and word.isdecimal() else "-" for word in words)
    run = re.search("mmm|mm.m|m.mm", kinds)  # which one slip of the finger does not hide
    if not run:
        return []
    with_digits = [place for place, word in enumerate(words) if any(map(str.isdecimal, word))]
    return words[run.start() : with_digits[-1] + 1]


def _possible_games(text: str, squares: list[Square], in_view: Game) -> list[Game]:
    """The one that the text names; or else those that are large enough, the likelier first."""
    for game in GAMES:
        if any(_has(text, f":{name}") for name in _in_every_language(WORDS[game].name)):
            return [game]
    games = sorted(GAMES, key=lambda game: game != in_view)
    furthest = max(max(square) for square in squares)
    return [game for game in games if furthest < game.start().size] or games


def _played(game: Game, opener: Side, squares: list[Square]) -> History[AnyPosition]:
    history = History(game.start(opener))
    for count, square in enumerate(squares, 1):
        try:
            history = history.then(Move(history.position, square))
        except IllegalMove as error:
            cause = WORDS[game].why_illegal(error)
            raise ValueError(_refusal(count, moves_text([square]), cause)) from None
    return history


def _refusal(count: int, move: str, cause: str) -> str:
    return languages.paragraph(review.CANNOT_BE_PLAYED(number=count, move=move), cause)


def _players(game: Game, names: dict[Side, str]) -> Pair:
    """A name that will not do gives way to its seat's."""
    typed = []
    for side in Side:
        try:
            typed.append(Who.typed(names.get(side, "")).name)
        except ValueError:
            typed.append("")
    x_name, o_name = checked_names(typed[0], "")
    with suppress(ValueError):
        x_name, o_name = checked_names(*typed)
    if level := _level_called(o_name, game):
        return Who(x_name), level
    return _level_called(x_name, game) or Who(x_name), Who(o_name)


def _level_called(name: str, game: Game) -> Who | None:
    for language in languages.LANGUAGES:
        with languages.using(language):
            for opponent in game.opponents:
                if name == people.computer_name(opponent):
                    return Who(opponent=opponent)
    return None


def _in_every_language(wording: Wording) -> set[str]:
    found = set()
    for language in languages.LANGUAGES:
        with languages.using(language):
            found.add("".join(unicodedata.normalize("NFKC", wording()).casefold().split()))
    return found


def _has(text: str, wanted: str) -> bool:
    return wanted in "".join(text.split())
