"""The boards of formats 1 to 4, which were settings. They go to the pair that was seated."""

from collections.abc import Sequence
from contextlib import suppress

from ...engine.game import Game
from ...engine.games import GAMES
from ...engine.history import History
from ...engine.rules import Side
from ...play.people import COMPUTER_KEY, Seating
from ...play.results import MATCH_LENGTHS
from ...play.table import Table, TableKey
from ..board_rows import BoardRow, match_of, row_of
from ..contents import Contents, RowName, Values
from ..rows import is_count, is_token, sides_of, squares_of
from ..settings import SeatSettings, Setting, SettingGroup, Settings, is_side
from .old_scores import CLASSIC

# A game that was ended and undone comes back above any revision that an old file can give it.
_REVISION = 3
_ONE_BOARD = "opener", "moves", "moves_played", "token", "helped", "match_games"  # before format 4


class _OldBoard(SettingGroup):
    """One game's, in format 4. Its names were stored after the game's, as in "classic.moves"."""

    level = Setting("")
    opener = Setting(Side.X.name, is_side)
    moves = Setting("")
    moves_played = Setting(99, is_count)
    makers = Setting("")  # a line for each move. A blank one is whoever has its seat.
    token = Setting("", is_token)
    helped = Setting("", sides_of)
    match_games = Setting("")


def boards_and_settings(old: Values, present: Contents = Contents()) -> Contents:  # noqa: B008
    """The change that old settings come to, in a file that has those boards and settings."""
    values = _by_game(old)
    every_value = {**present.settings, **values}
    takes_turns = Settings(every_value).takes_turns_opening
    boards = []
    removals = []
    for game in GAMES:
        if any(name.startswith(f"{game.key}.") for name in values):
            for table in _tables(game, every_value, present.boards):
                if row := row_of(table, takes_turns):
                    boards.append(row)
                else:
                    removals.append(RowName("boards", table.key))
    current = [*Settings({}).own(), *SeatSettings({}).own()]
    settings = {name: value for name, value in values.items() if name in current}
    return Contents(boards=boards, settings=settings, removals=removals)


def _by_game(old: Values) -> Values:
    """The settings as format 4 had them. Before that, one board and one level served both games."""
    values = dict(old)
    if "moves" in values:
        game = values.setdefault("game", CLASSIC)
        for name in _ONE_BOARD:
            values[f"{game}.{name}"] = values.pop(name, None)
        first_foreign = values.get("foreign_move")  # the move that had stopped the game counting
        if isinstance(first_foreign, int) and 0 <= first_foreign < 81:
            values[f"{game}.makers"] = "\n" * first_foreign + COMPUTER_KEY
    if "computer_level" in values:
        values |= {f"{each.key}.level": values["computer_level"] for each in GAMES}
    return values


def _tables(game: Game, values: Values, present: Sequence[BoardRow]) -> list[Table]:
    """The seated pair's, and if those are two people, one that keeps the first one's level."""
    old = _OldBoard(values, prefix=f"{game.key}.")
    level = game.find_opponent(old.level) or game.opponents[0]
    table = Table(game, SeatSettings(values).seating(level))
    lengths = {row.key: row.match_length for row in present}
    length = values.get("match_length", lengths.get(table.key))
    if isinstance(length, int) and length in MATCH_LENGTHS:
        table.match = match_of(length, "")
        with suppress(ValueError):
            table.match = match_of(length, old.match_games)

    history = History(game.start(Side[old.opener]))
    with suppress(ValueError):
        history = History.replay(history.start, squares_of(game, old.moves))
    table.begin(history.seek(old.moves_played))
    table.helped = sides_of(old.helped)
    table.token = old.token
    table.revision = _REVISION
    for index, (maker, move) in enumerate(zip(old.makers.split("\n"), history.moves, strict=False)):
        if maker and not _counted_for(maker, move.side, table.seating):
            table.mixed_from = index
            break

    against_computer = table.seating.with_computer(level)
    if table.seating.computer or TableKey.of(game, against_computer.players) in lengths:
        return [table]
    return [table, Table(game, against_computer)]


def _counted_for(maker: str, side: Side, seating: Seating) -> bool:
    """A person could take over another's moves, but not their rival's. A level had its own."""
    seated = seating.who(side)
    if seated.opponent:
        return maker == seated.key
    return not maker.startswith(COMPUTER_KEY) and maker != seating.who(side.other).key
