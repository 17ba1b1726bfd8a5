"""A sitting as named values, and back. Whatever part is bad gives way to a first start's."""

from __future__ import annotations

from contextlib import suppress

from ..console.tictac import Player
from ..engine.classic.rules import Position
from ..engine.history import History
from ..engine.rules import Level, Outcome, Side
from ..play.ledger import Ledger
from ..play.match import LENGTHS, Match
from ..play.people import valid_name, valid_symbol
from ..play.seating import Seating
from ..play.sitting import Sitting
from .rows import letters_of, numbers_of, sides_of, squares_of
from .settings import TAKES_TURNS_OPENING, Setting, Values, is_count


def _is_side(name: str) -> bool:
    return name in Side.__members__


X_NAME = Setting("x_name", "", valid_name)
O_NAME = Setting("o_name", "", valid_name)
X_SYMBOL = Setting("x_symbol", "X", valid_symbol)
O_SYMBOL = Setting("o_symbol", "O", valid_symbol)
COMPUTER_SIDE = Setting("computer_side", "", _is_side)
COMPUTER_LEVEL = Setting("computer_level", Level.EASY.value, Level)
OPENER = Setting("opener", Side.X.name, _is_side)
MOVES = Setting("moves", "", squares_of)  # the undone ones too
MOVES_PLAYED = Setting("moves_played", 9, is_count)
HELPED = Setting("helped", "", sides_of)
FOREIGN_MOVE = Setting("foreign_move", -1, is_count)
MATCH_LENGTH = Setting("match_length", 0, LENGTHS.__contains__)
MATCH_OPENER = Setting("match_opener", Side.X.name, _is_side)
MATCH_GAMES = Setting("match_games", "")


def values_of(sitting: Sitting) -> Values:
    seating, game, match = sitting.seating, sitting.game, sitting.match or Match(0)
    return {
        X_NAME.name: seating.names[0],
        O_NAME.name: seating.names[1],
        X_SYMBOL.name: game.symbols[0],
        O_SYMBOL.name: game.symbols[1],
        COMPUTER_SIDE.name: seating.computers_side.name if seating.computers_side else "",
        COMPUTER_LEVEL.name: seating.level.value,
        OPENER.name: game.history.start.turn.name,
        MOVES.name: numbers_of(move.square for move in game.history.moves),
        MOVES_PLAYED.name: game.history.cursor,
        HELPED.name: letters_of(game.helped),
        FOREIGN_MOVE.name: sitting.foreign_move,
        MATCH_LENGTH.name: match.length,
        MATCH_OPENER.name: match.first_opener.name,
        MATCH_GAMES.name: " ".join(f"{token}:{outcome.value}" for token, outcome in match.games),
    }


def seating_of(values: Values) -> Seating:
    try:
        seating = Seating.of(X_NAME.read(values), O_NAME.read(values))
    except ValueError:
        seating = Seating.of(X_NAME.read(values), "")
    side = COMPUTER_SIDE.read(values)
    return Seating(seating.names, Side[side] if side else None, Level(COMPUTER_LEVEL.read(values)))


def sitting_of(values: Values, ledger: Ledger) -> Sitting:
    """A game that had ended does not come back: the next one is on the board."""
    sitting = Sitting(ledger, seating_of(values))
    game = sitting.game
    with suppress(ValueError):
        seats = zip(sitting.seating.players, (X_SYMBOL, O_SYMBOL), strict=True)
        game.seat(*(Player(who.name, it.read(values), level=who.level) for who, it in seats))
    with suppress(ValueError):
        history = History.replay(
            Position(turn=Side[OPENER.read(values)]), squares_of(MOVES.read(values))
        )
        game.history = history.seek(min(MOVES_PLAYED.read(values), history.cursor))
        game.helped = sides_of(HELPED.read(values))
        foreign_move = FOREIGN_MOVE.read(values)
        sitting.foreign_move = foreign_move if 0 <= foreign_move < history.cursor else None
    if length := MATCH_LENGTH.read(values):
        sitting.match = Match(length, Side[MATCH_OPENER.read(values)])
        with suppress(ValueError):
            games = (game.split(":") for game in MATCH_GAMES.read(values).split())
            played = tuple((token, Outcome(outcome)) for token, outcome in games)
            sitting.match = sitting.match._replace(games=played)
    if sitting.is_over or (sitting.match and sitting.match.winner):
        sitting.new_game(takes_turns=TAKES_TURNS_OPENING.read(values))
    return sitting
