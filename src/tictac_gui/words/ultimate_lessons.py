"""What Learn says of Ultimate."""

from enum import Enum

from ..engine.course import Puzzle
from ..engine.ultimate.reasons import Goal, Topic
from . import lessons
from .game_words import TopicWords, Voice
from .languages import Counted, Text
from .squares import square_name

# The scripted learner in `tools/ultimate/players.py` follows the lessons' introductions.
TOPICS: dict[Enum, TopicWords] = {
    Topic.SEND: TopicWords(
        Text("Where a move sends"),
        Text(
            "Your square sends the other player to the small board in the same place. "
            "A finished small board gives a free move, in any open one."
        ),
    ),
    Topic.WIN: TopicWords(
        Text("Win the game"),
        Text(
            "Three small boards in a row win the game. "
            "Until then, win any small board you can, block, and make two in a row."
        ),
    ),
    Topic.SEND_SAFELY: TopicWords(
        Text("Look before you send"),
        Text(
            "Do not send the other player to a small board that one move can win. "
            "That small board may even win the game!"
        ),
    ),
    Topic.NO_GIFT: TopicWords(
        Text("A free move is a gift"),
        Text(
            "Do not send the other player to a finished small board: a free move can go anywhere."
        ),
    ),
    Topic.GIVE_UP: TopicWords(
        Text("Give up a small board"),
        Text(
            "Give up a small board, if the other player must then send you where you win the game."
        ),
    ),
    Topic.PUZZLES: TopicWords(
        Text("Puzzles"),
        Text(
            "These puzzles come from real games. "
            "A right answer brings a harder puzzle, and a wrong answer an easier one."
        ),
    ),
    Topic.OWN_GAMES: TopicWords(lessons.OWN_GAMES, lessons.OWN_GAMES_INTRODUCTION),
}
_TASKS: dict[Enum, Text] = {
    # Translators: {board} is a name such as "top left".
    Goal.SEND: Text("You are {symbol}. Send {other} to this small board: {board}."),
    Goal.WIN_BOARD: Text("You are {symbol}. Win a small board."),
    Goal.WIN_GAME: Text("You are {symbol}. Win the game."),
    Goal.SEND_SAFELY: Text("You are {symbol}. Do not let {other} win a small board."),
    Goal.NO_GIFT: Text("You are {symbol}. Give {other} no small board and no free move."),
    Goal.FORCE_WIN: Text("You are {symbol}. Find a move that still wins."),
    Goal.HOLD: Text("You are {symbol}. Only one move does not lose."),
    Topic.OWN_GAMES: lessons.OWN_GAMES_TASK,
}
_WIN_IN = Counted("You are {symbol}. Win in {n} move.", "You are {symbol}. Win in {n} moves.")


def task(puzzle: Puzzle, voice: Voice) -> str:
    if puzzle.moves:
        return _WIN_IN(puzzle.moves, symbol=voice.mover)
    board = square_name(puzzle.target) if puzzle.target else ""
    return _TASKS[puzzle.goal](symbol=voice.mover, other=voice.other, board=board)
