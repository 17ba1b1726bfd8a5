"""What a game says and asks at a terminal: each turn, and the result."""

from __future__ import annotations

from ..engine.classic.coach import advise
from ..engine.classic.rules import Position
from ..engine.classic.strategies import move_of
from ..engine.games import choose_move
from ..engine.rules import GameOver, Side
from ..words import coaching, console
from ..words import game as words
from ..words.text import paragraph
from .prompts import ask_move, command_words, coordinates
from .tictac import TicTac


def take_turn(game: TicTac, side: Side) -> None:
    """Show the board, and have that side's player move or undo."""
    if game.position.outcome:
        raise GameOver
    game.terminal.say(f"\n{game}")
    player, position = game.player(side), Position(game.position.grid, side)
    if player.level:
        square = choose_move(position, player.level, game.rng)
    elif player.strategy:
        square = move_of(player.strategy, position)
    else:
        while reply := _ask_once(game, position):
            game.terminal.say(reply)
        return
    game.make_move(*square, player)
    game.terminal.say(console.PLAYS(player=player, **coordinates(square)))


def announce_result(game: TicTac) -> None:
    game.terminal.say(f"\n{game}")
    if winner := game.tic_tac_win():
        congratulation = game.rng.choice(game.win_messages)
        game.terminal.say(paragraph(words.PLAYER_WINS(player=winner), congratulation))
        game.terminal.say(console.HAS_WON(winner.wins, name=winner.name))
    else:
        game.terminal.say(console.TIE())


def _ask_once(game: TicTac, position: Position) -> str:
    """Return what to say before asking again, or "" when the turn is done."""
    player = game.player(position.turn)
    answer = ask_move(game.terminal, str(player), (words.HINT, words.UNDO, words.HELP))
    if isinstance(answer, tuple):
        return "" if game.make_move(*answer, player) else words.SQUARE_TAKEN()
    if answer is words.HINT:
        game.helped |= {position.turn}
        advice = advise(position)
        return paragraph(console.TRY(**coordinates(advice.effect.square)), coaching.reason(advice))
    if answer is words.UNDO:
        return "" if game.undo() else console.NOTHING_TO_UNDO()
    return f"{console.HOW_TO_PLAY()}\n{console.COMMANDS(**command_words())}"
