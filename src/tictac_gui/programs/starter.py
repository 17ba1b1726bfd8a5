"""The text of a pupil's first player, with its comments in the language in use."""

import json
import textwrap

from ..engine.game import Game
from ..engine.games import GAMES
from ..system import this_copy
from ..words import cards as words
from ..words import languages

COMMENT_WIDTH = 76

_FILE = """\
{run}


def my_move(position):
{about_rows}
    rows = position.rows
{about_me}
    me = position.turn.name
{sent_to}{about_free}
    free = position.legal_moves

{try_first}

{about_answer}
{answer}


{leave}
if __name__ == "__main__":
    import sys

{find_the_game}    try:
        from tictac_gui import {position_class}, check
    except ImportError:
        sys.exit({no_game})
    check({arguments})
"""
_CENTRE_OR_FIRST = """\
    if rows[1][1] == " ":
        return 1, 1
    return free[0]"""
_FIRST = "    return free[0]"


def starter_for(game: Game) -> str:
    if game.checks_of:
        sent_to = ""
        try_first = words.STARTER_TRY(code="position.play(move).winner")
    else:
        sent_to = f"{_comment(words.STARTER_SENT_TO())}\n    board = position.sent_to\n"
        wins_it = "position.play((row, col)).winner_of((row // 3, col // 3))"
        try_first = words.STARTER_TRY_ULTIMATE(code=wins_it)

    arguments = "my_move" if game is GAMES[0] else f'my_move, game="{game.key}"'
    if languages.current() != languages.ENGLISH:
        arguments += f', language="{languages.current().code}"'
    where = f"    sys.path.insert(0, {str(this_copy.container())!r})\n"
    return _FILE.format(
        run=_comment(words.STARTER_RUN(), indent=""),
        about_rows=_comment(words.STARTER_ROWS()),
        about_me=_comment(words.STARTER_ME()),
        sent_to=sent_to,
        about_free=_comment(words.STARTER_FREE()),
        try_first=_comment(try_first),
        about_answer=_comment(words.STARTER_ANSWER()),
        answer=_CENTRE_OR_FIRST if game.checks_of else _FIRST,
        leave=_comment(words.STARTER_LEAVE(), indent=""),
        find_the_game="" if this_copy.is_frozen() else where,
        position_class=game.position_class.__name__,
        no_game=json.dumps(words.STARTER_NO_GAME(), ensure_ascii=False),
        arguments=arguments,
    )


def _comment(text: str, indent: str = "    ") -> str:
    start = f"{indent}# "
    return textwrap.fill(
        text, COMMENT_WIDTH, initial_indent=start, subsequent_indent=start, break_long_words=False
    )
